"""The diagnosis, against programs that are run here as a student would run them."""

import pytest

from solvers.attempts import Grade, read_output
from solvers.bugs import (
    has_a_solution,
    likely_cause,
    observation,
    puzzle_of_code,
    shortest_failure,
    suspects,
)
from solvers.flip import mistakes as flip
from solvers.flip.solve import Row, solve
from solvers.judge_forms import judge_input
from solvers.maumau import mistakes as maumau
from solvers.sets import mistakes as sets
from tests.support.solutions import SOLUTIONS, WRONG_SOLUTIONS
from tools.benchmarks.bugs.programs import by_hand, in_one_run

MISTAKES = {"set": sets.MISTAKES, "flip": flip.MISTAKES, "maumau": maumau.MISTAKES}
SET, FLIP, MAUMAU = SOLUTIONS["set"][0], SOLUTIONS["flip"][0], SOLUTIONS["maumau"][1]
SAME_FOR_EVERYTHING = [
    ("maumau", MAUMAU.replace("in hand", "in []"), "NO", "never finding a card that fits"),
    (
        "maumau",
        MAUMAU.replace("== rank", "== rank or suit"),
        "YES",
        "finding a card that fits in every hand",
    ),
    ("flip", FLIP.replace("best = 2001", "best = 0"), "0", "never finding a good number"),
]


@pytest.mark.parametrize("run", [in_one_run, by_hand])
@pytest.mark.parametrize(
    ("puzzle", "edit"),
    [(puzzle, edit) for puzzle in WRONG_SOLUTIONS for edit in WRONG_SOLUTIONS[puzzle]],
)
def test_a_usual_mistake_is_named_as_itself(run, puzzle, edit):
    assert likely_cause(run(puzzle, edit.source)).behaviour == edit.cause


@pytest.mark.parametrize("puzzle", WRONG_SOLUTIONS)
def test_each_usual_mistake_has_a_program_that_makes_it(puzzle):
    tried = {edit.cause for edit in WRONG_SOLUTIONS[puzzle]} | {
        each[-1] for each in SAME_FOR_EVERYTHING
    }
    assert {mistake.behaviour for mistake in MISTAKES[puzzle]} <= tried


@pytest.mark.parametrize(("puzzle", "source", "output", "suspect"), SAME_FOR_EVERYTHING)
def test_the_same_output_for_everything_is_stated_and_given_no_cause(
    puzzle, source, output, suspect
):
    attempts = in_one_run(puzzle, source)
    assert observation(attempts) == f"It answers {output} to everything."
    assert [each.behaviour for each in suspects(attempts)] == [suspect]
    assert likely_cause(attempts) is None


@pytest.mark.parametrize(
    ("puzzle", "source", "seen"),
    [
        ("flip", FLIP.replace("2001", "1200"), "only where the answer is over 1,000."),
        ("flip", FLIP.replace("return 0", "return -1"), "only where the answer is 0."),
        ("flip", FLIP.replace("return best", "return max(best, 2)"), "where the answer is 1."),
        ("flip", "bad = set()" + FLIP.replace("bad = set()", ""), "two different outputs"),
        ("flip", "", "It crashes on every input."),
        ("maumau", MAUMAU.replace("card[0] == rank", "False"), "nothing but the rank fits."),
        ("maumau", MAUMAU.replace("== rank", "in rank + 'A'"), "only where the answer is NO."),
        ("maumau", "solve = lambda *_: ''", "It prints nothing for any input."),
        ("maumau", MAUMAU.replace('"YES"', "True"), "always means the right answer"),
        ("set", SET.replace("append(first[i])", "append(None)"), "agree in some feature."),
    ],
)
def test_what_the_outputs_show_is_stated(puzzle, source, seen):
    assert seen in observation(in_one_run(puzzle, source))


def test_a_start_value_that_is_left_over_is_not_called_a_misspelling():
    assert suspects(in_one_run("set", SET.replace("append(first[i])", "append('NONE')"))) == []


def test_failures_with_little_in_common_get_no_observation():
    source = FLIP.replace("return best", "return best + (sum(fronts) % 5 == 1)")
    attempts = in_one_run("flip", source)
    assert sum(not each.is_right for each in attempts) > 2
    assert (observation(attempts), suspects(attempts)) == (None, [])


def test_the_shortest_failure_is_chosen_and_a_wrong_answer_before_a_wrong_form():
    source = FLIP.replace("if backs[j]", "if False and backs[j]").replace("return 0", "return 0.0")
    failure = shortest_failure(in_one_run("flip", source))
    assert (judge_input(failure.result), failure.grade) == ("[9]\n[5]", Grade.WRONG)
    failure = shortest_failure(in_one_run("flip", FLIP.replace("return 0", "return 0.0")))
    assert (judge_input(failure.result), failure.grade) == ("[6]\n[6]", Grade.WRONG_FORM)


def test_on_other_inputs_than_ours_a_mistake_is_only_a_suspect():
    rows = {Row((5, 4), (3, 6)): "4", Row((2, 5), (3, 2)): "2", Row((1, 1, 7), (1, 3, 8)): "7"}
    attempts = [read_output(solve(row), output) for row, output in rows.items()]
    assert [each.behaviour for each in suspects(attempts)] == ["looking only at the fronts"]
    assert likely_cause(attempts) is None


@pytest.mark.parametrize(
    ("puzzle", "source"), [(puzzle, each) for puzzle in SOLUTIONS for each in SOLUTIONS[puzzle]]
)
def test_a_right_solution_is_recognised_and_not_accused(puzzle, source):
    attempts = in_one_run(puzzle, source)
    assert {attempt.grade for attempt in attempts} == {Grade.RIGHT}
    assert (suspects(attempts), puzzle_of_code(source)) == ([], puzzle)


@pytest.mark.parametrize("code", ["print(min(a))", "def flipgame(): pass\ndef findMatch(): pass"])
def test_code_that_names_no_one_problem_is_not_guessed_at(code):
    assert puzzle_of_code(code) is None


@pytest.mark.parametrize(
    ("text", "has_one"),
    [
        ("def flipgame(self, fronts, backs):", True),
        ("int flipgame(vector<int>& fronts, vector<int>& backs)\n{\n", True),
        ("public String[] findMatch(String[] a, String[] b) { return a; }", True),
        ("var flipgame = function(fronts, backs) {\n", True),
        ("const flipgame = (fronts, backs) => {\n", True),
        ("table = input()", True),
        ("n == fronts.length == backs.length", False),
        ("That takes O(n) time. Then print YES or NO.", False),
        ("Method signature: String[] findMatch(String[] first, String[] second)", False),
        ("int[] fronts = {3, 5}; int[] backs = {3, 6};", False),
    ],
)
def test_a_solution_is_told_from_a_page_and_from_data(text, has_one):
    assert has_a_solution(text) is has_one
