from collections import Counter
from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from solvers.sets.board import Board, CodeBoard, letter
from solvers.sets.cards import DECK, Card
from solvers.sets.solve import Pattern, check, find_sets, is_set, patterns, search, third_card


def boards(least=3, most=21):
    return st.lists(st.sampled_from(DECK), min_size=least, max_size=most, unique=True)


def by_the_booklet(*cards):
    return all(len(set(values)) != 2 for values in zip(*cards, strict=True))


def every_triple(cards):
    triples = combinations(range(len(cards)), 3)
    return [triple for triple in triples if by_the_booklet(*(cards[i] for i in triple))]


def test_every_pair_has_exactly_its_third_card():
    for first, second in product(DECK, repeat=2):
        fitting = [c for c in DECK if by_the_booklet(first.features, second.features, c.features)]
        assert fitting == [third_card(first, second)]


def test_the_deck_holds_1080_sets_of_four_kinds():
    kinds = Counter(
        patterns([DECK[place].features for place in found]).count(Pattern.ALL_DIFFERENT)
        for found in find_sets(DECK)
    )
    assert kinds == {1: 108, 2: 324, 3: 432, 4: 216}


@given(boards(least=0))
def test_find_sets_agrees_with_trying_every_triple(cards):
    assert find_sets(cards) == every_triple([card.features for card in cards])


@given(
    st.integers(3, 8).flatmap(
        lambda n: st.lists(st.text("XY7", min_size=n, max_size=n), max_size=20, unique=True)
    )
)
def test_codes_of_any_width_agree_with_trying_every_triple(codes):
    assert search(CodeBoard(tuple(codes))).sets == every_triple(codes)


@given(boards(most=3))
def test_the_replacement_makes_a_set(cards):
    verdict = check(Board(tuple(cards)))
    assert verdict.answer == by_the_booklet(*(card.features for card in cards))
    assert (verdict.replacement is None) == verdict.answer
    if verdict.replacement:
        place, cards[place] = verdict.replacement
        assert is_set(*cards)


def test_of_equally_odd_cards_the_last_is_replaced():
    # Each card is the odd one out in one feature, and then only the first two are.
    for features, place in [
        ([(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0)], 2),
        ([(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 0, 0)], 1),
    ]:
        assert check(Board(tuple(map(Card.of, features)))).replacement[0] == place


def test_letters_go_on_past_z():
    assert [letter(place) for place in (0, 25, 26, 51, 52, 80)] == [
        "A",
        "Z",
        "AA",
        "AZ",
        "BA",
        "CC",
    ]
