import doctest
import re
import textwrap
from pathlib import Path

import pytest

from bot.cogs.maumau.question_words import rule_answer, which_card
from bot.cogs.solve import answers
from solvers import PuzzleError
from solvers.maumau.rules import BASIC
from solvers.reading import read_request
from solvers.solve import solve_samples
from tests.support.fixtures import *  # noqa: F403
from tests.support.mock_interaction import ask

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
README = PAGES[0].read_text(encoding="utf-8")
EXAMPLES = re.findall(
    r"^\| `(.+)` \| (.+) \|$", (DOCS / "notation.md").read_text(encoding="utf-8"), re.MULTILINE
)
COMMANDS = re.findall(r"`/(\w+ \w+) (\w+: .+)` \| (.+) \|", README)
# A block of code, and the file that is linked just above it.
EXCERPTS = re.findall(r"\]\(([\w/]+\.py)\):\n\n```python\n(.+?)```", README, re.DOTALL)


@pytest.mark.parametrize("page", [ROOT / "README.md", DOCS / "commands.md"])
def test_the_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize(("command", "options", "answer"), COMMANDS)
async def test_the_readmes_commands(bot, command, options, answer):
    _, *pairs = re.split(r" ?(\w+): ", options)
    given = dict(zip(pairs[::2], pairs[1::2], strict=True))
    assert (await ask(bot, command, **given)).last.headline == answer


def test_the_examples_are_found():
    assert len(COMMANDS) == 3
    assert len(EXAMPLES) > 20
    assert len(EXCERPTS) == README.count("```python") == 2


@pytest.mark.parametrize(("path", "excerpt"), EXCERPTS, ids=[path for path, _ in EXCERPTS])
def test_the_readmes_code_is_the_real_code(path, excerpt):
    source = (ROOT / path).read_text(encoding="utf-8")
    as_a_method = textwrap.indent(excerpt, "    ")
    assert excerpt in source or as_a_method in source


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\((?!https:)(.+?)\)", text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link
    for picture in re.findall(r'<img src="(.+?)"', text):
        assert (page.parent / picture).exists(), picture
    for name, path in re.findall(r"`(?:\w+\.)?(\w+)` in\s+\[[^]]+\]\((\S+\.py)\)", text):
        source = (page.parent / path).read_text(encoding="utf-8")
        assert re.search(rf"\b(def|class) {name}\b|\b{name} =", source), name
    for path in re.findall(r"`((?:bot|solvers|tests|tools)/[\w/.]*)`", text):
        assert (ROOT / path).exists(), path
    for module in re.findall(r"python -m ([\w.]+)", text):
        folder = ROOT / module.replace(".", "/")
        assert folder.with_suffix(".py").exists() or (folder / "__main__.py").exists(), module


@pytest.mark.parametrize(("text", "answer"), EXAMPLES)
def test_the_notation_examples(text, answer):
    text = text.replace("↵", "\n")
    if answer.startswith("Refused: "):
        with pytest.raises(PuzzleError, match=re.escape(answer.removeprefix("Refused: "))):
            solve_samples(text)
    else:
        assert first_line(text) == answer


def first_line(text):
    """Of the reply that /solve gives to someone who has saved no rules."""
    if question := read_request(text):
        return rule_answer(question, question.rules).headline
    worded = answers.answer(text, BASIC)
    if worded.hand and worded.hand.table_question:
        return which_card(worded.hand.table_question).headline
    return (worded.question or worded.reply).headline
