"""/stats, /settings and /privacy."""

from typing import TYPE_CHECKING, Self

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import PRIVATE
from bot.replies import players as words
from bot.ui.buttons import Button
from bot.ui.context import home_server, store
from bot.ui.responder import Responder, send
from solvers.errors import MoveError

if TYPE_CHECKING:
    from bot.client import Kibitz


class SettingButton(
    Button,
    template=r"setting:(?P<owner>user|server):(?P<name>colour_blind|turn_pings):(?P<on>[01])",
):
    @classmethod
    def of(cls, owner: str, name: str, label: str, *, is_on: bool) -> Self:
        """The id holds the value to set, so a double tap does not undo itself."""
        style = discord.ButtonStyle.success if is_on else discord.ButtonStyle.secondary
        return cls(
            f"setting:{owner}:{name}:{int(not is_on)}",
            f"{label}: {'on' if is_on else 'off'}",
            style,
        )

    async def press(self, interaction: discord.Interaction) -> None:
        preferences, server = store(interaction).preferences, home_server(interaction)
        change = {self.fields["name"]: self.fields["on"] == "1"}
        if self.fields["owner"] == "user":
            await preferences.change_user(interaction.user.id, **change)
        elif server and interaction.permissions.manage_guild:
            await preferences.change_server(server, **change)
        else:
            raise MoveError("That needs the Manage Server permission.")
        Responder.of(interaction).replaces = True
        await _show_settings(interaction)


class DeleteButton(Button, template="privacy:delete"):
    async def press(self, interaction: discord.Interaction) -> None:
        Responder.of(interaction).replaces = True
        await store(interaction).erase_user(interaction.user.id)
        await send(interaction, words.DELETED)


async def _show_settings(interaction: discord.Interaction) -> None:
    own, server = await store(interaction).preferences.stored(
        interaction.user.id, home_server(interaction)
    )
    buttons = [
        SettingButton.of("user", "colour_blind", "Colour-blind", is_on=own.colour_blind),
        SettingButton.of("user", "turn_pings", "Turn pings", is_on=own.turn_pings),
    ]
    if server and interaction.permissions.manage_guild:
        buttons.append(
            SettingButton.of(
                "server", "colour_blind", "Server colour-blind", is_on=server.colour_blind
            )
        )
    await send(interaction, words.settings(own, server), [buttons], private=True)


class Players(commands.Cog):
    privacy = app_commands.Group(name="privacy", description="What Kibitz holds on you")

    @app_commands.command(description="Your games, wins and best times")
    @app_commands.describe(private=PRIVATE)
    async def stats(self, interaction: discord.Interaction, private: bool = False) -> None:
        player, saved = interaction.user.id, store(interaction)
        today = await saved.dailies.today(interaction.guild_id)
        records, dailies = await saved.records(player), await saved.standings.history(player, today)
        await send(interaction, words.stats(player, records, dailies), private=private)

    @app_commands.command(
        description="The colour-blind palette, and pings for your turn", extras={"private": True}
    )
    async def settings(self, interaction: discord.Interaction) -> None:
        await _show_settings(interaction)

    @privacy.command(
        description="Get everything Kibitz holds on you, as a file", extras={"private": True}
    )
    async def export(self, interaction: discord.Interaction) -> None:
        data = await store(interaction).export_user(interaction.user.id)
        await send(interaction, words.export(data), private=True)

    @privacy.command(description="Delete everything Kibitz holds on you", extras={"private": True})
    async def delete(self, interaction: discord.Interaction) -> None:
        confirm = DeleteButton("privacy:delete", "Delete everything", discord.ButtonStyle.danger)
        await send(interaction, words.CONFIRM_DELETION, [[confirm]], private=True)


async def setup(bot: "Kibitz") -> None:
    bot.router.register(SettingButton, DeleteButton)
    await bot.add_cog(Players())
