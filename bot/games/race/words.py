"""The words of a SET race: the board for all, and the slip that tells one player their picks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.race.saved import why_no_best_time, winners
from bot.locales import _, listing, ngettext, pgettext, say
from bot.render.pictures import SetPicture, Shelf
from bot.storage.records import Record
from bot.ui.reply import Reply, Tone, duration, mention
from solvers.messages import Term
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

MODE_NAMES = {
    "classic": Term("mode of a race", "classic"),
    "junior": Term("mode of a race", "junior"),
    "puzzle": Term("mode of a race", "puzzle"),
    "chain": Term("mode of a race", "chain"),
    "ultra": Term("mode of a race", "ultra"),
}

_SHOWN_SCORES = 8
_SHOWN_RANKS = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NOT_ON_THE_BOARD = "="


class Tap(NamedTuple):
    """What came of a tap, and the board on which it was made, whose letters the player saw."""

    outcome: Event
    board: Race


def picture(race: Race) -> SetPicture:
    links: tuple[Card | None, ...] = ()
    captions: tuple[str, ...] = ()
    if race.links:
        links, captions = race.links, (pgettext("picture", "The set before: use one of these"),)
    elif race.mode.chained:
        links, captions = (
            (None, None, None),
            (pgettext("picture", "The set before: it will lie here as X, Y and Z"),),
        )
    framed = frozenset(
        place for place, card in enumerate((*links, *race.table)) if card in race.hint
    )
    return SetPicture(race.table, framed=framed, links=links, shelf=_shelf(race), captions=captions)


def _shelf(race: Race) -> Shelf | None:
    sets = tuple(taken.cards for taken in race.taken)
    if race.mode.chained:
        return None
    if race.mode.fixed:
        return Shelf(pgettext("picture", "Found"), sets, PUZZLE_SETS)
    if race.mode.claim_size == 3:
        return Shelf(pgettext("picture", "Last set"), (sets[-1],) if sets else ())
    if not sets:
        return Shelf(pgettext("picture", "Last claim"), (), size=5, framed=2)
    a, b, c, d = closest_pairs(sets[-1])
    return Shelf(
        pgettext("picture", "Last claim"), ((a, b, third_card(a, b), c, d),), size=5, framed=2
    )


def board(race: Race) -> Reply:
    """No text follows the buttons, so that on a phone the slip is right beneath them."""
    scores = [
        f"{mention(player)} **{sets}**" for player, sets in race.scores[:_SHOWN_SCORES] if sets
    ]
    if race.mode.fixed:
        notes = [ngettext("{count} set left", "{count} sets left", PUZZLE_SETS - len(race.taken))]
    else:
        notes = [ngettext("{count} card left", "{count} cards left", len(race.stock))]
    if race.taken:
        notes.append(_("last by {player}", player=mention(race.taken[-1].player)))
    if takers := _hint_takers(race):
        notes.append(_("hint taken by {players}", players=takers))
    lines = (
        hint_or(race, _goal(race)),
        " · ".join(scores) or _("Anyone can join. New? Tap Rules."),
        f"-# {' · '.join(notes)}",
    )
    return Reply(_title(race), lines, picture(race))


def _goal(race: Race) -> str:
    if race.links:
        return _("Tap a set that uses one of X, Y and Z.")
    if race.mode.chained:
        return _("The first set is free: tap any set.")
    if race.mode.fixed:
        return _("Find all six sets.")
    if race.mode.claim_size == 4:
        return _("Tap two pairs that need the same card.")
    return _("Tap three cards that make a set.")


def _hint_takers(race: Race) -> str | None:
    """None if nobody took a hint, or if the race has had only one player."""
    everyone = {race.starter, *race.picks, *race.hinted_by}
    if not race.hinted_by or len(everyone) == 1:
        return None
    return listing(mention(player) for player in race.hinted_by[-_SHOWN_SCORES:])


def _title(race: Race) -> str:
    mode = MODE_NAMES[race.mode.name]
    if race.target:
        return _("SET race: {mode}, first to {target}", mode=mode, target=race.target)
    return _("SET race: {mode}", mode=mode)


def hint_or(race: Race, goal: str) -> str:
    if not race.hint:
        return goal
    if race.mode.claim_size == 4:
        return _("Hint: **{first}** and **{second}** both need {card}.", **_hinted_pairs(race))
    return _("Hint: look at **{letters}**.", letters=letters(race, race.hint))


def _hinted_pairs(race: Race) -> dict[str, str]:
    """Both pairs and the card that they need. A question mark is a card still to be found."""
    claim = race.hinted_claim()
    a, b, c, d = (letters(race, (card,)) if card in race.hint else "?" for card in claim)
    return {"first": f"{a} + {b}", "second": f"{c} + {d}", "card": name(third_card(*claim[:2]))}


def slip(race: Race, player: int, tap: Tap | None = None) -> Reply:
    if tap is None:
        return _picks(race, player)
    match tap.outcome:
        case Claimed() as claimed:
            return _claimed(tap.board, claimed, score=dict(race.scores).get(player, 0))
        case Missed() as missed:
            return _missed(tap.board, missed)
        case LockedOut(seconds):
            headline = _("Wait {seconds} s more", seconds=math.ceil(seconds))
            return Reply(headline, (_("That tap did not count."),), tone=Tone.NO)
        case BrokeTheChain():
            return Reply(_("A set, but not in the chain"), (_("Use exactly one of X, Y and Z."),))
        case TooLate():
            return _too_late(race)


def _too_late(race: Race) -> Reply:
    if race.ended_at is not None:
        return Reply(_("Too late: the game is over"), (_("That costs nothing."),))
    advice = _("That costs nothing. Start on your next set.")
    if race.mode.fixed:
        return Reply(_("That set is found already"), (advice,))
    return Reply(_("Too late: that card is taken"), (advice,))


def _picks(race: Race, player: int) -> Reply:
    picks = race.picks.get(player, ())
    more = race.mode.claim_size - len(picks)
    if picks:
        lines = [f"{letters(race, (card,))}, {say(name(card))}" for card in picks]
        lines.append(_("Tap {number} more, or again to undo.", number=more))
        return Reply(_("Picked {letters}", letters=letters(race, picks)), tuple(lines))
    if race.interrupted.get(player) == ():
        advice = _("Someone else was faster, which costs you nothing.")
    else:
        advice = _("Tap {number} cards.", number=more)
    return Reply(_("Nothing picked"), (advice,))


def _claimed(board: Race, claimed: Claimed, score: int) -> Reply:
    if claimed.seconds < 0:  # the clock was set back
        tally = _("That makes {score}.", score=score)
    else:
        tally = _("That makes {score}, after {time}.", score=score, time=duration(claimed.seconds))
    if len(claimed.cards) == 3:
        return Reply(_("Set!"), (tally,), tone=Tone.YES)
    a, b, c, d = closest_pairs(claimed.cards)
    needed = third_card(a, b)
    marks = {card: letter for letter, card in picture(board).lettered}
    cards = (a, b, needed, c, d, needed)
    pairs = SetPicture(
        cards,
        framed=frozenset({2, 5}),
        letters=tuple(marks.get(card, _NOT_ON_THE_BOARD) for card in cards),
    )
    reason = _("Both pairs need **{card}**.", card=name(needed))
    return Reply(_("Set!"), (reason, tally), pairs, tone=Tone.YES)


def _missed(board: Race, missed: Missed) -> Reply:
    """Two lines, since more would push the board's cards off a phone."""

    def need(*pair: Card) -> str:
        needed = name(third_card(*pair))
        return _("{letters} need **{card}**.", letters=letters(board, pair), card=needed)

    if len(missed.cards) == 3:
        reason = need(*missed.cards[:2])
    else:
        a, b, c, d = closest_pairs(missed.cards)
        reason = f"{need(a, b)} {need(c, d)}"
    if missed.is_excused:
        return Reply(_("No set, at no cost: the board changed"), (reason,))
    headline = _("No set: wait {seconds:g} s", seconds=board.mode.lockout)
    return Reply(headline, (reason,), tone=Tone.NO)


