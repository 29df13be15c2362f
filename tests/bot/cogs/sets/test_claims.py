"""A game at a real table: its deck and its claims."""

import json

import pytest

from bot.cogs.sets import screens
from bot.cogs.sets.screens import MAX_TAPPABLE
from bot.cogs.solve import terminal
from bot.saved.games import Game
from bot.ui.payload import Payload
from bot.vision import worker
from solvers.sets.arrangement import Layout
from solvers.sets.board import letter
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name
from solvers.sets.table import Table
from tests.support.messages import Shown, form_fields
from tests.support.mock_interaction import ask
from tests.support.sets import cards_on, no_set_on, sets_on
from tests.support.simulated import answer, shown
from tests.support.tables import DEALT, claim, seen

RECTANGLES = seen(DECK[:12], vocabulary=Vocabulary.RECTANGLES)
UNKNOWN = seen(unsure=(1, 2, 5), may_lack=True, is_unknown_deck=True)


async def test_the_deck_with_rectangles_lasts_through_every_button(server, photo_of):
    message = (await server.ask("solve", file=photo_of(RECTANGLES))).response
    await server.restart()
    for label in ("Hint", "Second card", "Show all"):
        await server.click(message, label)
        assert "F: 1 red speckled rectangle" in shown(message).alt
    assert "oval, squiggle, rectangle" in shown(await claim(server, message, "ABC")).text
    form = (await server.click(message, "Edit board")).modal
    assert "F: 1 red speckled rectangle" in form_fields(form)["cards"]


async def test_two_rectangles_are_completed_in_their_deck(server, photo_of):
    pair = seen([DECK[2], DECK[8]], vocabulary=Vocabulary.RECTANGLES)
    reply = answer(await server.ask("set find", photo=photo_of(pair)))
    assert "1 red speckled rectangle" in reply.text


async def test_typed_rectangles_are_speckled_unless_the_user_says_striped(bot):
    reply = await ask(bot, "set third", first="1 red open rectangle", second="1 red solid oval")
    assert reply.last.headline == "1 red speckled squiggle"
    reply = await ask(
        bot, "set third", first="1 red striped oval", second="2 red striped rectangles"
    )
    assert reply.last.headline == "3 red striped squiggles"


async def test_an_unknown_deck_is_said_once_and_no_card_is_singled_out(server, photo_of):
    message = (await server.ask("set find", photo=photo_of(UNKNOWN))).response
    await server.click(message, "Hint")
    for reply in (shown(message), shown(await claim(server, message, "ABC"))):
        assert reply.headline.endswith("if I read it right")
        assert reply.text.count("⚠") == reply.text.count("I don't know this deck") == 1
        assert "unsure" not in reply.text + reply.alt


