"""The solver cogs, against the strict mock."""

import random

import pytest

from solvers.maumau.cards import DECK as PLAYING_CARDS
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import form_fields
from tests.support.mock_interaction import ask

NO_SET = "1 red solid oval, 2 red solid ovals, 1 green solid oval, 2 green solid ovals"
ONE_SET = NO_SET + ", 3 red solid ovals"


@pytest.mark.parametrize(
    ("first", "second", "third"),
    [
        ("2 red striped ovals", "1 green solid diamond", "3 purple open squiggles"),
        ("2 red striped circles", "1 green solid diamond", "3 blue empty squiggles"),
        ("1 blue open oval", "1 red open oval", "1 green open oval"),
        ("1 green open oval", "2 red solid ovals", "3 purple striped ovals"),
        ("zwei rote gestreifte Ovale", "eine grüne volle Raute", "3 lila leere Wellen"),
        ("2OTR", "1DFG", "3 purple open squiggles"),
        (
            '{"DIAMOND", "BLUE", "SOLID", "ONE"}',
            '{"DIAMOND", "GREEN", "SOLID", "TWO"}',
            '{"DIAMOND", "RED", "SOLID", "THREE"}',
        ),
    ],
)
async def test_the_third_card_comes_in_the_askers_words(bot, first, second, third):
    reply = (await ask(bot, "set third", first=first, second=second)).last
    assert reply.headline == third
    assert reply.files["cards.png"].startswith(b"\x89PNG")
    assert not reply.private


async def test_two_equal_cards_get_a_remark(bot):
    reply = (await ask(bot, "set third", first="1 red open oval", second="1 red open oval")).last
    assert reply.headline == "1 red open oval"
    assert "only one" in reply.text


async def test_check_names_the_failing_feature_and_the_mend(bot):
    cards = "1 red solid oval, 2 red open ovals, 3 green striped ovals"
    reply = (await ask(bot, "set check", cards=cards, private=True)).last
    assert reply.headline == "NO, the colour fails"
    assert "swap C for **3 red striped ovals**" in reply.text
    assert reply.private


async def test_check_takes_codes_without_names(bot):
    reply = (await ask(bot, "set check", cards="1QXZ 2QYZ 3QWZ")).last
    assert reply.headline.startswith("YES")
    assert "as typed" in reply.text
    assert reply.alt is None


async def test_find_counts_and_spoils_nothing(bot):
    reply = (await ask(bot, "set find", cards=ONE_SET)).last
    assert reply.headline == "1 set"
    assert "oval" not in reply.text
    assert reply.alt.startswith("A: 1 red solid oval; B: 2 red solid ovals; C:")
    assert list(reply.buttons) == ["Hint", "Show all", "Check a claim", "Edit board"]


async def test_no_set_says_to_deal(bot):
    reply = (await ask(bot, "set find", cards=NO_SET)).last
    assert "deal three more" in reply.headline
    assert list(reply.buttons) == ["Check a claim", "Edit board"]


async def test_find_without_cards_opens_a_form(bot):
    assert form_fields((await ask(bot, "set find")).form) == {"cards": ""}


@pytest.mark.parametrize(("size", "pictured"), [(21, True), (22, False)])
async def test_only_a_board_up_to_21_cards_is_pictured(bot, size, pictured):
    reply = (await ask(bot, "set find", cards=", ".join(map(name, DECK[:size])), reveal="all")).last
    assert ("cards.png" in reply.files) == pictured


async def test_the_whole_deck_gives_a_summary_and_a_file(bot):
    reply = (await ask(bot, "set find", cards=", ".join(map(name, DECK)), reveal="all")).last
    assert reply.headline == "1,080 sets"
    assert reply.files["answer.txt"].decode().count("\nSet ") == 1080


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
    hand = " ".join(card.code for card in random.Random(1).sample(PLAYING_CARDS * 2, 104))
    reply = (await ask(bot, "maumau check", table="9H", hand=hand, rules="crazy8")).last
    assert reply.headline == "YES"
    assert reply.alt.count(",") == 103


