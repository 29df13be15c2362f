"""Questions and test cases that bring out the usual mistakes in Mau-Mau."""

import random

from solvers.maumau.cards import DECK, PlayingCard, Rank, Suit
from solvers.maumau.mistakes import MISTAKES, TELLING_INPUTS, turn_of
from solvers.maumau.rules import BASIC, MAUMAU, Rules
from solvers.maumau.solve import Position, Reason, Turn, check
from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching, shuffled

JUDGES_HAND = 5

_CHOICES = 4
_RED = (Suit.HEARTS, Suit.DIAMONDS)
_LEVELS = (
    (BASIC, Reason.SAME_SUIT),
    (BASIC, Reason.SAME_RANK),
    (MAUMAU, Reason.WILD),
    (MAUMAU, Reason.WISHED_SUIT),
    (MAUMAU, Reason.STACKS_PENALTY),
)
"""The rules, and why the right card may be played."""


def _answer(turn: Turn) -> bool:
    return check(turn).answer


def question(level: int, rng: random.Random) -> Question[Turn, PlayingCard]:
    """The hand is the choices."""
    rules, reason = _LEVELS[level]
    deck = shuffled(rules.deck, rng)
    top = next(card for card in deck if _may_lie_on_top(card, rules, reason))
    deck.remove(top)
    wish, penalty = None, 0
    if reason is Reason.WISHED_SUIT:
        wish = rng.choice([suit for suit in Suit if suit is not top.suit])
    elif reason is Reason.STACKS_PENALTY:
        penalty = rules.penalty(top.rank)
    position = Position(top, rules, wish, penalty)
    right = next(card for card in deck if position.judge(card) is reason)
    wrong = [card for card in deck if not position.judge(card).allows]
    hand = [right]
    for card in [*_tempting(wrong, top), *wrong]:
        if card not in hand and len(hand) < _CHOICES:
            hand.append(card)
    rng.shuffle(hand)
    return Question(Turn(top, tuple(hand), rules, wish, penalty), tuple(hand))


def cases(rng: random.Random) -> list[JudgeCase[Turn]]:
    return [
        *catching(MISTAKES, _answer, TELLING_INPUTS),
        JudgeCase("The lowest rank, in the first card.", turn_of("2D 2C 3H 4S 5C 6H")),
        JudgeCase("The highest rank, in the last card.", turn_of("AS TH 9C QD KC AH")),
        JudgeCase("The rank ten, which is one letter.", turn_of("TH 9C 8D TS 7C 6D")),
        JudgeCase("Every card fits.", turn_of("QC QD QH QS 2C AC")),
        JudgeCase(
            "No card fits, though the hand's cards match each other.", turn_of("5D 6C 6S 7S 7H 8H")
        ),
        *(
            JudgeCase("A random case.", Turn(top, tuple(hand)))
            for top, *hand in (rng.sample(DECK, 1 + JUDGES_HAND) for _ in range(RANDOM_CASES))
        ),
    ]


def _may_lie_on_top(card: PlayingCard, rules: Rules, reason: Reason) -> bool:
    """Whether another card could be played on this one for the given reason."""
    if reason is Reason.WISHED_SUIT:
        return card.rank is rules.wild
    if reason is Reason.STACKS_PENALTY:
        return card.rank in rules.penalty_ranks
    return card.rank not in rules.special


def _tempting(wrong: list[PlayingCard], top: PlayingCard) -> list[PlayingCard]:
    """One wrong card for each way in which a card can look playable."""
    ranks = list(Rank)
    same_suit = [card for card in wrong if card.suit is top.suit]
    jacks = [card for card in wrong if card.rank is Rank.JACK]
    next_rank = [card for card in wrong if abs(ranks.index(card.rank) - ranks.index(top.rank)) == 1]
    same_colour = [card for card in wrong if (card.suit in _RED) == (top.suit in _RED)]
    return [cards[0] for cards in (same_suit, jacks, next_rank, same_colour) if cards]
