"""Edit board, as it is used after each set that is taken."""

import random

import pytest

from bot.cogs.sets import edits
from bot.cogs.sets.boards import ShownBoard
from bot.ui.responder import TOKEN_LIFE
from solvers.sets.board import Board
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name
from solvers.sets.solve import third_card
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


def completing(board):
    """An edit after which A, B and C are a set."""
    cards = cards_on(shown(board))
    return swapping("C", name(third_card(cards["A"], cards["B"])))


async def tap(server, pad, labels, by=None):
    for label in labels:
        await server.click(pad, label, by=by)
    return shown(pad)


@pytest.mark.parametrize("change", ["edit", "edit and restart", "onlooker's edit", "mended typo"])
async def test_check_another_judges_the_board_as_it_is_now(server, board, change):
    pad = (await server.click(board, "Check a claim", by=server.south)).response
    assert (await tap(server, pad, "ABC", server.south)).headline.startswith("NO")
    new_lines = completing(board)
    if change == "mended typo":
        error = (await edit(server, board, swapping("", TYPO))).followups[-1]
        await edit(server, error, lambda lines: new_lines(lines[:-1]), "Edit")
    else:
        await edit(server, board, new_lines, by=server.south if "onlooker" in change else None)
    if "restart" in change:
        await server.restart()
    assert "board has changed" in (await tap(server, pad, ["Check another"], server.south)).text
    assert (await tap(server, pad, "ABC", server.south)).headline == "YES, that is a set"


async def test_letters_that_were_picked_before_a_change_are_not_judged(server, board):
    pad = (await server.click(board, "Check a claim")).response
    await tap(server, pad, "AB")
    await edit(server, board, completing(board))
    reply = await tap(server, pad, "C")
    assert (reply.headline, cards_on(reply)) == ("Tap three letters", cards_on(shown(board)))


async def test_a_claim_follows_new_photos_of_the_table_but_not_one_of_three_cards(server, photo_of):
    board = (await server.ask("set find", photo=photo_of(seen()))).response
    pad = (await server.click(board, "Check a claim")).response
    for cards in (STOCK[:12], STOCK[12:24], STOCK[:3]):
        form = await server.click(board, "New photo")
        board = (await server.north.submit_modal(form, {"photo": [photo_of(seen(cards))]})).response
    assert tuple(cards_on(await tap(server, pad, "A")).values()) == STOCK[12:24]


async def test_a_claim_on_a_board_that_is_out_of_reach_says_so(server, board):
    pad = (await server.click(board, "Check a claim")).response
    await server.env.bot.http.delete_message(server.channel.id, board.id)
    await server.restart()
    assert (await tap(server, pad, "A")).headline == "The board may have changed"


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_old_typo_cannot_undo_a_later_edit(server, board, restarts):
    error = (await edit(server, board, swapping("B", TYPO))).followups[-1]
    await edit(server, board, swapping("E", name(STOCK[1])))
    later = cards_on(shown(board))
    if restarts:
        await server.restart()
        await edit(server, error, mending, "Edit")
    else:
        await server.click(error, "Edit")
    assert (shown(error).headline, cards_on(shown(board))) == ("The board has changed", later)
    assert name(DEALT[0]) in shown(error).text


async def test_an_old_typo_cannot_undo_a_later_edit_of_codes(server):
    board = (await server.ask("set find", cards="SETSE ETSSE TSETT TSESE")).response
    error = (await edit(server, board, lambda lines: [*lines, lines[0]])).followups[-1]
    await edit(server, board, lambda lines: lines[:3])
    await server.click(error, "Edit")
    assert shown(error).headline == "The board has changed"


async def test_one_tap_confirms_a_photo_and_keeps_the_hint(server, photo_of):
    doubtful = photo_of(seen(DECK[:13], unsure=(3,), may_lack=True))
    board = (await server.ask("set find", photo=doubtful, reveal="hint")).response
    await server.restart()
    await server.click(board, "That's right")
    reply = shown(board)
    assert tuple(cards_on(reply).values()) == DECK[:13]
    assert "One set has **A**" in reply.text
    assert not any(doubt in reply.text + reply.alt for doubt in ("⚠", "unsure", "if I read"))
    assert "That's right" not in reply.buttons


async def test_deleting_the_top_of_a_pile_settles_the_doubt_on_the_count(server, photo_of):
    board = (await server.ask("set find", photo=photo_of(seen(DECK[:13], may_lack=True)))).response
    await edit(server, board, swapping("M"))
    assert "⚠" not in shown(board).text


async def test_set_check_mends_a_photo_and_goes_on_asking_which_three(server, photo_of):
    pad = (await server.ask("set check", photo=photo_of(seen(unsure=(0, 3))))).response
    assert shown(pad).grid[-1] == ["That's right", "Edit board", "New photo"]
    await edit(server, pad, swapping("C", name(third_card(*DEALT[:2]))))
    assert "unsure of **A and D**" in shown(pad).text
    assert (await tap(server, pad, ["That's right", *"ABC"])).headline == "YES, that is a set"
    form = await server.click(pad, "New photo")
    new = answer(await server.north.submit_modal(form, {"photo": [photo_of(seen(STOCK[:12]))]}))
    assert (new.headline, new.private) == ("Tap three letters", True)


async def edited(bot, cards, vocabulary, change):
    old = ShownBoard(Board(cards, vocabulary))
    text = "\n".join(change(edits.as_lines(old).split("\n")))
    new, doubts = await edits.edited(old, text, bot.workers, 1)
    assert not doubts
    return new.board.names


@pytest.mark.parametrize("start", ["K ", "k ", "K - ", "K-", "K – ", "K : ", "K:", "K. ", "K\t"])
async def test_a_letter_needs_no_colon(bot, start):
    change = swapping("AK", f"{start}3 green open ovals", "A", "a green open oval")
    names = await edited(bot, DECK[:12], Vocabulary.RETAIL, lambda lines: change(lines)[:-1])
    assert names[9] == "3 green open ovals"
    names = await edited(bot, DECK[:12], Vocabulary.RETAIL, change)
    assert (names[0], names[10]) == ("1 green open oval", "3 green open ovals")


async def test_the_letter_a_is_no_number(bot):
    change = swapping("AB", "2 green open ovals", "A 3 green open ovals")
    names = await edited(bot, DECK[:6], Vocabulary.RETAIL, change)
    assert names[:2] == ("3 green open ovals", "2 green open ovals")


@pytest.mark.parametrize(
    ("vocabulary", "typed", "shown_as"),
    [
        (Vocabulary.RECTANGLES, "3 blue striped diamonds", "3 purple speckled rectangles"),
        (Vocabulary.RECTANGLES, "3 red half-filled circles", "3 red speckled ovals"),
        (Vocabulary.RECTANGLES, "3 red ovals with lines", "3 red speckled ovals"),
        (Vocabulary.RETAIL, "3 red speckled rectangles", "3 red striped diamonds"),
        (Vocabulary.JUDGE, "3 purple open ovals", "3 blue empty circles"),
        (
            Vocabulary.RECTANGLES | Vocabulary.GERMAN,
            "3 grüne gestreifte Rauten",
            "3 green speckled rectangles",
        ),
    ],
)
async def test_any_decks_word_is_taken_for_the_boards_own(bot, vocabulary, typed, shown_as):
    names = await edited(bot, DECK[:21], vocabulary, swapping("A", typed))
    assert names == (shown_as, *Board(DECK[1:21], vocabulary).names)
