import random
from itertools import permutations, product

import pytest

from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import DECK
from solvers.sets.likeness import RARITY, is_exactly, resembles
from solvers.sets.modes import puzzle_board

DAILY = puzzle_board(random.Random(0))
OTHERS = tuple(card for card in DECK if card not in DAILY)


def coded(cards):
    """With the features in another order, and each one's values too."""
    symbols = ("qwe", "zyx", "713", "mkl")
    return CodeBoard(
        tuple("".join(symbols[n][card.features[n]] for n in (2, 0, 3, 1)) for card in cards)
    )


@pytest.mark.parametrize(("size", "needed"), [(5, 5), (9, 7), (12, 8), (15, 8), (21, 10), (40, 12)])
def test_the_larger_a_board_is_the_more_it_has_to_share(size, needed):
    assert resembles(Board(OTHERS[: size - needed] + DAILY[:needed]), DAILY)
    assert not resembles(Board(OTHERS[: size - needed + 1] + DAILY[: needed - 1]), DAILY)


@pytest.mark.parametrize("cards", [DAILY[:3], DAILY[:4], DECK], ids=len)
def test_a_few_cards_or_the_whole_deck_are_no_boards_likeness(cards):
    assert not resembles(Board(cards), DAILY)


@pytest.mark.parametrize("size", [5, 12, 15])
def test_random_boards_hardly_ever_resemble_one(size):
    rng = random.Random(size)
    boards = (Board(tuple(rng.sample(DECK, size))) for _ in range(3 * RARITY))
    assert sum(resembles(board, DAILY) for board in boards) <= 6


@pytest.mark.parametrize("written", [Board, coded])
def test_only_the_same_cards_are_exactly_the_board(written):
    assert is_exactly(written(DAILY[::-1]), DAILY)
    for cards in (DAILY[1:], DAILY + OTHERS[:1], DAILY[1:] + OTHERS[:1]):
        assert (resembles(written(cards), DAILY), is_exactly(written(cards), DAILY)) == (
            True,
            False,
        )


@pytest.mark.parametrize("kept", [0, 8, 9, 10, 11])
def test_codes_resemble_a_board_if_any_reading_of_them_does(kept):
    board = coded(DAILY[:kept] + tuple(random.Random(kept).sample(OTHERS, 12 - kept)))
    wanted, columns = {card.features for card in DAILY}, list(zip(*board.features, strict=True))
    renamed = [
        [[values[symbol] for symbol in column] for values in permutations(range(3))]
        for column in columns
    ]
    most = max(
        len(wanted.intersection(zip(*reading, strict=True)))
        for order in permutations(renamed)
        for reading in product(*order)
    )
    assert resembles(board, DAILY) == (most >= 10)


def test_codes_of_another_length_are_another_game():
    assert not resembles(CodeBoard(tuple(f"{code}a" for code in coded(DAILY).names)), DAILY)
