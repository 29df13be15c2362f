"""Rules mean the same as when they were stored, in house rules and in saved games."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from solvers.maumau.cards import Rank
from solvers.maumau.rules import BASIC, MAUMAU, Owner
from tests.support.maumau import house_rules

ACES_WILD = house_rules(BASIC, {"A": "wild", "2": "draw 2"}, stacking=False, dealt=7)
ACES_REVERSE = house_rules(MAUMAU, {"A": "reverse"}).changed_by(Owner.SERVER)
EVERY_VARIANT = house_rules(
    MAUMAU,
    {"A": "play again", "K": "draw 4"},
    no_finish_on="J",
    lowest=Rank.SIX,
    draw_until_fits=True,
    play_after_penalty=True,
).changed_by(Owner.SERVER)


@pytest.mark.parametrize(
    ("dump", "of_the_user", "of_the_server", "of_the_game"),
    [
        ("0003", None, None, MAUMAU),
        ("0004", None, None, MAUMAU),
        ("0005", ACES_WILD, ACES_REVERSE, ACES_REVERSE),
        ("0005-maumau-4", ACES_WILD, ACES_REVERSE, ACES_REVERSE),
        ("0007", None, None, MAUMAU),
        ("0007-maumau-5", ACES_WILD, EVERY_VARIANT, EVERY_VARIANT),
    ],
)
async def test_stored_rules_keep_their_meaning(
    dump, of_the_user, of_the_server, of_the_game, tmp_path, store
):
    with closing(sqlite3.connect(tmp_path / "test.db")) as connection:
        connection.executescript((Path(__file__).parents[1] / f"saved/{dump}.sql").read_text())
        (guild_id,) = connection.execute("SELECT guild_id FROM servers").fetchone()
        (game_id,) = connection.execute("SELECT id FROM games WHERE kind = 'maumau'").fetchone()
    user, server = await store.preferences.stored(1, guild_id)
    assert (user.house_rules, server.house_rules) == (of_the_user, of_the_server)
    table = (await store.tables.load(game_id)).state
    assert table.rules == of_the_game
    assert store.tables.type.load(store.tables.type.dump(table)) == table
