"""The least that a discord.py bot can cost: it answers one command with a ready 10 KB picture."""

import os
import sys
from io import BytesIO

import discord

from tests.support.redirected import redirect

PICTURE = os.urandom(10_000)

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def picture(interaction: discord.Interaction, text: str) -> None:
    await interaction.response.send_message(text, file=discord.File(BytesIO(PICTURE), "cards.png"))


if __name__ == "__main__":
    redirect(sys.argv[1])
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
