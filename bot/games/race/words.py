"""The words of a SET race: the board for all, and the slip that tells one player their picks."""

import math
from collections.abc import Sequence

from bot.cogs.sets.rule_words import two_pairs, why_no_set
from bot.games.race.saved import why_no_best_time, winners
from bot.locales import listing
from bot.render.pictures import SetPicture, Shelf
from bot.storage.records import Record
from bot.ui.reply import Reply, Tone, count, duration, mention
from solvers.sets.cards import Card
from solvers.sets.game import (
    BrokeTheChain,
    Claimed,
    Event,
    LeftOver,
    LockedOut,
    Missed,
    Race,
    TooLate,
)
from solvers.sets.modes import PUZZLE_SETS, Cards, closest_pairs
from solvers.sets.names import name
from solvers.sets.solve import third_card

GOALS = {
    "classic": "Tap three cards that make a set.",
    "junior": "Tap three cards that make a set.",
    "puzzle": "Find all six sets.",
    "chain": "Tap a set that uses one of X, Y and Z.",
    "ultra": "Tap two pairs that need the same card.",
}
FIRST_LINK = "The first set is free: tap any set."
END_QUESTION = "End this race for everyone?"
END_COST = "Nobody wins it, and it can't be taken up again."
ENDED = Reply("You ended the race", ("The board shows the result.",))

_SHOWN_SCORES = 8
_SHOWN_RANKS = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def picture(race: Race) -> SetPicture:
    links: tuple[Card | None, ...] = ()
    captions: tuple[str, ...] = ()
    if race.links:
        links, captions = race.links, ("The set before: use one of these",)
    elif race.mode.chained:
        links, captions = (None, None, None), ("The set before: it will lie here as X, Y and Z",)
    framed = frozenset(
        place for place, card in enumerate((*links, *race.table)) if card in race.hint
    )
    return SetPicture(race.table, framed=framed, links=links, shelf=_shelf(race), captions=captions)


def _shelf(race: Race) -> Shelf | None:
    sets = tuple(taken.cards for taken in race.taken)
    if race.mode.chained:
        return None
    if race.mode.fixed:
        return Shelf("Found", sets, PUZZLE_SETS)
    if race.mode.claim_size == 3:
        return Shelf("Last set", (sets[-1],) if sets else ())
    if not sets:
        return Shelf("Last claim", (), size=5, framed=2)
    a, b, c, d = closest_pairs(sets[-1])
    return Shelf("Last claim", ((a, b, third_card(a, b), c, d),), size=5, framed=2)


def board(race: Race) -> Reply:
    """No text follows the buttons, so that on a phone the slip is right beneath them."""
    scores = [
        f"{mention(player)} **{sets}**" for player, sets in race.scores[:_SHOWN_SCORES] if sets
    ]
    left = (
        count(PUZZLE_SETS - len(race.taken), "set")
        if race.mode.fixed
        else count(len(race.stock), "card")
    )
    last = f" · last by {mention(race.taken[-1].player)}" if race.taken else ""
    lines = (
        hint_or(
            race, FIRST_LINK if race.mode.chained and not race.links else GOALS[race.mode.name]
        ),
        " · ".join(scores) or "Anyone can join. New? Tap Rules.",
        f"-# {left} left{last}",
    )
    return Reply(_title(race), lines, picture(race))


def _title(race: Race) -> str:
    target = f", first to {race.target}" if race.target else ""
    return f"SET race: {race.mode.name}{target}"


def hint_or(race: Race, goal: str) -> str:
    if not race.hint:
        return goal
    if race.mode.claim_size == 4:
        return f"Hint: {_hinted_pairs(race)}."
    return f"Hint: look at **{letters(race, race.hint)}**."


def _hinted_pairs(race: Race) -> str:
    """A question mark stands for each card that is still to be found."""
    claim = race.hinted_claim()
    a, b, c, d = (letters(race, (card,)) if card in race.hint else "?" for card in claim)
    return f"**{a} + {b}** and **{c} + {d}** both need {name(third_card(*claim[:2]))}"


