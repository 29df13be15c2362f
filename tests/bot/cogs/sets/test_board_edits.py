"""Edit board, as it is used after each set that is taken."""

import random

import pytest

from bot.ui.responder import TOKEN_LIFE
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name
from tests.support.messages import check_form, form_fields
from tests.support.sets import cards_on, sets_on
from tests.support.simulated import answer, shown
from tests.support.tables import DEALT, STOCK, board_of, places_on, seen

TYPO = "1 gren open oval"


@pytest.fixture(params=["photo", "typed"])
async def board(request, server, photo_of):
    if request.param == "photo":
        return (await server.ask("set find", photo=photo_of(seen()))).response
    return (await server.ask("set find", cards=", ".join(map(name, DEALT)))).response


async def edit(server, message, change, label="Edit board", by=None):
    opened = await server.click(message, label, by=by)
    lines = form_fields(check_form(opened.modal))["cards"].split("\n")
    return await (by or server.north).submit_modal(opened, {"cards": "\n".join(change(lines))})


def swapping(taken, *new):
    return lambda lines: [line for line in lines if line[0] not in taken] + list(new)


def mending(lines):
    return [line.replace(TYPO, name(STOCK[0])) for line in lines]


async def test_cards_that_stay_keep_their_letters_in_any_order_of_the_lines(server, board):
    def change(lines):
        stay = swapping("BEK")(lines)
        return [*random.Random(0).sample(stay, 9), *map(name, STOCK[:3])]

    before, layout = cards_on(shown(board)), (await board_of(board)).layout
    await edit(server, board, change)
    assert cards_on(shown(board)) == before | dict(zip("BEK", STOCK, strict=False))
    assert (await board_of(board)).layout == layout


async def test_a_new_card_goes_to_its_lines_letter_if_that_is_free(server, board):
    before = cards_on(shown(board))
    new = (f"{mark} {name(card)}" for mark, card in zip(("k:", "A:", "B)"), STOCK, strict=False))
    await edit(server, board, swapping("BEK", *new))
    assert cards_on(shown(board)) == before | dict(zip("KEB", STOCK, strict=False))


async def test_a_table_that_shrinks_keeps_its_gaps_and_fills_them_before_it_grows(server, board):
    before = await places_on(board)
    await edit(server, board, swapping("ACF"))
    assert await places_on(board) == {
        c: before[c] for c in DEALT if DEALT.index(c) not in (0, 2, 5)
    }
    await edit(server, board, swapping("", *map(name, STOCK[:6])))
    after = await places_on(board)
    assert [after[card] for card in STOCK[:3]] == [before[DEALT[place]] for place in (0, 2, 5)]
    assert all(after[card] == before[card] for card in DEALT if card in after)
    assert min(after[card] for card in STOCK[3:6]) > max(before.values())


async def test_a_hint_after_an_edit_names_the_true_row_and_column(server, photo_of):
    board = (await server.ask("set find", photo=photo_of(seen(DECK[:12])))).response
    await edit(server, board, lambda lines: lines[:4:-1])
    card = cards_on(shown(board))[sets_on(shown(board))[0][0]]
    await server.click(board, "Hint")
    assert f"row {card // 4 + 1}, column {card % 4 + 1}" in shown(board).text


@pytest.mark.parametrize("slips", [False, True])
async def test_a_photos_doubt_stays_until_its_card_is_changed_or_confirmed(server, photo_of, slips):
    board = (await server.ask("set find", photo=photo_of(seen(unsure=(0, 3, 5))))).response
    result = await edit(server, board, swapping("A", TYPO if slips else name(STOCK[0])))
    if slips:
        await edit(server, result.followups[-1], mending, "Edit")
    assert "unsure of **D and F**" in shown(board).text
    await edit(server, board, swapping(""))
    assert "⚠" not in shown(board).text


async def test_codes_keep_their_order(server):
    board = (await server.ask("set find", cards="SETSE ETSSE TSETT TSESE")).response
    await edit(server, board, reversed)
    assert "A: SETSE; B: ETSSE; C: TSETT; D: TSESE" in shown(board).text


