"""The computer player. It weighs what each play would leave, from its own view alone."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import NamedTuple

from solvers.maumau import odds
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.game import Draw, Keep, Move, Play, SayMau, View
from solvers.maumau.solve import Position


class Motive(Enum):
    ONLY_CARD = auto()
    NO_DIFFERENCE = auto()
    SAVES_WILD = auto()
    USES_WILD = auto()
    KEEPS_OPTIONS = auto()
    HARD_TO_FOLLOW = auto()
    SKIPS = auto()
    PLAYS_AGAIN = auto()
    SAVES_SKIP = auto()
    ATTACKS = auto()
    SAVES_ATTACK = auto()
    KEEPS_LAST_CARD = auto()


class Advice(NamedTuple):
    play: Play
    motive: Motive


class Traits(NamedTuple):
    """What a play does.

    A "late" trait grows as our own hand shrinks, and an "urgent" one as the next player's does.
    A card that plays again counts as a skip, which between two players it is.
    """

    wild: float
    wild_late: float
    wild_urgent: float
    wilds_stuck: float
    suit_left: float
    suit_share: float
    can_go_on: float
    can_go_on_late: float
    variety: float
    blocks: float
    blocks_urgent: float
    blocks_and_follows: float
    skip: float
    skip_and_follow: float
    skip_late: float
    attack: float
    attack_urgent: float
    attack_unanswered: float
    unfinishable: float


WEIGHTS = Traits(
    wild=-13.1,
    wild_late=-9.6,
    wild_urgent=-3.7,
    wilds_stuck=-5.8,
    suit_left=-0.3,
    suit_share=2.8,
    can_go_on=1.1,
    can_go_on_late=7.8,
    variety=-4.3,
    blocks=3.0,
    blocks_urgent=15.7,
    blocks_and_follows=5.6,
    skip=0.7,
    skip_and_follow=1.9,
    skip_late=2.9,
    attack=-3.6,
    attack_urgent=3.4,
    attack_unanswered=0.4,
    unfinishable=-50.0,  # set by hand, since the rule sets that are fitted have no such plays
)
"""Fitted by simulated play: python -m tools.benchmarks.strategy --tune"""

# By the first word of a trait's name: the motive if the best play has more of it, and if less.
_MOTIVES = {
    "wild": (Motive.USES_WILD, Motive.SAVES_WILD),
    "wilds": (Motive.USES_WILD, Motive.USES_WILD),
    "blocks": (Motive.HARD_TO_FOLLOW, Motive.KEEPS_OPTIONS),
    "skip": (Motive.SKIPS, Motive.SAVES_SKIP),
    "attack": (Motive.ATTACKS, Motive.SAVES_ATTACK),
    "unfinishable": (Motive.KEEPS_LAST_CARD, Motive.KEEPS_LAST_CARD),
}


def choose(view: View) -> Move:
    if not view.playable:
        return Draw()
    if view.drawn and is_needed_to_finish(view, view.drawn):
        return Keep()
    if view.must_say_mau:
        return SayMau()
    best, _ = max(options(view), key=_worth)
    return best


def advise(position: Position, hand: tuple[PlayingCard, ...]) -> Advice | None:
    """For a hand on its own, against one opponent who is taken to hold as many cards."""
    view = View(position, hand, (len(hand), min(len(hand), 7)))
    ranked = sorted(options(view), key=_worth, reverse=True)
    if not ranked:
        return None
    best, traits = ranked[0]
    rival = next((other for play, other in ranked if play.card != best.card), None)
    motive = Motive.ONLY_CARD if rival is None else _motive(traits, rival)
    if motive is Motive.SKIPS and position.rules.effects[best.card.rank] is Effect.PLAY_AGAIN:
        motive = Motive.PLAYS_AGAIN
    return Advice(best, motive)


def options(view: View) -> Iterator[tuple[Play, Traits]]:
    theirs = odds.possible_cards(view, (view.seat + view.direction) % len(view.counts))
    for card in dict.fromkeys(view.playable):
        plays = [Play(card, suit) for suit in Suit] if view.needs_wish(card) else [Play(card)]
        for play in plays:
            yield play, _traits(view, play, theirs)


def is_needed_to_finish(view: View, card: PlayingCard) -> bool:
    """Whether the hand has other cards, and none of those may be played last."""
    barred = view.position.rules.no_finish_on
    return len(view.hand) > 1 and [each for each in view.hand if each.rank not in barred] == [card]


def _worth(option: tuple[Play, Traits]) -> float:
    _, traits = option
    return sum(trait * weight for trait, weight in zip(traits, WEIGHTS, strict=True))


def _traits(view: View, play: Play, theirs: list[int]) -> Traits:
    card, wish = play
    rules = view.position.rules
    rest = list(view.hand)
    rest.remove(card)
    plain = [other for other in rest if other.rank is not rules.wild]
    is_wild = card.rank is rules.wild
    skips = rules.effects.get(card.rank) in (Effect.SKIP, Effect.PLAY_AGAIN)
    penalty = rules.penalty(card.rank)
    attacks = penalty > 0
    late, urgent = 1 / max(len(rest), 1), 1 / len(theirs)

    fitting, their_cards = odds.followers(rules, card, wish), reduce(or_, theirs)
    replies = odds.followers(rules, card, None, penalty) if attacks else fitting
    blocks = 1.0 if skips else odds.chance_of_none(replies, theirs)
    can_follow = bool(fitting & odds.mask(plain))
    # Among plain cards, "may follow" goes both ways, so these are the cards that we can answer.
    answerable = reduce(or_, (odds.followers(rules, other) for other in plain), 0)
    can_answer = _share(replies & their_cards, answerable)
    can_go_on = blocks * can_follow + (1 - blocks) * can_answer
    in_suit = sum(other.suit is (wish or card.suit) for other in plain)
    return Traits(
        wild=is_wild,
        wild_late=is_wild * late,
        wild_urgent=is_wild * urgent,
        wilds_stuck=not plain and len(rest) > 1 and not rules.wild_on_wild,
        suit_left=min(in_suit, 3),
        suit_share=in_suit * late,
        can_go_on=can_go_on,
        can_go_on_late=can_go_on * late if plain else late,
        variety=_share(their_cards, answerable),
        blocks=blocks,
        blocks_urgent=blocks * urgent,
        blocks_and_follows=blocks * can_follow,
        skip=skips,
        skip_and_follow=skips and can_follow,
        skip_late=skips * late * (can_follow or not plain),
        attack=attacks,
        attack_urgent=attacks * urgent,
        attack_unanswered=attacks * can_go_on,
        unfinishable=is_needed_to_finish(view, card),
    )


def _share(cards: int, among: int) -> float:
    return (cards & among).bit_count() / max(cards.bit_count(), 1)


def _motive(best: Traits, rival: Traits) -> Motive:
    """The motive whose traits do most to put the best play ahead of the next card."""
    leads: dict[Motive, float] = {Motive.NO_DIFFERENCE: 0.01}
    for name, ours, theirs, weight in zip(Traits._fields, best, rival, WEIGHTS, strict=True):
        word = name.partition("_")[0]
        if word == "blocks" and (best.skip or best.attack):  # which is why it blocks
            motive = Motive.SKIPS if best.skip else Motive.ATTACKS
        else:
            if_more, if_less = _MOTIVES.get(word, (Motive.KEEPS_OPTIONS, Motive.KEEPS_OPTIONS))
            motive = if_less if ours < theirs else if_more
        leads[motive] = leads.get(motive, 0) + (ours - theirs) * weight
    return max(leads, key=lambda motive: leads[motive])
