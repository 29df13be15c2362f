"""The usual mistakes in Mau-Mau, and questions and test cases that bring them out."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from solvers.maumau.cards import DECK, Card, Rank, Suit
from solvers.maumau.rules import BASIC, MAUMAU, Rules
from solvers.maumau.solve import Position, Reason, Turn, check
from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching, shuffled

JUDGES_HAND = 5

_CHOICES = 4
_RED = (Suit.HEARTS, Suit.DIAMONDS)


def _answer(turn: Turn) -> bool:
    return check(turn).answer


MISTAKES: dict[str, Callable[[Turn], bool]] = {
    "wanting both the rank and the suit": lambda turn: turn.top in turn.hand,
    "checking only the rank": lambda turn: any(c.rank is turn.top.rank for c in turn.hand),
    "checking only the suit": lambda turn: any(c.suit is turn.top.suit for c in turn.hand),
    "stopping a card early": lambda turn: _answer(replace(turn, hand=turn.hand[:-1])),
    "letting the last card decide": lambda turn: _answer(replace(turn, hand=turn.hand[-1:])),
    "taking a jack for wild": lambda turn: check(turn, MAUMAU).answer or _answer(turn),
}
"""Under the judge's rules."""
_LEVELS = (
    (BASIC, Reason.SAME_SUIT),
    (BASIC, Reason.SAME_RANK),
    (MAUMAU, Reason.WILD),
    (MAUMAU, Reason.WISHED_SUIT),
    (MAUMAU, Reason.STACKS_PENALTY),
)
"""The rules, and why the right card may be played."""


def mistakes_behind(position: Position, hand: tuple[Card, ...], answer: bool) -> list[str]:
    if position.rules != BASIC:
        return []
    return [name for name, wrong in MISTAKES.items() if wrong(Turn(position.top, hand)) == answer]


def question(level: int, rng: random.Random) -> Question[Turn, Card]:
    """The hand is the choices."""
    rules, reason = _LEVELS[level]
    deck = shuffled(rules.deck, rng)
    top = next(card for card in deck if _may_lie_on_top(card, rules, reason))
    deck.remove(top)
    wish, penalty = None, 0
    if reason is Reason.WISHED_SUIT:
        wish = rng.choice([suit for suit in Suit if suit is not top.suit])
    elif reason is Reason.STACKS_PENALTY:
        penalty = rules.penalty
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
        *catching(MISTAKES, _answer, _with_one_telling_card(), lambda turn: len(turn.hand)),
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


def _may_lie_on_top(card: Card, rules: Rules, reason: Reason) -> bool:
    """Whether another card could be played on this one for the given reason."""
    if reason is Reason.WISHED_SUIT:
        return card.rank is rules.wild
    if reason is Reason.STACKS_PENALTY:
        return card.rank is rules.draw_two
    return card.rank not in rules.special


def _tempting(wrong: list[Card], top: Card) -> list[Card]:
    """One wrong card for each way in which a card can look playable."""
    ranks = list(Rank)
    same_suit = [card for card in wrong if card.suit is top.suit]
    jacks = [card for card in wrong if card.rank is Rank.JACK]
    next_rank = [card for card in wrong if abs(ranks.index(card.rank) - ranks.index(top.rank)) == 1]
    same_colour = [card for card in wrong if (card.suit in _RED) == (top.suit in _RED)]
    return [cards[0] for cards in (same_suit, jacks, next_rank, same_colour) if cards]


def _with_one_telling_card() -> Iterator[Turn]:
    for code in ("9S", "KH", "JS"):
        for place in range(JUDGES_HAND):
            hand = ["2C", "3D", "4S", "5C"]
            hand.insert(place, code)
            yield _turn(" ".join(["9H", *hand]))


def _turn(codes: str) -> Turn:
    top, *hand = map(Card.from_code, codes.split())
    return Turn(top, tuple(hand))
