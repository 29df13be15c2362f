"""What solutions to the card flip usually get wrong."""

from collections.abc import Iterable, Sequence
from functools import partial

from solvers.flip.solve import Row, solve
from solvers.messages import Message
from solvers.practice import Condition, Mistake

JUDGES_VALUE = 2000

_HIGHEST_SHARED = (256, 127)
"""Up to here, equal numbers are the same object in Python, and in Java."""
_USUAL_LIMITS = (JUDGES_VALUE, JUDGES_VALUE - 1, 1001, 1000, 999, 101, 100)

_Pairs = Sequence[tuple[int, int]]


def _answer(row: Row) -> int:
    return solve(row).answer


def _doubles(cards: _Pairs) -> set[int]:
    return {front for front, back in cards if front == back}


def _numbers(cards: _Pairs) -> list[int]:
    return [number for card in cards for number in card]


def _good(row: Row, numbers: Iterable[int]) -> list[int]:
    doubles = _doubles(row.cards)
    return [number for number in numbers if number not in doubles]


def _smallest(*, among: _Pairs, doubles_of: _Pairs) -> int:
    return min(set(_numbers(among)) - _doubles(doubles_of), default=0)


def _first_good(row: Row, numbers: Iterable[int]) -> int:
    good = _good(row, numbers)
    return good[0] if good else 0


def never_flips(row: Row) -> int:
    return min(set(row.backs) - set(row.fronts), default=0)


def only_fronts(row: Row) -> int:
    return min(_good(row, row.fronts), default=0)


def only_backs(row: Row) -> int:
    return min(_good(row, row.backs), default=0)


def ignores_doubles(row: Row) -> int:
    return min(row.fronts + row.backs, default=0)


def skips_only_the_card(row: Row) -> int:
    return min((min(front, back) for front, back in row.cards if front != back), default=0)


def forgets_zero(row: Row) -> int | None:
    """None stands for whatever the search began with, such as 2001 or -1."""
    return _answer(row) or None


def _in_one_pass(row: Row) -> int:
    doubles, good = set(), []
    for front, back in row.cards:
        if front == back:
            doubles.add(front)
        good += [number for number in (front, back) if number not in doubles]
    return min(good, default=0)


def _back_only_if_the_front_is_ruled_out(row: Row) -> int:
    doubles = _doubles(row.cards)
    sides = (back if front in doubles else front for front, back in row.cards)
    return min(_good(row, sides), default=0)


def _back_only_if_the_front_is_no_better(row: Row) -> int:
    best = 0
    for card in row.cards:
        best = _first_good(row, [side for side in card if not best or side < best]) or best
    return best


def _compares_objects(highest_shared: int, row: Row) -> int:
    low_cards = [card for card in row.cards if card[0] <= highest_shared]
    return _smallest(among=row.cards, doubles_of=low_cards)


def _answers_only_below(limit: int, row: Row) -> int:
    answer = _answer(row)
    return answer if answer < limit else 0


def _crashes_from(limit: int, row: Row) -> int | None:
    return _answer(row) if max(row.fronts + row.backs) < limit else None


