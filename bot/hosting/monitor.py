"""/health and /metrics, on METRICS_PORT."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.client import Kibitz
from bot.config import ConfigError
from bot.storage import games
from bot.storage.errors import StorageError


@asynccontextmanager
async def serving(bot: Kibitz, host: str, port: int) -> AsyncIterator[None]:
    app = web.Application()
    app.router.add_get("/health", partial(_health, bot))
    app.router.add_get("/metrics", partial(_metrics, bot))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise ConfigError(
                f"METRICS_PORT: cannot listen on {host}:{port}: {error.strerror}."
            ) from None
        yield
    finally:
        await runner.cleanup()


async def _health(bot: Kibitz, _: web.Request) -> web.Response:
    try:
        await bot.database.ping()
        has_database = True
    except StorageError:
        has_database = False
    is_connected = bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())
    status = HTTPStatus.OK if is_connected and has_database else HTTPStatus.SERVICE_UNAVAILABLE
    return web.json_response({"gateway": is_connected, "database": has_database}, status=status)


async def _metrics(bot: Kibitz, _: web.Request) -> web.Response:
    gauge = bot.metrics.live_games
    try:
        async with bot.database.transaction() as transaction:
            live = await games.count_live(transaction, bot.clock())
    except StorageError:
        gauge.clear()  # unknown is not zero
    else:
        for kind in bot.user_data.games:
            gauge.labels(kind).set(live.get(kind, 0))
    body = generate_latest(bot.metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
