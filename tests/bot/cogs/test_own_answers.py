"""Why is my answer wrong?"""

import pytest

from tests.support.messages import form_fields
from tests.support.mock_interaction import ask
from tests.support.simulated import answer

FLIP = "flip solve", {"fronts": "1 6 4 9", "backs": "1 4 4 7"}
NONE_GOOD = "flip solve", {"fronts": "1", "backs": "1"}
SET = "set third", {"first": "1 red solid oval", "second": "2 red open ovals"}
YES = "maumau check", {"table": "AS", "hand": "2H 4C TH JH AD"}
NO = "maumau check", {"table": "4D", "hand": "JS 5C 6H 9S KC"}
LEETCODE = "Input\nfronts =\n[1,2,4,4,7]\nbacks =\n[1,3,4,1,3]\n"


@pytest.mark.parametrize(
    ("question", "own", "said"),
    [
        (FLIP, "6", ["✓ Your answer, **6**, is right."]),
        (FLIP, "4", ["4 is on both sides of card 3, so it always shows", "but not its number"]),
        (FLIP, "9", ["9 can be made good, but 6 is smaller."]),
        (FLIP, "7", ["never flipping a card or looking only at the backs"]),
        (FLIP, "0", ["no number can be made good, but 6 can"]),
        (NONE_GOOD, "2001", ["2001 is on no card", "forgetting to answer 0"]),
        (SET, "3 red striped ovals", ["is right"]),
        (SET, "3 red open ovals", ["wrong shading", "has to be striped", "copying the shading"]),
        (SET, "3 purple striped diamonds", ["wrong colour and shape", "two cards agree"]),
        (SET, '{"CIRCLE", "RED", "STRIPED", "ONE"}', ["wrong number"]),
        (YES, "no", ["A♦ may be played: same rank (ace)", "only the suit", "a card early"]),
        (YES, "True", ["✓ Your answer, **YES**"]),
        (YES, "2H", ["2♥ may not be played: neither an ace nor a spade"]),
        (NO, "YES", ["No card of this hand may be played", "taking a jack for wild"]),
    ],
)
async def test_the_right_answer_comes_first_and_then_theirs_is_judged(bot, question, own, said):
    command, options = question
    reply = (await ask(bot, command, **options, answer=own)).last
    assert reply.headline == (await ask(bot, command, **options)).last.headline
    assert [words for words in said if words not in reply.text.split("\n")[1]] == []


@pytest.mark.parametrize(
    ("question", "own", "named"),
    [
        (FLIP, "4 or 6", "not a whole number"),
        (SET, "3 red ovals", "not one SET card"),
        (SET, "not 3 red striped ovals", "not one SET card"),
        (YES, "maybe", "not YES, NO or one card"),
        (YES, "not AD", "not YES, NO or one card"),
        (YES, "AC", "not a card of that hand"),
    ],
)
async def test_an_unreadable_answer_is_named_and_kept(bot, question, own, named):
    reply = (await ask(bot, question[0], **question[1], answer=own)).last
    assert (named in reply.text, f"```\n{own}\n```" in reply.text) == (True, True)


async def test_editing_an_answer_keeps_every_option(server):
    options = {"table": "7H", "hand": "9H", "rules": "maumau", "penalty": 2, "answer": "maybe"}
    opened = await server.click((await server.ask("maumau check", **options)).response, "Edit")
    fields = form_fields(opened.modal) | {"answer": "yes", "rules": ["maumau"], "wish": []}
    reply = answer(await server.north.submit_modal(opened, fields))
    assert (reply.headline, "draw 2 cards" in reply.text) == ("NO", True)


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
    assert reply.headline == "2"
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
async def test_an_output_of_the_wrong_kind_is_a_doubt(bot, outputs, own):
    reply = (await ask(bot, "solve", text=LEETCODE + outputs)).last
    assert (reply.headline, f"⚠ Your answer, “{own}”, is not" in reply.text) == ("2", True)
    assert "✓" not in reply.text


@pytest.mark.parametrize(
    "log",
    [
        f"{LEETCODE}Output\n\nExpected\n2",
        f"{LEETCODE}Participant's output\n\nJury's answer\n2\nChecker comment\nwrong output format",
        "fronts;backs;output;expected\n[1,2,4,4,7];[1,3,4,1,3];;2",
    ],
)
async def test_an_empty_output_is_a_doubt(bot, log):
    reply = (await ask(bot, "solve", text=log)).last
    assert (reply.headline, "⚠ Your answer is empty." in reply.text) == ("2", True)
    assert "✓" not in reply.text


async def test_got_is_no_heading_outside_a_log(bot):
    reply = (await ask(bot, "solve", text="The table card is 9H and I got: 9 of spades")).last
    assert (reply.headline, "Your answer" in reply.text) == ("YES", False)
