"""/set third, /set check and /set find, called with the mock interaction."""

import pytest

from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import form_fields
from tests.support.mock_interaction import ask
from tests.support.replies import check_doubt, check_judged, check_refusal

NO_SET = "1 red solid oval, 2 red solid ovals, 1 green solid oval, 2 green solid ovals"
ONE_SET = NO_SET + ", 3 red solid ovals"
PAIR = {"first": "1 red solid oval", "second": "2 red open ovals"}


@pytest.mark.parametrize(
    ("first", "second", "third"),
    [
        ("2 red striped ovals", "1 green solid diamond", "3 purple open squiggles"),
        ("2 red striped circles", "1 green solid diamond", "3 blue empty squiggles"),
        ("1 blue open oval", "1 red open oval", "1 green open oval"),
        ("1 green open oval", "2 red solid ovals", "3 purple striped ovals"),
        ("zwei rote gestreifte Ovale", "eine grüne volle Raute", "3 purple open squiggles"),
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


async def test_check_names_the_failing_feature_and_a_replacement(bot):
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
    assert reply.grid == [
        ["Hint", "Show all", "Check a claim"],
        ["Edit board", "New photo"],
        ["Move down"],
    ]


async def test_no_set_says_to_deal(bot):
    reply = (await ask(bot, "set find", cards=NO_SET)).last
    assert "deal three more" in reply.headline
    assert reply.grid[0] == ["Add cards", "Check a claim"]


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


@pytest.mark.parametrize(
    ("command", "options", "named"),
    [
        ("set third", {"first": "2 red ovals", "second": "1 red open oval"}, "shading"),
        ("set third", {"first": NO_SET, "second": "1 red open oval"}, "4 cards"),
        ("set check", {"cards": NO_SET}, "I read 4"),
        ("set find", {"cards": "1 red open oval, 2 red open ovals"}, "at least three"),
    ],
)
async def test_bad_input_is_private_and_kept(bot, command, options, named):
    reply = (await ask(bot, command, **options)).last
    check_refusal(reply, named=named, kept=next(iter(options.values())))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("set check", {"cards": "1 dark red open oval, 2 red open ovals, 3 red open ovals"}),
        ("set third", {"first": "1 dark red open oval", "second": "2 red open ovals"}),
        ("set find", {"cards": ONE_SET + ", not 1 purple open diamond"}),
    ],
)
async def test_a_doubtful_answer_stays_private(bot, command, options):
    check_doubt((await ask(bot, command, **options)).last)


@pytest.mark.parametrize(
    ("own", "said"),
    [
        ("three red striped ovals", ["is right"]),
        ("3 red open ovals", ["wrong shading", "has to be striped", "copying the shading"]),
        ("3 purple striped diamonds", ["wrong colour and shape", "two cards agree"]),
        ('{"CIRCLE", "RED", "STRIPED", "ONE"}', ["wrong number"]),
    ],
)
async def test_the_headline_judges_their_answer_and_gives_the_right_one(bot, own, said):
    await check_judged(bot, "set third", PAIR, own, said)


@pytest.mark.parametrize("own", ["3 red ovals", "not 3 red striped ovals"])
async def test_an_unreadable_answer_is_named_and_kept(bot, own):
    reply = (await ask(bot, "set third", **PAIR, answer=own)).last
    assert "It should be one SET card" in reply.text
    assert reply.text.count(own) == 1
