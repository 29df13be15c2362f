"""/maumau rules."""

from typing import Any

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.maumau import rule_words as words
from bot.cogs.maumau.buttons import ShareRulesButton, WePlayButton, we_play_buttons
from bot.cogs.maumau.options import BASE_CHOICES, load_saved_rules
from bot.locales import _
from bot.storage.preferences import Preferences
from bot.ui.buttons import handles
from bot.ui.interactions import installed_guild_id, managed_guild_id
from bot.ui.options import translated_choices
from bot.ui.responder import Audience, send
from bot.ui.subcommands import add_subcommand
from solvers.errors import MoveError
from solvers.maumau.cards import Rank
from solvers.maumau.rules import RULE_SETS, Owner, Rules, SavedRules

_RANKS: dict[str, Rank | None] = {**{rank.value: rank for rank in Rank}, "none": None}
_RANK_CHOICES = [
    *(app_commands.Choice(name=rank.index, value=rank.value) for rank in Rank if rank < Rank.JACK),
    *translated_choices(
        locale_str("J"), locale_str("Q"), locale_str("K"), locale_str("A"), locale_str("none")
    ),
]


class HouseRules(commands.Cog):
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @app_commands.describe(
        base=locale_str("Start afresh from these rules. maumau has 32 cards, and the others 52"),
        wild=locale_str("The rank that goes on anything and names a suit"),
        draw_two=locale_str("The rank that makes the next player draw two"),
        skip=locale_str("The rank that makes the next player miss a turn"),
        reverse=locale_str("The rank that reverses the order of play"),
        wild_on_wild=locale_str("May a wild card go on a wild card?"),
        stacking=locale_str("May a draw-two be passed on with another?"),
        say_mau=locale_str("Must Mau be said before the second-last card?"),
        dealt=locale_str("How many cards each player is dealt"),
        server=locale_str("Change this server's rules and not your own. Needs Manage Server"),
        reset=locale_str("Remove the saved rules"),
    )
    @app_commands.choices(
        base=BASE_CHOICES,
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
        owner = Owner.SERVER if server else Owner.USER
        before = await self._saved_rules(interaction)
        after = before.with_rules(owner, None) if reset else before
        if base or changes:
            start = RULE_SETS[base] if base else after.starting_point(owner)
            rules = start.changed_by(owner, **changes)
            after = after.with_rules(owner, rules)
            await self._save(interaction, owner, rules)
            reply = words.saved(rules, after)
        elif reset:
            await self._save(interaction, owner, None)
            if after == before:
                reply = words.nothing_to_remove(owner, after)
            else:
                reply = words.removed(owner, after)
        else:
            reply = words.overview(
                after, is_in_a_server=installed_guild_id(interaction) is not None
            )

        if server and not reset and installed_guild_id(interaction) and after.own_can_be_shared:
            share = ShareRulesButton().labelled(_("Share my rules"), ButtonStyle.primary)
            await send(interaction, words.offering_to_share(reply), [[share]])
        elif not (server or reset or after.own or after.server):
            await send(interaction, reply, [we_play_buttons()])
        else:
            await send(interaction, reply)

    @handles(WePlayButton)
    async def we_play(self, interaction: discord.Interaction, button: WePlayButton) -> None:
        """It may stand under an old answer or someone else's, so it replaces no saved rules."""
        saved, rules = await self._saved_rules(interaction), button.rules.changed_by(Owner.USER)
        if (saved.own or saved.server) and saved.own != rules:
            await send(interaction, words.saved_already(saved, button.rules))
            return
        await self._save(interaction, Owner.USER, rules)
        await send(interaction, words.saved(rules, saved.with_rules(Owner.USER, rules)))

    @handles(ShareRulesButton)
    async def share(self, interaction: discord.Interaction, button: ShareRulesButton) -> None:
        saved = await self._saved_rules(interaction)
        if saved.own is None:
            raise MoveError(_("You have no house rules of your own any more."))
        rules = saved.own.changed_by(Owner.SERVER)
        await self._save(interaction, Owner.SERVER, rules)
        await send(interaction, words.saved(rules, saved.with_rules(Owner.SERVER, rules)))

    async def _saved_rules(self, interaction: discord.Interaction) -> SavedRules:
        return await load_saved_rules(self._preferences, interaction)

    async def _save(
        self, interaction: discord.Interaction, owner: Owner, rules: Rules | None
    ) -> None:
        if owner is Owner.USER:
            await self._preferences.change_user(interaction.user.id, house_rules=rules)
        else:
            await self._preferences.change_server(managed_guild_id(interaction), house_rules=rules)


async def setup(bot: Kibitz) -> None:
    cog = HouseRules(bot.preferences)
    await bot.add_cog(cog)
    description = locale_str("Show or save the house rules of your table")
    add_subcommand(bot.tree, "maumau", cog.rules, description, audience=Audience.USER)
