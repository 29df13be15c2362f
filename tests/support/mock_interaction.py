"""A mocked interaction that refuses whatever Discord would refuse."""

import asyncio
from unittest.mock import Mock

import discord
from discord import app_commands

from tests.support.messages import Shown, check_form


class Conversation:
    """What the user gets to see of one interaction."""

    def __init__(self):
        self.first_answer = None
        self.original = None
        self.followups = []
        self.form = None
        self._private = False
        self._thinking = False
        self._deleted = False

    @property
    def last(self):
        return self.followups[-1] if self.followups else self.original

    def _answer(self, kind):
        assert self.first_answer is None, "a second first answer"
        self.first_answer = kind

    async def send_message(self, *, view, files, ephemeral):
        self._answer("message")
        self._private = ephemeral
        self.original = _shown(view, files, ephemeral)

    async def edit_message(self, *, view, attachments):
        self._answer("edit")
        self.original = _shown(view, attachments, False)

    async def defer(self, *, ephemeral=False, thinking=False):
        self._answer("thinking" if thinking else "acknowledged")
        self._thinking = thinking
        self._private = ephemeral

    async def send_modal(self, modal):
        self._answer("form")
        self.form = check_form(modal.to_dict())

    async def edit_original(self, *, view, attachments):
        assert self.first_answer, "an edit before the first answer"
        assert not self._deleted, "an edit of a deleted message"
        self._thinking = False
        self.original = _shown(view, attachments, self._private)
        return _receipt(discord.InteractionMessage, 0, self._private)

    async def delete_original(self):
        assert self.first_answer, "a deletion before the first answer"
        self._deleted = True
        self.original = None

    async def follow_up(self, *, view, files, ephemeral, allowed_mentions, wait):
        assert allowed_mentions.to_dict()["parse"] == [], "mentions that ping"
        assert self.first_answer, "a follow-up before the first answer"
        assert not self._thinking, "a follow-up in place of the placeholder"
        self.followups.append(_shown(view, files, ephemeral))
        return _receipt(discord.WebhookMessage, len(self.followups), ephemeral)


def _receipt(kind, message_id, private):
    return Mock(spec_set=kind, id=message_id, flags=discord.MessageFlags(ephemeral=private))


def _shown(view, files, private):
    contents = {file.filename: file.fp.read() for file in files}
    return Shown(view.to_components(), contents, private).check_limits()


def strict_interaction(bot, command=None, options=(), locale="en-US"):
    seen = Conversation()
    interaction = Mock(spec_set=discord.Interaction)
    interaction.configure_mock(
        client=bot,
        command=command,
        channel_id=None,
        extras={},
        guild_id=None,
        locale=discord.Locale(locale),
        message=None,
        user=Mock(spec_set=discord.User, id=1, display_name="north"),
        type=discord.InteractionType.application_command,
        response=Mock(
            spec_set=discord.InteractionResponse,
            send_message=seen.send_message,
            edit_message=seen.edit_message,
            defer=seen.defer,
            send_modal=seen.send_modal,
        ),
        followup=Mock(spec_set=discord.Webhook, send=seen.follow_up),
        edit_original_response=seen.edit_original,
        delete_original_response=seen.delete_original,
    )
    given = [
        {"name": name, "type": command.get_parameter(name).type.value, "value": value}
        for name, value in dict(options).items()
    ]
    interaction.namespace = app_commands.Namespace(interaction, {}, given)
    return interaction, seen


async def invoke(bot, command, /, *, locale="en-US", **options):
    """As discord.py's tree does it: the bot admits the command, runs it and handles its errors."""
    interaction, seen = strict_interaction(bot, command, options, locale)

    async def call():
        try:
            if await bot.tree.interaction_check(interaction):
                await command._invoke_with_namespace(interaction, interaction.namespace)
        except app_commands.AppCommandError as error:
            await bot.tree.on_error(interaction, error)

    await asyncio.create_task(call())
    assert seen.first_answer, "silence"
    return seen


async def ask(bot, name, /, **options):
    command = next(each for each in bot.tree.walk_commands() if each.qualified_name == name)
    return await invoke(bot, command, **options)
