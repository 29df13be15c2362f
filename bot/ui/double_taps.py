"""Telling a thumb that bounced from a second tap that was meant."""

import discord
from cachetools import LRUCache

from bot.ui.interactions import button_labels, clicked_message

_MOST_USERS = 1000


class DoubleTaps:
    def __init__(self) -> None:
        self.seconds = 0.4
        self._last: LRUCache[int, tuple[object, float]] = LRUCache(_MOST_USERS)

    def is_repeat(self, interaction: discord.Interaction) -> bool:
        """By Discord's timestamps, since taps may reach the bot together after a delay."""
        message, now = clicked_message(interaction), interaction.created_at.timestamp()
        # The label stays the same when a new card, with a new id, is dealt under the thumb.
        # A button that has left the message meanwhile has only its id.
        custom_id = interaction.custom_id or ""
        button = message.id, button_labels(message).get(custom_id, custom_id)
        last_button, then = self._last.get(interaction.user.id, (None, 0))
        if button == last_button and abs(now - then) < self.seconds:
            return True
        self._last[interaction.user.id] = button, now
        return False
