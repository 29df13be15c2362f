"""A server's standings, whom it hides from them, and the names that they show."""

from dataclasses import replace

import pytest

from bot.games.stats import words
from bot.storage import games, hidden, server_records
from bot.storage.games import Location
from bot.storage.server_records import ALL_TIME, Total
from solvers.sets.game import CallOff
from solvers.sets.modes import JUNIOR
from tests.bot.games.daily.test_dates import play
from tests.bot.games.daily.test_post import posts, set_up
from tests.bot.games.daily.test_runs import HERE, THERE
from tests.bot.games.test_race import tap
from tests.bot.games.test_saved import NORTH, SOUTH, claim, everything, finish, move, start
from tests.support.maumau import open_hand, rigged, seated
from tests.support.sets import sets_on
from tests.support.simulated import answer, shown


async def race(server, winner, loser):
    board = (await server.ask("set play", sets=1)).response
    await tap(server, board, "AB", loser)
    await tap(server, board, sets_on(shown(board))[0], winner)


async def standings(server):
    message = (await server.ask("stats", by=server.moderator)).response
    await server.click(message, "This server", server.moderator)
    return shown(message).text


async def hidden_members(server):
    settings = (await server.ask("settings", by=server.moderator)).response
    await server.click(settings, "Hidden members", server.moderator)
    return settings


async def test_races_count_for_their_week_and_for_all_time(server, clock):
    await race(server, server.north, server.south)
    clock.advance(days=7)
    await race(server, server.south, server.north)
    await server.restart()
    assert (await standings(server)).splitlines()[1:-1] == [
        "**SET races, this week**",
        "🥇 south · 1 win in 1 game",
        "2\\. north · 0 wins in 1 game",
        "**SET races, all time**",
        "🥇 north · 1 win in 2 games",
        "🥇 south · 1 win in 2 games",
    ]


async def test_a_game_of_mau_mau_counts(server, store):
    table = await seated(server, store, rigged("9H", "KH", "7C 8C", stock="AD"))
    hand = await open_hand(server, table, server.north)
    await server.click(hand, next(label for label in shown(hand).buttons if "K" in label))
    assert "**Mau-Mau, all time**\n🥇 north · 1 win in 1 game" in await standings(server)


def test_the_callers_own_place_shows_below_the_first():
    totals = [Total(player, 30, 30 - player) for player in range(1, 21)]
    text = words.standings({"race": words.Tables(totals, [])}, caller=15).as_text()
    assert ("10. <@10>" in text, "<@11>" in text, "15. <@15>" in text) == (True, False, True)


async def test_a_hidden_member_is_in_no_standings_and_no_post_until_let_back(server, clock):
    await race(server, server.north, server.south)
    result = await play(server)
    settings = await hidden_members(server)
    await server.click(settings, "Hide north", server.moderator)
    assert "north" not in await standings(server)
    for show in ("today", "week", "streaks"):
        assert "north" not in answer(await server.ask("daily leaderboard", show=show)).text
    assert "hidden you" in answer(await server.click(result, "Share")).headline
    clock.advance(days=1)
    await set_up(server, hour=0)
    assert "Nobody here was ranked" in shown(posts(server)[-1]).text
    await server.click(settings, "Let back north", server.moderator)
    assert "🥇 north" in await standings(server)


async def test_only_a_manager_hides_and_can_pick_any_member(server):
    assert "Hidden members" not in answer(await server.ask("settings")).buttons
    settings = await hidden_members(server)
    form = await server.click(settings, "Pick a member", server.moderator)
    await server.moderator.submit_modal(form, {"member": [server.south]})
    assert shown(settings).headline == "Hidden here: 1 member"
    assert f"Let back {server.south.id}" in shown(settings).buttons