async def test_solve_compares_with_the_expected_output(bot):
    reply = (await ask(bot, "solve", text="Input: [1,2] [1,3] Output: 3")).last
    assert reply.headline == "2"
    assert "differs from the expected output, 3" in reply.text


async def test_fifty_samples_are_summarised(bot):
    page = "Input\n9H\n2C 9S\nOutput\nYES\n" * 49 + "Input\n9H\n2C 3S\nOutput\nYES\n"
    reply = (await ask(bot, "solve", text=page)).last
    assert reply.headline == "50 samples, 1 not as expected"
    assert "Sample 50\nNO" in reply.files["samples.txt"].decode()


@pytest.mark.parametrize(
    ("command", "options", "named"),
    [
        ("set third", {"first": "2 red ovals", "second": "1 red open oval"}, "shading"),
        ("set third", {"first": NO_SET, "second": "1 red open oval"}, "4 cards"),
        ("set check", {"cards": NO_SET}, "I read 4"),
        ("set find", {"cards": "1 red open oval, 2 red open ovals"}, "at least three"),
        ("flip solve", {"fronts": "1 2", "backs": "1 -2"}, "-2"),
        ("maumau check", {"table": "9H", "hand": "2C 1D"}, "1D"),
        ("maumau check", {"table": "9H", "hand": "2C", "wish": "clubs"}, "maumau or crazy8"),
        ("solve", {"text": "good morning"}, "no cards"),
    ],
)
async def test_bad_input_is_private_and_kept(bot, command, options, named):
    reply = (await ask(bot, command, **options)).last
    assert reply.private
    assert named in reply.text
    assert f"```\n{next(iter(options.values()))}\n```" in reply.text
    assert list(reply.buttons) == ["Edit"]


@pytest.mark.parametrize(
    ("page", "headline"),
    [
        ("Input: [1] [2] Output: 1 Input: [3] [4]", "1 sample compared, as expected"),
        ("Input: [1] [2] Input: [3] [4]", "2 samples, none compared with an expected output"),
    ],
)
async def test_the_headline_counts_only_compared_samples(bot, page, headline):
    assert (await ask(bot, "solve", text=page)).last.headline == headline


async def test_a_bad_sample_is_named_beside_the_answers_to_the_others(bot):
    reply = (await ask(bot, "solve", text="Input: 9H 1D Output: NO Input: 9H 9S Output: YES")).last
    assert "⚠ Sample 1: “1D” is not a playing card" in reply.text
    assert "Sample 2: **YES** ✓" in reply.text
    assert (reply.private, list(reply.buttons)) == (True, ["Edit"])


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("maumau check", {"table": "9S", "hand": "2H 4C, but not KS"}),
        ("set check", {"cards": "1 dark red open oval, 2 red open ovals, 3 red open ovals"}),
        ("set third", {"first": "1 dark red open oval", "second": "2 red open ovals"}),
        ("set find", {"cards": ONE_SET + ", not 1 purple open diamond"}),
        ("flip solve", {"fronts": "1 2 at most", "backs": "3 4"}),
    ],
)
async def test_every_command_keeps_a_doubtful_answer_private(bot, command, options):
    reply = (await ask(bot, command, **options)).last
    assert reply.private
    assert "\n⚠ I don't understand" in reply.text
    assert list(reply.buttons) == ["That's right", "Edit"]


async def test_code_without_a_puzzle_is_called_code(bot):
    reply = (await ask(bot, "solve", text="t = input()\nprint(t[0] in input())")).last
    assert reply.headline == "I don't run code"


async def test_the_answer_to_a_page_says_that_its_prose_was_skipped(bot):
    sample = "Input: 9H 2C KH\nOutput: YES"
    assert "skipped" not in (await ask(bot, "solve", text=sample)).last.text
    reply = (await ask(bot, "solve", text=f"Gennady owns a hotel.\n{sample}")).last
    assert (reply.headline, reply.private) == ("YES", False)
    assert "skipped the prose" in reply.text
