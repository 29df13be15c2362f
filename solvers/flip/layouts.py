"""Numbers without labels: tell two lists from a list of cards by what stands between them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.flip.numbers import Number, values
from solvers.flip.solve import Row, solve

HOW = "Write it like “fronts = [1,2,4], backs = [1,3,4]”."

_BRACKET, _LINE_BREAK = re.compile(r"[\]})]"), re.compile(r"\n")
# What may stand between two lists or two cards, from the strongest sign to the weakest.
_DIVIDERS = (
    _BRACKET,
    _LINE_BREAK,
    *map(re.compile, (r"[^\W\d_]|\s/\s", r"[;|]", r"\t", r"\s", ",")),
)
_JOINS_TWO_SIDES = re.compile(r"[/:|-]| ?(?:->|=>|→) ?| / ")

_Group = Sequence[Number]


def read_layout(numbers: Sequence[Number], *, in_columns: bool) -> list[Row]:
    """Empty if the numbers are laid out neither as two lists nor as cards."""
    if len(numbers) < 2 or _are_digit_codes(numbers):
        return []
    if _are_joined_in_pairs(numbers):
        return [_from_pairs(_cut(numbers, range(2, len(numbers), 2)))]
    _check_no_broken_pair(numbers)
    groups = _without_size_line(_divide(numbers))
    sizes = [len(group) for group in groups]
    if sizes == [2, 2]:
        return [_from_pairs(groups) if in_columns else _two_by_two(groups)]
    if len(groups) == 2 or _are_several_puzzles(groups):
        return list(map(_from_lists, groups[0::2], groups[1::2]))
    if sizes.count(2) * 2 > len(sizes) and (len(groups) > 1 or "(" in numbers[0].before):
        return [_from_pairs(groups)]
    return []


def _cut(numbers: Sequence[Number], cuts: Iterable[int]) -> list[_Group]:
    return [numbers[start:end] for start, end in pairwise([0, *cuts, len(numbers)])]


def _are_digit_codes(numbers: Sequence[Number]) -> bool:
    """No card carries 0120, so a board of such is not even nearly a flip."""
    texts = [number.text for number in numbers if len(number.text) > 2]
    return (
        len(texts) >= max(len(numbers) - 2, 3)
        and any(text[0] == "0" for text in texts)
        and all(set(text) <= set("0123") for text in texts)
    )


def _are_joined_in_pairs(numbers: Sequence[Number]) -> bool:
    within, between = ({number.before for number in numbers[start::2]} for start in (1, 2))
    return all(map(_JOINS_TWO_SIDES.fullmatch, within)) and within.isdisjoint(between)


def _check_no_broken_pair(numbers: Sequence[Number]) -> None:
    """Refuse "3/3 5/ 8/5" as cards, before it can pass as two lists."""
    cuts = [place for place in range(1, len(numbers)) if numbers[place].before != "/"]
    if len(cuts) < len(numbers) - 1:
        groups = _cut(numbers, cuts)
        if sum(len(group) == 2 for group in groups) * 2 >= len(groups):
            _from_pairs(groups)


def _divide(numbers: Sequence[Number]) -> list[_Group]:
    gaps = {number.before for number in numbers[1:]}
    for divider in _DIVIDERS:
        dividing = set(filter(divider.search, gaps))
        # One sign between all the numbers makes one list, except for two lists of one number.
        two_singles = len(numbers) == 2 and divider in (_BRACKET, _LINE_BREAK)
        if dividing and (dividing != gaps or two_singles):
            cuts = (place for place in range(1, len(numbers)) if numbers[place].before in dividing)
            return _cut(numbers, cuts)
    return [numbers]


def _without_size_line(groups: list[_Group]) -> list[_Group]:
    first, *rest = groups
    if len(first) != 1 or len(rest) < 2:
        return groups
    cards = len(rest[0]) if len(rest) == 2 else len(rest)
    return rest if first[0].text == str(cards) else groups


def _are_several_puzzles(groups: Sequence[_Group]) -> bool:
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


def _two_by_two(groups: Sequence[_Group]) -> Row:
    as_lists, as_pairs = _from_lists(*groups), _from_pairs(groups)
    opening = "".join(groups[0][0].before.split())
    if opening.endswith("(") and "(" in groups[1][0].before:
        return as_pairs
    if opening.endswith("[[") and solve(as_lists).answer != solve(as_pairs).answer:
        raise AmbiguousError(
            f"That could be two lists (the fronts, then the backs) or two cards. {HOW}"
        )
    return as_lists


def _from_lists(fronts: _Group, backs: _Group) -> Row:
    return Row(values(fronts), values(backs))


def _from_pairs(pairs: Sequence[_Group]) -> Row:
    for pair in pairs:
        if len(pair) != 2:
            piece = quote(" ".join(number.text for number in pair[:20]))
            raise UnreadableError(f"{piece} is not a card, which has one front and one back.")
    return Row(tuple(front.value for front, _ in pairs), tuple(back.value for _, back in pairs))
