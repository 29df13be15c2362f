"""Questions and test cases that bring out the usual mistakes in the card flip."""

import random
from collections.abc import Iterable
from itertools import product

from solvers.flip import mistakes
from solvers.flip.mistakes import JUDGES_VALUE, MISTAKES
from solvers.flip.solve import Row, solve
from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching

JUDGES_CARDS = 1000

INPUTS = (
    Row((9,), (5,)),
    Row((1, 1), (1, 1)),
    Row((2000,), (2000,)),
    Row((1001,), (1500,)),
    Row((2, 12), (12, 2)),
    Row((2, 2), (2, 300)),
    Row((9, 1, 11), (8, 8, 12)),
    Row((1200, 1200, 2000), (1200, 1200, 1200)),
    Row((1500, 500, 300, 2000), (1500, 300, 300, 1200)),
    Row((8, 2, 6, 1, 11, 1), (6, 1, 6, 2, 2, 11)),
    Row((12, 4, 12, 4, 4, 4), (12, 5, 1, 12, 4, 12)),
    Row((12, 10, 10, 9, 2, 6), (10, 6, 10, 9, 2, 6)),
    Row((3,), (4,)),
    Row((6,), (6,)),
    Row((6,), (1,)),
    Row((1,), (6,)),
    Row((10,), (7,)),
    Row((128,), (128,)),
    Row((2000,), (1999,)),
    Row((1, 2), (2, 1)),
    Row((3, 8), (8, 8)),
    Row((2, 2), (2, 5)),
    Row((4, 9), (4, 4)),
    Row((5, 3), (3, 3)),
    Row((8, 2), (9, 6)),
    Row((3, 7), (4, 5)),
    Row((1, 9), (1, 9)),
    Row((1, 1), (1, 2000)),
    Row((2000, 5), (5, 5)),
    Row((127, 100), (127, 1000)),
    Row((200, 300), (200, 200)),
    Row((6, 4, 7), (8, 9, 5)),
    Row((2, 2, 4), (4, 2, 4)),
    Row((7, 3, 2), (5, 3, 8)),
    Row((1, 1, 1, 2), (1, 11, 2, 1)),
    Row((1, 2, 4, 4, 7), (1, 3, 4, 1, 3)),
    Row((3, 1, 2, 2, 1, 8), (2, 1, 2, 4, 1, 3)),
    Row((4, 2, 3, 1, 4, 2, 1), (4, 2, 3, 1, 1, 3, 2)),
    Row((9, 1, 14, 2, 20, 3, 6, 8, 3, 12, 1, 7), (2, 1, 9, 2, 3, 11, 15, 4, 3, 1, 5, 7)),
)
"""To tell the mistakes apart. The first twelve do it by themselves, and the rest make it surer.

Most of the rest are small, so that the shortest one that a program fails is easy to follow.
"""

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
        *catching(MISTAKES, _answer, [*small, *sorted(INPUTS, key=lambda row: len(row.fronts))]),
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
