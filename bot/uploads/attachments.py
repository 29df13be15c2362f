"""Files that users send, as text or as the cards in a photo."""

import discord

from bot.locales import _
from bot.runtime.workers import Workers
from bot.ui.delivery import DELIVERY_ERRORS
from bot.ui.rate_limit import RateLimit
from bot.uploads.decoding import check_text_size, decode
from bot.vision import files, require_extra, worker
from solvers.errors import UnreadableError
from solvers.messages import quote
from solvers.reading.clean import MAX_BYTES
from solvers.sets.arrangement import Arrangement


class Attachments:
    """This does not defer the interaction, since a deferred answer costs the channel an edit."""

    def __init__(self, workers: Workers, photo_limit: RateLimit) -> None:
        self._workers = workers
        self._photo_limit = photo_limit

    async def read(
        self, interaction: discord.Interaction, file: discord.Attachment
    ) -> str | Arrangement:
        if file.size > MAX_BYTES:  # it can only be a photo, and waits its turn to be fetched
            return await self.read_photo(interaction, file)
        data = await _download(file)
        if files.is_photo(data):
            return await self.read_photo(interaction, file, data)
        return decode(data)

    async def read_photo(
        self, interaction: discord.Interaction, file: discord.Attachment, data: bytes = b""
    ) -> Arrangement:
        async def fetch() -> bytes:
            photo = data or await _download(file)
            if not files.is_photo(photo):
                check_text_size(photo)
            return photo

        files.check_size(file.size)
        self._photo_limit.spend(interaction.user.id)
        require_extra()
        return await self._workers.run_on_download(interaction.user.id, worker.read_photo, fetch)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DELIVERY_ERRORS as error:
        raise UnreadableError(
            _("Discord would not hand me {file}. Send it again.", file=quote(file.filename))
        ) from error
