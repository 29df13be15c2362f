"""Files that users send."""

import asyncio

import discord

from bot.ui.exchange import DELIVERY_ERRORS
from solvers.errors import UnreadableError, quote

_PATIENCE = 30


async def download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_PATIENCE):
            return await file.read()
    except DELIVERY_ERRORS as error:
        raise UnreadableError(
            f"Discord would not hand me {quote(file.filename)}. Send it again."
        ) from error
