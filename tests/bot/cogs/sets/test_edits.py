"""Edit board, That's right and New photo, which correct a real table's cards."""

import random

import pytest

from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name
from solvers.sets.solve import third_card
from tests.support.messages import form_fields
from tests.support.sets import cards_on, sets_on
from tests.support.simulated import answer, message_of, shown
from tests.support.tables import DEALT, STOCK, TYPO, claim, edit, seen, submit, swapping, typed


def correcting(lines):
    return [line.replace(TYPO, name(STOCK[0])) for line in lines]


def public(server):
    return server.channel.history(viewer=server.moderator)


async def test_the_form_has_a_card_a_line_and_works_after_a_restart(server, table):
    opened = await server.click(table, "Edit board")
    cards = form_fields(opened.modal)["cards"]
    assert cards.split("\n") == list(map("{}: {}".format, "ABCDEFGHIJKL", map(name, DEALT)))
    await server.restart()
    await server.north.submit_modal(opened, {"cards": f"{cards}\n{name(STOCK[0])}"})
    assert cards_on(shown(table))["M"] == STOCK[0]


async def test_cards_that_stay_keep_their_letters_in_any_order_of_the_lines(server, table):
    def change(lines):
        stay = swapping("BEK")(lines)
        return [*random.Random(0).sample(stay, 9), *map(name, STOCK[:3])]

    before = cards_on(shown(table))
    await edit(server, table, change)
    assert cards_on(shown(table)) == before | dict(zip("BEK", STOCK, strict=False))


async def test_a_new_card_goes_to_its_lines_letter_if_that_is_free(server, table):
    before = cards_on(shown(table))
    new = (f"{mark} {name(card)}" for mark, card in zip(("k:", "A:", "B)"), STOCK, strict=False))
    await edit(server, table, swapping("BEK", *new))
    assert cards_on(shown(table)) == before | dict(zip("KEB", STOCK, strict=False))


async def test_a_table_that_shrinks_keeps_its_gaps_and_fills_them_before_it_grows(server, table):
    before = cards_on(shown(table))
    await edit(server, table, swapping("ACF"))
    assert "".join(cards_on(shown(table))) == "BDEGHIJKL"
    await edit(server, table, swapping("", *map(name, STOCK[:6])))
    assert cards_on(shown(table)) == before | dict(zip("ACFMNO", STOCK, strict=False))


async def test_a_hint_after_an_edit_names_the_true_letter_row_and_column(server, photo_of):
    table = (await server.ask("set find", photo=photo_of(seen(DECK[:12])))).response
    await edit(server, table, lambda lines: lines[:4:-1])
    mark = sets_on(shown(table))[0][0]
    card = cards_on(shown(table))[mark]
    await server.click(table, "Hint")
    assert f"has **{mark}** ({name(card)})" in shown(table).text
    assert f"{mark}: row {card // 4 + 1}, column {card % 4 + 1}" in shown(table).text


async def test_an_onlookers_edit_changes_the_same_table(server, table):
    await edit(server, table, swapping("B", name(STOCK[0])), by=server.south)
    assert cards_on(shown(table))["B"] == STOCK[0]
    assert "south changed the table last" in shown(table).text
    assert len(public(server)) == 1


async def test_an_edit_under_a_private_hint_reaches_the_table(server, table):
    hint = message_of(await server.click(table, "Hint", by=server.south))
    await edit(server, hint, swapping("B", name(STOCK[0])), by=server.south)
    assert cards_on(shown(table))["B"] == STOCK[0]


@pytest.mark.parametrize("minutes", [0, 30])
async def test_a_typo_once_corrected_updates_the_same_table(server, table, clock, minutes):
    before = cards_on(shown(table))
    error = message_of(await edit(server, table, swapping("B", TYPO)))
    assert (shown(error).private, cards_on(shown(table))) == (True, before)
    assert "Card A" not in shown(error).text  # the line marked A is not at fault
    clock.advance(60 * minutes)
    await edit(server, error, correcting, "Edit")
    assert cards_on(shown(table)) == before | {"B": STOCK[0]}
    assert len(public(server)) == 1


async def test_a_private_table_stays_private_through_a_failed_delivery_and_its_edit(server):
    table = (await server.ask("set find", cards=typed(DEALT), private=True)).response
    error = message_of(await edit(server, table, swapping("B", TYPO)))
    opened = await server.click(error, "Edit")
    server.env.inject_error("POST", "/interactions/*", status=500)
    lines = correcting(form_fields(opened.modal)["cards"].split("\n"))
    again = message_of(await server.north.submit_modal(opened, {"cards": "\n".join(lines)}))
    assert "did not take" in shown(again).headline
    await edit(server, again, list, "Edit")
    assert (cards_on(shown(table))["B"], public(server)) == (STOCK[0], [])


async def test_a_table_that_was_deleted_meanwhile_is_posted_again(server, table):
    error = message_of(await edit(server, table, swapping("L", TYPO)))
    await server.env.bot.http.delete_message(server.channel.id, table.id)
    await edit(server, error, correcting, "Edit")
    (posted,) = public(server)
    assert cards_on(shown(posted))["L"] == STOCK[0]


async def test_a_doubt_leaves_the_table_until_it_is_confirmed(server, table):
    question = message_of(await edit(server, table, swapping("", f"Mia took {name(STOCK[0])}")))
    assert (shown(question).private, len(cards_on(shown(table)))) == (True, 12)
    await server.click(question, "That's right")
    assert (len(cards_on(shown(table))), len(public(server))) == (13, 1)


