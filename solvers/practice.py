"""What the three puzzles' practice has in common. A usual mistake is a wrong solver with a name."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.messages import Listing, Message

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
    """In English, like the judge's page that the case imitates."""
    puzzle: P


class Mistake(NamedTuple, Generic[P]):
    cause: Message
    """The mistake's name."""
    remedy: Message
    solvers: Sequence[Callable[[P], object]] = ()
    """A wrong solver for each way of making it. A mistake in the output's form has none."""


def shuffled(items: Sequence[A], rng: random.Random) -> list[A]:
    return rng.sample(items, len(items))


def explaining(
    mistakes: Iterable[Mistake[P]],
    outputs: Sequence[tuple[P, object]],
    gist: Callable[[P, object], object],
) -> list[Mistake[P]]:
    """The mistakes that give every one of these outputs, the right ones included.

    `gist` keeps of an output only what all programs with the same mistake have in common.
    """

    def gives_them_all(solver: Callable[[P], object]) -> bool:
        return all(
            gist(puzzle, solver(puzzle)) == gist(puzzle, output) for puzzle, output in outputs
        )

    return [each for each in mistakes if any(gives_them_all(solver) for solver in each.solvers)]


def catching(
    mistakes: Iterable[Mistake[P]], right: Callable[[P], object], candidates: Sequence[P]
) -> list[JudgeCase[P]]:
    """For each way of making each mistake, the first of the candidates that it fails."""
    causes: dict[P, list[str]] = {}
    for mistake in mistakes:
        for solver in mistake.solvers:
            failed = next(puzzle for puzzle in candidates if solver(puzzle) != right(puzzle))
            caught = causes.setdefault(failed, [])
            if mistake.cause not in caught:
                caught.append(mistake.cause)
    return [JudgeCase(f"This catches {Listing(each)}.", puzzle) for puzzle, each in causes.items()]
