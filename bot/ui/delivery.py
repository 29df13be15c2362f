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

_RETRY_PAUSES = (0.0, 0.2, 1.0)

T = TypeVar("T")


async def edit_with(edit: Callable[..., Awaitable[T]], payload: Payload) -> T:
    """Each try gets a fresh view and fresh files, since sending uses them up."""
    return await retrying(lambda: edit(view=payload.view(), attachments=payload.files()))


async def retrying(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries what Discord answers, but not a connection that is reset."""
    for pause in _RETRY_PAUSES:
        try:
            return await request()
        except NETWORK_ERRORS as error:
            log.warning("Retrying a request after %s", type(error).__name__)
            await asyncio.sleep(pause)
    return await request()
