"""Mau-Mau on the real process: overlapping taps, user installs, pings and kill -9."""

import time
from dataclasses import replace

import pytest

from tests.support.maumau import label, rigged


@pytest.fixture
async def bot(host, sqlite_url, clock):
    clock.now = time.time()  # or the bot would sweep away what the test saves
    return await host.start(DATABASE_URL=sqlite_url, LOG_LEVEL="DEBUG")


async def sit_down(loopback, store, **place):
    """The table, and the hands of players 1 and 2."""
    table = await loopback.ask("maumau play", **place)
    await loopback.tap(table, "Join", user=2, **place)
    await loopback.tap(table, "Start", **place)
    await loopback.until(lambda: "My hand" in table.shown.buttons)
    deal = rigged("9H", "KH 9S QS AS", "KC QC TH", stock="AD KD QD TD 8D 7D")
    game_id = table.shown.buttons["My hand"].split(":")[-1]
    await store.tables.move(game_id, lambda state: (replace(state, deal=deal), None))
    clicks = [await loopback.tap(table, "My hand", user=n, **place) for n in (1, 2)]
    hands = [await loopback.answer(click) for click in clicks]
    await loopback.until(lambda: table.shown.headline.endswith("9♥"))
    return table, *hands


async def test_a_double_tap_draws_once_and_shows_what_was_drawn(bot, loopback, store):
    table, hand, _ = await sit_down(loopback, store)
    seen = hand.shown
    await loopback.acknowledged(
        *[await loopback.click(hand, "Draw", seen=seen, slipped=True) for _ in range(2)]
    )
    await loopback.until(lambda: "user1 · 5 cards" in table.shown.text)
    await loopback.until(lambda: hand.shown.headline == "Waiting for user2")
    await loopback.tap(hand, "Refresh")
    assert not any("out-of-date" in each.text for each in hand.history)
    assert all("New in your hand: **A♦**" in each.text for each in hand.history[1:])
    assert "king of diamonds" not in hand.shown.alt
    assert not [secret for secret in ("AD", "A♦", "ace of") if secret in bot.log]


async def test_a_tap_out_of_turn_refreshes_the_hand(bot, loopback, store):
    table, hand, _ = await sit_down(loopback, store)
    seen = hand.shown
    await loopback.tap(hand, label("KH"))
    await loopback.tap(hand, label("9S"), seen=seen)
    await loopback.until(lambda: "out-of-date button" in hand.shown.text)
    assert hand.shown.headline == "Waiting for user2"
    await loopback.until(lambda: table.shown.headline == "user2 to play on K♥")


async def test_after_kill_9_the_same_table_goes_on(bot, host, loopback, store, sqlite_url):
    table, first, second = await sit_down(loopback, store)
    await loopback.tap(first, label("KH"))
    await loopback.until(lambda: second.shown.headline == "Your turn")
    await bot.kill()
    await host.start(DATABASE_URL=sqlite_url)
    await loopback.tap(second, label("KC"), user=2)
    await loopback.until(lambda: table.shown.headline == "user1 to play on K♣")


@pytest.mark.parametrize("trouble", ["user install", "deleted", "no permission"])
async def test_a_table_out_of_reach_is_posted_afresh_once(bot, loopback, store, trouble):
    place = {"guild": 77 << 22, "in_guild": False} if trouble == "user install" else {}
    table, first, second = await sit_down(loopback, store, **place)
    for interaction in loopback.interactions.values():
        interaction.expired = True
    table.deleted = trouble == "deleted"
    if trouble == "no permission":
        loopback.fail("PATCH /api/channels", 403, code=50001)
    click = await loopback.tap(first, label("KH"), **place)

    def tables():
        """It is a message of the bot's own, where the bot may post."""
        own_posts = [message for _, message in loopback.posts]
        posts = click.followups if trouble == "user install" else own_posts
        return [each for each in posts if each.history]

    (fresh,) = await loopback.until(tables)
    assert (fresh.private, fresh.shown.headline) == (False, "user2 to play on K♥")
    await loopback.tap(second, "Refresh", user=2, **place)
    await loopback.until(lambda: second.shown.headline == "Your turn")
    await loopback.tap(second, label("KC"), user=2, **place)
    await loopback.until(lambda: fresh.shown.headline == "user1 to play on K♣")
    tried = sum(
        line.startswith("PATCH /api/channels") and str(table.id) in line
        for line in loopback.requests
    )
    assert tried == (trouble != "user install")
    if not table.deleted:
        click = await loopback.tap(table, "Leave", **place)
        (question,) = await loopback.until(lambda: click.followups)
        await loopback.tap(question, "Leave", **place)
        await loopback.until(lambda: not table.shown.buttons and "(computer)" in fresh.shown.text)


