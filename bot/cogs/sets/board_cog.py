"""The buttons under a SET board that go on with its game: hints, claims and the next photo."""

import discord
from discord import ui
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import claims as set_claims
from bot.cogs.sets.boards import ClaimButton, NewPhotoButton, RevealButton, ShownBoard
from bot.cogs.sets.claims import PickButton
from bot.cogs.sets.words import Reveal
from bot.ui.buttons import handles
from bot.ui.double_taps import allow_repeat
from bot.ui.forms import Field, Form, submitted_file
from bot.ui.interactions import clicked_message, is_own_message
from bot.ui.responder import Audience, Responder, send
from bot.uploads.attachments import Attachments
from solvers.sets import solve


class PhotoForm(Form, id="set:photo-form:{unique}", audience=Audience.CHANNEL):
    pass


class Boards(commands.Cog):
    def __init__(self, attachments: Attachments) -> None:
        self._attachments = attachments

    @handles(RevealButton)
    async def reveal(self, interaction: discord.Interaction, button: RevealButton) -> None:
        if not is_own_message(interaction):  # an onlooker's peek must not spoil the board
            Responder.of(interaction).audience = Audience.USER
        shown = await set_boards.unpack(button.board, interaction)
        await send(interaction, *set_boards.word(shown, solve.search(shown.board), button.reveal))

    @handles(ClaimButton)
    async def start_claim(self, interaction: discord.Interaction, button: ClaimButton) -> None:
        shown = await set_boards.unpack(button.board, interaction)
        await send(interaction, *set_claims.word(shown))

    @handles(PickButton)
    async def pick(self, interaction: discord.Interaction, button: PickButton) -> None:
        if len(button.letters) < 3:
            allow_repeat(interaction)
        shown = await set_boards.unpack(button.board, interaction)
        await send(interaction, *set_claims.word(shown, button.letters))

    @handles(NewPhotoButton)
    async def ask_for_photo(self, interaction: discord.Interaction, _: NewPhotoButton) -> None:
        field: Field = ui.Label(
            text="The table, or three cards to check",
            description="Shoot from above, with every card whole in the frame.",
            component=ui.FileUpload(custom_id="photo"),
        )
        await PhotoForm().open(interaction, "New photo", [field])

    @handles(PhotoForm)
    async def take_photo(self, interaction: discord.Interaction, _: PhotoForm) -> None:
        """As a new message, since claims and talk may have pushed the last board out of sight."""
        if clicked_message(interaction).flags.ephemeral:
            Responder.of(interaction).audience = Audience.USER
        file = submitted_file(interaction)
        shown = ShownBoard.of_photo(await self._attachments.read_photo(interaction, file))
        await send(interaction, *set_boards.word(shown, solve.search(shown.board), Reveal.COUNT))


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Boards(bot.attachments))
