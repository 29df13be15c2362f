"""/maumau rules, and the buttons "We play …"."""

from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.maumau import house_words as words
from bot.cogs.maumau.house_rules import HouseRules, is_manager
from bot.cogs.maumau.options import BASE_CHOICES
from bot.cogs.maumau.rule_buttons import (
    WePlayButton,
    change_button,
    for_each_owner,
    overview_buttons,
)
from bot.locales import say
from bot.ui.answers import ask
from bot.ui.buttons import handles
from bot.ui.options import translated_choices
from bot.ui.responder import Audience, send
from bot.ui.subcommands import add_subcommand
from solvers.maumau.cards import Rank
from solvers.maumau.effects import Effect, with_effects_moved
from solvers.maumau.rules import RULE_SETS, Owner, Rules, SavedRules

_RANKS: dict[str, Rank | None] = {**{rank.value: rank for rank in Rank}, "none": None}
_RANK_CHOICES = [
    *(app_commands.Choice(name=rank.index, value=rank.value) for rank in Rank if rank < Rank.JACK),
    *translated_choices(
        locale_str("J"), locale_str("Q"), locale_str("K"), locale_str("A"), locale_str("none")
    ),
]


class _Options(NamedTuple):
    """What the command's options ask for."""

    base: str | None
    moves: dict[Effect, Rank | None]
    values: dict[str, int]
    """For fields of `Rules`."""
    reset: bool

    @property
    def sets_rules(self) -> bool:
        return bool(self.base or self.moves or self.values)

    def applied_to(self, saved: SavedRules, owner: Owner) -> Rules:
        kept = saved.with_rules(owner, None) if self.reset else saved
        start = RULE_SETS[self.base] if self.base else kept.starting_point(owner)
        effects = with_effects_moved(start.effects, self.moves)
        return start.changed_by(owner, effects=effects, **self.values)


class RulesCog(commands.Cog):
    def __init__(self, house_rules: HouseRules) -> None:
        self._house_rules = house_rules

    @app_commands.describe(
        base=locale_str("Start afresh from this game's rules"),
        wild=locale_str("The rank that goes on anything and names a suit"),
        draw_two=locale_str("The rank that makes the next player draw two"),
        skip=locale_str("The rank that makes the next player miss a turn"),
        reverse=locale_str("The rank that reverses the order of play"),
        wild_on_wild=locale_str("May a wild card go on a wild card?"),
        stacking=locale_str("May a penalty be passed on with a card of the same rank?"),
        say_mau=locale_str("Must Mau be said before the second-last card?"),
        dealt=locale_str("How many cards each player is dealt"),
        server=locale_str("True for the server's rules (needs Manage Server), False for yours"),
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
        server: bool | None = None,
        reset: bool = False,
    ) -> None:
        ranks = {
            Effect.WILD: wild,
            Effect.DRAW_2: draw_two,
            Effect.SKIP: skip,
            Effect.REVERSE: reverse,
        }
        values = {
            "wild_on_wild": wild_on_wild,
            "stacking": stacking,
            "say_mau": say_mau,
            "dealt": dealt,
        }
        options = _Options(
            base,
            {effect: _RANKS[text] for effect, text in ranks.items() if text},
            {name: value for name, value in values.items() if value is not None},
            reset,
        )
        named_owner = {True: Owner.SERVER, False: Owner.USER, None: None}[server]
        saved, may_manage = await self._house_rules.load(interaction), is_manager(interaction)
        if not (options.sets_rules or reset):
            overview = words.overview(saved, is_manager=may_manage)
            await send(interaction, overview, overview_buttons(saved, named_owner))
        elif owner := named_owner or _owner_for(options, saved, is_manager=may_manage):
            await self._apply(options, owner, interaction)
        else:
            choices = [
                (say(label), partial(self._apply, options, owner))
                for owner, label in words.OWNER_LABELS.items()
            ]
            await ask(interaction, words.whose_rules(), choices)

    async def _apply(
        self, options: _Options, owner: Owner, interaction: discord.Interaction
    ) -> None:
        saved = await self._house_rules.load(interaction)
        if options.sets_rules:
            rules = options.applied_to(saved, owner)
            await self._house_rules.save(interaction, owner, rules)
            await send(interaction, words.saved(rules, saved), [[change_button(owner)]])
        else:
            await self._house_rules.save(interaction, owner, None)
            buttons = overview_buttons(saved.with_rules(owner, None))
            await send(interaction, words.removed(owner, saved), buttons)

    @handles(WePlayButton)
    async def we_play(self, interaction: discord.Interaction, button: WePlayButton) -> None:
        """It may stand under an old answer or someone else's, so it replaces no saved rules."""
        saved = await self._house_rules.load(interaction)
        owner = button.owner or saved.owner_to_change(is_manager=is_manager(interaction))
        if owner is None:
            await send(interaction, words.whose_rules(), for_each_owner(button))
            return
        rules = RULE_SETS[button.game].changed_by(owner)
        existing = saved.server or saved.of(owner)
        if existing and existing != rules:
            await send(interaction, words.saved_already(existing), [[change_button(owner)]])
        else:
            await self._house_rules.save(interaction, owner, rules)
            await send(interaction, words.saved(rules, saved), [[change_button(owner)]])


def _owner_for(options: _Options, saved: SavedRules, *, is_manager: bool) -> Owner | None:
    """None if a manager has to choose. Before a reset, that is where there are two to remove."""
    if options.reset and saved.server and saved.own and is_manager:
        return None
    if not (options.sets_rules or saved.server):
        return Owner.USER
    return saved.owner_to_change(is_manager=is_manager)


async def setup(bot: Kibitz) -> None:
    cog = RulesCog(HouseRules(bot.preferences))
    await bot.add_cog(cog)
    description = locale_str("Show or change the house rules of your table")
    add_subcommand(bot.tree, "maumau", cog.rules, description, audience=Audience.USER)
