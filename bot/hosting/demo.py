"""`kibitz demo`: the real bot in a simulated Discord, in the browser, with no token or network."""

import asyncio
import random
import webbrowser
from datetime import UTC, datetime
from functools import partial
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import Kibitz
from bot.cogs.help.words import welcome
from bot.cogs.learn.buttons import welcome_buttons
from bot.config import Settings
from bot.hosting.logs import start_logging
from bot.hosting.process import open_database, stop_event
from bot.ui.payload import Payload

_PLAYERS = ("North", "South")


def run(*, open_browser: bool) -> None:
    start_logging("WARNING")
    with TemporaryDirectory(prefix="kibitz-demo-") as folder:
        asyncio.run(_show(f"sqlite:///{folder}/demo.db", open_browser=open_browser))


async def _show(database_url: str, *, open_browser: bool) -> None:
    stop = stop_event()
    settings = Settings.model_construct(shard_count=1)  # none of the host's settings apply
    placeholder = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
    async with (
        open_database(database_url) as database,
        simcord.run(placeholder, check_errors=False, settle_timeout=30) as env,
    ):
        # Its own clock stands still, and would make every second tap a double tap.
        env.backend.clock.now = partial(datetime.now, UTC)  # type: ignore[method-assign]
        # SimCord makes every tap wait for a timer that is about to fire.
        bot = Kibitz(settings, database, random.SystemRandom(), has_timers=False)
        await env.restart_bot(bot)
        # SimCord hooks this, takes a user's typo for a crash, and then blocks the message box.
        del bot.tree.on_error
        assert bot.user is not None
        await bot.user.edit(username="Kibitz")
        guild = env.create_guild("Card table")
        channel = guild.create_text_channel("cards")
        hosts = guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(env.create_user(name), roles=[hosts]) for name in _PLAYERS]
        await env.settle()
        greeting = Payload.of(welcome(), welcome_buttons())
        await bot.get_partial_messageable(channel.id).send(view=greeting.view())

        async with env.preview(channel, viewers=players, layout="channel") as preview:
            print(f"The demo is at {preview.url}\nPress Ctrl-C to end it.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            endings = [asyncio.create_task(end) for end in (stop.wait(), preview.wait_closed())]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            for ending in endings:
                ending.cancel()
