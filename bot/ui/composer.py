"""A reply as one viewer is to see it."""

from bot.replies.pictures import SetPicture
from bot.replies.reply import Reply
from bot.storage.preferences import Preferences
from bot.ui.payload import Payload, Rows


class Composer:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    async def for_user(self, user_id: int, reply: Reply, buttons: Rows = ()) -> Payload:
        has_colours = isinstance(reply.picture, SetPicture)
        colour_blind = has_colours and (await self._preferences.of_user(user_id)).colour_blind
        return Payload.of(reply, buttons, colour_blind=colour_blind)

    async def for_server(self, guild_id: int, reply: Reply, buttons: Rows = ()) -> Payload:
        has_colours = isinstance(reply.picture, SetPicture)
        colour_blind = has_colours and (await self._preferences.of_server(guild_id)).colour_blind
        return Payload.of(reply, buttons, colour_blind=colour_blind)
