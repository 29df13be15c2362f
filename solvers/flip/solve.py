"""A number can be made good unless some card carries it on both sides."""

from dataclasses import dataclass
from typing import NamedTuple

from solvers.errors import IllegalError, TooLargeError
from solvers.messages import Message, PluralMessage, quote, sentences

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
                Message(
                    "That is {count:,} cards, and the limit is {most:,}.",
                    count=max(fronts, backs),
                    most=MAX_CARDS,
                )
            )
        if fronts != backs:
            raise IllegalError(
                Message(
                    "Each card has two sides, but I count {fronts} and {backs}.",
                    fronts=PluralMessage("{count} front", "{count} fronts", fronts),
                    backs=PluralMessage("{count} back", "{count} backs", backs),
                )
            )
        for value in self.fronts + self.backs:
            if type(value) is not int or not 1 <= value <= MAX_VALUE:
                raise out_of_range(value)

    @property
    def cards(self) -> list[tuple[int, int]]:
        return list(zip(self.fronts, self.backs, strict=True))


class Double(NamedTuple):
    """A card that has the same number on both sides."""

    number: int
    place: int


@dataclass(frozen=True, slots=True)
class Solution:
    row: Row
    answer: int
    """The smallest number that can be made good, or 0 if none can."""
    flips: tuple[int, ...]
    """The places of the cards to turn over: exactly those that show the answer."""
    blockers: tuple[Double, ...]
    """For each smaller number on the cards, the first double that rules it out."""


def solve(row: Row) -> Solution:
    place_of_double: dict[int, int] = {}
    for place, (front, back) in enumerate(row.cards):
        if front == back:
            place_of_double.setdefault(front, place)
    good_numbers = {*row.fronts, *row.backs} - place_of_double.keys()
    answer = min(good_numbers, default=0)
    flips = tuple(place for place, front in enumerate(row.fronts) if front == answer)
    blockers = tuple(
        Double(number, place)
        for number, place in sorted(place_of_double.items())
        if answer == 0 or number < answer
    )
    return Solution(row, answer, flips, blockers)


def out_of_range(value: object) -> IllegalError:
    if str(value) == "0":
        fault = Message(
            "A card cannot carry {value} (0 is the answer when no number is good).",
            value=quote(value),
        )
    else:
        fault = Message("A card cannot carry {value}.", value=quote(value))
    advice = Message("Use whole numbers from 1 to {most:,}.", most=MAX_VALUE)
    return IllegalError(sentences(fault, advice))
