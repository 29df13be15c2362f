"""The buttons under a SET board that go on with its game: hints and claims."""

import discord
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import claims as set_claims
from bot.cogs.sets import words
from bot.cogs.sets.boards import MAX_TAPPABLE, ClaimButton, RevealButton
from bot.cogs.sets.claims import CopyPickButton, PickButton
from bot.cogs.sets.edit_cog import BoardEdits
from bot.cogs.sets.posted import PostedBoards
from bot.ui.buttons import handles
from bot.ui.double_taps import allow_repeat
from bot.ui.interactions import clicked_message, is_own_message
from bot.ui.responder import Audience, Responder, send
from solvers.sets import solve


class Boards(commands.Cog):
    def __init__(self, posted: PostedBoards) -> None:
        self._posted = posted

    @handles(RevealButton)
    async def reveal(self, interaction: discord.Interaction, button: RevealButton) -> None:
        if not is_own_message(interaction):  # an onlooker's peek must not spoil the board
            Responder.of(interaction).audience = Audience.USER
        shown = await set_boards.unpack(button.board, interaction)
        await send(interaction, *set_boards.word(shown, solve.search(shown.board), button.reveal))

    @handles(ClaimButton)
    async def start_claim(self, interaction: discord.Interaction, button: ClaimButton) -> None:
        message = clicked_message(interaction)
        shown = await set_boards.unpack(button.board, interaction)
        self._posted.note(message, shown)
        await send(interaction, *set_claims.word_copy(shown, message.id))

    @handles(CopyPickButton)
    async def pick_on_copy(self, interaction: discord.Interaction, button: CopyPickButton) -> None:
        if len(button.letters) < 3:
            allow_repeat(interaction)
        latest = await self._posted.latest(button.message, interaction)
        if latest is None:
            await send(interaction, words.board_out_of_reach())
        elif latest.shown.fingerprint == button.fingerprint:
            copy = set_claims.word_copy(latest.shown, latest.message_id, button.letters)
            await send(interaction, *copy)
        elif 3 <= latest.shown.size <= MAX_TAPPABLE:
            reply, rows = set_claims.word_copy(latest.shown, latest.message_id)
            await send(interaction, words.after_a_change(reply), rows)
        else:
            await send(interaction, words.board_changed())

    @handles(PickButton)
    async def pick(self, interaction: discord.Interaction, button: PickButton) -> None:
        if len(button.letters) < 3:
            allow_repeat(interaction)
        shown = await set_boards.unpack(button.board, interaction)
        await send(interaction, *set_claims.word(shown, button.letters))


async def setup(bot: Kibitz) -> None:
    posted = PostedBoards()
    await bot.add_cog(Boards(posted))
    await bot.add_cog(BoardEdits(posted, bot.attachments, bot.workers, bot.stopwatch))
