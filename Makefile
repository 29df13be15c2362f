PYTHON ?= python3
NEWEST_PYTHON := 3.15
BIN := .venv/bin

.PHONY: demo run test test-all lint messages wheels

demo: .venv/.with-demo
	$(BIN)/kibitz demo

run: .venv/.with-bot
	$(BIN)/kibitz run

test: .venv/.with-dev
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not slow"

test-all: .venv/.with-dev
	$(BIN)/pytest -n auto --maxprocesses 4

lint: .venv/.with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# After a sentence has changed, in the code or in a catalogue. NEW=fr starts a language.
messages: .venv/.with-dev
	$(BIN)/python -m tools.catalogues $(NEW)

# Fails if installing any extra on the newest Python would need a compiler.
wheels: .venv/.with-dev
	for platform in linux macos windows; do \
		$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --only-binary :all: \
			--python $(BIN)/python --python-version $(NEWEST_PYTHON) \
			--python-platform $$platform >/dev/null || exit; \
	done

.venv/.with-bot: PACKAGE := .[photo,postgres]
.venv/.with-demo: PACKAGE := .[demo,photo]
.venv/.with-dev: PACKAGE := .[demo,dev,photo,postgres]

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --disable-pip-version-check --prefer-binary --editable "$(PACKAGE)"
	@$(BIN)/python -m compileall -q bot solvers
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv
