PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint

demo: .venv/.with-demo
	$(BIN)/kibitz demo

run: .venv/.with-bot
	$(BIN)/kibitz run

test: .venv/.with-dev
	$(BIN)/pytest -n auto --maxprocesses 4

lint: .venv/.with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

.venv/.with-bot: PACKAGE := .[photo,postgres]
.venv/.with-demo: PACKAGE := .[demo,photo]
.venv/.with-dev: PACKAGE := .[demo,dev,photo,postgres]

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable "$(PACKAGE)"
	@$(BIN)/python -m compileall -q bot solvers
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv
