"""What each posted board holds now, for the private messages that were opened from it."""

import logging
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.cogs.sets.boards import ShownBoard, board_in
from bot.ui.delivery import DELIVERY_ERRORS
from bot.ui.interactions import own_channel

log = logging.getLogger(__name__)

_MOST_BOARDS = 1000


class PostedBoard(NamedTuple):
    message_id: int
    shown: ShownBoard
    asker: int | None
    """The user whose edits change this message. Anyone else's make a new one."""


class PostedBoards:
    """Cards are never stored, so after a restart a board is read back from its channel."""

    def __init__(self) -> None:
        self._boards: LRUCache[int, PostedBoard] = LRUCache(_MOST_BOARDS)

    def note(self, message: discord.Message, shown: ShownBoard) -> None:
        self.note_change(message.id, PostedBoard(message.id, shown, _asker_of(message)))

    def note_change(self, message_id: int, board: PostedBoard) -> None:
        """The board of this message has become `board`, in the same message or in a later one."""
        self._boards[message_id] = self._boards[board.message_id] = board

    async def latest(self, message_id: int, interaction: discord.Interaction) -> PostedBoard | None:
        """None if the board is out of reach, as a private one is after a restart."""
        if message_id not in self._boards:
            await self._read_back(message_id, interaction)
        return self.remembered(message_id)

    def remembered(self, message_id: int) -> PostedBoard | None:
        board = self._boards.get(message_id)
        while board and board.message_id != message_id:
            message_id = board.message_id
            board = self._boards.get(message_id)
        return board

    async def _read_back(self, message_id: int, interaction: discord.Interaction) -> None:
        channel_id = own_channel(interaction)
        if not (channel_id and message_id):
            return
        channel = interaction.client.get_partial_messageable(channel_id)
        try:
            message = await channel.fetch_message(message_id)
        except DELIVERY_ERRORS as error:
            log.debug("A board is out of reach: %s", error)
            return
        shown = await board_in(message, interaction.client)
        if message_id not in self._boards:  # or else it was edited while we waited
            self.note(message, shown)


def _asker_of(message: discord.Message) -> int | None:
    asked = message.interaction_metadata
    return asked.user.id if asked else None
