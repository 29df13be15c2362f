"""A reply as one viewer is to see it: in their language and palette, and with players' names."""

from bot.locales import first_spoken
from bot.render.pictures import SetPicture
from bot.storage.names import Names
from bot.storage.preferences import Preferences
from bot.ui.names import mentioned, with_names
from bot.ui.payload import Payload, Rows
from bot.ui.reply import Reply


class Composer:
    def __init__(self, preferences: Preferences, names: Names) -> None:
        self._preferences = preferences
        self._names = names

    def language_of(self, user_id: int, locale: str) -> str:
        """What the user has chosen, or else what their Discord is set to."""
        return first_spoken(self._preferences.language_of_user(user_id), locale)

    async def language_in(self, guild_id: int | None, starters_language: str) -> str:
        """Of a message that a server shares: what a manager has chosen, or else its starter's."""
        chosen = (await self._preferences.of_server(guild_id)).language if guild_id else None
        return first_spoken(chosen, starters_language)

    async def for_user(
        self, user_id: int, reply: Reply, buttons: Rows = (), guild_id: int | None = None
    ) -> Payload:
        """`guild_id` is the server in which it is shown, whose nicknames it uses."""
        has_colours = isinstance(reply.picture, SetPicture)
        colour_blind = has_colours and (await self._preferences.of_user(user_id)).colour_blind
        return Payload.of(await self._named(guild_id, reply), buttons, colour_blind=colour_blind)

    async def for_guild(self, guild_id: int, reply: Reply, buttons: Rows = ()) -> Payload:
        has_colours = isinstance(reply.picture, SetPicture)
        colour_blind = has_colours and (await self._preferences.of_server(guild_id)).colour_blind
        return Payload.of(await self._named(guild_id, reply), buttons, colour_blind=colour_blind)

    async def _named(self, guild_id: int | None, reply: Reply) -> Reply:
        players = mentioned(reply)
        return with_names(reply, await self._names.of(guild_id, players)) if players else reply
