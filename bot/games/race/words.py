"""The words of a SET race: the board for all, and the slip that tells one player their picks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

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
_START_AFRESH = "That costs nothing. Start on your next set."
_NOT_ON_THE_BOARD = "="


class Tap(NamedTuple):
    """What came of a tap, and the board on which it was made, whose letters the player saw."""

    outcome: Event
    board: Race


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
    goal = FIRST_LINK if race.mode.chained and not race.links else GOALS[race.mode.name]
    scores = [
        f"{mention(player)} **{sets}**" for player, sets in race.scores[:_SHOWN_SCORES] if sets
    ]
    if race.mode.fixed:
        notes = [f"{count(PUZZLE_SETS - len(race.taken), 'set')} left"]
    else:
        notes = [f"{count(len(race.stock), 'card')} left"]
    if race.taken:
        notes.append(f"last by {mention(race.taken[-1].player)}")
    if takers := _hint_takers(race):
        notes.append(f"hint taken by {takers}")
    lines = (
        hint_or(race, goal),
        " · ".join(scores) or "Anyone can join. New? Tap Rules.",
        f"-# {' · '.join(notes)}",
    )
    return Reply(_title(race), lines, picture(race))


def _hint_takers(race: Race) -> str | None:
    """None if nobody took a hint, or if the race has had only one player."""
    everyone = {race.starter, *race.picks, *race.hinted_by}
    if not race.hinted_by or len(everyone) == 1:
        return None
    return listing(mention(player) for player in race.hinted_by[-_SHOWN_SCORES:])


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


def slip(race: Race, player: int, tap: Tap | None = None) -> Reply:
    if tap is None:
        return _picks(race, player)
    match tap.outcome:
        case Claimed() as claimed:
            return _claimed(tap.board, claimed, score=dict(race.scores).get(player, 0))
        case Missed() as missed:
            return _missed(tap.board, missed)
        case LockedOut(seconds):
            headline = f"Wait {math.ceil(seconds)} s more"
            return Reply(headline, ("That tap did not count.",), tone=Tone.NO)
        case BrokeTheChain():
            return Reply("A set, but not in the chain", ("Use exactly one of X, Y and Z.",))
        case TooLate() if race.ended_at is not None:
            return Reply("Too late: the game is over", ("That costs nothing.",))
        case TooLate() if race.mode.fixed:
            return Reply("That set is found already", (_START_AFRESH,))
        case TooLate():
            return Reply("Too late: that card is taken", (_START_AFRESH,))


def _picks(race: Race, player: int) -> Reply:
    picks = race.picks.get(player, ())
    more = race.mode.claim_size - len(picks)
    if picks:
        lines = [f"{letters(race, (card,))}, {name(card)}" for card in picks]
        headline = f"Picked {letters(race, picks)}"
        return Reply(headline, (*lines, f"Tap {more} more, or again to undo."))
    if race.interrupted.get(player) == ():
        return Reply("Nothing picked", ("Someone else was faster, which costs you nothing.",))
    return Reply("Nothing picked", (f"Tap {more} cards.",))


def _claimed(board: Race, claimed: Claimed, score: int) -> Reply:
    if claimed.seconds < 0:  # the clock was set back
        tally = f"That makes {score}."
    else:
        tally = f"That makes {score}, after {duration(claimed.seconds)}."
    if len(claimed.cards) == 3:
        return Reply("Set!", (tally,), tone=Tone.YES)
    a, b, c, d = closest_pairs(claimed.cards)
    needed = third_card(a, b)
    marks = {card: letter for letter, card in picture(board).lettered}
    cards = (a, b, needed, c, d, needed)
    pairs = SetPicture(
        cards,
        framed=frozenset({2, 5}),
        letters=tuple(marks.get(card, _NOT_ON_THE_BOARD) for card in cards),
    )
    return Reply("Set!", (f"Both pairs need **{name(needed)}**.", tally), pairs, tone=Tone.YES)


def _missed(board: Race, missed: Missed) -> Reply:
    """Two lines, since more would push the board's cards off a phone."""

    def need(first: Card, second: Card) -> str:
        pair = letters(board, (first, second))
        return f"{pair} need **{name(third_card(first, second))}**."

    if len(missed.cards) == 3:
        first, second, _ = missed.cards
        reason = need(first, second)
    else:
        a, b, c, d = closest_pairs(missed.cards)
        reason = f"{need(a, b)} {need(c, d)}"
    if missed.is_excused:
        return Reply("No set, at no cost: the board changed", (reason,))
    return Reply(f"No set: wait {board.mode.lockout:g} s", (reason,), tone=Tone.NO)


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
    if takers := _hint_takers(race):
        notes.append(f"A hint was taken by {takers}.")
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
