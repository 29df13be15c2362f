"""What the three puzzles' practice has in common. A usual mistake is a wrong solver with a name."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.messages import Listing, Message

LEVELS = 5
"""Questions get harder from level 0 on."""
RANDOM_CASES = 10
INPUTS_BY_HAND = 12
"""So many of a puzzle's `INPUTS` are shown, for a student who runs them without a harness."""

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
    behaviour: Message
    """What a program with this mistake does, as far as its outputs show it."""
    advice: Message
    """What would be right, and the usual reasons in the code. Those are only possibilities."""
    solvers: Sequence[Callable[[P], object]] = ()
    """A wrong solver for each way of making it. A mistake that one output shows has none."""


class Condition(NamedTuple, Generic[P]):
    """Something that all the inputs which a program fails may have in common."""

    sentence: Message
    holds: Callable[[P], bool]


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
    """The first of the candidates that catch every way of making each mistake."""
    caught: dict[P, list[str]] = {}
    for mistake in mistakes:
        chosen: list[P] = []
        for solver in mistake.solvers:
            if all(solver(puzzle) == right(puzzle) for puzzle in chosen):
                chosen.append(next(each for each in candidates if solver(each) != right(each)))
        for puzzle in chosen:
            caught.setdefault(puzzle, []).append(mistake.behaviour)
    return [JudgeCase(f"This catches {Listing(each)}.", puzzle) for puzzle, each in caught.items()]
