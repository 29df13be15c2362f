"""/solve on a judge's log: why is my output wrong?"""

import pytest

from tests.support.mock_interaction import ask
from tests.support.replies import RED, accent

LEETCODE = "Input\nfronts =\n[1,2,4,4,7]\nbacks =\n[1,3,4,1,3]\n"
CODEFORCES = "Input\nAS\n2H 4C TH JH AD\nParticipant's output\n{}\nJury's answer\nYES\n"
TOPCODER = """{{"DIAMOND", "BLUE", "SOLID", "ONE"}} {{"DIAMOND", "GREEN", "SOLID", "TWO"}}
Expected: {{"DIAMOND", "RED", "SOLID", "THREE"}}
Received: {}"""


@pytest.mark.parametrize(
    "log",
    [
        f"Wrong Answer\n{LEETCODE}Output\n4\nExpected\n2",
        f"{LEETCODE}Stdout\n7\nOutput\n4\nExpected\n2",
        f"{LEETCODE}Expected output: 2\nYour output: 4",
        f"{LEETCODE}Output: 2\nMy answer: 4",
        f"{LEETCODE}My output: 4",
        f"{LEETCODE}Stdout\n1\n4\n7\nOutput\n4\nExpected\n2",
        f"{LEETCODE}Stdout\nskip 1\nchecking card\nOutput\n4\nExpected\n2",
        f"{LEETCODE}Output: 4, but it expected: 2",
        f"{LEETCODE}Expected: 2\nActual: 4",
        f"{LEETCODE}Expected: 2, but got: 4",
        f"{LEETCODE}Expected Output: 2\nReceived: 4\nWhat did I miss?",
        f"{LEETCODE}Your Output (stdout)\n4\nExpected Output\n2",
        '{"fronts": [1,2,4,4,7], "backs": [1,3,4,1,3], "output": 4, "expected": 2}',
        '{"input": "[1,2,4,4,7] [1,3,4,1,3]", "expected_output": 2, "my_answer": 4}',
        "fronts;backs;actual;expected\n[1,2,4,4,7];[1,3,4,1,3];4;2",
    ],
)
async def test_a_judges_log_has_its_own_output_judged(bot, log):
    reply = (await ask(bot, "solve", text=log)).last
    assert reply.headline == "Wrong: the answer is 2"
    assert "✗ Your answer, **4**, is wrong. 4 is on both sides of card 3" in reply.text
    assert "agrees" not in reply.text


async def test_a_log_of_several_tests_names_the_one_that_failed(bot):
    test = "Input\n7D\n2S {} 9H JC KS\nParticipant's output\nNO\nJury's answer\n{}\n"
    reply = (await ask(bot, "solve", text=test.format("3C", "NO") + test.format("7C", "YES"))).last
    assert reply.headline == "2 samples, and your output is wrong in 1"
    assert "7♣ may be played" in reply.text


@pytest.mark.parametrize(
    ("outputs", "own"),
    [
        ("Output\nNone\nExpected\n2", "None"),
        ("Expected: 2\nActual: inf", "inf"),
        ("Output\n2\n3\nAnswer\n2\nChecker Log\nwrong output format", "2 3"),
        ("Output\n4\n3\n7\n2\nAnswer\n2", "4 3 7 2"),
        ("Expected\n2\nYour output\n2\n3", "2 3"),
    ],
)
async def test_an_output_of_the_wrong_kind_is_wrong(bot, outputs, own):
    reply = (await ask(bot, "solve", text=LEETCODE + outputs)).last
    assert (reply.headline, f"✗ Your answer is “{own}”. It should be" in reply.text) == (
        "Wrong: the answer is 2",
        True,
    )
    assert "✓" not in reply.text


@pytest.mark.parametrize(
    "log",
    [
        f"{LEETCODE}Output\n\nExpected\n2",
        f"{LEETCODE}Participant's output\n\nJury's answer\n2\nChecker comment\nwrong output format",
        "fronts;backs;output;expected\n[1,2,4,4,7];[1,3,4,1,3];;2",
    ],
)
async def test_an_empty_output_is_wrong(bot, log):
    reply = (await ask(bot, "solve", text=log)).last
    assert (reply.headline, "✗ Your answer is empty." in reply.text) == (
        "Wrong: the answer is 2",
        True,
    )
    assert "✓" not in reply.text


