import doctest
import re
from pathlib import Path

import pytest

from bot.cogs.solve import words as solved
from solvers import PuzzleError
from solvers.solve import doubts_of, solve_text
from tests.support.fixtures import *  # noqa: F403
from tests.support.mock_interaction import ask

DOCS = Path(__file__).parents[1] / "docs"
EXAMPLES = re.findall(
    r"^\| `(.+)` \| (.+) \|$", (DOCS / "notation.md").read_text(encoding="utf-8"), re.MULTILINE
)
COMMANDS = re.findall(
    r"`/(\w+ \w+) (\w+: .+)` \| (.+) \|", (DOCS.parent / "README.md").read_text(encoding="utf-8")
)


def test_the_python_examples():
    failed, attempted = doctest.testfile(
        str(DOCS / "commands.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, attempted) == (0, 4)


@pytest.mark.parametrize(("command", "options", "answer"), COMMANDS)
async def test_the_readmes_commands(bot, command, options, answer):
    _, *pairs = re.split(r" ?(\w+): ", options)
    given = dict(zip(pairs[::2], pairs[1::2], strict=True))
    assert (await ask(bot, command, **given)).last.headline == answer


def test_the_examples_are_found():
    assert len(COMMANDS) == 3
    assert len(EXAMPLES) > 20


@pytest.mark.parametrize(("text", "answer"), EXAMPLES)
def test_the_notation_examples(text, answer):
    text = text.replace("↵", "\n")
    if answer.startswith("Refused: "):
        with pytest.raises(PuzzleError, match=re.escape(answer.removeprefix("Refused: "))):
            solve_text(text)
    else:
        samples = solve_text(text)
        reply = solved.several(samples) if samples[1:] else solved.one(samples[0])
        doubts = " ".join(doubts_of(samples))
        assert (f"A question: {doubts}" if doubts else reply.headline) == answer