def end_question() -> tuple[str, str]:
    return _("End this race for everyone?"), _("Nobody wins it, and it can't be taken up again.")


def ended() -> Reply:
    return Reply(_("You ended the race"), (_("The board shows the result."),))


def place_mark(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}\\.")


def letters(race: Race, cards: Cards) -> str:
    marks = {card: letter for letter, card in picture(race).lettered}
    return listing(marks[card] for card in cards)


def result(race: Race, ended_at: float) -> Reply:
    seconds, best = ended_at - race.started_at, winners(race)
    if race.ended_by:
        headline = _("{player} ended the race", player=mention(race.ended_by))
    elif race.called_off:
        headline = _("The race was ended early")
    elif len(best) == 1:
        headline = _("{player} wins", player=mention(best[0]))
    elif best:
        headline = _("A tie")
    elif seconds < 0:
        headline = _("Finished")
    else:
        headline = _("Finished in {time}", time=duration(seconds))
    notes = [_title(race) if seconds < 0 else f"{_title(race)} · {duration(seconds)}"]
    if reason := why_no_best_time(race):
        notes.append(say(reason))
    if takers := _hint_takers(race):
        notes.append(_("A hint was taken by {players}.", players=takers))
    lines = (*_why_over(race), *_ranking(race, seconds))
    return Reply(headline, lines, picture(race) if race.cards else None, tuple(notes), Tone.YES)


