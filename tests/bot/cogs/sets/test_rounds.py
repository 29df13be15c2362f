"""A whole game at a real table, in one message."""

import json

import pytest

from bot.storage.database import Database
from bot.storage.errors import StorageError
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import form_fields
from tests.support.sets import cards_on, sets_on
from tests.support.simulated import answer, message_of, shown
from tests.support.tables import (
    DEALT,
    STOCK,
    TYPO,
    claim,
    edit,
    seen,
    short_codes,
    submit,
    swapping,
    typed,
)

NO_SET = (DECK[0], DECK[1], DECK[3], DECK[4])


def public(server):
    return server.channel.history(viewer=server.moderator)


async def true_claim(server, table, by=None):
    letters = sets_on(shown(table))[0]
    return letters, await claim(server, table, letters, by)


@pytest.mark.parametrize("way", ["codes", "photo of the new cards", "photo of the table"])
async def test_a_whole_game_of_two_players_and_a_restart_leaves_one_message(
    server, photo_of, clock, way
):
    table = (await server.ask("set find", cards=typed(DEALT))).response
    stock, taken = list(STOCK), {"north": 0, "south": 0}
    while sets_on(shown(table)) or stock:
        who = "south" if sum(taken.values()) % 3 else "north"
        player, before = getattr(server, who), cards_on(shown(table))
        letters, message, label = (), table, "Add cards"
        if sets_on(shown(table)):
            (letters, message), label = await true_claim(server, table, player), "Take them"
            taken[who] += 1
        staying = {mark: card for mark, card in before.items() if mark not in letters}
        count = 3 if len(staying) < 12 or not letters else 0
        new, stock = stock[:count], stock[count:]
        fields = {"cards": short_codes(new)}
        if new and way != "codes":
            cards = new if way == "photo of the new cards" else sorted([*staying.values(), *new])
            fields = {"photo": [photo_of(seen(cards))]}
        if len(stock) == 30:
            await server.restart()
        clock.advance(30)
        await submit(server, message, label, player, **fields)
        after = cards_on(shown(table))
        assert {mark: after[mark] for mark in staying} == staying
        assert set(after.values()) == {*staying.values(), *new}
        assert f"{who} changed the table last" in shown(table).text
    assert "Sets taken: south **{south}** · north **{north}**".format(**taken) in shown(table).text
    assert "If the deck is empty, the game is over." in shown(table).text
    assert [message.id for message in public(server)] == [table.id]


async def test_new_cards_take_the_free_places_in_their_order(server, table):
    before = cards_on(shown(table))
    letters, verdict = await true_claim(server, table, server.south)
    await submit(server, verdict, "Take them", server.south, cards=typed(STOCK[:3]))
    assert cards_on(shown(table)) == before | dict(zip(letters, STOCK, strict=False))
    assert "The table is updated" in shown(verdict).text
    assert cards_on(shown(verdict)) == cards_on(shown(table))


async def test_an_empty_form_only_takes_the_three_and_the_others_keep_their_letters(server, table):
    before = cards_on(shown(table))
    letters, verdict = await true_claim(server, table)
    await submit(server, verdict, "Take them", cards="")
    assert cards_on(shown(table)) == {m: card for m, card in before.items() if m not in letters}
    assert sum(row.count("·") for row in shown(verdict).grid) == len(set(letters) - set("L"))


async def test_the_last_three_cards_can_be_taken(server):
    table = (await server.ask("set find", cards=typed(DECK[:3]))).response
    await submit(server, await claim(server, table, "ABC"), "Take them", cards="")
    assert shown(table).headline == "All cards are taken"
    await server.click(table, "Undo")
    assert shown(table).headline == "1 set"


async def test_the_form_explains_the_short_codes_and_has_one_text_field(server, table):
    form = (await server.click((await true_claim(server, table))[1], "Take them")).modal
    assert list(form_fields(form)) == ["cards", "photo"]
    assert "2RTO" in form["components"][0]["description"]


