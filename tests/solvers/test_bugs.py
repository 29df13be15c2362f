"""The diagnosis, against programs that are run here as a student would run them."""

import pytest

from solvers.bugs import (
    WRONG_ORDER,
    WRONG_WORDS,
    likely_causes,
    puzzle_of_code,
    puzzle_of_outputs,
    read_outputs,
    telling_inputs,
)
from solvers.errors import UnreadableError
from solvers.flip import mistakes as flip
from solvers.judge_forms import judge_input
from solvers.maumau import mistakes as maumau
from solvers.sets import mistakes as sets
from tools.benchmarks.bugs.programs import named_cause, try_the_inputs
from tools.benchmarks.bugs.solutions import SLIPS, SOLUTIONS

MISTAKES = {"set": sets.MISTAKES, "flip": flip.MISTAKES, "maumau": maumau.MISTAKES}
RIGHT_FLIPS = ["3", "1", "0", "2", "3", "1", "7", "2000"]


@pytest.mark.parametrize(
    ("puzzle", "slip"), [(puzzle, slip) for puzzle in SLIPS for slip in SLIPS[puzzle]]
)
def test_a_usual_mistake_is_named_as_itself(puzzle, slip):
    assert named_cause(try_the_inputs(puzzle, slip.source)) == slip.cause


@pytest.mark.parametrize("puzzle", SLIPS)
def test_each_usual_mistake_has_a_program_that_makes_it(puzzle):
    tried = {slip.cause for slip in SLIPS[puzzle]} - {WRONG_ORDER.cause, WRONG_WORDS.cause}
    assert tried == {mistake.cause for mistake in MISTAKES[puzzle]}


@pytest.mark.parametrize(
    ("puzzle", "source"), [(puzzle, each) for puzzle in SOLUTIONS for each in SOLUTIONS[puzzle]]
)
def test_a_right_solution_is_recognised_and_not_accused(puzzle, source):
    attempts = try_the_inputs(puzzle, source)
    assert [attempt.is_right for attempt in attempts] == [True] * 8
    assert (likely_causes(attempts), puzzle_of_code(source)) == ([], puzzle)


def test_the_inputs_keep_to_the_judges_forms_and_bounds():
    assert judge_input(telling_inputs("flip")[3]) == "[1,2,4,4,7]\n[1,3,4,1,3]"
    assert judge_input(telling_inputs("maumau")[0]) == "9H\n9C 2D 4S KC 7D"
    assert judge_input(telling_inputs("set")[0]) == (
        '{"CIRCLE", "RED", "SOLID", "ONE"}\n{"CIRCLE", "GREEN", "EMPTY", "ONE"}'
    )
    assert {len({turn.top, *turn.hand}) for turn in maumau.TELLING_INPUTS} == {6}
    assert max(max(row.fronts + row.backs) for row in flip.TELLING_INPUTS) == 2000


@pytest.mark.parametrize(
    "text",
    [
        "\r\n\r\n".join(RIGHT_FLIPS),
        "```\n" + " \n".join(RIGHT_FLIPS) + "\n```",
        "\n".join(f"{number}. {each}" for number, each in enumerate(RIGHT_FLIPS, start=1)),
    ],
)
def test_empty_lines_fences_and_numbering_are_no_part_of_an_output(text):
    assert [attempt.written for attempt in read_outputs("flip", text)] == RIGHT_FLIPS


@pytest.mark.parametrize("lines", [0, 7, 9])
def test_a_wrong_number_of_lines_is_refused(lines):
    with pytest.raises(UnreadableError, match=f"I need 8 lines.* I count {lines}"):
        read_outputs("flip", "1\n" * lines)


def test_a_mistake_has_to_explain_every_output():
    assert likely_causes(read_outputs("flip", "3\n1\n2001\n2\n3\n1\n8\n2000")) == []


@pytest.mark.parametrize("code", ["print(min(a))", "def flipgame(): pass\ndef findMatch(): pass"])
def test_code_that_names_no_one_problem_is_not_guessed_at(code):
    assert puzzle_of_code(code) is None


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("YES\nNO\nno", "maumau"),
        ("2\n0\ninf", "flip"),
        ("['CIRCLE', 'RED', 'SOLID', 'ONE']\n" * 3, "set"),
        ("1\n2", None),
        ("1\nYES\n2", None),
    ],
)
def test_a_list_of_outputs_is_told_from_other_text(text, puzzle):
    assert puzzle_of_outputs(text) == puzzle