def _why_over(race: Race) -> list[str]:
    if race.called_off:
        return _overlooked(race)
    if race.is_at_target:
        winner, sets = race.scores[0]
        return [
            ngettext(
                "{player} was the first with {count} set.",
                "{player} was the first with {count} sets.",
                sets,
                player=mention(winner),
            )
        ]
    if race.mode.fixed:
        return [_("All six sets are found.")]
    if not race.cards:
        return [_("All cards are taken.")]
    if race.mode.chained:
        return [_("The cards that are left hold no set that goes on with the chain.")]
    return [_("The cards that are left hold no set.")]


def _overlooked(race: Race) -> list[str]:
    if len(race.hint) < race.mode.claim_size:  # an earlier release ended it
        return []
    if len(race.hint) == 4:
        pairs = _hinted_pairs(race)
        return [_("A set was still there: **{first}** and **{second}** both need {card}.", **pairs)]
    return [_("A set was still there: **{letters}**.", letters=letters(race, race.hint))]


def _ranking(race: Race, seconds: float) -> list[str]:
    lines, scores = [], dict(race.scores)
    for player, sets in race.scores[:_SHOWN_RANKS]:
        rank = 1 + sum(other > sets for other in scores.values())
        mark = f"{place_mark(rank)} " if sets and winners(race) else ""
        parts = [f"{mark}{mention(player)}", _sets(sets)]
        if sets and seconds >= 0:
            parts.append(_("{seconds:.1f} s a set", seconds=seconds / sets))
        lines.append(" · ".join(parts))
    return lines


def record_lines(records: Sequence[Record]) -> list[str]:
    if not records:
        return []
    games = _games(sum(record.games for record in records))
    wins = ngettext("{count:,} win", "{count:,} wins", sum(record.wins for record in records))
    sets = _sets(sum(record.sets for record in records))
    lines = [_("**SET races:** {games}, {wins}, {sets}", games=games, wins=wins, sets=sets)]
    for record in records:
        parts = [_games(record.games)]
        if record.best_alone is not None:
            parts.append(_("best {time} alone", time=duration(record.best_alone)))
        if record.best_together is not None:
            parts.append(_("best {time} in company", time=duration(record.best_together)))
        lines.append(f"- {say(MODE_NAMES[record.mode])}: {', '.join(parts)}")
    return lines


def _games(number: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", number)


def _sets(number: int) -> str:
    return ngettext("{count:,} set", "{count:,} sets", number)
