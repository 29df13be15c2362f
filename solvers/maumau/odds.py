"""What a seat can work out about the cards that it does not see. Sets of cards are bit masks."""

from collections.abc import Iterable
from functools import lru_cache

from solvers.maumau.cards import DECK, PlayingCard, Suit
from solvers.maumau.events import Action
from solvers.maumau.game import View
from solvers.maumau.rules import Rules
from solvers.maumau.solve import Position

_BITS = {card: 1 << place for place, card in enumerate(DECK)}


def mask(cards: Iterable[PlayingCard]) -> int:
    return sum(_BITS[card] for card in set(cards))


@lru_cache(maxsize=4096)
def followers(rules: Rules, top: PlayingCard, wish: Suit | None = None, penalty: int = 0) -> int:
    """The cards that may be played next."""
    position = Position(top, rules, wish, penalty)
    return mask(card for card in DECK if position.judge(card).allows)


def unseen(view: View) -> int:
    return _deck(view.position.rules) & ~mask((view.position.top, *view.hand, *view.pile))


def possible_cards(view: View, seat: int) -> list[int]:
    """For each card that a seat holds, which it can be. Whoever drew had none that fitted."""
    events = [event for event in view.log if event.seat == seat]
    drawn = sum(event.drawn for event in events)
    played = sum(event.action is Action.PLAYED for event in events)
    # Replay the log from the hand that the seat had then, with what is ruled out for each card.
    ruled_out = [0] * (view.counts[seat] - drawn + played)
    for event in events:
        ruled_out += [0] * event.drawn
        if event.action is Action.DREW:
            fitting = followers(view.position.rules, event.top, event.wish)
            ruled_out = [cards | fitting for cards in ruled_out]
        elif event.action is Action.PLAYED:
            could_be = (cards for cards in ruled_out if not cards & _BITS[event.top])
            ruled_out.remove(next(could_be, ruled_out[-1]))
    hidden = unseen(view)
    # If nothing is left for a card, its seat drew although it could have played.
    return [(hidden & ~cards) or hidden for cards in ruled_out]


def chance_of_none(wanted: int, hand: Iterable[int]) -> float:
    """The chance that a hand, given as `possible_cards` gives it, has none of the wanted cards."""
    chance = 1.0
    for dealt, possible in enumerate(hand):
        left = possible.bit_count() - dealt
        chance *= max(0, 1 - (possible & wanted).bit_count() / max(left, 1))
    return chance


@lru_cache(maxsize=256)
def _deck(rules: Rules) -> int:
    return mask(rules.deck)