async def test_a_set_that_someone_else_has_taken_cannot_be_taken_again(server, table):
    _, norths = await true_claim(server, table)
    _, souths = await true_claim(server, table, server.south)
    opened = await server.click(norths, "Take them")
    await submit(server, souths, "Take them", server.south, cards=typed(STOCK[:3]))
    after = shown(table)
    refusal = answer(await server.north.submit_modal(opened, {"cards": typed(STOCK[3:6])}))
    assert (refusal.private, "has left the table" in refusal.headline) == (True, True)
    assert typed(STOCK[3:6]) in refusal.text
    assert shown(table) == after


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (TYPO, "gren"),
        (name(DEALT[11]), "is card L of the table"),
        ("2RTO\n2RTO", "is there twice"),
        ("1QXZ 2QYZ 3QWZ", "can't tell which cards"),
        ("2RSO", "could be"),
    ],
)
async def test_bad_new_cards_change_nothing_until_they_are_corrected(server, table, text, named):
    before = shown(table)
    letters, verdict = await true_claim(server, table)
    error = message_of(await submit(server, verdict, "Take them", cards=text))
    assert (shown(error).private, named in shown(error).text, shown(table)) == (True, True, before)
    await edit(server, error, lambda _: [short_codes(STOCK[:3])], "Edit")
    assert cards_on(shown(table))[letters[0]] == STOCK[0]
    assert len(public(server)) == 1


async def test_text_and_a_photo_together_are_refused(server, table, photo_of):
    _, verdict = await true_claim(server, table)
    both = {"cards": "2RTO", "photo": [photo_of(seen(STOCK[:3]))]}
    refusal = answer(await submit(server, verdict, "Take them", **both))
    assert ("one of the two" in refusal.text, "2RTO" in refusal.text) == (True, True)


async def test_a_doubt_of_the_new_cards_photo_goes_to_its_place(server, table, photo_of):
    letters, verdict = await true_claim(server, table)
    await submit(server, verdict, "Take them", photo=[photo_of(seen(STOCK[:3], unsure=(1,)))])
    assert f"unsure of **{letters[1]}**, which I read as {name(STOCK[1])}" in shown(table).text


async def test_with_no_set_it_asks_for_three_more_cards(server):
    table = (await server.ask("set find", cards=typed(NO_SET))).response
    assert shown(table).headline == "No set: deal three more"
    await submit(server, table, "Add cards", server.south, cards="1RFD")
    assert (shown(table).headline, "Sets taken" in shown(table).text) == ("1 set", False)


async def test_undo_takes_back_the_last_change_and_its_set_once(server, table):
    before = cards_on(shown(table))
    _, verdict = await true_claim(server, table)
    await submit(server, verdict, "Take them", cards=typed(STOCK[:3]))
    await server.restart()
    await server.click(table, "Undo", server.south)
    assert cards_on(shown(table)) == before
    assert "Sets taken" not in shown(table).text
    assert "south changed the table last" in shown(table).text
    assert "Undo" not in shown(table).buttons


@pytest.mark.parametrize("private", [False, True])
async def test_move_down_leaves_no_copy_behind(server, private):
    table = (await server.ask("set find", cards=typed(DEALT), private=private)).response
    await server.south.send(server.channel, "Whose turn is it?")
    await server.restart()
    await server.click(table, "Move down")
    talk, moved = server.channel.history(viewer=server.north)
    assert (talk.content, shown(moved).private) == ("Whose turn is it?", private)
    await edit(server, moved, swapping("A", name(STOCK[0])))
    _, moved = server.channel.history(viewer=server.north)
    assert cards_on(shown(moved))["A"] == STOCK[0]


async def test_a_private_table_is_reached_after_a_restart_and_stays_private(server):
    table = (await server.ask("set find", cards=typed(DEALT), private=True)).response
    letters, verdict = await true_claim(server, table)
    await server.restart()
    await submit(server, verdict, "Take them", cards=typed(STOCK[:3]))
    newest = shown(server.channel.history(viewer=server.north)[-1])
    assert ("Undo" in newest.buttons, cards_on(newest)[letters[0]]) == (True, STOCK[0])
    assert public(server) == []


async def test_a_table_goes_seven_days_after_its_last_change(server, table, clock):
    clock.advance(days=6)
    await edit(server, table, swapping("A"))
    clock.advance(days=6)
    assert shown(await claim(server, table, "")).headline == "Tap three letters"
    clock.advance(1, days=1)
    assert "7 days" in answer(await server.click(table, "Check a claim")).text


async def test_without_the_database_the_answer_comes_without_buttons(server, monkeypatch):
    def down(*_, **__):
        raise StorageError

    monkeypatch.setattr(Database, "transaction", down)
    reply = answer(await server.ask("set find", cards=typed(DEALT), reveal="all"))
    assert ("Set 1" in reply.text, reply.buttons) == (True, {})
    assert reply.private  # for all that the bot can tell, this is the daily puzzle
    assert not answer(await server.ask("set find", cards=typed(DEALT[:6]))).private
    assert answer(await server.ask("set find", cards=typed(DEALT[:6]), private=True)).private


