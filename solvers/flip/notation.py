"""Read flip cards from text: two lists, named or bare, or one card at a time."""

import re
from collections.abc import Sequence

from solvers.errors import UnreadableError, quote
from solvers.flip.layouts import HOW, read_layout
from solvers.flip.numbers import Number, find_numbers, is_numeric, values
from solvers.flip.solve import Row
from solvers.flip.words import (
    SIDE_OF,
    SIDES,
    all_tokens,
    has_two_headings,
    hinted_side,
    is_a_sentence,
    names_a_side,
    without_prose,
)
from solvers.text.clean import clean
from solvers.text.tables import read_table, without_zero_decimals
from solvers.text.tokens import Token, split, tokenize

_EMPTY_LIST = re.compile(r"\[ *\]")


def read_sides(fronts: str, backs: str) -> Row:
    return Row(_read_side("fronts", fronts), _read_side("backs", backs))


def row_from_table(text: str) -> Row | None:
    table = None if "[" in text else read_table(text, SIDES)
    if table is None or names_a_side(tokenize(table.above)):
        return None
    rows = [row for row in table.rows if any(row.values())]
    if not rows or names_a_side(tokenize(" ".join(rows[0].values()))):
        return None  # the header was a title, and named lists follow
    fronts, backs = (tuple(_read_cell(side, row) for row in rows) for side in SIDES)
    return Row(fronts, backs)


def read_rows(text: str) -> list[Row]:
    """The puzzles in a text of numbers. Empty if it is not laid out as two lists or as pairs."""
    everything = all_tokens(text)
    tokens = without_prose(everything)
    if names_a_side(tokens) and (rows := _read_named(tokens)):
        return rows
    if is_a_sentence(tokens):
        return []
    rows = read_layout(find_numbers(tokens), in_columns=has_two_headings(everything))
    hints = list(filter(None, map(hinted_side, everything)))
    return [Row(row.backs, row.fronts) for row in rows] if hints == ["backs", "fronts"] else rows


def _read_side(side: str, text: str) -> tuple[int, ...]:
    tokens = without_prose(all_tokens(clean(text)))
    for token in tokens:
        if SIDE_OF.get(token.key, side) != side:
            raise UnreadableError(
                f"The {side} are labelled {quote(token.text)}. Give each side its own list."
            )
    if not (numbers := find_numbers(tokens)):
        raise UnreadableError(f"The {side} should be numbers, like 1 2 4, and not {quote(text)}.")
    return values(numbers)


def _read_cell(side: str, row: dict[str, str]) -> int:
    cell = without_zero_decimals(row[side])
    if cell.isdigit():
        return Number(cell, "").value
    tokens = tokenize(cell)
    numbers = find_numbers(tokens)
    if len(numbers) != 1 or not all(map(is_numeric, tokens)):
        raise UnreadableError(
            f"In the row {quote(' '.join(row.values()))} the {side[:-1]} is "
            f"{quote(cell) if cell else 'empty'}. It should be one whole number in plain digits, "
            "without thousands separators."
        )
    return numbers[0].value


def _read_named(tokens: Sequence[Token]) -> list[Row]:
    named = _named_lists(tokens)
    rows = []
    for start in range(0, len(named), 2):
        pair = dict(named[start : start + 2])
        if missing := SIDES.keys() - pair.keys():
            raise UnreadableError(f"The {missing.pop()} are missing. {HOW}")
        rows.append(Row(values(pair["fronts"]), values(pair["backs"])))
    a_card_at_a_time = all(
        len(numbers) == 1 and not numbers[0].before.rstrip().endswith("[") for _, numbers in named
    )
    if rows and a_card_at_a_time:
        return [Row(tuple(row.fronts[0] for row in rows), tuple(row.backs[0] for row in rows))]
    return rows


def _named_lists(tokens: Sequence[Token]) -> list[tuple[str, list[Number]]]:
    """Each list with its side. Empty where both sides are named at once, before the numbers."""
    runs = split(tokens, lambda token: token.key in SIDE_OF)
    lead = [] if runs[0][0].key in SIDE_OF else find_numbers(runs.pop(0))
    sides = [SIDE_OF[run[0].key] for run in runs]
    lists = [find_numbers(run) for run in runs]
    if lead and not lists[-1]:  # "1 2 on the front, 3 4 on the back"
        lists, lead = [lead, *lists[:-1]], []
    named = [(side, numbers) for side, numbers in zip(sides, lists, strict=True) if numbers]
    if lead and not _is_preamble(lead, named[0][1]):
        raise UnreadableError(
            f"{quote(lead[0].text)} is in neither the fronts nor the backs. {HOW}"
        )
    if len(named) == 1 and len(set(sides)) == 2:
        has_an_empty_list = any(_EMPTY_LIST.search(token.after) for token in tokens)
        return named if has_an_empty_list or lead else []
    return named


def _is_preamble(numbers: Sequence[Number], first_list: Sequence[Number]) -> bool:
    """The count of the cards, the header "1 2 3", or a sentence's number before brackets."""
    if len(numbers) == 1 and "[" not in numbers[0].before and "[" in first_list[0].before:
        return True
    counting = [str(place) for place in range(1, len(first_list) + 1)]
    return [number.text for number in numbers] in (counting, counting[-1:])
