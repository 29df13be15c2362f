"""Numbers without labels: tell two lists from a list of cards by what stands between them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.flip.numbers import Number

_BRACKET, _LINE_BREAK = re.compile(r"[\]})]"), re.compile(r"\n")
# What may stand between two lists or two cards, from the strongest sign to the weakest.
_DIVIDERS = (
    _BRACKET,
    _LINE_BREAK,
    *map(re.compile, (r"[^\W\d_]|\s/\s|\.\s", r"[;|]", r"\t", r"\s", ",")),
)
_JOINS_TWO_SIDES = re.compile(r"[/:|-]| ?(?:->|=>|→) ?| / ")

Group = Sequence[Number]


class Grouping(NamedTuple):
    groups: Sequence[Group]
    in_pairs: bool
    """Whether each group is a card. If not, lists of fronts and of backs take turns."""
    may_be_pairs: bool = False


def find_grouping(numbers: Sequence[Number], *, in_columns: bool) -> Grouping | None:
    if len(numbers) < 2 or _are_digit_codes(numbers):
        return None
    if _are_joined_in_pairs(numbers):
        return Grouping(_cut(numbers, range(2, len(numbers), 2)), in_pairs=True)
    slashed = _cut(numbers, (n for n in range(1, len(numbers)) if numbers[n].before != "/"))
    if sum(len(group) == 2 for group in slashed) * 2 >= len(slashed):
        return Grouping(slashed, in_pairs=True)  # so that "3/3 5/ 8/5" cannot pass as two lists
    groups = _without_size_line(_divide(numbers))
    sizes = [len(group) for group in groups]
    opening = "".join(groups[0][0].before.split())
    if sizes == [2, 2]:
        in_parentheses = opening.endswith("(") and "(" in groups[1][0].before
        return Grouping(groups, in_columns or in_parentheses, may_be_pairs=opening.endswith("[["))
    if len(groups) == 2 or _are_several_puzzles(groups):
        return Grouping(groups, in_pairs=False)
    if sizes.count(2) * 2 > len(sizes) and (len(groups) > 1 or "(" in opening):
        return Grouping(groups, in_pairs=True)
    return None


def _cut(numbers: Sequence[Number], cuts: Iterable[int]) -> list[Group]:
    return [numbers[start:end] for start, end in pairwise([0, *cuts, len(numbers)])]


def _are_digit_codes(numbers: Sequence[Number]) -> bool:
    """Whether these are SET codes such as 0120, which no flip card could carry."""
    texts = [number.text for number in numbers if len(number.text) > 2]
    return (
        len(texts) >= max(len(numbers) - 2, 3)
        and any(text[0] == "0" for text in texts)
        and all(set(text) <= set("0123") for text in texts)
    )


def _are_joined_in_pairs(numbers: Sequence[Number]) -> bool:
    within, between = ({number.before for number in numbers[start::2]} for start in (1, 2))
    return all(map(_JOINS_TWO_SIDES.fullmatch, within)) and within.isdisjoint(between)


def _divide(numbers: Sequence[Number]) -> list[Group]:
    gaps = {number.before for number in numbers[1:]}
    for divider in _DIVIDERS:
        dividing = set(filter(divider.search, gaps))
        # One sign between all the numbers makes one list, except for two lists of one number.
        two_singles = len(numbers) == 2 and divider in (_BRACKET, _LINE_BREAK)
        if dividing and (dividing != gaps or two_singles):
            cuts = (place for place in range(1, len(numbers)) if numbers[place].before in dividing)
            return _cut(numbers, cuts)
    return [numbers]


def _without_size_line(groups: list[Group]) -> list[Group]:
    first, *rest = groups
    if len(first) != 1 or len(rest) < 2:
        return groups
    cards = len(rest[0]) if len(rest) == 2 else len(rest)
    return rest if first[0].text == str(cards) else groups


def _are_several_puzzles(groups: Sequence[Group]) -> bool:
    """Lists that match two by two, and cannot be the rows of one table."""
    sizes = [len(group) for group in groups]
    if sizes[0::2] != sizes[1::2]:
        return False
    in_brackets = all("[" in group[0].before for group in groups)
    in_paragraphs = all(
        ("\n\n" in group[0].before) == (place % 2 == 0)
        for place, group in enumerate(groups)
        if place
    )
    if set(sizes) == {2}:
        return in_brackets and in_paragraphs
    return in_paragraphs or (in_brackets and len(set(sizes)) > 1)
