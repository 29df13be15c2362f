"""Reading what a student pastes as their program's outputs, and grading it as the judge would."""

import pytest

from solvers.attempts import Grade, read_attempt, read_output
from solvers.errors import UnreadableError
from solvers.judge_forms import judge_input
from solvers.outputs import inputs, puzzle_of_outputs, read_outputs

RIGHT_FLIPS = ["5", "0", "0", "1001", "2", "300", "1", "2000", "500", "1", "1", "12"]
SET, FLIP, MAUMAU = inputs("set")[0], inputs("flip")[0], inputs("maumau")[0]


def marked(outputs):
    return [f"<case {number}>{output}</case>" for number, output in enumerate(outputs, start=1)]


def test_the_inputs_keep_to_the_judges_forms_and_bounds():
    assert [judge_input(each) for each in (FLIP, MAUMAU, SET)] == [
        "[9]\n[5]",
        "KC\n9S 7D 5D 2C AD",
        '{"SQUIGGLE", "GREEN", "STRIPED", "THREE"}\n{"SQUIGGLE", "GREEN", "STRIPED", "ONE"}',
    ]
    assert {len({each.position.top, *each.hand}) for each in inputs("maumau")} == {6}
    assert max(max(each.row.fronts + each.row.backs) for each in inputs("flip")) == 2000


@pytest.mark.parametrize(
    "line",
    [
        *("{output}", "{output} \r\n\r", "Output: {output}", "Case 1: {output}"),
        *("{number}. {output}", "{number}) {output}", "{number}: {output}"),
        *("Case {number}: {output}", "Test case #{number}:{output}", "Case {index}: {output}"),
        *("Input {number} -> {output}", "Eingabe {number}:\n{output}"),
    ],
)
@pytest.mark.parametrize("around", ["{}", "```text\n{}\n```"])
def test_labels_empty_lines_and_fences_are_no_part_of_an_output(line, around):
    lines = [line.format(output=each, index=i, number=i + 1) for i, each in enumerate(RIGHT_FLIPS)]
    attempts = read_outputs("flip", around.format("\n".join(lines)))
    assert [(each.written, each.is_right) for each in attempts] == [(x, True) for x in RIGHT_FLIPS]


def test_numbered_outputs_may_come_in_any_order():
    lines = [f"Case {number}: {each}" for number, each in enumerate(RIGHT_FLIPS, start=1)]
    assert [each.written for each in read_outputs("flip", "\n".join(lines[::-1]))] == RIGHT_FLIPS


def test_a_label_that_a_program_prints_on_standard_output_counts():
    attempt = read_outputs("maumau", "Case 1: YES\n" * 12)[0]
    assert (attempt.written, attempt.grade) == ("Case 1: YES", Grade.WRONG_FORM)


@pytest.mark.parametrize("between", ["", "\r\n", "\nbest = 7\nCase 2: 1\n", " <case 3> "])
def test_only_what_is_marked_counts_and_of_two_runs_the_last(between):
    right = [str(each.answer) for each in inputs("flip")]
    text = between.join(["me@home:~$ run", *marked("9" * 5), *marked(right), "me@home:~$"])
    assert [each.written for each in read_outputs("flip", text)] == right


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "I need 12 lines.* I count 0"),
        ("1\n" * 8, "I need 12 lines.* I count 8"),
        ("1\n" * 40, "I need 12 lines.* I count 40"),
        ("1. 5\n2. 0\n4. 6", "The output for input 3 is missing."),
        ("1. 5\n2. 0", r"no output for input 3, which is \[2000\] \[2000\]"),
        ("".join(marked("1" * 10)) + "<case 11>3", "no output for input 11"),
        ("".join(marked("1" * 41)), "an output for input 41, but my inputs end at 40"),
    ],
)
def test_outputs_that_do_not_match_the_inputs_are_refused(text, message):
    with pytest.raises(UnreadableError, match=message):
        read_outputs("flip", text)


def test_a_crash_is_wrong_whatever_its_message_says():
    attempt = read_outputs("maumau", "".join(marked(["crashed: KeyError YES"] * 40)))[0]
    assert (attempt.grade, attempt.fault) == (Grade.WRONG, "Your program crashed: “KeyError YES”")


@pytest.mark.parametrize(
    ("result", "grade", "outputs"),
    [
        (MAUMAU, Grade.RIGHT, ["YES", "yes\r\n", " Yes"]),
        (MAUMAU, Grade.WRONG_FORM, ["YES.", '"YES"', "True", "1", "Your hand:YES", "3CYES"]),
        (MAUMAU, Grade.WRONG_FORM, ["no match for 5S\nYes!", "NOTE: YES\ndone"]),
        (MAUMAU, Grade.WRONG, ["NO", "Hand: NO", "YES\nYES", "YESNO", "", "yes or not"]),
        (FLIP, Grade.RIGHT, ["5", "5\n"]),
        (FLIP, Grade.WRONG_FORM, ['"5"', "'5'", "5.0", "05"]),
        (FLIP, Grade.WRONG, ["9", "[5]", "5\n5", "None"]),
        (SET, Grade.RIGHT, ["('SQUIGGLE', 'GREEN', 'STRIPED', 'TWO')"]),
        (SET, Grade.RIGHT, ["[SQUIGGLE, GREEN, STRIPED, TWO]", "SQUIGGLE GREEN STRIPED TWO"]),
        (SET, Grade.WRONG_FORM, ["'SQUIGGLE GREEN STRIPED TWO'", "[TWO GREEN STRIPED SQUIGGLE]"]),
        (SET, Grade.WRONG_FORM, ["[['SQUIGGLE'], ['GREEN'], ['STRIPED'], ['TWO']]"]),
        (SET, Grade.WRONG_FORM, ['["SQUIGGLE ", "GREEN", "STRIPED", "TWO"]']),
        (SET, Grade.WRONG, ["[SQUIGGLE, GREEN, STRIPPED, TWO]", "[SQUIGGLES GREEN STRIPED TWO]"]),
    ],
)
def test_right_is_what_the_judge_accepts(result, grade, outputs):
    assert [read_output(result, each).grade for each in outputs] == [grade] * len(outputs)


@pytest.mark.parametrize(
    ("answer", "grade"),
    [
        ('{"SQUIGGLE", "GREEN", "STRIPED", "TWO"}', Grade.RIGHT),
        ('{"TWO", "GREEN", "STRIPED", "SQUIGGLE"}', Grade.WRONG_FORM),
        ('{"SQUIGGLE", "GREEN", "STRIPPED", "TWO"}', Grade.WRONG),
        ("two green striped squiggles", Grade.RIGHT),
    ],
)
def test_a_persons_answer_is_held_to_the_judges_form_only_in_its_braces(answer, grade):
    assert read_attempt(SET, answer).grade is grade


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("YES\nNO\nno", "maumau"),
        ("2\n0\ninf", "flip"),
        ("\n".join(marked("207")), "flip"),
        ("['CIRCLE', 'RED', 'SOLID', 'ONE']\n" * 3, "set"),
        ("1\n2", None),
        ("1\nYES\n2", None),
    ],
)
def test_a_list_of_outputs_is_told_from_other_text(text, puzzle):
    assert puzzle_of_outputs(text) == puzzle
