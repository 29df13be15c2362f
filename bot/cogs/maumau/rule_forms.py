"""The menus and tick boxes that change house rules, and what a submission of each changes."""

from collections.abc import Collection, Mapping

import discord
from discord import ui

from bot.cogs.maumau.rule_words import no_finishing
from bot.locales import _, ngettext, say
from bot.ui.forms import Field
from solvers.maumau.cards import Rank
from solvers.maumau.effects import Effect, with_effect
from solvers.maumau.names import one, word
from solvers.maumau.rules import BASIC, LOWEST_RANKS, Rules
from solvers.messages import Message

Choices = Mapping[str, list[str]]
"""By each field's id, the values that were chosen or ticked."""
Changes = dict[str, object]
"""New values for fields of `Rules`."""

_ORDINARY = "ordinary"
_EFFECTS = {
    Effect.WILD: Message("It is wild and names a suit"),
    Effect.SKIP: Message("The next player misses a turn"),
    Effect.REVERSE: Message("The order of play is reversed"),
    Effect.PLAY_AGAIN: Message("You play again"),
}
_SWITCHES = {
    "wild_on_wild": Message("A wild card may go on a wild card"),
    "stacking": Message("The same rank passes a penalty on"),
    "play_after_penalty": Message("You still take your turn after drawing a penalty"),
    "draw_until_fits": Message("You draw until a card fits"),
    "say_mau": Message("You have to say Mau before your second-last card"),
}


def rank_label(rank: Rank) -> str:
    return rank.index if rank < Rank.JACK else say(word(rank)).capitalize()


def rank_fields(rules: Rules, rank: Rank) -> list[Field]:
    effects = {_ORDINARY: _("Nothing special")} | {each.value: _described(each) for each in Effect}
    question = _("What does {a_rank} do?", a_rank=one(rank))
    barred = {rank.value: no_finishing(rank)}
    return [
        _menu("effect", question, effects, rules.effects.get(rank, _ORDINARY)),
        _tick_boxes("no_finish_on", _("At the end"), barred, _barred_ranks(rules)),
    ]


def rank_changes(rules: Rules, rank: Rank, choices: Choices) -> Changes:
    (chosen,) = choices["effect"]
    effect = None if chosen == _ORDINARY else Effect(chosen)
    return {
        "effects": with_effect(rules.effects, rank, effect),
        "no_finish_on": (rules.no_finish_on - {rank}) | set(map(Rank, choices["no_finish_on"])),
    }


def switch_fields(rules: Rules) -> list[Field]:
    switches = {name: say(label) for name, label in _SWITCHES.items()}
    ticked = [name for name in switches if getattr(rules, name)]
    ranks = _options({rank.value: rank_label(rank) for rank in rules.ranks}, _barred_ranks(rules))
    barred: ui.Select[ui.Modal] = ui.Select(
        custom_id="no_finish_on",
        placeholder=_("None"),
        options=ranks,
        min_values=0,
        max_values=len(ranks),
        required=False,
    )
    return [
        _tick_boxes("switches", _("Tick what holds at your table"), switches, ticked),
        ui.Label(text=_("Which cards may not be your last?"), component=barred),
    ]


def switch_changes(choices: Choices) -> Changes:
    switches: Changes = {name: name in choices["switches"] for name in _SWITCHES}
    return switches | {"no_finish_on": frozenset(map(Rank, choices["no_finish_on"]))}


def deck_fields(rules: Rules) -> list[Field]:
    decks = {
        lowest.value: _("{size} cards, from {lowest} to ace", size=size, lowest=word(lowest))
        for size, lowest in LOWEST_RANKS.items()
    }
    current = f"{rules.dealt} {rules.dealt_to_two}"
    deals = {f"{each} {each}": str(each) for each in range(1, BASIC.most_dealt + 1)}
    if current not in deals:
        uneven = _("{dealt}, or {more} if two play", dealt=rules.dealt, more=rules.dealt_to_two)
        deals = {current: uneven} | deals
    return [
        _menu("lowest", _("Which deck do you use?"), decks, rules.lowest.value),
        _menu("dealt", _("How many cards is each player dealt?"), deals, current),
    ]


def deck_changes(choices: Choices) -> Changes:
    (lowest,), (deal,) = choices["lowest"], choices["dealt"]
    dealt, dealt_to_two = map(int, deal.split())
    return {"lowest": Rank(lowest), "dealt": dealt, "dealt_to_two": dealt_to_two}


def _described(effect: Effect) -> str:
    if effect.penalty:
        return ngettext(
            "The next player draws {count} card",
            "The next player draws {count} cards",
            effect.penalty,
        )
    return say(_EFFECTS[effect])


def _barred_ranks(rules: Rules) -> list[str]:
    return [rank.value for rank in rules.no_finish_on]


def _options(labels: Mapping[str, str], chosen: Collection[str]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=label, value=value, default=value in chosen)
        for value, label in labels.items()
    ]


def _menu(name: str, question: str, labels: Mapping[str, str], chosen: str) -> Field:
    menu: ui.Select[ui.Modal] = ui.Select(custom_id=name, options=_options(labels, [chosen]))
    return ui.Label(text=question, component=menu)


def _tick_boxes(
    name: str, heading: str, labels: Mapping[str, str], ticked: Collection[str]
) -> Field:
    options = [
        discord.CheckboxGroupOption(label=label, value=value, default=value in ticked)
        for value, label in labels.items()
    ]
    boxes: ui.CheckboxGroup[ui.Modal] = ui.CheckboxGroup(
        custom_id=name, options=options, required=False, min_values=0, max_values=len(options)
    )
    return ui.Label(text=heading, component=boxes)
