"""`kibitz run`: the bot as a long-running process."""

import asyncio
import gc
import logging
import random
import signal
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from http import HTTPStatus

import aiohttp
import discord

from bot.client import Kibitz
from bot.config import ConfigError, Settings, load_settings
from bot.hosting.logs import start_logging
from bot.storage.database import Database
from bot.storage.errors import NewerFormatError, StorageError
from bot.ui.delivery import DELIVERY_ERRORS, limit_every_request

log = logging.getLogger(__name__)

GRACE_SECONDS = 20
_LONGEST_PAUSE = 300
_LONGEST_ROUND_TRIP = 0.01
"""In seconds. A move takes six round trips to the database, and a game's moves take turns."""
_BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset the token in the Developer Portal and copy it again."
)
_BAD_CERTIFICATE = (
    "Discord's certificate could not be verified. On macOS, run Python's "
    '"Install Certificates.command". Elsewhere, install ca-certificates and check the clock, '
    "or point SSL_CERT_FILE at your proxy's certificate."
)
_FATAL_CLOSES = {
    4004: _BAD_TOKEN,
    4010: "Discord refused SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is in too many servers for its SHARD_COUNT. Raise it, or leave it unset.",
}


def run() -> None:
    settings = load_settings()
    start_logging(settings.log_level, settings.token)
    limit_every_request()
    asyncio.run(_serve(settings))


def stop_event() -> asyncio.Event:
    """An event that SIGTERM and Ctrl-C set, in place of ending the process."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    async with Database(url) as database:
        try:
            await database.open()
        except NewerFormatError as error:
            raise ConfigError(str(error)) from None
        except StorageError as error:
            log.warning("Games are off until the database answers: %s", error)
        yield database


async def _serve(settings: Settings) -> None:
    stopping = asyncio.create_task(stop_event().wait())
    async with (
        open_database(settings.database_url.get_secret_value()) as database,
        Kibitz(settings, database, random.SystemRandom()) as bot,
        _monitored(bot),
    ):
        await bot.load_extensions()
        with suppress(StorageError):  # whatever needs the database will say so
            await _warn_if_far_away(database)
            await bot.preferences.load()
        _tune_garbage_collection()
        running = asyncio.create_task(_stay_connected(bot, settings.token))
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()  # raises whatever ended it
            return
        log.info("Stopping, once the answers under way are sent")
        await bot.tasks.finish(GRACE_SECONDS)
        running.cancel()


async def _warn_if_far_away(database: Database) -> None:
    if (seconds := await database.round_trip()) > _LONGEST_ROUND_TRIP:
        log.warning(
            "The database takes %.0f ms to answer, and games need %.0f ms or less. Taps will be "
            "slow, and refused in a busy race. Run the database in the same region as the bot.",
            seconds * 1000,
            _LONGEST_ROUND_TRIP * 1000,
        )


def _tune_garbage_collection() -> None:
    # At the usual 700, the collector keeps searching through interactions that are under way.
    gc.set_threshold(10_000, 1, 1)
    # Old garbage waits until it is a quarter of all that lives, so leave out what was imported.
    gc.freeze()
    gc.collect()


def _monitored(bot: Kibitz) -> AbstractAsyncContextManager[None]:
    if bot.settings.metrics_port is None:
        return nullcontext()
    from bot.hosting import monitor

    return monitor.serving(bot, bot.settings.metrics_host, bot.settings.metrics_port)


async def _stay_connected(bot: Kibitz, token: str) -> None:
    """discord.py reconnects once it has been connected. Until then, that is our job."""
    pause = 1
    while True:
        try:
            return await bot.start(token)
        except discord.LoginFailure:
            raise ConfigError(_BAD_TOKEN) from None
        except aiohttp.ClientConnectorCertificateError:
            raise ConfigError(_BAD_CERTIFICATE) from None
        except discord.ConnectionClosed as closed:
            if closed.code in _FATAL_CLOSES:
                raise ConfigError(_FATAL_CLOSES[closed.code]) from None
            raise
        except (*DELIVERY_ERRORS, discord.GatewayNotFound) as error:
            status = getattr(error, "status", HTTPStatus.SERVICE_UNAVAILABLE)
            if status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND) and bot.settings.dev_guild_id:
                raise ConfigError("The bot is not in the server that DEV_GUILD_ID names.") from None
            if status < HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.TOO_MANY_REQUESTS:
                raise
            log.warning("The login failed (%s). Trying again in %d s", error, pause)
        await bot.http.close()
        bot.http.connector = discord.utils.MISSING  # it was closed with the session
        await asyncio.sleep(pause)
        pause = min(pause * 2, _LONGEST_PAUSE)