MISTAKES: list[Mistake[Row]] = [
    Mistake(
        Message("never flipping a card"),
        Message(
            "It gives the smallest back that is on no front. But a number that is face up can be "
            "flipped out of sight, unless one card has it on both sides."
        ),
        [never_flips],
    ),
    Mistake(
        Message("taking the smallest front that is on no back"),
        Message(
            "A well-known write-up words the problem that way. But a number on either side will "
            "do, unless one card has it on both."
        ),
        [lambda row: min(set(row.fronts) - set(row.backs), default=0)],
    ),
    Mistake(
        Message("looking only at the fronts"),
        Message("The smallest good number may be on a back. Check that you try both sides."),
        [only_fronts],
    ),
    Mistake(
        Message("looking only at the backs"),
        Message("A front can be flipped face down. Check that you try both sides."),
        [only_backs],
    ),
    Mistake(
        Message("overlooking the back of a card whose front is good"),
        Message("That back may be smaller still. Perhaps it is tested in an “elif” or “else if”."),
        [_back_only_if_the_front_is_ruled_out, _back_only_if_the_front_is_no_better],
    ),
    Mistake(
        Message("overlooking double cards"),
        Message(
            "A number that is on both sides of one card always shows. Check that those numbers "
            "are collected, and then left out."
        ),
        [ignores_doubles],
    ),
    Mistake(
        Message("overlooking double cards with high numbers"),
        Message(
            "Perhaps it compares two of Java's Integer objects with ==, which works only up to "
            "127. Python's “is” has the same trap above 256."
        ),
        [partial(_compares_objects, highest) for highest in _HIGHEST_SHARED],
    ),
    Mistake(
        Message("skipping a double card but not its number"),
        Message(
            "A double rules its number out on every card. Perhaps a side is compared only with "
            "the other side of its own card."
        ),
        [skips_only_the_card],
    ),
    Mistake(
        Message("choosing a number before all doubles are known"),
        Message(
            "A later double can rule out an earlier number. Perhaps one loop both collects the "
            "doubles and looks for the smallest number."
        ),
        [_in_one_pass],
    ),
    Mistake(
        Message("ruling out every number that is both a front and a back"),
        Message("A number is ruled out only if it is on both sides of the same card."),
        [lambda row: min(set(row.fronts) ^ set(row.backs), default=0)],
    ),
    Mistake(
        Message("overlooking the first card"),
        Message("Perhaps a loop starts at index 1, or runs backwards and stops before index 0."),
        [
            lambda row: _smallest(among=row.cards[1:], doubles_of=row.cards[1:]),
            lambda row: _smallest(among=row.cards[1:], doubles_of=row.cards),
            lambda row: _smallest(among=row.cards, doubles_of=row.cards[1:]),
        ],
    ),
    Mistake(
        Message("overlooking the last card"),
        Message("Perhaps a loop ends one card too early."),
        [
            lambda row: _smallest(among=row.cards[:-1], doubles_of=row.cards[:-1]),
            lambda row: _smallest(among=row.cards[:-1], doubles_of=row.cards),
            lambda row: _smallest(among=row.cards, doubles_of=row.cards[:-1]),
        ],
    ),
    Mistake(
        Message("stopping at the first good number"),
        Message("The cards are not sorted. Perhaps it returns from inside the loop."),
        [
            lambda row: _first_good(row, row.fronts + row.backs),
            lambda row: _first_good(row, row.backs + row.fronts),
            lambda row: _first_good(row, _numbers(row.cards)),
            lambda row: _first_good(row, _numbers([(min(card), max(card)) for card in row.cards])),
        ],
    ),
    Mistake(
        Message("taking the largest good number"),
        Message("The smallest is asked for. Perhaps a comparison is the wrong way round."),
        [lambda row: max(_good(row, _numbers(row.cards)), default=0)],
    ),
    Mistake(
        Message("sorting the numbers as text"),
        Message(
            "As text, 10 comes before 7. Perhaps they are strings, or JavaScript's sort() was "
            "given no function to compare them."
        ),
        [lambda row: min(_good(row, _numbers(row.cards)), key=str, default=0)],
    ),
    Mistake(
        Message("failing to answer 0"),
        Message(
            "That is the answer if no number is good. Perhaps the search then ends with its start "
            "value, or takes the minimum of nothing."
        ),
        [forgets_zero],
    ),
    Mistake(
        Message("failing on high numbers"),
        Message(
            "A card may carry up to {highest}. Perhaps a start value, an array, a loop or the "
            "test for “nothing found” has too low a limit.",
            highest=JUDGES_VALUE,
        ),
        [
            partial(solver, limit)
            for solver in (_answers_only_below, _crashes_from)
            for limit in _USUAL_LIMITS
        ],
    ),
    Mistake(
        Message("never finding a good number"),
        Message(
            "Perhaps the search for the minimum starts at 0, a test rules every number out, or "
            "the result is not what it returns."
        ),
        [lambda _: 0],
    ),
]

CONDITIONS: list[Condition[Row]] = [
    Condition(Message("It is wrong only where the answer is 0."), lambda row: _answer(row) == 0),
    Condition(Message("It is wrong only where the answer is 1."), lambda row: _answer(row) == 1),
    Condition(
        Message("It is wrong only where the answer is over 1,000."), lambda row: _answer(row) > 1000
    ),
    Condition(
        Message("It is wrong only where a number is over 100."),
        lambda row: max(row.fronts + row.backs) > 100,
    ),
    Condition(
        Message("It is wrong only where some card is double."),
        lambda row: bool(_doubles(row.cards)),
    ),
    Condition(
        Message("It is wrong only where the answer is on a back and on no front."),
        lambda row: _answer(row) in set(row.backs) - set(row.fronts),
    ),
    Condition(
        Message("It is wrong only where the answer is on a front."),
        lambda row: _answer(row) in row.fronts,
    ),
    Condition(
        Message("It is wrong only where there is just one card."), lambda row: len(row.fronts) == 1
    ),
]


def gist(row: Row, output: object) -> object:
    """Whatever is neither 0 nor on a card counts as a start value: inf, -1, None or a crash."""
    return output if output in (0, *row.fronts, *row.backs) else None