@pytest.mark.parametrize(
    ("log", "own", "wanted"),
    [
        (CODEFORCES, "True", "YES"),
        (CODEFORCES, "AD", "YES"),
        (CODEFORCES, "1", "YES"),
        (LEETCODE + "Output\n{}\nExpected\n2", "2.0", "2"),
        (TOPCODER, '{"THREE","RED","SOLID","DIAMOND"}', '{"DIAMOND", "RED", "SOLID", "THREE"}'),
    ],
)
async def test_an_output_that_the_judge_rejects_has_the_wrong_form(bot, log, own, wanted):
    reply = (await ask(bot, "solve", text=log.format(own))).last
    said = f"**{own}**, is the right answer in the wrong form. The judge wants `{wanted}`."
    assert (said in reply.text, accent(reply), "Find my bug" in reply.buttons) == (True, RED, True)


@pytest.mark.parametrize(
    "log",
    [
        CODEFORCES.format("yes"),
        CODEFORCES.format("True").replace("YES", "True"),
        TOPCODER.format("['DIAMOND', 'RED', 'SOLID', 'THREE']"),
    ],
)
async def test_an_output_that_the_judge_accepts_is_right(bot, log):
    reply = (await ask(bot, "solve", text=log)).last
    assert (reply.headline.startswith("Right"), reply.buttons) == (True, {})


async def test_a_card_printed_after_the_answer_counts(bot):
    reply = (await ask(bot, "solve", text=CODEFORCES.format("YES AD"))).last
    assert "**YES AD**, is the right answer in the wrong form" in reply.text
    assert "Likely cause: **printing more than the answer**" in reply.text


def flip_log(*cases):
    test = "Input\nfronts =\n{}\nbacks =\n{}\nOutput\n{}\nExpected\n{}\n"
    return "".join(test.format(*case) for case in cases)


async def test_a_log_gets_one_conclusion_over_all_its_samples(bot):
    log = flip_log(([5, 4], [3, 6], 4, 3), ([2, 5], [3, 2], 2, 2), ([1, 1, 7], [1, 3, 8], 7, 3))
    reply = (await ask(bot, "solve", text=log)).last
    assert reply.headline == "3 samples, and your output is wrong in 2"
    assert reply.text.split("\n")[1].startswith("It could be looking only at the fronts, but")
    assert (reply.text.count("It could be"), "Likely cause" in reply.text) == (1, False)
    assert list(reply.buttons) == ["Find my bug"]


async def test_a_long_log_shows_its_late_failure(bot):
    log = flip_log(*[([3], [5], 3, 3)] * 30, ([1], [1], -1, 0))
    reply = (await ask(bot, "solve", text=log)).last
    assert (reply.text.count("Sample"), "Sample 31: **0**" in reply.text) == (1, True)
    assert reply.files["samples.txt"].decode().count("is right") == 30


async def test_a_log_that_no_one_mistake_explains_names_none(bot):
    log = flip_log(([5], [3], 5, 3), ([1], [1], "inf", 0))
    reply = (await ask(bot, "solve", text=log)).last
    assert "None of the usual mistakes" in reply.text
    assert "Likely cause" not in reply.text + reply.files["samples.txt"].decode()


@pytest.mark.parametrize(
    ("own", "headline", "ticks"),
    [
        ("YES", "2 samples, and your output is right in all", 2),
        ("True", "2 samples, and your output has the wrong form in 2", 0),
        ("None", "2 samples, and your output is wrong in 2", 0),
    ],
)
async def test_a_logs_headline_and_ticks_are_about_their_outputs(bot, own, headline, ticks):
    reply = (await ask(bot, "solve", text=CODEFORCES.format(own) * 2)).last
    assert (reply.headline, reply.text.count("✓")) == (headline, ticks)


async def test_got_is_no_heading_outside_a_log(bot):
    reply = (await ask(bot, "solve", text="The table card is 9H and I got: 9 of spades")).last
    assert (reply.headline, "Your answer" in reply.text) == ("YES", False)
