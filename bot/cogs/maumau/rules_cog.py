"""/maumau rules."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.maumau import rule_words as words
from bot.storage.preferences import Preferences
from bot.ui.interactions import home_server, managed_server
from bot.ui.options import choices
from bot.ui.responder import Audience, send
from bot.ui.subcommands import add_subcommand
from solvers.maumau.cards import Rank
from solvers.maumau.rules import MAUMAU, RULE_SETS, Owner, Rules

_RANKS: dict[str, Rank | None] = {**{rank.value: rank for rank in Rank}, "none": None}
_RANK_CHOICES = [
    app_commands.Choice(name=rank.index if rank else text, value=text)
    for text, rank in _RANKS.items()
]


class HouseRules(commands.Cog):
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @app_commands.describe(
        base="Start afresh from these rules. maumau (default) has 32 cards, and the others 52",
        wild="The rank that goes on anything and names a suit",
        draw_two="The rank that makes the next player draw two",
        skip="The rank that makes the next player miss a turn",
        reverse="The rank that reverses the order of play",
        wild_on_wild="May a wild card go on a wild card?",
        stacking="May a draw-two be passed on with another?",
        say_mau="Must Mau be said before the second-last card?",
        dealt="How many cards each player is dealt",
        server="Change this server's rules and not your own. Needs Manage Server",
        reset="Remove the saved rules",
    )
    @app_commands.choices(
        base=choices(RULE_SETS),
        wild=_RANK_CHOICES,
        draw_two=_RANK_CHOICES,
        skip=_RANK_CHOICES,
        reverse=_RANK_CHOICES,
    )
    async def rules(
        self,
        interaction: discord.Interaction,
        base: str | None = None,
        wild: str | None = None,
        draw_two: str | None = None,
        skip: str | None = None,
        reverse: str | None = None,
        wild_on_wild: bool | None = None,
        stacking: bool | None = None,
        say_mau: bool | None = None,
        dealt: app_commands.Range[int, 1, 52] | None = None,
        server: bool = False,
        reset: bool = False,
    ) -> None:
        ranks = {"wild": wild, "draw_two": draw_two, "skip": skip, "reverse": reverse}
        others = {
            "wild_on_wild": wild_on_wild,
            "stacking": stacking,
            "say_mau": say_mau,
            "dealt": dealt,
        }
        changes: dict[str, Any] = {role: _RANKS[text] for role, text in ranks.items() if text}
        changes |= {name: value for name, value in others.items() if value is not None}
        owner, held = Owner.SERVER if server else Owner.USER, await self._held(interaction)
        if base or changes:
            start = RULE_SETS[base] if base else (not reset and held[owner]) or MAUMAU
            held[owner] = new = start.changed_by(owner, **changes)
            await self._save(interaction, owner, new)
            reply = words.saved(new, *held.values())
        elif reset:
            held[owner] = None
            await self._save(interaction, owner, None)
            reply = words.removed(owner, *held.values())
        else:
            reply = words.overview(*held.values(), is_in_a_server=bool(home_server(interaction)))
        await send(interaction, reply)

    async def _held(self, interaction: discord.Interaction) -> dict[Owner, Rules | None]:
        own, server = await self._preferences.stored(interaction.user.id, home_server(interaction))
        return {Owner.USER: own.house_rules, Owner.SERVER: server.house_rules if server else None}

    async def _save(
        self, interaction: discord.Interaction, owner: Owner, rules: Rules | None
    ) -> None:
        if owner is Owner.USER:
            await self._preferences.change_user(interaction.user.id, house_rules=rules)
        else:
            await self._preferences.change_server(managed_server(interaction), house_rules=rules)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(cog := HouseRules(bot.preferences))
    description = "Show or save the house rules of your table"
    add_subcommand(bot.tree, "maumau", cog.rules, description, audience=Audience.USER)