async def test_export_and_delete_cover_tables(server, store):
    async def exported(player):
        file = (await server.ask("privacy export", by=player)).response.attachments[0]
        return json.loads(await file.read())

    alone = (await server.ask("set find", cards=typed(STOCK[:12]))).response
    shared = (await server.ask("set find", cards=typed(DEALT))).response
    assert (await exported(server.north))["server_names"] == []
    for player, new in ((server.north, STOCK[:3]), (server.south, STOCK[3:6])):
        _, verdict = await true_claim(server, shared, player)
        await submit(server, verdict, "Take them", player, cards=typed(new))
    tables = (await exported(server.north))["saved_games"]
    assert sorted((len(each["cards"]), each["sets_taken_by_you"]) for each in tables) == [
        (12, 0),
        (12, 1),
    ]
    await server.click((await server.ask("privacy delete")).response, "Delete everything")
    assert (await exported(server.north))["saved_games"] == []
    assert await store.count_live() == {"set_table": 1}
    assert "A former player **1** · south **1**" in shown(shared).text
    assert "gone" in answer(await server.click(alone, "Check a claim")).headline


async def test_a_photo_of_the_table_that_lacks_a_staying_card_is_refused(server, photo_of):
    table = (await server.ask("set find", cards=typed(DEALT))).response
    before, found = cards_on(shown(table)), sets_on(shown(table))[0]
    unseen, *others = (mark for mark in before if mark not in found)
    photo = photo_of(seen([*map(before.get, others), *STOCK[:3]]))
    refusal = await submit(server, await claim(server, table, found), "Take them", photo=[photo])
    assert f"I can't find {unseen} in that photo" in answer(refusal).text
    assert cards_on(shown(table)) == before


async def test_a_photo_of_a_claim_keeps_its_doubts_and_tells_of_foreign_cards(server, photo_of):
    table = (await server.ask("set find", cards=typed(DEALT))).response
    found = list(map(cards_on(shown(table)).get, sets_on(shown(table))[0]))
    unsure = answer(
        await submit(server, table, "New photo", photo=[photo_of(seen(found, unsure=(0,)))])
    )
    assert (unsure.headline, unsure.buttons) == ("YES, that is a set, if I read it right", {})
    foreign = answer(await submit(server, table, "New photo", photo=[photo_of(seen(STOCK[:3]))]))
    assert "Not all of these cards are on the table" in foreign.text


async def test_an_edit_of_a_table_that_has_changed_can_start_from_the_present_cards(server):
    table = (await server.ask("set find", cards=typed(DEALT))).response
    error = message_of(await edit(server, table, swapping("A", TYPO), by=server.south))
    await edit(server, table, swapping("B", typed(STOCK[1:2])))
    corrected = typed(STOCK[:1])
    stale = message_of(
        await edit(server, error, lambda lines: [*lines[:-1], corrected], "Edit", server.south)
    )
    assert (corrected in shown(stale).text, list(shown(stale).buttons)) == (True, ["Edit board"])
    await edit(server, stale, swapping("A", corrected), by=server.south)
    assert list(cards_on(shown(table)).values()) == [*STOCK[:2], *DEALT[2:]]


async def test_deleting_ones_data_leaves_a_public_game_to_the_others(server):
    table = (await server.ask("set find", cards=typed(DEALT))).response
    await edit(server, table, swapping("A", typed(STOCK[:1])), by=server.south)
    await edit(server, table, swapping("B", typed(STOCK[1:2])))
    await server.click((await server.ask("privacy delete")).response, "Delete everything")
    assert "A former player changed the table last" in shown(table).text
    letters = answer(await server.click(table, "Check a claim", server.south))
    assert letters.headline == "Tap three letters"


async def test_the_rate_limit_does_not_refuse_a_form_that_is_open(server):
    table = (await server.ask("set find", cards=typed(DEALT))).response
    opened = await server.click(table, "Edit board")
    server.env.bot.rate_limit.most = 1
    await server.north.submit_modal(opened, {"cards": typed(STOCK[:12])})
    assert set(cards_on(shown(table)).values()) == set(STOCK[:12])
