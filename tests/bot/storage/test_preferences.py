"""A database that is slow or down changes nobody's settings."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.storage import settings
from bot.storage.errors import StorageError
from bot.storage.settings import Choices
from solvers.maumau.rules import MAUMAU

USER, SERVER = 2**62 + 1, 2**62 + 2


@pytest.fixture
def database_url(either_database):
    return either_database


@pytest.fixture(params=["slow", "down"])
def break_database(request, monkeypatch):
    @asynccontextmanager
    async def transaction(**_):
        if request.param == "slow":
            await asyncio.Event().wait()
        raise StorageError("down")
        yield

    return lambda store: monkeypatch.setattr(store.database, "transaction", transaction)


async def test_the_last_known_choices_stay(store, open_store, clock, break_database):
    await store.preferences.change_user(USER, colour_blind=True, turn_pings=True)
    await store.preferences.change_server(SERVER, colour_blind=True, house_rules=MAUMAU)
    restarted = open_store()
    await restarted.preferences.load()
    break_database(restarted)
    clock.advance(days=1)
    assert await restarted.preferences.of_user(USER) == Choices(colour_blind=True, turn_pings=True)
    assert (await restarted.preferences.of_server(SERVER)).colour_blind
    assert await restarted.preferences.rules_for_checks(USER, SERVER) == MAUMAU
    assert await restarted.preferences.of_user(3) == Choices()


async def test_a_choice_just_made_is_known(store, break_database):
    await store.preferences.change_user(USER, colour_blind=True)
    break_database(store)
    assert (await store.preferences.of_user(USER)).colour_blind


async def test_another_process_notices_within_a_minute(store, open_store, clock, monkeypatch):
    monkeypatch.setattr("bot.storage.choice_cache._PAGE", 2)
    other = open_store().preferences
    await store.preferences.change_user(USER, colour_blind=True)
    await other.load()
    for user in range(1, 6):
        await store.preferences.change_user(user, board_text=True)
    await store.erase_user(USER)
    clock.advance(60)
    await other.load()
    assert [(await other.of_user(user)).board_text for user in range(1, 6)] == [True] * 5
    assert await other.of_user(USER) == Choices()


async def test_a_reading_does_not_undo_a_change_that_it_missed(store, monkeypatch):
    async def chosen_before_the_erasure(*_):
        store.preferences.forget_user(USER)
        return {USER: Choices(colour_blind=True)}

    monkeypatch.setattr(settings, "chosen", chosen_before_the_erasure)
    await store.preferences.load()
    assert await store.preferences.of_user(USER) == Choices()
