"""Files that users send."""

import asyncio

import discord

from bot.ui.responder import DELIVERY_ERRORS
from solvers.errors import UnreadableError, quote

_DOWNLOAD_TIMEOUT = 30


async def download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_TIMEOUT):
            return await file.read()
    except DELIVERY_ERRORS as error:
        raise UnreadableError(
            f"Discord would not hand me {quote(file.filename)}. Send it again."
        ) from error
