"""Saved tests and logs: JSON comes first, a label is its word, and no output is passed over."""

import json

import pytest

from solvers.reading import read as readings
from tests.solvers.forms.summary import summary
from tests.solvers.records import doubts

TURN, FLIP = "Input AS 2H 4C TH JH AD ", "Input\n[1,2]\n[1,3]\n"
SAVED_PROBLEM = {
    "name": "A. <b>Cards</b> | **easy**",
    "url": "https://judge.example/contest/7/problem/A",
    "tests": [
        {"id": 1, "input": "6C\r\n6D 2H\r\n", "output": "YES\n"},
        {"id": 2, "input": "Q♦\n2S 4C\n", "output": "NO\n"},
    ],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "srcPath": "c:\\new\\tests\\u0041.cpp",
}
COMPACT = json.dumps(SAVED_PROBLEM, separators=(",", ":"))


@pytest.mark.parametrize(
    "text",
    [COMPACT, json.dumps(SAVED_PROBLEM, indent=2), f"\ufeff{COMPACT}", f"```json\n{COMPACT}\n```"],
    ids=["compact", "indented", "with a byte-order mark", "in a code block"],
)
def test_json_is_read_before_any_cleaning(text):
    assert summary(text) == "6C: 6D 2H ✓ | QD: 2S 4C ✓"


@pytest.mark.parametrize(
    "text",
    [
        "Input #1: [1,2] [1,3]\nOutput #1: 2",
        "input[0]: [1,2] [1,3]\noutput[0]: 2",
        "Input_1: [1,2] [1,3]\nOutput_1: 2",
        "Input (stdin)\n[1,2] [1,3]\nExpected Output (0.01 s)\n2",
        "{“fronts”: [1,2], “backs”: [1,3], “expected”: 2}",
        '{"fronts": [1,2], "backs": [1,3], "expectedOutput": 2}',
        '{"fronts": [1,2], "backs": [1,3], "output1": 2}',
        '{"fronts": [1,2], "backs": [1,3], "result": 2}',
        "int f[] = {1,2}, b[] = {1,3};\nint expected_1 = 2;\ncheck(f, b);",
        "fronts[0] = [1,2]\nbacks[0] = [1,3]\nanswers[0] = 2\nrun(fronts)",
    ],
)
def test_what_follows_a_label_changes_nothing(text):
    assert summary(text) == "1 2/1 3 ✓"


@pytest.mark.parametrize(
    ("text", "own", "expected"),
    [
        (TURN + "Output NO Answer YES", "NO", "YES"),
        (TURN + "Output Answer YES", "", "YES"),
        (
            TURN + "Output NO Answer YES Checker Log wrong answer expected YES, found NO",
            "NO",
            "YES",
        ),
        (TURN + "Output YES. Answer YES", "YES.", "YES"),
        (TURN + 'Output "YES" Answer YES', '"YES"', "YES"),
        (TURN + "Output YES you can Answer YES", "YES you can", "YES"),
        (TURN + "\nParticipant's output\nYES!\nJury's answer\nYES", "YES!", "YES"),
        (TURN + "\nExpected: YES\nYour output: YES.", "YES.", "YES"),
        (TURN + "\nExpected Output:\nYES\nReceived Output:\n'YES'", "'YES'", "YES"),
        (FLIP + 'Output\n"2"\nExpected\n2', '"2"', "2"),
        (FLIP + 'Expected\n2\nOutput\n"2"', '"2"', "2"),
        (FLIP + 'Output\n"2"\nExpected\n"2"', '"2"', '"2"'),
        (FLIP + "Output: 3, but I expected: 2", "3", "2"),
        ("✘ Testcase: [1,2]\\n[1,3] ✘ Answer: 3 ✘ Expected Answer: 2 ✘ Stdout:", "3", "2"),
        ('{"input": "AS AD", "output": "**YES**", "expected": "YES"}', "**YES**", "YES"),
    ],
)
def test_a_programs_output_is_kept_as_written(text, own, expected):
    (reading,) = readings(text)
    assert (reading.own_output, reading.expected, reading.doubts) == (own, expected, [])


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("Input: [1] [2]\nOutput: one\nInput: [1] [1]\nOutput: 0", "“one”"),
        ('{"fronts": [1], "backs": [2], "expected": "YES"}', "“YES”"),
        ("Input\n9H 2C\n\n3S 2C\nOutput\nNO\nNO", "“NO”"),
        ("assert f([1999], [2000]) == 2000 - 1", "2000 - 1”"),
        ("assertNotEquals(0, f(new int[]{1,2}, new int[]{1,3}));", "Equals(0"),
        ("ins = [([1], [2]), ([1], [1])]\nexpected = [1, 0]\nrun(ins)", "“expected = [1, 0]”"),
        ('ins = ["9H 2C", "3S 2S"]\noutputs = ["NO", "YES"]\nrun(ins)', "“outputs = "),
    ],
)
def test_an_output_that_is_not_compared_is_named(text, output):
    assert any(output in doubt and "did not compare" in doubt for doubt in doubts(text))


@pytest.mark.parametrize(
    ("code", "is_sure"),
    [
        ("a = [1, 2]\nb = [1, 3]\nprint(flipgame(a, b))", True),
        ("vector<int> a{1, 2}, b{1, 3};\ncout << s.flipgame(a, b);", True),
        ("fronts = [1, 2]\nbacks = [1, 3]\nmain()", True),
        ("a = [1, 2]\nb = [1, 3]\nmain()", False),
        ("int steps[2][2] = {{1, 2}, {1, 3}};\nint main() { return 0; }", False),
        ("int[] dx = new int[]{1, 2}, dy = new int[]{1, 3};\nwalk(dx[0]);", False),
    ],
)
def test_lists_in_code_are_sure_only_by_a_label_or_a_call(code, is_sure):
    assert summary(code) == "1 2/1 3" + ("" if is_sure else " ?")
