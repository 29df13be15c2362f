"""The stored data without a bot, for tests and benchmarks to set up and to look at."""

import random
import time
from contextlib import asynccontextmanager

from bot.cogs.sets.tables import TableType
from bot.games.daily.posting import Posting
from bot.games.daily.runs import Runs
from bot.games.daily.saved import DAILY
from bot.games.daily.standings import Standings
from bot.games.maumau.saved import MAUMAU
from bot.games.race.saved import RACE
from bot.hosting.process import open_database
from bot.saved.games import SavedGames
from bot.storage import games, records
from bot.storage.names import Names
from bot.storage.preferences import Preferences
from bot.storage.user_data import UserData


class Store(UserData):
    def __init__(self, database, clock=time.time, rng=None):
        self.database, self.clock, self.rng = database, clock, rng or random.Random()
        self.preferences = Preferences(database, clock)
        super().__init__(database, self.preferences, Names(database, clock), clock)
        self.games = {
            kind.name: SavedGames(kind, database, clock)
            for kind in (RACE, DAILY, MAUMAU, TableType())
        }
        self.races, daily_games, self.tables, self.set_tables = self.games.values()
        self.dailies = Runs(daily_games, self.rng)
        self.standings = Standings(database)
        self.posting = Posting(database, clock)

    async def records(self, user_id):
        async with self.database.transaction() as transaction:
            return await records.of_player(transaction, user_id)

    async def count_live(self):
        async with self.database.transaction() as transaction:
            return await games.count_live(transaction, self.clock())

    async def remove_idle(self):
        return await games.remove_idle(self.database, self.clock())


@asynccontextmanager
async def opened(url):
    async with open_database(url) as database:
        yield Store(database)
