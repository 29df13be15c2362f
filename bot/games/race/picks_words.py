"""The private message that tells one player of a race their picks, and what came of them."""

import math
from dataclasses import replace
from typing import NamedTuple

from bot.games.race.words import letters, picture
from bot.locales import _, say
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply, Tone, duration
from solvers.sets.cards import Card
from solvers.sets.game import (
    BrokeTheChain,
    Claimed,
    Event,
    LockedOut,
    Missed,
    MissedForFree,
    Race,
    TooLate,
)
from solvers.sets.modes import closest_pairs
from solvers.sets.names import name
from solvers.sets.solve import third_card

_NOT_ON_THE_BOARD = "="


class Tap(NamedTuple):
    """What came of a tap, and the board on which it was made, whose letters the player saw."""

    outcome: Event
    board: Race


def picks(race: Race, player: int, tap: Tap | None = None) -> Reply:
    if tap is None:
        return _picked_so_far(race, player)
    match tap.outcome:
        case Claimed() as claimed:
            return _claimed(tap.board, claimed, score=dict(race.scores).get(player, 0))
        case Missed() as missed:
            return _missed(tap.board, missed)
        case MissedForFree(cards):
            reply = _picked_so_far(race, player)
            why = _(
                "{letters} are no set, so I dropped {oldest}. That is free after a rival's set.",
                letters=letters(tap.board, cards),
                oldest=letters(tap.board, cards[:1]),
            )
            return replace(reply, reason=(why, reply.reason[-1]))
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


def _picked_so_far(race: Race, player: int) -> Reply:
    cards = race.picks.get(player, ())
    more = race.mode.claim_size - len(cards)
    if cards:
        lines = [f"{letters(race, (card,))}, {say(name(card))}" for card in cards]
        lines.append(_("Tap {number} more, or again to undo.", number=more))
        return Reply(_("Picked {letters}", letters=letters(race, cards)), tuple(lines))
    if race.taken and race.taken[-1].player != player:
        advice = _("Someone else took the last set. Tap {number} cards.", number=more)
    else:
        advice = _("Tap {number} cards.", number=more)
    return Reply(_("Nothing picked"), (advice,))


def _claimed(board: Race, claimed: Claimed, score: int) -> Reply:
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
    headline = _("No set: wait {seconds:g} s", seconds=board.mode.lockout)
    return Reply(headline, (reason,), tone=Tone.NO)