async def test_hiding_a_member_moves_no_button(server, store):
    for player in (1, 2):
        await store.dailies.enrol(player, server.guild.id)
    settings = await hidden_members(server)
    await server.click(settings, "Hide 2", server.moderator)
    assert list(shown(settings).buttons) == ["Hide 1", "Let back 2", "Pick a member"]


async def test_a_long_list_of_players_has_pages(server, store):
    for player in range(1, 12):
        await store.dailies.enrol(player, server.guild.id)
    settings = await hidden_members(server)
    await server.click(settings, "Next", server.moderator)
    assert list(shown(settings).buttons) == ["Hide 11", "Pick a member", "Previous", "Next"]


async def test_a_nickname_from_elsewhere_is_not_shown(server, clock):
    await play(server)
    server.env.bot.names.see(THERE, server.north.id, "Elsewhere")
    await server.env.bot.names.store(THERE, server.north.id)
    for _ in range(2):
        assert "🥇 north" in answer(await server.ask("daily leaderboard", by=server.south)).text
        await server.restart()


async def test_a_name_of_an_earlier_release_is_exported_and_not_shown(bot, store):
    async with store.database.transaction() as transaction:
        await transaction.exec_driver_sql("INSERT INTO names VALUES (1, 'Anywhere')")
    assert await bot.names.of(HERE, {1}) == {}
    assert (await store.export_user(1))["names"][0]["name"] == "Anywhere"


class TestWhatIsStored:
    @pytest.fixture
    def database_url(self, either_database):
        return either_database

    async def started_in(self, store, guild_id):
        game = await start(store, JUNIOR)
        await games.set_location(store.database, game.id, Location(1, None, guild_id, "en"))
        return await store.races.change(game.id, lambda race: replace(race, target=2))

    async def won_by_north(self, store, guild_id):
        await finish(
            store, await claim(store, await self.started_in(store, guild_id), SOUTH), NORTH, 1
        )

    async def totals(self, store, period=ALL_TIME):
        async with store.database.transaction() as transaction:
            return await server_records.totals(transaction, HERE, "race", period)

    async def test_only_a_finished_game_between_people_here_counts(self, store):
        for guild_id in (HERE, THERE, None):
            await self.won_by_north(store, guild_id)
        await finish(store, await self.started_in(store, HERE), NORTH, 1)
        game = await claim(store, await self.started_in(store, HERE), SOUTH)
        await move(store, await claim(store, game, NORTH), CallOff(store.clock()))
        assert await self.totals(store) == [Total(NORTH, 1, 1), Total(SOUTH, 1, 0)]

    async def test_a_week_begins_on_the_servers_own_monday(self, store, clock):
        await store.posting.set_zone(HERE, "Asia/Tokyo")
        clock.set("2026-03-08 16:00Z")
        await self.won_by_north(store, HERE)
        assert await self.totals(store, "2026-03-09") == await self.totals(store) != []

    async def test_all_of_it_is_exported_and_erased(self, bot, store):
        await self.won_by_north(store, HERE)
        await store.dailies.mark_as_shared(NORTH, await store.posting.today(HERE), HERE)
        for player in (NORTH, SOUTH):
            bot.names.see(HERE, player, "Nick")
            await bot.names.store(HERE, player)
            async with store.database.transaction() as transaction:
                await hidden.hide(transaction, HERE, player)
        exported = await store.export_user(NORTH)
        parts = ("server_names", "server_records", "hidden_members", "daily_shares")
        assert [part for part in parts if not exported[part]] == []
        await bot.user_data.erase_user(NORTH)
        left = await store.export_user(NORTH)
        assert [part for part in left if left[part]] == ["user_id", "hidden_members"]
        await bot.user_data.erase_server(HERE)
        rows = await everything(store)
        assert (str(HERE) in rows, str(NORTH) in rows) == (False, False)
        assert await bot.names.of(HERE, {NORTH, SOUTH}) == {}


async def test_empty_standings_say_so_once(server):
    assert (await standings(server)).count("Nobody") == 1
