from itertools import product

import pytest

from solvers.errors import IllegalError
from solvers.maumau.cards import DECK, PlayingCard, Suit
from solvers.maumau.rules import BASIC, CRAZY8, MAUMAU
from solvers.maumau.solve import Position, Turn, check


def test_basic_rules_ask_for_the_rank_or_the_suit():
    for top, card in product(DECK, repeat=2):
        shares = top.code[0] == card.code[0] or top.code[1] == card.code[1]
        assert Position(top).judge(card).allows == shares


@pytest.mark.parametrize(
    ("rules", "top", "wish", "penalty", "playable"),
    [
        (BASIC, "9H", None, 0, "9C KH"),
        (MAUMAU, "9H", None, 0, "JS 9C KH"),
        (MAUMAU, "JH", None, 0, "KH"),
        (MAUMAU, "JH", Suit.SPADES, 0, "7S"),
        (MAUMAU, "7H", None, 0, "7S JS KH"),
        (MAUMAU, "7H", None, 4, "7S"),
        (CRAZY8, "9H", None, 0, "8D 9C KH"),
        (CRAZY8, "8H", Suit.CLUBS, 0, "8D 9C"),
    ],
)
def test_which_cards_play(rules, top, wish, penalty, playable):
    hand = [PlayingCard.from_code(code) for code in ("7S", "8D", "JS", "9C", "KH")]
    result = check(Turn(PlayingCard.from_code(top), tuple(hand), rules, wish, penalty))
    assert [card.code for card in result.playable] == playable.split()


@pytest.mark.parametrize(
    ("rules", "top", "wish", "penalty", "named"),
    [
        (BASIC, "JH", Suit.CLUBS, 0, "jacks in Mau-Mau and eights in Crazy Eights"),
        (MAUMAU, "9H", Suit.CLUBS, 0, "jacks"),
        (CRAZY8, "7H", None, 2, "do: sevens in Mau-Mau"),
        (MAUMAU, "9H", None, 2, "sevens"),
        (MAUMAU, "7H", None, 3, "cannot be 3"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(rules, top, wish, penalty, named):
    with pytest.raises(IllegalError, match=named):
        Position(PlayingCard.from_code(top), rules, wish, penalty)
