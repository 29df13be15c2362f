"""/maumau check, called with the mock interaction."""

import random

import pytest

from solvers.maumau.cards import DECK
from tests.support.mock_interaction import ask
from tests.support.replies import check_doubt, check_judged, check_refusal

YES = {"table": "AS", "hand": "2H 4C TH JH AD"}
NO = {"table": "4D", "hand": "JS 5C 6H 9S KC"}


async def check(bot, table, hand, **options):
    return (await ask(bot, "maumau check", table=table, hand=hand, **options)).last


@pytest.mark.parametrize(
    ("options", "headline", "reason"),
    [
        ({"table": "AS", "hand": "2H 4C TH JH AD"}, "YES", "**A♦**: same rank (ace)"),
        ({"table": "2H", "hand": "3D 4C"}, "NO", "You need a two or a heart"),
        (
            {"table": "JH", "hand": "JS 9H", "rules": "maumau", "wish": "clubs"},
            "NO",
            "jack may not",
        ),
        ({"table": "7H", "hand": "7S 9H", "rules": "maumau", "penalty": 2}, "YES", "as 4 cards"),
        ({"table": "7H", "hand": "JS 9H", "rules": "maumau", "penalty": 4}, "NO", "draw 4"),
        ({"table": "9H", "hand": "2H", "rules": "maumau"}, "YES", "deck has no 2♥"),
        ({"table": "9H", "hand": "8S", "rules": "crazy8"}, "YES", "wild"),
    ],
)
async def test_maumau_answers_and_says_why(bot, options, headline, reason):
    reply = (await ask(bot, "maumau check", **options)).last
    assert reply.headline == headline
    assert reason in reply.text


async def test_a_hand_of_two_decks_fits(bot):
    hand = " ".join(card.code for card in random.Random(1).sample(DECK * 2, 104))
    reply = (await ask(bot, "maumau check", table="9H", hand=hand, rules="crazy8")).last
    assert reply.headline == "YES"
    assert reply.alt.count(",") == 103


@pytest.mark.parametrize(
    ("table", "options", "rules"),
    [
        ("JH", {"wish": "clubs"}, "Mau-Mau rules"),
        ("8H", {"wish": "clubs"}, "Crazy Eights rules"),
        ("7H", {"penalty": 2}, "Mau-Mau rules"),
    ],
)
async def test_a_wish_or_a_penalty_brings_its_rules(bot, table, options, rules):
    reply = await check(bot, table, "7C KH", **options)
    assert (reply.headline, rules in reply.text) == ("YES", True)


async def test_a_penalty_of_the_wrong_size_is_not_blamed_on_the_table_card(bot):
    assert "so it cannot be 3" in (await check(bot, "7H", "7C KH", penalty=3)).text


async def test_every_card_gets_its_reason_and_the_judge_no_advice(bot):
    text = (await check(bot, "AS", "2H 4C AD")).text
    assert "✓ **A♦**: same rank (ace)\n✗ **2♥ 4♣**: neither an ace nor a spade" in text
    assert "I would" not in text
    assert "draw" not in (await check(bot, "AS", "2H")).text.lower()
    assert "I would play" in (await check(bot, "AS", "AD 9S", rules="maumau")).text
    assert "draw a card" in (await check(bot, "AS", "9H", rules="maumau")).text


async def test_nothing_is_said_twice(bot):
    basic, maumau = await check(bot, "AS", "AD"), await check(bot, "AS", "AD", rules="maumau")
    assert basic.text.split("\n") == ["### YES", "✓ **A♦**: same rank (ace)"]
    assert maumau.text == f"{basic.text}\n-# Mau-Mau rules"


@pytest.mark.parametrize(
    ("table", "hand", "names"),
    [
        ("Eichel 9", "Eichel-Unter, Schellen Ober", ["jack of acorns", "queen of bells"]),
        ("Rot Sau", "Laubunter, Rot 7", ["ace of hearts", "jack of leaves", "seven of hearts"]),
        ("Herz 9", "Grün König", ["nine of hearts", "king of leaves"]),
        ("Kreuz Dame", "Pik Dame", ["queen of clubs", "queen of spades"]),
    ],
)
async def test_german_cards_come_back_in_english_words_for_their_deck(bot, table, hand, names):
    solved = (await ask(bot, "solve", text=f"Tisch: {table}. Hand: {hand}")).last
    for reply in (await check(bot, table, hand, rules="maumau"), solved):
        assert all(name in reply.alt for name in names)
        assert names[-1] in reply.text or reply.headline.startswith("That depends")
        assert not any(word in reply.text for word in (*"♣♠♥♦", "Unter", "Dame", "Herz", "Rot"))


@pytest.mark.parametrize(
    ("table", "hand", "headline", "second_line"),
    [
        (
            "JH",
            "JS",
            "YES",
            "It would be NO under Mau-Mau rules, where a jack may not go on a jack.",
        ),
        ("9H", "8S", "NO", "It would be YES under Crazy Eights rules, where an eight is wild."),
    ],
)
async def test_codes_get_the_judges_answer_and_then_that_of_a_real_game(
    bot, table, hand, headline, second_line
):
    solved = (await ask(bot, "solve", text=f"{table}\n{hand}")).last
    for reply in (await check(bot, table, hand), solved):
        assert reply.text.split("\n")[:2] == [f"### {headline}", second_line]
        assert reply.grid[-1] == ["We play Mau-Mau", "We play Crazy Eights"]
    assert "We play Mau-Mau" not in (await check(bot, table, hand, rules="basic")).buttons


@pytest.mark.parametrize(
    ("hand", "options", "named"),
    [("2C 1D", {}, "1D"), ("2C", {"wish": "clubs"}, "jacks in Mau-Mau")],
)
async def test_bad_input_is_private_and_kept(bot, hand, options, named):
    check_refusal(await check(bot, "9H", hand, **options), named=named, kept="9H")


async def test_a_doubtful_answer_stays_private(bot):
    check_doubt(await check(bot, "9S", "2H 4C, but not KS"))


@pytest.mark.parametrize(
    ("cards", "own", "said"),
    [
        (YES, "no", ["A♦ may be played: same rank (ace)"]),
        (YES, "True", ["✓ Your answer, **True**, is right"]),
        (YES, "2H", ["2♥ may not be played: neither an ace nor a spade"]),
        (NO, "no", ["is right"]),
        (NO, "YES", ["No card of this hand may be played"]),
    ],
)
async def test_the_headline_judges_their_answer_and_gives_the_right_one(bot, cards, own, said):
    await check_judged(bot, "maumau check", cards, own, said)


async def test_house_rules_get_neither_a_likely_cause_nor_the_button(bot):
    reply = (await ask(bot, "maumau check", **NO, rules="maumau", answer="no")).last
    assert (reply.headline, reply.buttons) == ("Wrong: the answer is YES", {})
    assert "mistake" not in reply.text


@pytest.mark.parametrize(
    ("own", "named"),
    [
        ("maybe", "It should be YES, NO or one card"),
        ("not AD", "It should be YES, NO or one card"),
        ("AC", "not a card of that hand"),
    ],
)
async def test_an_unreadable_answer_is_named_and_kept(bot, own, named):
    reply = (await ask(bot, "maumau check", **YES, answer=own)).last
    assert named in reply.text
    assert reply.text.count(own) == 1