async def test_an_old_form_cannot_undo_a_later_change(server, table):
    opened = await server.click(table, "Edit board")
    await edit(server, table, swapping("E", name(STOCK[1])), by=server.south)
    later = shown(table)
    refusal = answer(await server.north.submit_modal(opened, {"cards": typed(DEALT[:9])}))
    assert ("has changed" in refusal.headline, typed(DEALT[:9]) in refusal.text) == (True, True)
    assert shown(table) == later


async def test_the_whole_deck_can_be_edited(server):
    table = (await server.ask("set find", cards=typed(DECK))).response
    error = answer(await edit(server, table, lambda lines: [*lines[:-1], lines[0]]))
    assert "is there twice" in error.text
    await edit(server, table, lambda lines: lines[:3])
    assert "these 3 cards" in shown(table).text


async def test_any_decks_word_is_taken_for_the_tables_own(server, photo_of):
    rectangles = seen(DECK[:6], vocabulary=Vocabulary.RECTANGLES)
    table = (await server.ask("set find", photo=photo_of(rectangles))).response
    await edit(server, table, swapping("A", "3 blue striped diamonds"))
    assert "A: 3 purple speckled rectangles" in shown(table).alt


async def test_a_photos_doubt_stays_until_its_card_is_changed_or_confirmed(server, photo_of):
    table = (await server.ask("set find", photo=photo_of(seen(unsure=(0, 3, 5))))).response
    await edit(server, table, swapping("A", name(STOCK[0])))
    assert "unsure of **D and F**" in shown(table).text
    await edit(server, table, swapping(""))
    assert "⚠" not in shown(table).text


async def test_one_tap_confirms_a_photo_and_keeps_the_hint(server, photo_of):
    doubtful = photo_of(seen(DECK[:13], unsure=(3,), may_lack=True))
    table = (await server.ask("set find", photo=doubtful, reveal="hint")).response
    await server.restart()
    await server.click(table, "That's right")
    reply = shown(table)
    assert tuple(cards_on(reply).values()) == DECK[:13]
    assert "One set has **A**" in reply.text
    assert not any(doubt in reply.text + reply.alt for doubt in ("⚠", "unsure", "if I read"))
    assert "That's right" not in reply.buttons


async def test_deleting_the_top_of_a_pile_settles_the_doubt_on_the_count(server, photo_of):
    table = (await server.ask("set find", photo=photo_of(seen(DECK[:13], may_lack=True)))).response
    await edit(server, table, swapping("M"))
    assert "⚠" not in shown(table).text


async def test_a_new_photo_changes_the_same_table_but_one_of_three_cards_is_a_claim(
    server, table, photo_of
):
    await submit(server, table, "New photo", server.south, photo=[photo_of(seen(DECK[:15]))])
    assert tuple(cards_on(shown(table)).values()) == DECK[:15]
    for cards, can_be_taken in ((DECK[:3], True), (DECK[78:], False)):
        verdict = answer(await submit(server, table, "New photo", photo=[photo_of(seen(cards))]))
        assert (verdict.headline, verdict.private) == ("YES, that is a set", True)
        assert ("Take them" in verdict.buttons) == can_be_taken
    assert (len(cards_on(shown(table))), len(public(server))) == (15, 1)


async def test_set_check_corrects_a_photo_and_goes_on_asking_which_three(server, photo_of):
    pad = (await server.ask("set check", photo=photo_of(seen(unsure=(0, 3))))).response
    assert shown(pad).grid[-1] == ["That's right", "Edit board", "New photo"]
    await edit(server, pad, swapping("C", name(third_card(*DEALT[:2]))))
    assert "unsure of **A and D**" in shown(pad).text
    for label in ("That's right", *"ABC"):
        await server.click(pad, label)
    assert (shown(pad).headline, public(server)) == ("YES, that is a set", [])


@pytest.mark.parametrize("change", ["edit", "edit and restart", "onlooker's edit", "new photo"])
async def test_a_claim_under_an_old_hint_is_of_the_cards_as_they_are_now(
    server, table, photo_of, change
):
    hint = message_of(await server.click(table, "Hint", by=server.south))
    old_set = sets_on(shown(table))[0]
    cards = cards_on(shown(table)) | {old_set[0]: STOCK[0]}
    if change == "new photo":
        await submit(server, table, "New photo", photo=[photo_of(seen(cards.values()))])
    else:
        by = server.moderator if "onlooker" in change else None
        await edit(server, table, swapping(old_set[0], name(STOCK[0])), by=by)
    if "restart" in change:
        await server.restart()
    assert shown(await claim(server, hint, old_set, server.south)).headline.startswith("NO")


async def test_letters_that_were_picked_before_a_change_are_not_judged(server, table):
    pad = await claim(server, table, "AB")
    await edit(server, table, swapping("C", name(third_card(*DEALT[:2]))))
    await server.click(pad, "C")
    assert (shown(pad).headline, "has changed" in shown(pad).text) == ("Tap three letters", True)
    assert cards_on(shown(pad)) == cards_on(shown(table))


async def test_the_askers_hint_spoils_nobodys_picks(server, table):
    first, second, third = sets_on(shown(table))[0]
    pad = await claim(server, table, [first, second], server.south)
    await server.click(table, "Hint")
    await server.click(pad, third, server.south)
    assert shown(pad).headline == "YES, that is a set"
