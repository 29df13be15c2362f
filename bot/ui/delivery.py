"""Requests to Discord: how long they may take, and the ways in which they fail."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from bot.ui.payload import Payload
from bot.ui.refusals import Refused

log = logging.getLogger(__name__)

SILENCE_SECONDS = 5
"""Any request is given up when Discord has been silent for so long."""
TRANSFER_SECONDS = 30
"""The most for one request that keeps moving, such as the download of a photo."""
PRIVATE_EDIT_SECONDS = 8
"""The most for updating a player's own message, with discord.py's retries and their pauses."""
PUBLIC_EDIT_SECONDS = 40
"""The same for a board, which may have to wait for its channel's rate limit five times."""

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


def is_outage(error: object) -> bool:
    """Whether Discord or the way to it has failed, as opposed to refusing what was asked."""
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.TOO_MANY_REQUESTS
    lost_gateway = discord.ConnectionClosed | discord.GatewayNotFound
    return isinstance(error, aiohttp.ClientError | ConnectionError | TimeoutError | lost_gateway)


async def edit_with(
    edit: Callable[..., Awaitable[T]], payload: Payload, refused: Refused | None = None
) -> T:
    """Each try gets a fresh view and fresh files, since sending uses them up."""

    def request(shown: Payload) -> Awaitable[T]:
        return retrying(lambda: edit(view=shown.view(), attachments=shown.files()))

    return await or_as_text(request, payload, refused or Refused())


async def send_with(send: Callable[..., Awaitable[T]], payload: Payload, refused: Refused) -> T:
    """Not retried: a message whose receipt was lost would appear twice."""

    def request(shown: Payload) -> Awaitable[T]:
        nobody = discord.AllowedMentions.none()
        return send(view=shown.view(), files=shown.files(), allowed_mentions=nobody)

    return await or_as_text(request, payload, refused)


async def or_as_text(
    request: Callable[[Payload], Awaitable[T]], payload: Payload, refused: Refused
) -> T:
    if not refused.uploads:
        try:
            return await request(payload)
        except discord.HTTPException as error:
            if error.code != _UPLOADS_BARRED:
                raise
            refused.uploads = True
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
