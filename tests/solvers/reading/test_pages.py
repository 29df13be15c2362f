"""Problem pages and judges' logs, beyond the forms that `forms/test_samples.py` lists."""

import pytest

from tests.solvers.forms.summary import refusal, summary
from tests.solvers.records import read

SAMPLE = "Input\n9H\n2C KH\nOutput\nYES\n"
CODES = "1DFR 2DFR 3DFR\n1OTG 2SOP 3OTG"
BOARD = "1RFD 2RFD 3RFD 1GTO 2POS 3GTO"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (SAMPLE + 'def test():\n  input = "3S\\n2C"\n  expected = "NO"', "9H: 2C KH ✓ | 3S: 2C ✓"),
        (SAMPLE + 'import io\n# Sample 2\nassert run("3S 2C") == "NO"', "9H: 2C KH ✓ | 3S: 2C ✓"),
        ("Input: 9H 2C KH Test Cases def check(text): assert check('3S 2C')", "9H: 2C KH | 3S: 2C"),
        (
            '<div class="input"><div class="title">Input</div><pre>9H<br />2C KH</pre></div>'
            '<div class="output"><div class="title">Output</div><pre>YES</pre></div>'
            "<script>var a = [1, 2], b = [3, 4];</script>",
            "9H: 2C KH ✓",
        ),
        (
            "<table><tr><th>Sample Input 1</th> <th>Sample Output 1</th></tr>\n"
            "<tr><td><pre>9H\n2C KH</pre></td><td><pre>YES</pre></td></tr></table>",
            "9H: 2C KH ✓",
        ),
        ("示例 1：输入：fronts = [1], backs = [2]输出：1解释：翻转后是 [2]。", "1/2 ✓"),
        ("Sample Input 1\tSample Output 1\n9H\tYES\n2C KH", "9H: 2C KH ✓"),
        ("Sample Input 1\tSample Output 1\n3 5 8\n3 6 8\n5", "3 5 8/3 6 8 ✓"),
        (f"Sample Input 1 Sample Output 1\n{CODES}\n1 2 3\n1 5 6\n3 4 5", f"{BOARD} ✓"),
        (f"Sample Input 1 Sample Output 1 {' '.join(CODES.split())} 1 2 3", f"{BOARD} ✗"),
        (f"Sample Input 1 Sample Output 1\n{CODES}", BOARD),
        ("Input\n1DFR 2DFR 3DFR 1OTG\nOutput\n2DFR 1DFR 3DFR", "1RFD 2RFD 3RFD 1GTO ✓"),
        ("Input\n1DFR 2DFR 3DFR 1OTG\nOutput\n1OTG 1DFR 3DFR", "1RFD 2RFD 3RFD 1GTO ✗"),
        ("Input\n1DFR 2DFR 2DFG 1OTG\nOutput\nno sets", "1RFD 2RFD 2GFD 1GTO ✓"),
        ("Input\n9H\n2C KH\nParticipant's output\nNO\nJury's answer\nYES", "9H: 2C KH ✓"),
        ("Input\n9H\n2C KH\nYour output\nNO", "9H: 2C KH"),
        ("input1\n9H 2H\ninput2\n3S 2C\noutput1\nYES\noutput2\nNO", "9H: 2H ✓ | 3S: 2C ✓"),
        ("Input\n[1]\n[2]\nOutput\n7\nExpected\n1", "1/2 ✓"),
    ],
)
def test_only_the_samples_are_read_and_compared(text, cards):
    assert summary(text) == cards


def test_one_bad_sample_does_not_stop_the_others():
    first, third = read(SAMPLE + SAMPLE.replace("KH", "KX") + SAMPLE.replace("9H", "3S"))
    assert (first["answer"], third["answer"]) == ("YES", "NO")
    (unread,) = first["unread"]
    assert unread.startswith("Sample 2: “KX” is not a playing card")


def test_a_page_with_no_good_sample_is_refused():
    assert refusal(SAMPLE.replace("KH", "KX") * 2).startswith("Sample 1: “KX”")