@pytest.mark.parametrize("first_refused", ["the table", "a ping"])
async def test_where_the_bot_is_refused_the_table_and_pings_go_by_token(
    bot, loopback, store, first_refused
):
    for user in (1, 2):
        await loopback.tap(await loopback.ask("settings", user=user), "Turn pings: off", user=user)
    table, first, second = await sit_down(loopback, store)
    if first_refused == "the table":
        for interaction in loopback.interactions.values():
            interaction.expired = True
    refusals = loopback.fail("/api/channels", 403, code=50001, times=99)
    loopback.pings.clear()

    def on_show():
        public = [each for each in loopback.messages.values() if each.history and not each.private]
        return [each.shown.headline for each in public]

    await loopback.tap(first, label("KH"))
    await loopback.until(lambda: "user2 to play on K♥" in on_show() and loopback.pings == ["2"])
    if first_refused == "the table":
        await loopback.tap(second, "Refresh", user=2)
    await loopback.until(lambda: second.shown.headline == "Your turn")
    await loopback.tap(second, label("KC"), user=2)
    await loopback.until(lambda: "user1 to play on K♣" in on_show() and len(loopback.pings) == 2)
    assert refusals.times < 99
    assert (table.shown.headline == "user1 to play on K♣") == (first_refused == "a ping")


async def test_only_a_player_who_asked_is_pinged_and_the_ping_goes_even_after_a_restart(
    bot, host, loopback, store, sqlite_url
):
    await loopback.tap(await loopback.ask("settings", user=2), "Turn pings: off", user=2)
    table, first, second = await sit_down(loopback, store)
    await loopback.tap(first, label("KH"))
    ((_, ping),) = await loopback.until(lambda: loopback.posts)
    assert ping.content.startswith("Your turn at Mau-Mau, <@2>. https://discord.com/channels/")
    assert ping.content.endswith(f"/{table.channel_id}/{table.id}")
    assert await bot.stop() == 0
    await host.start(DATABASE_URL=sqlite_url)
    await loopback.tap(second, label("KC"), user=2)
    await loopback.until(lambda: ping.deleted)
    assert loopback.pings == ["2"]
    assert "your turn, tap Refresh" in first.shown.text
    await loopback.tap(first, "Refresh")
    assert first.shown.headline == "Your turn"


async def test_under_a_user_install_the_ping_is_a_follow_up(bot, loopback, store):
    place = {"guild": 77 << 22, "in_guild": False}
    await loopback.tap(await loopback.ask("settings", user=2), "Turn pings: off", user=2)
    _, first, second = await sit_down(loopback, store, **place)
    click = await loopback.tap(first, label("KH"), **place)
    (ping,) = await loopback.until(lambda: click.followups)
    await loopback.tap(second, label("KC"), user=2, **place)
    await loopback.until(lambda: ping.deleted)
    assert (loopback.pings, loopback.posts) == (["2"], [])


async def test_a_deletion_reaches_the_table_and_the_ping_after_a_restart(
    bot, host, loopback, store, sqlite_url
):
    await loopback.tap(await loopback.ask("settings", user=2), "Turn pings: off", user=2)
    table, _, _ = await sit_down(loopback, store)
    await bot.stop()
    await host.start(DATABASE_URL=sqlite_url)
    await loopback.tap(await loopback.ask("privacy delete"), "Delete everything")
    await loopback.until(lambda: "A former player (computer)" in table.shown.text)
    await loopback.until(lambda: loopback.pings == ["2"])
