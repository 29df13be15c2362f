"""What earlier releases have stored and posted. These lists and files only ever grow."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

SAVED = sorted((Path(__file__).parents[1] / "saved").glob("*.sql"))
POSTED_IDS = """
    edit:solve:private=True example:set privacy:delete setting:user:turn_pings:1
    set:show:1:0:()* set:show:3:p410:(!)#* set:edit:codes
    race:card:0a:80 race:link:0a:3 race:hint:0a race:end:0a race:again:0a:ultra
    daily:start daily:start:2026-03-02 daily:card:0a:5 daily:hint:0a daily:share:2026-03-02
    daily:solution:2026-03-02 daily:open:today:0 daily:tab:week:0 daily:page:streaks:2
    mau:join:0a mau:start:0a mau:leave:0a mau:hurry:0a:1 mau:hand:0a mau:again:0a:crazy8:2
    mau:play:0a:7:TH mau:play:0a:7:JSC mau:draw:0a:7 mau:keep:0a:7 mau:mau:0a:7
    cancel race:slip:0a race:confirm-end:0a race:again:0a:classic:5 setting:user:board_text:1
    daily:hint-yes:0a daily:solution-yes:2026-03-02 mau:quit:0a mau:computer:0a mau:mau:0a:7:JS
    mau:look:0a mau:look:0a:7:JS
    mau:again:0a:maumau.user.J.7..A.0.1.1.5.5:1 maumau:check:crazy8:3:9H:abZ
    set:show:1:p41296:(!)* set:claim:0:(!)*+ set:pick::0:()*+ set:pick:AC:codes set:photo
    set:retry:1234:0:p41096:()*: set:edit-form:a-_Z set:retry-form:a-_Z set:photo-form:a-_Z
    example:third help:topic help:topic:games race:rules:chain daily:rules mau:rules:maumau
    learn:open:set learn:ask:flip:2 learn:pick:maumau:4:123456:3 learn:method:set:1
    learn:cases:flip learn:next:maumau bug:find bug:find:set bug:enter:flip bug:outputs:a-_Z:maumau
    language:user language:user:de language:server:pt_BR
    race:rules:chain:0a daily:resume:2026-03-02 stats:server:all stats:server:maumau
    hidden:page:0 hidden:set:1234:1:0 hidden:pick hidden:form:a-_Z
    form:a-_Z:solve:private=True sure:solve: set:sure
    set:tap:1234:56:AC set:ok:1:p411:()*+ set:pick:A:c410:()*+
    maumau:we-play:crazy8 maumau:share mau:no-computer:0a mau:again:0a:maumau:2:1
    spoil:0a1b
"""


def with_keys_of(then, now):
    """Keys may have been added since."""
    if isinstance(then, dict):
        return {key: with_keys_of(value, now[key]) for key, value in then.items()}
    if isinstance(then, list):
        return [with_keys_of(*pair) for pair in zip(then, now, strict=True)]
    return now


async def test_each_posted_id_belongs_to_exactly_one_button(bot):
    for custom_id in POSTED_IDS.split():
        assert [button.custom_id for button in bot.router.buttons_for(custom_id)] == [custom_id]


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
async def test_an_earlier_database_opens_whole(dump, tmp_path, store):
    with closing(sqlite3.connect(tmp_path / "test.db")) as connection:
        connection.executescript(dump.read_text())
    exported = json.loads(json.dumps(await store.export_user(1), default=str))
    then = json.loads(dump.with_suffix(".json").read_text())
    assert with_keys_of(then, exported) == then
    assert await store.count_live() == {"race": 1, "daily": 1, "maumau": 1}


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
async def test_a_saved_game_is_saved_again_with_all_that_it_had(dump, store):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump.read_text())
        rows = connection.execute("SELECT kind, state FROM games").fetchall()
    for kind, state in rows:
        game_type, then = store.games[kind].type, json.loads(state)
        now = game_type.dump(game_type.load(then))
        if isinstance(then.get("rules"), str):  # earlier formats hold only their name
            now["rules"] = now["rules"]["base"]
        assert with_keys_of(then, now) == then
