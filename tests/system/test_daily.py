"""The daily puzzle where the simulation of the other tests does not reach."""

import discord
import pytest

from bot.client import PERMISSIONS
from tests.support import payloads
from tests.support.browser import CHROMIUM, demo
from tests.support.sets import sets_on
from tests.support.store import opened

CHANNEL = str(payloads.channel_of(payloads.GUILD))


@pytest.fixture
def as_a_manager(monkeypatch):
    """Who may also pick a channel, which the loopback's commands have no option for."""
    plain = payloads.interaction

    def interaction(*arguments):
        event = plain(*arguments)
        event["member"]["permissions"] = str(discord.Permissions(manage_guild=True).value)
        for option in event["data"]["options"]:
            if option["name"] == "channel":
                option["type"] = discord.AppCommandOptionType.channel.value
                picked = event["channel"] | {"permissions": "0"}
                event["data"]["resolved"]["channels"] = {option["value"]: picked}
        return event

    monkeypatch.setattr(payloads, "interaction", interaction)


@pytest.mark.usefixtures("as_a_manager")
async def test_a_server_without_the_bot_is_offered_the_invite_link(host, loopback, sqlite_url):
    loopback.guilds = []
    bot = await host.start(DATABASE_URL=sqlite_url)
    link = discord.utils.oauth_url(payloads.BOT, permissions=PERMISSIONS)
    for options in ({}, {"hour": 0}, {"channel": CHANNEL, "timezone": "Berlin"}):
        reply = (await loopback.ask("daily-setup", **options)).shown
        assert (reply.headline, reply.private) == ("I must be added to this server first", True)
        assert f"({link})" in reply.text
    await bot.stop()
    assert "ERROR" not in bot.log
    assert loopback.posts == []
    async with opened(sqlite_url) as store:
        assert await store.posting.schedule(payloads.GUILD) is None


async def test_double_taps_start_no_pick_and_share_once(host, loopback):
    async def double_tap(label):
        seen = board.shown
        clicks = [await loopback.click(board, label, seen=seen, slipped=True) for _ in range(2)]
        await loopback.acknowledged(*clicks)

    await host.start()
    board = await loopback.ask("daily play")
    for *first_two, last in sets_on(board.shown):
        for letter in first_two:
            await loopback.tap(board, letter)
        await double_tap(last)
        assert "Picked" not in board.shown.text
    await loopback.until(lambda: "No wrong claims" in board.shown.text)
    await double_tap("Share")
    await host.started[0].stop()
    ((_, shared),) = loopback.posts
    assert "user1 found all six" in shared.shown.text


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")
def test_the_demo_posts_at_once_and_says_that_it_cannot_later(tmp_path):
    with demo(tmp_path) as visitor:
        visitor.sees("Welcome to the Kibitz demo")
        visitor.command("daily-setup", hour="0")
        visitor.sees("Twelve cards hold six sets")
        visitor.sees("The demo cannot post at a later hour")
