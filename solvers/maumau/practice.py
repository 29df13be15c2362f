"""The usual mistakes in Mau-Mau, and questions and test cases that bring them out."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from solvers.maumau.cards import DECK, Card, Rank, Suit
from solvers.maumau.rules import BASIC, MAUMAU
from solvers.maumau.solve import Position, Reason, Turn, check
from solvers.practice import RANDOM_CASES, Case, Question, catching

JUDGES_HAND = 5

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
    rank = {Reason.WISHED_SUIT: rules.wild, Reason.STACKS_PENALTY: rules.draw_two}.get(reason)
    deck = rng.sample(rules.deck, len(rules.deck))
    top = next(c for c in deck if (c.rank is rank if rank else c.rank not in rules.special))
    others = [suit for suit in Suit if suit is not top.suit]
    wish = rng.choice(others) if reason is Reason.WISHED_SUIT else None
    position = Position(top, rules, wish, rules.penalty if reason is Reason.STACKS_PENALTY else 0)
    deck.remove(top)
    right = next(card for card in deck if position.judge(card) is reason)
    wrong = [card for card in deck if not position.judge(card).allows]
    tempting = (next(filter(looks, wrong), None) for looks in _ways_to_look_right(top))
    hand = [*dict.fromkeys([right, *filter(None, tempting), *wrong])][:4]
    rng.shuffle(hand)
    return Question(Turn(top, tuple(hand), rules, wish, position.penalty), tuple(hand))


def cases(rng: random.Random) -> list[Case[Turn]]:
    return [
        *catching(MISTAKES, _answer, _with_one_telling_card(), lambda turn: len(turn.hand)),
        Case("The lowest rank, in the first card.", _turn("2D 2C 3H 4S 5C 6H")),
        Case("The highest rank, in the last card.", _turn("AS TH 9C QD KC AH")),
        Case("The rank ten, which is one letter.", _turn("TH 9C 8D TS 7C 6D")),
        Case("Every card fits.", _turn("QC QD QH QS 2C AC")),
        Case("No card fits, though the hand's cards match each other.", _turn("5D 6C 6S 7S 7H 8H")),
        *(
            Case("A random case.", Turn(top, tuple(hand)))
            for top, *hand in (rng.sample(DECK, 1 + JUDGES_HAND) for _ in range(RANDOM_CASES))
        ),
    ]


def _ways_to_look_right(top: Card) -> Iterator[Callable[[Card], bool]]:
    places = {rank: place for place, rank in enumerate(Rank)}
    yield lambda card: card.suit is top.suit
    yield lambda card: card.rank is Rank.JACK
    yield lambda card: abs(places[card.rank] - places[top.rank]) == 1
    yield lambda card: (card.suit in _RED) == (top.suit in _RED)


def _with_one_telling_card() -> Iterator[Turn]:
    for code in ("9S", "KH", "JS"):
        for place in range(JUDGES_HAND):
            hand = ["2C", "3D", "4S", "5C"]
            hand.insert(place, code)
            yield _turn(" ".join(["9H", *hand]))


def _turn(codes: str) -> Turn:
    top, *hand = map(Card.from_code, codes.split())
    return Turn(top, tuple(hand))
