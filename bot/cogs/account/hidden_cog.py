"""In /settings, a manager hides members from the server's standings and posts."""

import math
from typing import Any

import discord
from discord import ButtonStyle, ui
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.account import words
from bot.locales import _
from bot.storage import hidden
from bot.storage.database import Database
from bot.storage.names import Names
from bot.ui.buttons import Button, handles
from bot.ui.forms import Field, Form, submitted_values
from bot.ui.interactions import managed_guild_id
from bot.ui.responder import send

_PAGE = 10


class HiddenPageButton(Button, id="hidden:page:{page}"):
    page: int = 0


class HideButton(Button, id="hidden:set:{member}:{is_hidden}:{page}"):
    """The id holds the value to set, so a double tap does not undo itself."""

    member: int
    is_hidden: bool
    page: int


class PickMemberButton(Button, id="hidden:pick", opens_form=True):
    pass


class MemberForm(Form, id="hidden:form:{unique}"):
    pass


class HiddenMembers(commands.Cog):
    """Discord's own list lacks those who have left or are banned, so the players are listed too."""

    def __init__(self, database: Database, names: Names) -> None:
        self._database = database
        self._names = names

    @handles(HiddenPageButton)
    async def turn_page(self, interaction: discord.Interaction, button: HiddenPageButton) -> None:
        await self._show(interaction, button.page)

    @handles(HideButton)
    async def change(self, interaction: discord.Interaction, button: HideButton) -> None:
        guild_id = managed_guild_id(interaction)
        async with self._database.transaction() as transaction:
            if button.is_hidden:
                await hidden.hide(transaction, guild_id, button.member)
            else:
                await hidden.let_back(transaction, guild_id, button.member)
        await self._show(interaction, button.page, just_changed=button.member)

    @handles(PickMemberButton)
    async def ask_for_member(
        self, interaction: discord.Interaction, button: PickMemberButton
    ) -> None:
        managed_guild_id(interaction)
        select: ui.UserSelect[Any] = ui.UserSelect(custom_id="member", required=True)
        field: Field = ui.Label(text=_("Who is to be hidden?"), component=select)
        await MemberForm().open(interaction, _("Hide a member"), [field])

    @handles(MemberForm)
    async def hide_picked(self, interaction: discord.Interaction, form: MemberForm) -> None:
        member = int(submitted_values(interaction)["member"])
        await self.change(interaction, HideButton(member, is_hidden=True, page=0))

    async def _show(
        self, interaction: discord.Interaction, page: int, just_changed: int | None = None
    ) -> None:
        guild_id = managed_guild_id(interaction)
        async with self._database.transaction() as transaction:
            hidden_ones = await hidden.members(transaction, guild_id)
            players = await hidden.players(transaction, guild_id)
        # A tap moves no button, or else a second tap would be on someone else.
        others = (hidden_ones | {just_changed} if just_changed else hidden_ones) - players
        everyone = [*sorted(players), *sorted(others)]
        pages = max(1, math.ceil(len(everyone) / _PAGE))
        page = min(max(page, 0), pages - 1)
        listed = everyone[page * _PAGE : (page + 1) * _PAGE]
        names = await self._names.of(guild_id, set(listed))

        def switch(member: int) -> ui.Button[Any]:
            name, is_hidden = names.get(member, member), member in hidden_ones
            button = HideButton(member, not is_hidden, page)
            if is_hidden:
                return button.labelled(_("Let back {name}", name=name), ButtonStyle.success)
            return button.labelled(_("Hide {name}", name=name))

        controls = [PickMemberButton().labelled(_("Pick a member"), ButtonStyle.primary)]
        if pages > 1:
            back, forward = HiddenPageButton(page - 1), HiddenPageButton(page + 1)
            controls.append(back.labelled(_("Previous"), disabled=page == 0))
            controls.append(forward.labelled(_("Next"), disabled=page == pages - 1))
        switches = discord.utils.as_chunks((switch(member) for member in listed), 2)
        unnamed = [member for member in listed if member not in names]
        await send(
            interaction, words.hidden_members(len(hidden_ones), unnamed), [*switches, controls]
        )


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(HiddenMembers(bot.database, bot.names))
