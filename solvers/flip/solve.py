"""A number can be made good unless some card carries it on both sides."""

from dataclasses import dataclass

from solvers.errors import IllegalError, TooLargeError, quote

MAX_CARDS = 10_000
MAX_VALUE = 10**9


@dataclass(frozen=True, slots=True)
class Row:
    fronts: tuple[int, ...]
    backs: tuple[int, ...]

    def __post_init__(self) -> None:
        fronts, backs = len(self.fronts), len(self.backs)
        if max(fronts, backs) > MAX_CARDS:
            raise TooLargeError(
                f"That is {max(fronts, backs):,} cards, and the limit is {MAX_CARDS:,}."
            )
        if fronts != backs:
            raise IllegalError(
                f"Each card has two sides, but I count {fronts} fronts and {backs} backs."
            )
        for value in self.fronts + self.backs:
            if type(value) is not int or not 1 <= value <= MAX_VALUE:
                raise out_of_range(value)

    @property
    def cards(self) -> list[tuple[int, int]]:
        return list(zip(self.fronts, self.backs, strict=True))


@dataclass(frozen=True, slots=True)
class Solution:
    row: Row
    answer: int
    """The smallest number that can be made good, or 0 if none can."""
    flips: tuple[int, ...]
    """The places of the cards to turn over: exactly those that show the answer."""
    blockers: tuple[tuple[int, int], ...]
    """Each smaller number on the cards, with the place of a card that has it on both sides."""


def solve(row: Row) -> Solution:
    doubled: dict[int, int] = {}
    for place, (front, back) in enumerate(row.cards):
        if front == back:
            doubled.setdefault(front, place)
    answer = min({*row.fronts, *row.backs} - doubled.keys(), default=0)
    flips = tuple(place for place, front in enumerate(row.fronts) if front == answer)
    blockers = sorted(item for item in doubled.items() if not answer or item[0] < answer)
    return Solution(row, answer, flips, tuple(blockers))


def out_of_range(value: object) -> IllegalError:
    why = " (0 is the answer when no number is good)" if str(value) == "0" else ""
    return IllegalError(
        f"A card cannot carry {quote(value)}{why}. Use whole numbers from 1 to {MAX_VALUE:,}."
    )