@pytest.mark.parametrize(
    ("arrangement", "keys"),
    [
        (seen(), {"unsure": []}),
        (RECTANGLES, {"unsure": [], "deck": "rectangles"}),
        (
            seen(is_unknown_deck=True),
            {
                "unsure": list(range(12)),
                "doubts": ["I don't know this deck, so the cards are guesses."],
            },
        ),
    ],
)
def test_json_tells_the_deck(arrangement, keys, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(worker, "read_photo", lambda _: arrangement)
    (tmp_path / "table").write_bytes(b"\xff\xd8\xff")
    terminal.solve(None, str(tmp_path / "table"), as_json=True)
    record = json.loads(capsys.readouterr().out)
    assert {key: record[key] for key in record.keys() & {"unsure", "deck", "doubts"}} == keys


async def test_claims_are_checked_in_private_and_across_a_restart(server, photo_of):
    message = (await server.ask("set find", photo=photo_of(seen()))).response
    before = shown(message)
    first, second, third = sets_on(before)[0]
    pad = await claim(server, message, [third, first], by=server.south)
    assert shown(pad).grid == [list("ABCD"), list("EFGH"), list("IJKL")]
    await server.restart()
    await server.click(pad, second, by=server.south)
    assert (shown(pad).headline, shown(pad).private) == ("YES, that is a set", True)
    assert cards_on(shown(pad)) == {mark: cards_on(before)[mark] for mark in (first, second, third)}
    for mark in ("Check another", *no_set_on(before)):
        await server.click(pad, mark, by=server.south)
    assert shown(pad).headline.startswith("NO")
    assert (shown(message).text, shown(message).alt) == (before.text, before.alt)
    assert len(server.channel.history(viewer=server.north)) == 1


async def test_a_false_claim_names_what_fails_but_not_the_card_that_would_complete_it(server):
    cards = "1 red solid oval, 2 red solid ovals, 3 green solid ovals, 3 red solid ovals"
    message = (await server.ask("set find", cards=cards)).response
    reply = shown(await claim(server, message, "ADDBC"))  # D is taken back
    assert (reply.headline, reply.private) == ("NO, the colour fails", True)
    assert "red, red, green" in reply.text
    assert list(cards_on(reply)) == ["A", "B", "C"]
    assert "3 red" not in reply.text + reply.alt


async def test_a_claim_is_hedged_only_by_doubts_about_its_own_cards(server, photo_of):
    doubtful = seen(unsure=(3,), may_lack=True)
    message = (await server.ask("set find", photo=photo_of(doubtful))).response
    assert "⚠" not in shown(await claim(server, message, "ABC")).text
    assert "unsure of **D**" in shown(await claim(server, message, "ABD")).text


def test_a_gap_in_the_table_is_a_gap_among_the_letters():
    arrangement = seen(DEALT[:4])._replace(layout=Layout(3, (0, 2, 3, 4)))
    _, rows = screens.letters(Game("0a", Table(1, arrangement)))
    assert [[button.label for button in row] for row in rows] == [["A", "·", "B"], ["C", "D"]]


@pytest.mark.parametrize("columns", range(1, 10))
@pytest.mark.parametrize("count", [4, 15, 21, 24, MAX_TAPPABLE])
def test_every_letter_can_be_tapped_within_discords_limits(columns, count):
    for cells in (range(count), range(48 - count, 48)):
        arrangement = seen(
            DECK[:count], unsure=tuple(range(count)), vocabulary=Vocabulary.RECTANGLES
        )
        arrangement = arrangement._replace(layout=Layout(columns, tuple(cells)))
        table = Table(1, arrangement, is_for_claims=True, changes=999)
        reply, rows = screens.letters(Game("f" * 16, table), DECK[:2])
        payload = Payload(reply, rows, None, ())
        pad = Shown(payload.view().to_components(), {"cards.png": b""} if reply.picture else {})
        assert pad.check_limits().buttons.keys() >= {*map(letter, range(count)), "That's right"}


@pytest.mark.parametrize(
    ("command", "option"), [("set check", "photo"), ("set find", "photo"), ("solve", "file")]
)
async def test_a_photo_of_three_cards_is_checked(server, photo_of, command, option):
    async def reply(*cards, **how):
        return answer(await server.ask(command, **{option: photo_of(seen(cards, **how))}))

    no = await reply(DECK[0], DECK[1], DECK[5])
    assert (no.headline, list(no.buttons)) == (
        "NO, the shading fails",
        ["Edit board", "New photo", "Move down"],
    )
    assert (await reply(*DECK[:3])).headline == "YES, that is a set"
    assert (await reply(*DECK[:3], unsure=(0,))).headline.endswith("if I read it right")


async def test_check_with_a_whole_table_asks_which_three(server, photo_of):
    pad = (await server.ask("set check", photo=photo_of(seen()))).response
    assert "12 cards" in shown(pad).text
    for mark in sets_on(shown(pad))[0]:
        await server.click(pad, mark)
    assert shown(pad).headline == "YES, that is a set"
    assert not server.channel.history(viewer=server.south)


async def test_check_takes_cards_or_a_photo_or_opens_a_form(server, photo_of):
    cards = ", ".join(map(name, DECK[:3]))
    both = answer(await server.ask("set check", cards=cards, photo=photo_of(seen())))
    assert "one of the two" in both.text
    reply = answer(await server.north.submit_modal(await server.ask("set check"), {"cards": cards}))
    assert reply.headline == "YES, that is a set"
