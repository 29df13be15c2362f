"""Questions and test cases that bring out the usual mistakes in the card flip."""

import random
from collections.abc import Iterable
from itertools import product

from solvers.flip import mistakes
from solvers.flip.mistakes import JUDGES_VALUE, MISTAKES
from solvers.flip.solve import Row, solve
from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching

JUDGES_CARDS = 1000

_CHOICES = 4
_TRAPS = (
    mistakes.never_flips,
    mistakes.only_fronts,
    mistakes.only_backs,
    mistakes.ignores_doubles,
    mistakes.skips_only_the_card,
)
"""The mistakes that a person makes too. They give a question its wrong choices."""
_LEVELS = (
    (2, mistakes.never_flips),
    (3, mistakes.ignores_doubles),
    (4, mistakes.skips_only_the_card),
    (3, mistakes.forgets_zero),
    (6, mistakes.skips_only_the_card),
)
"""How many cards there are, and the mistake that they have to bring out."""


def _answer(row: Row) -> int:
    return solve(row).answer


def question(level: int, rng: random.Random) -> Question[Row, int]:
    size, trap = _LEVELS[level]
    while True:
        row = _random_row(size, rng.sample(range(1, 10), size + 1), rng)
        numbers = sorted({0, *row.fronts, *row.backs})
        if trap(row) != _answer(row) and len(numbers) > 2 and row.fronts != row.backs:
            break
    choices = [_answer(row)]
    mistaken = [wrong(row) for wrong in (trap, *_TRAPS)]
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
        *catching(MISTAKES, _answer, [*small, Row((7,), (10,)), Row((1, 1), (1, highest))]),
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
