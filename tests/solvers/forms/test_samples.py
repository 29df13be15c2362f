import pytest

from tests.solvers.forms.summary import refusal, summary


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Input\n9H\n2C TD\nOutput\nYES", "9H: 2C TD ✗"),
        (
            (
                "Sample Input 1\n9H\n2C KH\nSample Output 1\nYES\nSample Input 2\n3S\n2C KH\n"
                "Sample Output 2\nNO"
            ),
            "9H: 2C KH ✓ | 3S: 2C KH ✓",
        ),
        ("### Input #1\n```\n9H\n2C KH\n```\n### Output #1\n```\nYES\n```", "9H: 2C KH ✓"),
        ("Eingabe: 9H 2C KH\nAusgabe: JA", "9H: 2C KH ✓"),
        ("Input\nfronts =\n[1,2]\nbacks =\n[1,3]\nOutput\n1\nExpected\n2", "1 2/1 3 ✓"),
        ("Input\tOutput\n9H 2C KH\tYES\n3S 2C KH\tNO", "9H: 2C KH ✓ | 3S: 2C KH ✓"),
        (
            "| Input | Output |\n|---|---|\n| 9H<br>2C KH | YES |\n| 3S<br>2C KH | NO |",
            "9H: 2C KH ✓ | 3S: 2C KH ✓",
        ),
        ("Input\tOutput\n9H\n2C KH\nYES", "9H: 2C KH ✓"),
        (
            (
                '<p><strong class="example">Example 1:</strong></p>\n<pre><strong>Input:</strong> '
                "fronts = [1,2], backs = [1,3]\n<strong>Output:</strong> 2\n</pre>"
            ),
            "1 2/1 3 ✓",
        ),
        ("输入：fronts = [1,2], backs = [1,3]\n输出：2", "1 2/1 3 ✓"),
        ("Example 1: 9H 2C KH\nExample 2: 3S 2C KH", "9H: 2C KH | 3S: 2C KH"),
        ("Input: 9H 2C KH\nInput: 3S 2C KH", "9H: 2C KH | 3S: 2C KH"),
        ("Input: 9H 2C KH Output: YES Input: [1] [2] Output: 1", "9H: 2C KH ✓ | 1/2 ✓"),
        (
            "Input: 2 red striped ovals, 1 green solid diamond\nOutput: 3 purple open squiggles",
            "2RTO 1GFD ✓",
        ),
        (
            "Input: 2 red striped ovals, 1 green solid diamond\nOutput: 3 red open squiggles",
            "2RTO 1GFD ✗",
        ),
        (
            "2 red striped ovals, 1 green solid diamond\nAnswer: three purple open squiggles",
            "2RTO 1GFD ✓",
        ),
        (
            (
                '{"CIRCLE","RED","STRIPED","TWO"} {"DIAMOND","GREEN","SOLID","ONE"}\nResult: '
                '{"SQUIGGLE","BLUE","EMPTY","THREE"}'
            ),
            "2RTO 1GFD ✓",
        ),
        (
            (
                'first = ["CIRCLE","RED","STRIPED","TWO"], second = ["DIAMOND","GREEN","SOLID",'
                '"ONE"]\nReturn: ["SQUIGGLE","BLUE","EMPTY","THREE"]'
            ),
            "2RTO 1GFD ✓",
        ),
        (
            (
                'Input: {"CIRCLE","RED","STRIPED","TWO"} {"DIAMOND","GREEN","SOLID","ONE"}\n'
                'Output: "SQUIGGLE", "BLUE", "EMPTY", "THREE"'
            ),
            "2RTO 1GFD ✓",
        ),
        (
            (
                '0)\n{"CIRCLE","RED","STRIPED","TWO"}\n{"DIAMOND","GREEN","SOLID","ONE"}\n1)\n'
                '{"CIRCLE","RED","SOLID","TWO"}\n{"DIAMOND","GREEN","EMPTY","ONE"}'
            ),
            "2RTO 1GFD | 2RFO 1GOD",
        ),
        ("Input: 9H 2C KH Output: YES\nInput: 3S 2C KH", "9H: 2C KH ✓ | 3S: 2C KH"),
        ("Input: fronts = [1,2], backs = [1,3]\nOutput: two", "1 2/1 3 ?"),
        ("Input: fronts = [1,2], backs = [1,3]\nOutput: 2.5", "1 2/1 3 ✗"),
        ("What's the solution for 9H 2C KH?", "9H: 2C KH"),
        ("My input is 9H 2C KH and the output should be YES", "9H: 2C KH ?"),
        (
            (
                '{"fronts":[1,2],"backs":[1,3],"expected":2}\n{"fronts":[1],"backs":[1],'
                '"expected":0}'
            ),
            "1 2/1 3 ✓ | 1/1 ✓",
        ),
        ('[{"input":"9H\\n2C KH\\n","output":"YES\\n"}]', "9H: 2C KH ✓"),
        (
            (
                '{"name":"Gennady","timeLimit":1000,"tests":[{"input":"9H\\n2C KH\\n",'
                '"output":"YES\\n"},{"input":"3S\\n2C KH\\n","output":"NO\\n"}]}'
            ),
            "9H: 2C KH ✓ | 3S: 2C KH ✓",
        ),
        (
            (
                "Test: #1, time: 15 ms., memory: 0 KB, exit code: 0, verdict: OK\nInput\n9H\n2C "
                "KH\nOutput\nNO\nAnswer\nYES\nChecker Log\nwrong answer expected YES, found NO"
            ),
            "9H: 2C KH ✓",
        ),
        ("Output: 5\nInput: fronts = [3,5,8,8], backs = [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("9H 2C TD\nKH\nNote: 9S too", "9H: 2C TD KH 9S ?"),
        ("Table: 9H\nHand: 2C TD\nAnswer: no", "9H: 2C TD ✓"),
        ("3 5 8 8\n3 6 8 5\nExpected: 5", "3 5 8 8/3 6 8 5 ✓"),
        ("[3,5,8,8] [3,6,8,5] Output: 5\n[1] [1] Output: 0", "3 5 8 8/3 6 8 5 ✓ | 1/1 ✓"),
        (
            (
                '{"CIRCLE","RED","STRIPED","TWO"} {"DIAMOND","GREEN","SOLID","ONE"} -> {"SQUIGGLE",'
                '"BLUE","EMPTY","THREE"}'
            ),
            "2RTO 1GFD 3POS",
        ),
        (
            (
                '0)\n{"CIRCLE","RED","STRIPED","TWO"}\n{"DIAMOND","GREEN","SOLID","ONE"}\nReturns: '
                '{"SQUIGGLE","BLUE","EMPTY","THREE"}\n1)\n{"CIRCLE","RED","SOLID","TWO"}\n'
                '{"DIAMOND","GREEN","EMPTY","ONE"}'
            ),
            "2RTO 1GFD ✓ | 2RFO 1GOD",
        ),
        (
            (
                '0)\n{"CIRCLE","RED","STRIPED","TWO"}\n{"DIAMOND","GREEN","SOLID","ONE"}\nReturns: '
                '{"SQUIGGLE","BLUE","EMPTY","THREE"}\nAll of the features differ in this case, as '
                'you can see.\n1)\n{"CIRCLE","RED","SOLID","TWO"}\n{"DIAMOND","GREEN","EMPTY",'
                '"ONE"}'
            ),
            "2RTO 1GFD ✓ | 2RFO 1GOD",
        ),
        (
            (
                "Examples\ninput\n9H\n2C TD 9S KH 4D\noutput\nYES\ninput\n3S\n2C TD 9H KH 4D\n"
                "output\nNO\nNote\nIn the first, 9S fits 9H."
            ),
            "9H: 2C TD 9S KH 4D ✓ | 3S: 2C TD 9H KH 4D ✓",
        ),
        (
            (
                "Input Format\nA card, such as 9H, then five more.\nOutput Format\nYES or NO\n"
                "Sample Input 0\n9H\n2C KH\nSample Output 0\nYES\nExplanation 0\nKH fits."
            ),
            "9H: 2C KH ✓",
        ),
        (
            (
                "Sample Input 0\n9H\n2C KH\nSample Output 0\nYES\nSample Input 1\n3S\n2C KH\n"
                "Sample Output 1\nNO"
            ),
            "9H: 2C KH ✓ | 3S: 2C KH ✓",
        ),
        ("Sample Input 2\n9H\n2C KH\nSample Output 2\nYES", "9H: 2C KH ✓"),
        ("Input 2\n[1]\n[2]\nOutput 2\n1", "1/2 ✓"),
        ("Sample Input\n1\n2\nSample Output\n1", "1/2 ✓"),
        ("Input\n2\n1 2\n1 3\nOutput\n2", "1 2/1 3 ✓"),
        ("Input 1 2 / 1 3 Output 2", "1 2/1 3 ✓"),
        (
            "Input: 9H 2C KH\nOutput: YES\nExplanation: KH is a heart, unlike in the input 3S 2C.",
            "9H: 2C KH ✓",
        ),
    ],
)
def test_labelled_samples(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            (
                "Input: 9H 2C KH\nOutput: YES\nExplanation: with input 3S 2C the answer would be "
                "different."
            ),
            "9H: 2C KH ✓",
        ),
        (
            (
                "Example 1:\nfronts = [1,2]\nbacks = [1,3]\nOutput: 2\nExample 2:\nfronts = [1]\n"
                "backs = [1]\nOutput: 0"
            ),
            "1 2/1 3 ✓ | 1/1 ✓",
        ),
        (
            (
                "Example 1:\nInput: fronts = [1,2], backs = [1,3]\nOutput: 2\nExplanation: flip it "
                "so that fronts = [1,3] and backs = [1,2].\nThe answer is 2."
            ),
            "1 2/1 3 ✓",
        ),
        (
            (
                "Input: fronts = [1,2], backs = [1,3] Output: 2\nint main() {\n vector<int> fronts "
                "= {4,5};\n vector<int> backs = {4,6};\n int result = f(fronts, backs);\n return "
                "0;\n}"
            ),
            "1 2/1 3 ✓ | 4 5/4 6",
        ),
        (
            (
                'Input: fronts = [1,2], backs = [1,3] Output: 2\ndef f(fronts, backs):\n  """\n  '
                ':param fronts: list\n  :return: 0 if none\n  """\n  output = 2001\n  for x in '
                "result:\n    pass\n  if output == 2001: return 0"
            ),
            "1 2/1 3 ✓",
        ),
        (
            (
                "Input:\n9H\n2C KH\nOutput:\nYES\nScanner input = new Scanner(System.in);\nString "
                'output = "NO";\nfor (int i = 0; i < 5; i++) { if (a == b) output = "YES"; }'
            ),
            "9H: 2C KH ✓",
        ),
        (
            (
                "The input consists of 2 lines. The output is YES or NO.\nExample\nInput\n9H\n2C "
                "KH\nOutput\nYES"
            ),
            "9H: 2C KH ✓",
        ),
        (
            "Input\nTwo cards.\nOutput\nOne card.\nExample\nInput\n2RTO 1GFD\nOutput\n3POS",
            "2RTO 1GFD ✓",
        ),
        (
            (
                "Input: fronts, backs\nOutput: an integer\nExample 1:\nInput: fronts = [1], backs "
                "= [2]\nOutput: 1"
            ),
            "1/2 ✓",
        ),
        (
            "Input: 2 lines\nOutput: YES or NO\nExample\nInput\n9H\n2C KH\nOutput\nYES",
            "9H: 2C KH ✓",
        ),
    ],
)
def test_only_samples_and_the_cases_of_code_are_read(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            (
                "What's the answer: 2 red striped ovals, 1 green solid diamond, 3 purple open "
                "squiggles"
            ),
            "2RTO 1GFD 3POS",
        ),
        ("Tell me the result: 3 5 8 8 / 3 6 8 5", "3 5 8 8/3 6 8 5"),
        ("Please answer: 2RTO 1GFD 3POS", "2RTO 1GFD 3POS"),
        ("Please answer: [3,5,8,8] [3,6,8,5]", "3 5 8 8/3 6 8 5"),
        ("Please answer\n9H\n2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("Please answer: 9 of hearts, 2 of clubs, 3 of clubs", "9H: 2C 3C"),
        ("What's the output: 3/3 5/6 8/8 8/5", "3 5 8 8/3 6 8 5"),
        ("What is the expected output for 9H 2C TD 9S KH", "9H: 2C TD 9S KH"),
        ("output 9 hearts 2 clubs 3 clubs", "9H: 2C 3C"),
    ],
)
def test_a_question_may_ask_for_the_answer(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            (
                'Example 0\n{"CIRCLE","RED","STRIPED","TWO"}\n{"DIAMOND","GREEN","SOLID"}\n'
                'Returns: {"SQUIGGLE","BLUE","EMPTY","THREE"}'
            ),
            '“DIAMOND","GREEN","SOLID” has no number',
        ),
        (
            (
                '0)\n{"CIRCLE","RED","STRIPED","TWO"}\n{"DIAMOND","GREEN","SOLID","4"}\nReturns: '
                '{"SQUIGGLE","BLUE","EMPTY","THREE"}'
            ),
            "“4” is not a SET number",
        ),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Input: 9H 2C KH Output: YES\nInput: 3S 2C 1H Output: NO", "9H: 2C KH ✓ !"),
        ("Input: 9H 2C KH Output: YES\nInput: Output: NO", "9H: 2C KH ✓ !"),
    ],
)
def test_what_is_answered_in_spite_of_an_odd_piece(text, cards):
    assert summary(text) == cards
