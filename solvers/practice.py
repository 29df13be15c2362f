"""What the three puzzles' practice has in common. A usual mistake is a wrong solver with a name."""

from collections.abc import Callable, Iterable, Mapping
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


class Case(NamedTuple, Generic[P]):
    purpose: str
    puzzle: P


def catching(
    mistakes: Mapping[str, Callable[[P], object]],
    right: Callable[[P], object],
    candidates: Iterable[P],
    size: Callable[[P], int],
) -> list[Case[P]]:
    """For each mistake the smallest case that it fails. Of those, one that few others fail."""
    failing = {
        puzzle: [name for name, wrong in mistakes.items() if wrong(puzzle) != right(puzzle)]
        for puzzle in candidates
    }
    ranked = sorted(failing, key=lambda puzzle: (size(puzzle), len(failing[puzzle])))
    chosen: dict[P, list[str]] = {}
    for name in mistakes:
        chosen.setdefault(next(each for each in ranked if name in failing[each]), []).append(name)
    return [Case(f"This catches {listing(names)}.", puzzle) for puzzle, names in chosen.items()]
