"""The buttons of a real table that leave its cards as they are: hints, claims and Move down."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.sets import screens, table_words
from bot.cogs.sets.screens import ClaimButton, HintButton, LetterButton, MoveDownButton
from bot.cogs.sets.table_changes import TableChanges
from bot.cogs.sets.tables import Tables
from bot.ui.buttons import handles
from bot.ui.responder import Audience, send


class TableButtons(commands.Cog):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @handles(HintButton)
    async def hint(self, interaction: discord.Interaction, button: HintButton) -> None:
        """Only the asker's hint shows on the table. Anyone else's would spoil it for all."""
        games = self._tables.games
        is_on_the_table = await self._tables.note_click(interaction, button.table)
        game = await games.load(button.table)
        if is_on_the_table and interaction.user.id == game.state.asker:
            await games.change(game.id, lambda table: replace(table, reveal=button.reveal))
        else:
            audience = Audience.USER if is_on_the_table else Audience.IN_PLACE
            await send(interaction, *screens.hint(game, button.reveal), audience)

    @handles(ClaimButton)
    async def start_claim(self, interaction: discord.Interaction, button: ClaimButton) -> None:
        is_on_the_table = await self._tables.note_click(interaction, button.table)
        game = await self._tables.games.load(button.table)
        audience = Audience.USER if is_on_the_table else Audience.IN_PLACE
        await send(interaction, *screens.letters(game), audience)

    @handles(LetterButton)
    async def pick(self, interaction: discord.Interaction, button: LetterButton) -> None:
        game = await self._tables.games.load(button.table)
        if button.changes == game.state.changes:
            await send(interaction, *screens.letters(game, button.picks))
        else:
            await send(interaction, *screens.letters(game, news=table_words.changed_meanwhile()))

    @handles(MoveDownButton)
    async def move_down(self, interaction: discord.Interaction, button: MoveDownButton) -> None:
        await self._tables.note_click(interaction, button.table)
        await self._tables.games.load(button.table)
        await self._tables.live[button.table].move_board_down()


async def setup(bot: Kibitz) -> None:
    tables = Tables(bot)
    await bot.add_cog(tables)
    await bot.add_cog(TableButtons(tables))
    await bot.add_cog(TableChanges(tables, bot.attachments, bot.workers))