async def test_the_deck_outlasts_its_last_rectangle_but_not_a_rewording(server, photo_of):
    rectangles = seen(DECK[:6], vocabulary=Vocabulary.RECTANGLES)
    board = (await server.ask("set find", photo=photo_of(rectangles))).response
    await edit(server, board, swapping("CDEF", "2 red open ovals"))
    assert (await board_of(board)).board.vocabulary == Vocabulary.RECTANGLES
    await edit(server, board, swapping("", "2 red striped rectangles"))
    assert "2 red speckled rectangles" in shown(board).alt
    await edit(server, board, swapping("D", "2 red striped diamonds"))
    assert "2 red striped diamonds" in shown(board).alt


@pytest.mark.parametrize("meanwhile", ["nothing", "a restart", "an hour"])
async def test_a_typo_once_fixed_updates_the_same_board(server, board, clock, meanwhile):
    before, layout = cards_on(shown(board)), (await board_of(board)).layout
    error = (await edit(server, board, swapping("B", TYPO))).followups[-1]
    assert (shown(error).private, cards_on(shown(board))) == (True, before)
    assert "Card L" not in shown(error).text  # the line marked L is not at fault
    await edit(server, error, lambda lines: [*lines, "2 red"], "Edit")
    if meanwhile == "a restart":
        await server.restart()
    clock.advance(3600 * (meanwhile == "an hour"))
    await edit(server, error, lambda lines: mending(lines[:-1]), "Edit")
    assert cards_on(shown(board)) == before | {"B": STOCK[0]}
    assert (await board_of(board)).layout == layout
    assert shown(error).headline == "The board above is updated"
    assert len(server.channel.history(viewer=server.south)) == 1


@pytest.mark.parametrize("seconds", [0, TOKEN_LIFE])
async def test_a_private_board_stays_private_after_a_typo(server, photo_of, clock, seconds):
    """Once its token has expired, the error's message becomes the board."""
    board = (await server.ask("set find", photo=photo_of(seen()), private=True)).response
    error = (await edit(server, board, swapping("B", TYPO))).followups[-1]
    clock.advance(seconds)
    await edit(server, error, mending, "Edit")
    assert (await places_on(error if seconds else board))[STOCK[0]] == (0, 1)
    assert not server.channel.history(viewer=server.south)


async def test_a_board_that_was_deleted_meanwhile_is_posted_afresh(server, board):
    before = await places_on(board)
    error = (await edit(server, board, swapping("L", TYPO))).followups[-1]
    await server.env.bot.http.delete_message(server.channel.id, board.id)
    await edit(server, error, mending, "Edit")
    (posted,) = server.channel.history(viewer=server.south)
    assert (await places_on(posted))[STOCK[0]] == before[DEALT[-1]]


@pytest.mark.parametrize("slips", [False, True])
async def test_an_onlooker_gets_a_board_of_their_own_in_the_same_layout(server, board, slips):
    before = await places_on(board)
    line = TYPO if slips else name(STOCK[0])
    result = await edit(server, board, swapping("B", line), by=server.south)
    if slips:
        await edit(server, result.response, mending, "Edit", by=server.south)
    _, theirs = server.channel.history(viewer=server.north)
    assert await places_on(board) == before
    assert (await places_on(theirs))[STOCK[0]] == before[DEALT[1]]


async def test_a_doubt_once_settled_updates_the_same_board(server, board):
    doubted = await edit(server, board, swapping("", f"Mia took {name(STOCK[0])}"))
    assert "⚠" in answer(doubted).text
    await edit(server, doubted.followups[-1], lambda lines: lines[1:-1], "Edit")
    assert tuple(cards_on(shown(board)).values()) == DEALT[1:]


@pytest.mark.parametrize(
    "cards", [", ".join(map(name, DECK)), "SETSE ETSSE TSETT TSESE"], ids=["deck", "codes"]
)
async def test_a_board_too_long_for_an_id_is_still_updated_after_a_typo(server, cards):
    board = (await server.ask("set find", cards=cards)).response
    error = (await edit(server, board, lambda lines: [*lines[:-1], lines[0]])).followups[-1]
    assert "is there twice." in shown(error).text
    await edit(server, error, lambda lines: lines[:3], "Edit")
    assert "these 3 cards" in shown(board).text