def slip(race: Race, player: int, events: Sequence[Event] = ()) -> Reply:
    match next(iter(events), None):
        case Claimed(cards, seconds):
            score = dict(race.scores).get(player, 0)
            tally = f"That makes {score}, after {duration(seconds)}."
            if seconds < 0:  # the clock was set back
                tally = f"That makes {score}."
            if len(cards) == 4:
                pairs = two_pairs(cards)
                needed = name(third_card(*closest_pairs(cards)[:2]))
                return Reply(
                    "Set!", (f"Both pairs need **{needed}**.", tally), pairs, tone=Tone.YES
                )
            return Reply("Set!", (tally,), tone=Tone.YES)
        case Missed() as missed:
            return _miss(missed, f"Wait {race.mode.lockout:g} s before you try again.")
        case LockedOut(seconds):
            return Reply(
                f"Wait {math.ceil(seconds)} s more", ("That tap did not count.",), tone=Tone.NO
            )
        case BrokeTheChain():
            return Reply("A set, but not in the chain", ("Use exactly one of X, Y and Z.",))
        case TooLate() if race.ended_at is not None:
            return Reply("Too late: the game is over", ("That costs nothing.",))
        case TooLate():
            headline = (
                "That set is found already" if race.mode.fixed else "Too late: that card is taken"
            )
            return Reply(headline, ("That costs nothing. Start on your next set.",))
    return _picks(race, player, dropped_one=LeftOver() in events)


def _picks(race: Race, player: int, *, dropped_one: bool) -> Reply:
    picks = race.picks.get(player, ())
    more = race.mode.claim_size - len(picks)
    if not picks:
        was_beaten = race.interrupted.get(player) == ()
        why = "Someone else was faster, which costs you nothing. " if was_beaten else ""
        return Reply("Nothing picked", (f"{why}Tap {more} cards.",))
    lines = [f"{letters(race, (card,))}, {name(card)}" for card in picks]
    if dropped_one:
        lines.append(
            "That was no set. A rival had interrupted you, so only your first pick is dropped."
        )
    return Reply(f"Picked {letters(race, picks)}", (*lines, f"Tap {more} more, or again to undo."))


def _miss(missed: Missed, cost: str) -> Reply:
    labels = listing(f"the {feature.label}" for feature in missed.features)
    headline = f"No set: {labels} fail{'s' if len(missed.features) == 1 else ''}"
    return Reply(headline, (why_no_set(missed.cards), cost), tone=Tone.NO)


def place_mark(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}\\.")


def letters(race: Race, cards: Cards) -> str:
    marks = {card: letter for letter, card in picture(race).lettered}
    return listing(marks[card] for card in cards)


def result(race: Race, ended_at: float) -> Reply:
    seconds, best = ended_at - race.started_at, winners(race)
    if race.ended_by:
        headline = f"{mention(race.ended_by)} ended the race"
    elif race.called_off:
        headline = "The race was ended early"
    elif len(best) == 1:
        headline = f"{mention(best[0])} wins"
    elif best:
        headline = "A tie"
    else:
        headline = "Finished" if seconds < 0 else f"Finished in {duration(seconds)}"
    notes = [_title(race) if seconds < 0 else f"{_title(race)} · {duration(seconds)}"]
    if reason := why_no_best_time(race):
        notes.append(f"{reason}, so this is no best time.")
    lines = (*_why_over(race), *_ranking(race, seconds))
    return Reply(headline, lines, picture(race) if race.cards else None, tuple(notes), Tone.YES)


def _why_over(race: Race) -> list[str]:
    if race.called_off:
        if len(race.hint) < race.mode.claim_size:  # an earlier release ended it
            return []
        left = _hinted_pairs(race) if len(race.hint) == 4 else f"**{letters(race, race.hint)}**"
        return [f"A set was still there: {left}."]
    if race.is_at_target:
        winner, sets = race.scores[0]
        return [f"{mention(winner)} was the first with {count(sets, 'set')}."]
    if race.mode.fixed:
        return ["All six sets are found."]
    if not race.cards:
        return ["All cards are taken."]
    if race.mode.chained:
        return ["The cards that are left hold no set that goes on with the chain."]
    return ["The cards that are left hold no set."]


def _ranking(race: Race, seconds: float) -> list[str]:
    lines, scores = [], race.scores
    for player, sets in scores[:_SHOWN_RANKS]:
        rank = 1 + sum(other > sets for _, other in scores)
        mark = f"{place_mark(rank)} " if sets and winners(race) else ""
        pace = f" · {seconds / sets:.1f} s a set" if sets and seconds >= 0 else ""
        lines.append(f"{mark}{mention(player)} · {count(sets, 'set')}{pace}")
    return lines


def record_lines(records: Sequence[Record]) -> list[str]:
    if not records:
        return []
    games = sum(record.games for record in records)
    wins = sum(record.wins for record in records)
    sets = sum(record.sets for record in records)
    lines = [f"**SET races:** {count(games, 'game')}, {count(wins, 'win')}, {count(sets, 'set')}"]
    for record in records:
        parts = [count(record.games, "game")]
        if record.best_alone is not None:
            parts.append(f"best {duration(record.best_alone)} alone")
        if record.best_together is not None:
            parts.append(f"best {duration(record.best_together)} in company")
        lines.append(f"- {record.mode}: {', '.join(parts)}")
    return lines
