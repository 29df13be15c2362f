"""/flip solve, called with the mock interaction."""

import pytest

from tests.support.mock_interaction import ask
from tests.support.replies import check_doubt, check_judged, check_refusal

FOUR_CARDS = {"fronts": "1 6 4 9", "backs": "1 4 4 7"}
NONE_GOOD = {"fronts": "1", "backs": "1"}


async def test_flip_explains_the_answer(bot):
    reply = (await ask(bot, "flip solve", fronts="[1,2,4,4,7]", backs="1 3 4 1 3")).last
    assert reply.headline == "2"
    assert "Flip **card 2**" in reply.text
    assert "**1** is on both sides of card 1" in reply.text
    assert "2: 3/2 (flipped)" in reply.alt


@pytest.mark.parametrize(("size", "pictured"), [(24, True), (25, False), (10_000, False)])
async def test_flip_fits_at_any_size(bot, size, pictured):
    numbers = list(range(10**9 - size + 1, 10**9 + 1))
    reply = (await ask(bot, "flip solve", fronts=str(numbers), backs=str(numbers))).last
    assert reply.headline == "0"
    assert ("cards.png" in reply.files) == pictured
    listed = reply.files["answer.txt"].decode()
    assert listed.count("on both sides of card") == min(size, 1000)
    assert ("9,000 more numbers" in listed) == (size == 10_000)


async def test_bad_input_is_private_and_kept(bot):
    reply = (await ask(bot, "flip solve", fronts="1 2", backs="1 -2")).last
    check_refusal(reply, named="-2", kept="1 2")


async def test_a_doubtful_answer_stays_private(bot):
    check_doubt((await ask(bot, "flip solve", fronts="1 2 at most", backs="3 4")).last)


@pytest.mark.parametrize(
    ("cards", "own", "said"),
    [
        (FOUR_CARDS, "6.0", ["✓ Your answer, **6.0**, is right."]),
        (
            FOUR_CARDS,
            "4",
            [
                "4 is on both sides of card 3, so it always shows",
                "It could be skipping a double card",
            ],
        ),
        (FOUR_CARDS, "9", ["9 can be made good, but 6 is smaller."]),
        (
            FOUR_CARDS,
            "1",
            ["It could be overlooking double cards, or else overlooking the first"],
        ),
        (FOUR_CARDS, "0", ["no number can be made good, but 6 can"]),
        (NONE_GOOD, "2001", ["2001 is on no card", "It could be failing to answer 0, but other"]),
    ],
)
async def test_the_headline_judges_their_answer_and_gives_the_right_one(bot, cards, own, said):
    await check_judged(bot, "flip solve", cards, own, said)


async def test_an_unreadable_answer_is_named_and_kept(bot):
    reply = (await ask(bot, "flip solve", **FOUR_CARDS, answer="4 or 6")).last
    assert "Your answer is “4 or 6”. It should be a whole number." in reply.text
    assert "Edit" in reply.buttons


async def test_nothing_is_said_twice(bot):
    cards = {"fronts": "1 2", "backs": "1 3"}
    wrong = (await ask(bot, "flip solve", **cards, answer="1")).last
    assert (wrong.text.count("both sides of card 1"), "Read as" in wrong.text) == (1, False)
    right = (await ask(bot, "flip solve", **cards, answer="2")).last
    assert (right.headline, "Your answer" in right.text) == ("Right: the answer is 2", False)
