"""Files that users send."""

import discord

from bot.ui.exchange import DELIVERY_ERRORS
from solvers.errors import UnreadableError, quote


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DELIVERY_ERRORS as error:
        raise UnreadableError(
            f"Discord would not hand me {quote(file.filename)}. Send it again."
        ) from error
