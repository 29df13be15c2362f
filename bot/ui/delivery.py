"""Requests to Discord: how long they may take, and the ways in which they fail."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from bot.ui.payload import Payload

log = logging.getLogger(__name__)

SILENCE_SECONDS = 5
"""Any request is given up when Discord has been silent for so long."""
TRANSFER_SECONDS = 30
"""The most for one request that keeps moving, such as the download of a photo."""

NETWORK_ERRORS = (OSError, aiohttp.ClientError, TimeoutError)
DELIVERY_ERRORS = (discord.HTTPException, *NETWORK_ERRORS)

BLOCKED_BY_AUTOMOD = 200000

_UPLOADS_BARRED = 400001
_RETRY_PAUSES = (0.0, 0.2, 1.0)

T = TypeVar("T")


def limit_every_request() -> None:
    """Call this before the login. discord.py has no option for it, and takes aiohttp's default."""
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(  # type: ignore[misc]
        total=TRANSFER_SECONDS, connect=SILENCE_SECONDS, sock_read=SILENCE_SECONDS
    )


async def wait_at_most(seconds: float | None, request: Awaitable[T]) -> T:
    """Raise TimeoutError after that time, and leave the request to finish by itself.

    Never cancel a request. If discord.py is waiting out a rate limit, it keeps that limit's lock
    for good, and every later request hangs.
    """
    task = asyncio.ensure_future(request)
    await asyncio.wait([task], timeout=seconds)
    if task.done():
        return task.result()
    task.add_done_callback(_log_late_failure)
    raise TimeoutError


def _log_late_failure(task: asyncio.Future[T]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.debug("A request failed after its time was up: %s", error)


def is_outage(error: object) -> bool:
    """Whether Discord or the way to it has failed, as opposed to refusing what was asked."""
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.TOO_MANY_REQUESTS
    lost_gateway = discord.ConnectionClosed | discord.GatewayNotFound
    return isinstance(error, aiohttp.ClientError | ConnectionError | TimeoutError | lost_gateway)


async def edit_with(edit: Callable[..., Awaitable[T]], payload: Payload) -> T:
    """Each try gets a fresh view and fresh files, since sending uses them up."""

    def request(shown: Payload) -> Awaitable[T]:
        return retrying(lambda: edit(view=shown.view(), attachments=shown.files()))

    return await or_as_text(request, payload)


async def send_with(
    send: Callable[..., Awaitable[T]], payload: Payload, nonce: str | None = None
) -> T:
    """For some minutes, Discord drops a second message with the same nonce.

    Without one, a message whose receipt was lost would appear twice, so it is not retried.
    """

    def request(shown: Payload) -> Awaitable[T]:
        post = partial(send, allowed_mentions=discord.AllowedMentions.none())
        if nonce is None:
            return post(view=shown.view(), files=shown.files())
        return retrying(lambda: post(view=shown.view(), files=shown.files(), nonce=nonce))

    return await or_as_text(request, payload)


async def or_as_text(request: Callable[[Payload], Awaitable[T]], payload: Payload) -> T:
    """Make the request, and if the server bars uploads, make it again without the files."""
    try:
        return await request(payload)
    except discord.HTTPException as error:
        if error.code != _UPLOADS_BARRED:
            raise
    return await request(payload.without_files())


async def retrying(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries what Discord answers, but not a connection that is reset."""
    for pause in _RETRY_PAUSES:
        try:
            return await request()
        except TimeoutError:
            raise  # it has had its time, and the next tap may be waiting behind it
        except NETWORK_ERRORS as error:
            log.debug("Retrying a request after %s", type(error).__name__)
            await asyncio.sleep(pause)
    return await request()
