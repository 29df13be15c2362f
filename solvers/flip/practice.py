"""The usual mistakes in the card flip, and questions and test cases that bring them out."""

import random
from collections.abc import Callable, Iterable
from itertools import product

from solvers.flip.solve import Row, solve
from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching

JUDGES_CARDS = 1000
JUDGES_VALUE = 2000

_CHOICES = 4


def _answer(row: Row) -> int:
    return solve(row).answer


def _good(row: Row, numbers: Iterable[int]) -> list[int]:
    doubled = {front for front, back in row.cards if front == back}
    return [number for number in numbers if number not in doubled]


def _never_flips(row: Row) -> int:
    return min({*row.backs} - {*row.fronts}, default=0)


def _ignores_doubles(row: Row) -> int:
    return min(row.fronts + row.backs, default=0)


def _skips_only_the_card(row: Row) -> int:
    return min((min(card) for card in row.cards if card[0] != card[1]), default=0)


def _forgets_zero(row: Row) -> int | None:
    """None stands for whatever the search began with, such as 2001 or -1."""
    return _answer(row) or None


MISTAKES: dict[str, Callable[[Row], int | None]] = {
    "never flipping a card": _never_flips,
    "looking only at the fronts": lambda row: min(_good(row, row.fronts), default=0),
    "looking only at the backs": lambda row: min(_good(row, row.backs), default=0),
    "overlooking double cards": _ignores_doubles,
    "skipping a double card but not its number": _skips_only_the_card,
    "forgetting to answer 0": _forgets_zero,
}
_LEVELS = (
    (2, _never_flips),
    (3, _ignores_doubles),
    (4, _skips_only_the_card),
    (3, _forgets_zero),
    (6, _skips_only_the_card),
)
"""How many cards there are, and the mistake that they have to bring out."""


def mistakes_behind(row: Row, number: int) -> list[str]:
    given = number if number in (0, *row.fronts, *row.backs) else None
    return [name for name, wrong in MISTAKES.items() if wrong(row) == given]


def question(level: int, rng: random.Random) -> Question[Row, int]:
    size, trap = _LEVELS[level]
    while True:
        row = _random_row(size, rng.sample(range(1, 10), size + 1), rng)
        numbers = sorted({0, *row.fronts, *row.backs})
        if trap(row) != _answer(row) and len(numbers) > 2 and row.fronts != row.backs:
            break
    choices = [_answer(row)]
    mistaken = [wrong(row) for wrong in (trap, *MISTAKES.values())]
    for number in [*mistaken, *numbers]:
        if number is not None and number not in choices:
            choices.append(number)
    return Question(row, tuple(sorted(choices[:_CHOICES])))


def cases(rng: random.Random) -> list[JudgeCase[Row]]:
    small = [
        Row(fronts, backs)
        for size in (1, 2)
        for fronts in product((1, 2, 3), repeat=size)
        for backs in product((1, 2, 3), repeat=size)
    ]
    most, highest = JUDGES_CARDS, JUDGES_VALUE
    doubles = tuple(range(1, most))
    return [
        *catching(MISTAKES, _answer, small, lambda row: len(row.fronts)),
        JudgeCase("The fewest cards, with the lowest and highest numbers.", Row((highest,), (1,))),
        JudgeCase(
            "The most cards, and only the highest number is good.",
            Row((*doubles, 1), (*doubles, highest)),
        ),
        JudgeCase("The most cards, and all are double.", Row((highest,) * most, (highest,) * most)),
        *(
            JudgeCase("A random case.", _random_row(size, range(1, size + 3), rng))
            for size in rng.choices(range(3, 30), k=RANDOM_CASES)
        ),
    ]


def _random_row(size: int, numbers: Iterable[int], rng: random.Random) -> Row:
    """Many cards are doubles, or the answer would nearly always be the lowest."""
    pool = list(numbers)
    fronts = rng.choices(pool, k=size)
    backs = [front if rng.random() < 0.25 else rng.choice(pool) for front in fronts]
    return Row(tuple(fronts), tuple(backs))
