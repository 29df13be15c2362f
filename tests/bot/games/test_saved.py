import asyncio
import json
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from bot.games.race.saved import RACE
from bot.runtime.errors import GameGoneError
from bot.storage import tables
from bot.storage.errors import NewerFormatError
from bot.storage.records import Record
from solvers.sets.game import CallOff, Hint, Pick, apply, deal
from solvers.sets.modes import CLASSIC, JUNIOR, MODES

NORTH, SOUTH = 2**62 + 1, 2**62 + 2


@pytest.fixture
def database_url(either_database):
    return either_database


async def start(store, mode=CLASSIC):
    return await store.races.start(deal(mode, NORTH, store.clock(), store.rng))


async def move(store, game, step):
    return (await store.races.move(game.id, lambda race: apply(race, step, store.rng)))[0]


async def claim(store, game, player):
    for card in next(game.state.open_claims()):
        game = await move(store, game, Pick(player, card, store.clock(), card in game.state.links))
    return game


async def finish(store, game, player, seconds):
    store.clock.advance(seconds)
    while game.state.ended_at is None:
        game = await claim(store, game, player)
    return game


async def everything(store):
    async with store.database.transaction() as transaction:
        return str(
            [
                (await transaction.execute(select(table))).all()
                for table in tables.metadata.sorted_tables
            ]
        )


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
async def test_a_game_comes_back_as_it_was_saved(store, open_store, mode):
    game = await claim(store, await start(store, mode), SOUTH)
    game = await move(store, game, Hint())
    game = await move(store, game, Pick(NORTH, game.state.cards[0], 0))
    assert await open_store().races.load(game.id) == game


async def test_no_move_is_lost_between_processes(store, open_store):
    game = await start(store)
    others = [open_store() for _ in range(4)]
    card = game.state.cards[0]
    await asyncio.gather(*(move(others[n % 4], game, Pick(n + 1, card, 0)) for n in range(20)))
    assert len((await store.races.load(game.id)).state.picks) == 20


async def test_results_add_up_and_a_hint_keeps_a_time_out(store):
    alone = await finish(store, await start(store, JUNIOR), NORTH, 90)
    hinted = await finish(store, await move(store, await start(store, JUNIOR), Hint()), NORTH, 10)
    shared = await finish(store, await claim(store, await start(store, JUNIOR), SOUTH), NORTH, 70)
    slower = await finish(store, await start(store, JUNIOR), NORTH, 200)
    await move(store, shared, CallOff(0))
    sets = sum(len(game.state.taken) for game in (alone, hinted, shared, slower)) - 1
    assert await store.records(NORTH) == [Record(NORTH, "race", "junior", 4, 1, sets, 90, 70)]
    assert await store.records(SOUTH) == [Record(SOUTH, "race", "junior", 1, 0, 1, None, 70)]


async def test_a_game_idle_for_a_week_is_removed(store, clock):
    idle, busy = await start(store), await start(store)
    clock.advance(days=6)
    await move(store, busy, Hint())
    clock.advance(1, days=1)
    with pytest.raises(GameGoneError):
        await store.races.load(idle.id)
    assert await store.remove_idle() == 1
    assert idle.id not in await everything(store)
    assert await store.count_live() == {"race": 1}


async def test_others_get_their_turn_during_a_sweep(store, clock, monkeypatch):
    monkeypatch.setattr("bot.storage.games._BATCH", 1)
    for _ in range(30):
        await start(store)
    clock.advance(days=8)
    sweeping, counts = asyncio.create_task(store.remove_idle()), set()
    while not sweeping.done():
        async with store.database.transaction() as transaction:
            counts.add(len((await transaction.execute(select(tables.games.c.id))).all()))
    assert sweeping.result() == 30
    assert counts - {0, 30}


async def test_erasing_a_user_removes_only_their_own_idle_games(store, clock):
    await start(store)
    others = await store.races.start(deal(CLASSIC, SOUTH, clock(), store.rng))
    clock.advance(days=8)
    await store.erase_user(NORTH)
    left = await everything(store)
    assert (str(NORTH) in left, others.id in left) == (False, True)


async def test_a_game_in_a_newer_format_is_not_touched(store):
    game = await start(store)
    async with store.database.transaction() as transaction:
        await transaction.execute(update(tables.games).values(format=RACE.format + 1))
    before = await everything(store)
    with pytest.raises(NewerFormatError):
        await move(store, game, Hint())
    assert await everything(store) == before


async def test_erasing_a_user_leaves_no_trace_and_a_playable_game(store, tmp_path):
    await finish(store, await start(store, JUNIOR), NORTH, 60)
    live = await claim(store, await claim(store, await start(store, JUNIOR), NORTH), SOUTH)
    await store.races.move(live.id, lambda race: (replace(race, locked_until={NORTH: 1}), None))
    await store.preferences.change_user(NORTH, colour_blind=True)
    exported = await store.export_user(NORTH)
    assert (len(exported["saved_games"]), len(exported["records"])) == (2, 1)
    assert exported["users"][0]["colour_blind"]
    assert str(SOUTH) not in json.dumps(exported)

    await store.erase_user(NORTH)
    assert not [file for file in tmp_path.iterdir() if str(NORTH).encode() in file.read_bytes()]
    await finish(store, await store.races.load(live.id), SOUTH, 60)
    assert str(NORTH) not in await everything(store)
    assert not (await store.preferences.of_user(NORTH)).colour_blind
    assert (await store.records(SOUTH))[0].wins == 1
