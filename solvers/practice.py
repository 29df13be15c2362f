"""What the three puzzles' practice has in common. A usual mistake is a wrong solver with a name."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.errors import listing

LEVELS = 5
"""Questions get harder from level 0 on."""
RANDOM_CASES = 10

P = TypeVar("P")
A = TypeVar("A")


class Question(NamedTuple, Generic[P, A]):
    puzzle: P
    choices: tuple[A, ...]
    """Exactly one is right."""


class JudgeCase(NamedTuple, Generic[P]):
    purpose: str
    puzzle: P


def shuffled(items: Sequence[A], rng: random.Random) -> list[A]:
    return rng.sample(items, len(items))


def catching(
    mistakes: Mapping[str, Callable[[P], object]],
    right: Callable[[P], object],
    candidates: Iterable[P],
    size: Callable[[P], int],
) -> list[JudgeCase[P]]:
    """For each mistake, the smallest case that it fails. Ties go to the one that fewest fail."""
    caught_by = {
        puzzle: [name for name, wrong in mistakes.items() if wrong(puzzle) != right(puzzle)]
        for puzzle in candidates
    }
    best_first = sorted(caught_by, key=lambda puzzle: (size(puzzle), len(caught_by[puzzle])))
    chosen: dict[P, list[str]] = {}
    for name in mistakes:
        best = next(puzzle for puzzle in best_first if name in caught_by[puzzle])
        chosen.setdefault(best, []).append(name)
    return [
        JudgeCase(f"This catches {listing(names)}.", puzzle) for puzzle, names in chosen.items()
    ]
