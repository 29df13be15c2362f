"""Requests to Discord, and the ways in which they fail."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.ui.payload import Payload

log = logging.getLogger(__name__)

NETWORK_ERRORS = (OSError, aiohttp.ClientError, TimeoutError)
DELIVERY_ERRORS = (discord.HTTPException, *NETWORK_ERRORS)

BLOCKED_BY_AUTOMOD = 200000

_UPLOADS_BARRED = 400001
_RETRY_PAUSES = (0.0, 0.2, 1.0)

T = TypeVar("T")


async def edit_with(edit: Callable[..., Awaitable[T]], payload: Payload) -> T:
    """Each try gets a fresh view and fresh files, since sending uses them up."""

    def request(shown: Payload) -> Awaitable[T]:
        return retrying(lambda: edit(view=shown.view(), attachments=shown.files()))

    return await or_as_text(request, payload)


async def send_with(send: Callable[..., Awaitable[T]], payload: Payload) -> T:
    """Not retried: a message whose receipt was lost would appear twice."""
    nobody = discord.AllowedMentions.none()
    return await or_as_text(
        lambda shown: send(view=shown.view(), files=shown.files(), allowed_mentions=nobody), payload
    )


async def or_as_text(request: Callable[[Payload], Awaitable[T]], payload: Payload) -> T:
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
        except NETWORK_ERRORS as error:
            log.warning("Retrying a request after %s", type(error).__name__)
            await asyncio.sleep(pause)
    return await request()
