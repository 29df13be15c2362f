"""What solutions to the card flip usually get wrong, and the inputs that tell which it is."""

from collections.abc import Iterable, Sequence

from solvers.flip.solve import Row, solve
from solvers.messages import Message
from solvers.practice import Mistake, explaining

JUDGES_VALUE = 2000

_Pairs = Sequence[tuple[int, int]]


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
    return solve(row).answer or None


def _shadows_the_highest(row: Row) -> int:
    answer = solve(row).answer
    return answer if answer < JUDGES_VALUE else 0


def _in_one_pass(row: Row) -> int:
    doubles, good = set(), []
    for front, back in row.cards:
        if front == back:
            doubles.add(front)
        good += [number for number in (front, back) if number not in doubles]
    return min(good, default=0)


MISTAKES: list[Mistake[Row]] = [
    Mistake(
        Message("never flipping a card"),
        Message(
            "A number that is face up can be flipped out of sight. Only a card with that number on "
            "both sides rules it out."
        ),
        [never_flips],
    ),
    Mistake(
        Message("looking only at the fronts"),
        Message("The smallest good number may be on a back, so try both sides of every card."),
        [only_fronts],
    ),
    Mistake(
        Message("looking only at the backs"),
        Message("A front can be flipped face down, so try both sides of every card."),
        [only_backs],
    ),
    Mistake(
        Message("overlooking double cards"),
        Message(
            "A number that is on both sides of one card always shows. Collect those numbers first, "
            "and leave them out."
        ),
        [ignores_doubles],
    ),
    Mistake(
        Message("skipping a double card but not its number"),
        Message(
            "A double rules its number out on every card. Collect those numbers in a set, and "
            "check each side against it."
        ),
        [skips_only_the_card],
    ),
    Mistake(
        Message("choosing a number before all doubles are known"),
        Message(
            "A later double can rule out an earlier number. Collect the doubles in one loop, and "
            "look for the smallest number in a second."
        ),
        [_in_one_pass],
    ),
    Mistake(
        Message("ruling out every number that is both a front and a back"),
        Message("A number is ruled out only if it is on both sides of the same card."),
        [lambda row: min(set(row.fronts) ^ set(row.backs), default=0)],
    ),
    Mistake(
        Message("a loop that skips the first card"),
        Message("Start every loop over the cards at index 0."),
        [
            lambda row: _smallest(among=row.cards[1:], doubles_of=row.cards[1:]),
            lambda row: _smallest(among=row.cards[1:], doubles_of=row.cards),
            lambda row: _smallest(among=row.cards, doubles_of=row.cards[1:]),
        ],
    ),
    Mistake(
        Message("a loop that skips the last card"),
        Message("Let every loop over the cards run up to and including index n - 1."),
        [
            lambda row: _smallest(among=row.cards[:-1], doubles_of=row.cards[:-1]),
            lambda row: _smallest(among=row.cards[:-1], doubles_of=row.cards),
            lambda row: _smallest(among=row.cards, doubles_of=row.cards[:-1]),
        ],
    ),
    Mistake(
        Message("stopping at the first good number"),
        Message(
            "The cards are not sorted. Keep the smallest so far, and answer only after the last "
            "card."
        ),
        [
            lambda row: _first_good(row, row.fronts + row.backs),
            lambda row: _first_good(row, row.backs + row.fronts),
            lambda row: _first_good(row, _numbers(row.cards)),
            lambda row: _first_good(row, _numbers([(min(card), max(card)) for card in row.cards])),
        ],
    ),
    Mistake(
        Message("taking the largest good number"),
        Message(
            "The smallest is asked for. Check the direction of your comparison, or use min for max."
        ),
        [lambda row: max(_good(row, _numbers(row.cards)), default=0)],
    ),
    Mistake(
        Message("sorting the numbers as text"),
        Message("As text, 10 comes before 7. Sort or compare them as numbers."),
        [lambda row: min(_good(row, _numbers(row.cards)), key=str, default=0)],
    ),
    Mistake(
        Message("forgetting to answer 0"),
        Message(
            "If no number is good, your search ends with its start value or with nothing. Check "
            "for that at the end, and return 0."
        ),
        [forgets_zero],
    ),
    Mistake(
        Message("a start value that hides the highest number"),
        Message(
            "A card may carry {highest}, so start the search above that, at {start}.",
            highest=JUDGES_VALUE,
            start=JUDGES_VALUE + 1,
        ),
        [_shadows_the_highest],
    ),
    Mistake(
        Message("a result that never leaves 0"),
        Message(
            "No number is smaller than a start value of 0. Start above the highest number, and "
            "check that a good number replaces it."
        ),
        [lambda _: 0],
    ),
]

TELLING_INPUTS = (
    Row((5,), (3,)),
    Row((1, 2), (2, 1)),
    Row((4, 6), (4, 6)),
    Row((1, 2, 4, 4, 7), (1, 3, 4, 1, 3)),
    Row((7, 2, 2), (3, 5, 2)),
    Row((1, 6, 8), (4, 9, 5)),
    Row((3, 2, 3, 10, 7), (8, 2, 3, 9, 2)),
    Row((1, JUDGES_VALUE), (1, 1)),
)
"""No two mistakes give the same outputs for these. Posted messages show them, so they stay."""


def mistakes_behind(outputs: Sequence[tuple[Row, object]]) -> list[Mistake[Row]]:
    return explaining(MISTAKES, outputs, _gist)


def _gist(row: Row, output: object) -> object:
    """Whatever is neither 0 nor on a card counts as a start value: inf, -1, None or a crash."""
    return output if output in (0, *row.fronts, *row.backs) else None
