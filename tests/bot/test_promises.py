"""What earlier releases have stored. These files only ever grow."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

SAVED = sorted((Path(__file__).parents[1] / "saved").glob("*.sql"))


def with_keys_of(then, now):
    """Keys may have been added since."""
    if isinstance(then, dict):
        return {key: with_keys_of(value, now[key]) for key, value in then.items()}
    if isinstance(then, list):
        return [with_keys_of(*pair) for pair in zip(then, now, strict=True)]
    return now


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
async def test_an_earlier_database_opens_whole(dump, tmp_path, store):
    with closing(sqlite3.connect(tmp_path / "test.db")) as connection:
        connection.executescript(dump.read_text())
    exported = json.loads(json.dumps(await store.export_user(1), default=str))
    then = json.loads(dump.with_suffix(".json").read_text())
    assert with_keys_of(then, exported) == then
    assert (await store.count_live()).items() >= {"race": 1, "daily": 1, "maumau": 1}.items()


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
async def test_a_saved_game_is_saved_again_with_all_that_it_had(dump, store):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump.read_text())
        rows = connection.execute("SELECT kind, state FROM games").fetchall()
    for kind, state in rows:
        game_type, then = store.games[kind].type, json.loads(state)
        now = game_type.dump(game_type.load(then))
        if kind == "maumau":  # tests/bot/test_stored_rules.py compares the rules by their meaning
            then = {key: then[key] for key in then if key not in ("rules", "has_named_rules")}
        for of_a_past_rule in ("claimed_at", "interrupted"):  # they mattered for three seconds
            then.pop(of_a_past_rule, None)
        assert with_keys_of(then, now) == then


async def test_negative_times_of_a_clock_that_was_set_back_are_no_records(tmp_path, store):
    with closing(sqlite3.connect(tmp_path / "test.db")) as connection:
        connection.executescript(SAVED[0].read_text())
        connection.executescript("UPDATE records SET best_alone = -5, best_together = 9")
        connection.executescript("UPDATE daily_runs SET seconds = -5")
    exported = await store.export_user(1)
    assert {(row["best_alone"], row["best_together"]) for row in exported["records"]} == {(None, 9)}
    assert {(row["seconds"], row["ranked"]) for row in exported["daily_runs"]} == {(0, False)}
