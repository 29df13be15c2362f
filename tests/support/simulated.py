"""The whole bot under SimCord, in a server with three members."""

import discord

from tests.support.messages import Shown


def shown(message):
    """Of a message in SimCord's answer to an interaction, or in a channel's history."""
    components = [part if isinstance(part, dict) else part.to_dict() for part in message.components]
    return Shown(components, private=message.flags.ephemeral)


def answer(result):
    assert result.acknowledged, "silence"
    return shown(message_of(result))


def message_of(result):
    """The message that answers an interaction."""
    return result.followups[-1] if result.followups else result.response


class Server:
    def __init__(self, env, make_bot):
        self.env = env
        self._make_bot = make_bot
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        managing = discord.Permissions(manage_guild=True, manage_messages=True)
        moderators = self.guild.create_role("Moderators", permissions=managing)
        self.north = self.guild.add_member(env.create_user("north"))
        self.south = self.guild.add_member(env.create_user("south"))
        self.moderator = self.guild.add_member(env.create_user("moderator"), roles=[moderators])

    async def ask(self, name, /, by=None, **options):
        return await (by or self.north).slash(self.channel, name, **options)

    async def click(self, message, label, by=None):
        result = await (by or self.north).click(message, label=label)
        assert result.acknowledged, "an unanswered click"
        return result

    async def restart(self):
        await self.env.restart_bot(self._make_bot())
