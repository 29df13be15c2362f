"""North's Discord is set to German, and everyone else's to English."""

from dataclasses import replace

import pytest

from tests.support.maumau import STOCK, rigged
from tests.support.mock_interaction import ask
from tests.support.simulated import answer, shown


@pytest.fixture(autouse=True)
def north_reads_german(server, locales):
    locales[server.north.id] = "de"


async def choose(server, label, by):
    settings = (await server.ask("settings", by=by)).response
    await server.click(settings, label, by)
    return shown(settings)


async def third_card(server, by):
    cards = {"first": "2 red striped ovals", "second": "1 grüne volle Raute"}
    return answer(await server.ask("set third", by=by, **cards)).headline


def latest(result):
    return result.followups[-1] if result.followups else result.response


async def test_an_answer_is_in_the_askers_language(server):
    assert await third_card(server, server.north) == "3 lila leere Wellen"
    assert await third_card(server, server.south) == "3 purple open squiggles"


async def test_a_choice_in_the_settings_holds_until_it_is_taken_back(server):
    assert (await choose(server, "English", server.north)).headline == "Settings"
    assert (await choose(server, "Deutsch", server.south)).headline == "Einstellungen"
    await server.restart()
    await server.env.bot.preferences.load()  # as the process does
    assert await third_card(server, server.north) == "3 purple open squiggles"
    assert await third_card(server, server.south) == "3 lila leere Wellen"
    await choose(server, "Automatic", server.north)
    assert await third_card(server, server.north) == "3 lila leere Wellen"


async def test_the_servers_language_leaves_answers_alone(server):
    await choose(server, "Server: Deutsch", server.moderator)
    assert await third_card(server, server.south) == "3 purple open squiggles"


async def test_a_race_keeps_its_starters_language_and_each_slip_has_its_players(server):
    board = (await server.ask("set play")).response
    german = list(shown(board).buttons)
    assert "Regeln" in german
    await server.restart()
    slip = latest(await server.click(board, "A", server.south))
    assert "Picked" in shown(slip).text
    await server.click(board, "Tipp", server.south)
    assert list(shown(board).buttons) == german
    assert "gestreift" in shown(board).alt


async def test_the_servers_language_outranks_the_starters(server):
    await choose(server, "Server: English", server.moderator)
    assert "Rules" in shown((await server.ask("set play")).response).buttons
    assert "Join" in shown((await server.ask("maumau play")).response).buttons


async def test_a_table_and_its_pings_have_one_language_and_each_hand_its_own(server, store):
    await server.env.bot.preferences.change_user(server.south.id, turn_pings=True)
    table = (await server.ask("maumau play")).response
    await server.click(table, "Mitspielen", server.south)
    await server.click(table, "Start", server.south)
    game_id = shown(table).buttons["Meine Hand"].split(":")[-1]
    deal = rigged("9H", "JC QH KS", "KH 9C QS", stock=STOCK)
    await store.tables.move(game_id, lambda state: (replace(state, deal=deal), None))
    norths = latest(await server.click(table, "Meine Hand"))
    souths = latest(await server.click(table, "Meine Hand", server.south))
    assert list(shown(norths).buttons)[:2] == ["D♥\ufe0e", "B♣\ufe0e"]
    await server.click(norths, "D♥\ufe0e")
    assert shown(table).headline == "south ist dran, oben liegt D♥"
    assert shown(souths).headline == "Your turn"
    assert "north: played Q♥" in shown(souths).text
    assert server.channel.history()[-1].content.startswith("Du bist beim Mau-Mau dran")
    await server.click(souths, "K♥\ufe0e", server.south)
    assert shown(table).headline == "north ist dran, oben liegt K♥"
    assert shown(norths).headline == "Du bist dran"


async def test_the_daily_post_has_the_servers_language_or_that_of_its_set_up(
    server, locales, clock
):
    async def next_post():
        clock.advance(days=1)
        await server.env.advance_time(61)
        return shown(server.channel.history()[-1]).headline

    locales[server.moderator.id] = "de"
    await server.ask("daily-setup", by=server.moderator, hour=0)
    await server.restart()
    assert "Di., 3. März" in await next_post()
    await choose(server, "Server: English", server.moderator)
    assert "Wed 4 Mar" in await next_post()


@pytest.mark.parametrize(
    ("table", "hand", "rules", "first_line"),
    [
        ("AS", "2H 4C TH JH AD", None, "YES"),
        ("2H", "3D 4C AC KD AS", None, "NO"),
        ("Herz 9", "Pik 9, Karo Dame", None, "JA"),
        ("9H", "QD KS", "maumau", "NEIN"),
    ],
)
async def test_a_judges_sample_keeps_the_judges_first_line(bot, table, hand, rules, first_line):
    seen = await ask(bot, "maumau check", locale="de", table=table, hand=hand, rules=rules)
    assert seen.last.headline == first_line


async def test_an_english_reply_names_german_cards_in_english(bot):
    reply = (await ask(bot, "maumau check", table="Eichel Ober", hand="Schellen 9")).last
    assert "You need a queen or an acorn." in reply.text
    assert reply.alt == "Table: queen of acorns. Hand: nine of bells"
