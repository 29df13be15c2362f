"""Questions and test cases that bring out the usual mistakes in Mau-Mau."""

import random

from solvers.maumau.cards import DECK, PlayingCard, Rank, Suit
from solvers.maumau.mistakes import MISTAKES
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


def _turn(codes: str) -> Turn:
    """The table card comes first."""
    top, *hand = (PlayingCard.from_code(code) for code in codes.split())
    return Turn(top, tuple(hand))


INPUTS = tuple(map(_turn, (
    "KC 9S 7D 5D 2C AD", "KS 5C 3H JC 7H 5D", "3S JC 9S 5C 7S 3H", "TC 2S KH 6D JH 8C",
    "JD JC 7D 3H 3S 4S", "6D TH 8S QC 3S KS", "JD 9D 5H 9C 7C 5S", "5D 9D 6D KD 7D TD",
    "6C 2D 5S 5D 4S 6H", "2D AH QH 2C 2S 3C", "TH TS 8S 9D 9S JC", "9S 3H 3D AD 3C 6H",
    "TS 6C 9C 5C 4C JH", "7S 8D AH 7H KD QH", "6C 9S 8D TH JH 6S", "6H 3S AH 9S 5C 7C",
    "6S 2H 9H 9D JS 5D", "2D 7H AS 2C 5S 8C", "3H JC KC 5S 2C 9C", "JS 3D KH 8D 7H AD",
    "3S KH 7C 2H QC 4D", "4H QD AC 7H 6C 2S", "8H JH 9D 3H 9H 8S", "7D JC QC 3S KH TS",
    "TD 8S AS 3C QS 3S", "9S JD 6H JC 4C 3S", "4S 2H JH TD 4H 7C", "8C 6H 3D 9D JD 2D",
    "4C 5C JC AD 7H 4S", "AS 9D KC 4S 7H 5S", "QH 4D 2D TD 3C QS", "JH 4S 3S TD JS AD",
    "7S JH AD 4D 7H JS", "7H JH 6C 4S 2D 3D", "8H 3H QD 5C 3S 6S", "9H 9C 2D TS 6D 2S",
    "AH 5C JC 4C KC KS", "5C 3D AS 3H QS 5S", "8S 6C 8H 9D QC 3C", "JC JD JS QH TD 3D",
)))  # fmt: skip
"""To tell the mistakes apart. The first twelve do it by themselves, and the rest make it surer.

Each place in the hand is somewhere the only one that fits, once by rank and once by suit.
"""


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
        *catching(MISTAKES, _answer, INPUTS),
        JudgeCase("The lowest rank, in the first card.", _turn("2D 2C 3H 4S 5C 6H")),
        JudgeCase("The highest rank, in the last card.", _turn("AS TH 9C QD KC AH")),
        JudgeCase("The rank ten, which is one letter.", _turn("TH 9C 8D TS 7C 6D")),
        JudgeCase("Every card fits.", _turn("QC QD QH QS 2C AC")),
        JudgeCase(
            "No card fits, though the hand's cards match each other.", _turn("5D 6C 6S 7S 7H 8H")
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
