import random

import pytest

from solvers.maumau import odds, strategy
from solvers.maumau.cards import Suit
from solvers.maumau.game import Draw, Play, apply
from solvers.maumau.rules import CRAZY8, MAUMAU
from solvers.maumau.solve import Position
from solvers.maumau.strategy import Motive
from tests.support.maumau import cards, rigged
from tools.benchmarks.strategy import first_player_wins, random_card


@pytest.mark.parametrize(
    ("rules", "hand", "card", "wish", "motive"),
    [
        (CRAZY8, "8S KH 2C 3C", "KH", None, Motive.SAVES_WILD),
        (CRAZY8, "8S KD 2C 3C 4C", "8S", Suit.CLUBS, Motive.ONLY_CARD),
        (CRAZY8, "KH 9C 2C 3C", "9C", None, Motive.KEEPS_OPTIONS),
        (MAUMAU, "8H KH", "8H", None, Motive.SKIPS),
    ],
)
def test_advice(rules, hand, card, wish, motive):
    advice = strategy.advise(Position(*cards("9H"), rules), cards(hand))
    assert advice == (Play(*cards(card), wish), motive)


def test_a_seat_that_drew_is_known_to_lack_that_suit():
    state = rigged("9H", "KS QS", "KC AC", stock="AD KD")
    view = apply(state, Draw(), random.Random(0)).view(1)
    theirs = odds.possible_cards(view, 0)
    assert odds.chance_of_none(odds.mask(cards("AH KH 9S JC")), theirs) == 1
    assert odds.chance_of_none(odds.mask(cards("AS TS")), theirs) < 1


@pytest.mark.parametrize("rules", [MAUMAU, CRAZY8], ids=["maumau", "crazy8"])
def test_it_beats_a_random_player(rules):
    players = (lambda view, _: strategy.choose(view), random_card)
    assert sum(first_player_wins(rules, players, number) for number in range(400)) > 220
