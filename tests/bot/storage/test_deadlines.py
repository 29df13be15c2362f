"""A transaction ends in time, and one that was refused stays so.

The trouble in each test lasts until the transaction has ended, so one that waits for it hangs.
"""

import asyncio
from contextlib import ExitStack
from pathlib import Path

import pytest
from sqlalchemy import event, text

from bot.storage import transfer
from bot.storage.database import Database
from bot.storage.deadline import PATIENCE
from bot.storage.errors import StorageError, UnconfirmedError

on_linux = pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")
ADD = text("INSERT INTO notes VALUES (:note)")


@pytest.fixture
def url(either_database):
    return either_database


@pytest.fixture
async def database(url):
    async with Database(url) as database:
        async with database.transaction() as transaction:
            await transaction.execute(text("CREATE TABLE notes (note INTEGER PRIMARY KEY)"))
        yield database


async def add(database, note, **limit):
    async with database.transaction(**limit) as transaction:
        await transaction.execute(ADD, {"note": note})


async def notes(database):
    async with database.transaction() as transaction:
        return list(await transaction.scalars(text("SELECT note FROM notes ORDER BY note")))


async def all_are_refused(*attempts):
    outcomes = await asyncio.wait_for(asyncio.gather(*attempts, return_exceptions=True), 30)
    assert all(isinstance(outcome, StorageError) for outcome in outcomes), outcomes


async def test_those_who_wait_for_a_lock_or_a_connection_are_refused(database, url):
    async with Database(url) as other, other.transaction(seconds=None) as holding:
        await holding.execute(ADD, {"note": 1})
        await all_are_refused(*(add(database, 1, seconds=0.5) for _ in range(100)))
        await holding.execute(text("UPDATE notes SET note = 2"))
    await add(database, 3)
    assert await notes(database) == [2, 3]


async def test_a_block_that_overruns_is_not_committed(database):
    async def dawdle():
        async with database.transaction(seconds=0.5) as transaction:
            await transaction.execute(ADD, {"note": 1})
            await asyncio.sleep(0.6)

    await all_are_refused(dawdle(), add(database, 2, seconds=0), add(database, 3, seconds=-1))
    assert await notes(database) == []


async def test_an_endless_query_is_ended(database):
    async def count():
        async with database.transaction(seconds=0.5) as transaction:
            await transaction.exec_driver_sql(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n"
            )

    await all_are_refused(count())
    await add(database, 1)


async def test_a_cancelled_wait_gives_its_connection_back(database):
    for _ in range(10):
        waiting = asyncio.create_task(database.ping())
        await asyncio.sleep(0)
        waiting.cancel()
    await add(database, 1)
    assert await notes(database) == [1]


async def test_a_restore_outwaits_the_limit(database, url, tmp_path):
    async with Database(url) as other, Database(f"sqlite:///{tmp_path}/backup.db") as backup:
        await other.open()
        async with database.transaction(seconds=None) as holding:
            await holding.execute(text("DELETE FROM games"))
            restoring = asyncio.create_task(transfer.copy(backup, other))
            await asyncio.sleep(PATIENCE + 1.5)
            assert not restoring.done()
        assert await restoring == 0


@on_linux
class TestFrozenPostgres:
    @pytest.fixture
    def url(self, postgres_url):
        return postgres_url

    @pytest.mark.parametrize("moment", ["begin", "statement", "end", "commit", "rollback"])
    async def test_what_was_refused_is_not_committed_on_waking(
        self, database, postgres_server, moment
    ):
        def reach(point):
            if point == moment:
                trouble.enter_context(postgres_server.frozen())

        async def move():
            reach("begin")
            async with database.transaction(seconds=1) as transaction:
                event.listen(transaction.sync_connection, "commit", lambda _: reach("commit"))
                reach("statement")
                await transaction.execute(ADD, {"note": 1})
                reach("end")
                if moment == "rollback":
                    reach("rollback")
                    raise LookupError

        with ExitStack() as trouble:
            await all_are_refused(move())
        await add(database, 1)  # waits for the old session, and fails if that has committed
        assert await notes(database) == [1]

    async def test_a_commit_that_gets_no_answer_is_not_called_refused(
        self, database, postgres_server
    ):
        async def move():
            async with database.transaction(seconds=1) as transaction:
                await transaction.execute(ADD, {"note": 1})
                event.listen(transaction.sync_connection, "commit", freeze)

        def freeze(_):
            trouble.enter_context(postgres_server.frozen())

        with ExitStack() as trouble, pytest.raises(UnconfirmedError):
            await move()

    async def test_no_connection_is_lost_to_a_crowd(self, database, postgres_server):
        for _ in range(2):
            await asyncio.gather(*(database.ping() for _ in range(20)))
            with postgres_server.frozen():
                await all_are_refused(*(add(database, n, seconds=0.5) for n in range(30)))
        assert await notes(database) == []

    async def test_it_can_be_opened_and_closed(self, database, url, postgres_server):
        async with Database(url) as late:
            with postgres_server.frozen():
                await all_are_refused(add(late, 1, seconds=0.5))
                await asyncio.wait_for(database.close(), 30)
            assert await notes(late) == []
