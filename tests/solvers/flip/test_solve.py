from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from solvers.flip.solve import Double, Row, solve

rows = st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1, max_size=8).map(
    lambda cards: Row(*zip(*cards, strict=True))
)


def good_numbers(row, flipped):
    lying = [card[::-1] if flip else card for card, flip in zip(row.cards, flipped, strict=True)]
    return {down for _, down in lying} - {up for up, _ in lying}


@given(rows)
def test_the_answer_agrees_with_trying_every_flip(row):
    ways = product((False, True), repeat=len(row.cards))
    assert solve(row).answer == min(
        set().union(*(good_numbers(row, way) for way in ways)), default=0
    )


@given(rows)
def test_the_flips_make_the_answer_good(row):
    solution = solve(row)
    flipped = [place in solution.flips for place in range(len(row.cards))]
    assert solution.answer == min(good_numbers(row, flipped), default=0)


@given(rows)
def test_each_smaller_number_has_a_card_that_blocks_it(row):
    solution = solve(row)
    smaller = {n for n in row.fronts + row.backs if n < (solution.answer or 99)}
    assert [number for number, _ in solution.blockers] == sorted(smaller)
    assert all(row.cards[place] == (number, number) for number, place in solution.blockers)


def test_of_several_doubles_with_one_number_the_first_is_named():
    solution = solve(Row((2, 1, 2, 1, 3), (2, 1, 2, 1, 4)))
    assert solution.blockers == (Double(number=1, place=1), Double(number=2, place=0))
