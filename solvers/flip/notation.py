"""Read flip cards from text: two lists, named or bare, or one card at a time."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.errors import UnreadableError, quote
from solvers.flip.layouts import HOW, read_layout
from solvers.flip.numbers import Number, find_numbers, is_numeric, values
from solvers.flip.solve import Row
from solvers.text.clean import clean
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.prose import is_aside, significant_tokens, strip_titles
from solvers.text.tables import read_table
from solvers.text.tokens import Token, at, split, tokenize, without, words

SIDES = {
    "fronts": words("front fronts vorne vorn vorderseite vorderseiten"),
    "backs": words("back backs hinten rueckseite rueckseiten"),
}

_SIDE_OF = {word: side for side, synonyms in SIDES.items() for word in synonyms}
# Too common to name a list, but enough to show which of two comes first.
_HINTS = _SIDE_OF | {"f": "fronts", "up": "fronts", "b": "backs", "down": "backs"}
_LIST_NUMBER = re.compile(r"(?m)^ {0,8}\d{1,5}[.)] +(?=\S)|(?<!\S)\d{1,5}[:)] (?=\d+/\d)")
_DECLARATION = re.compile(r"\bu?int\w{0,4}\[\d{0,5}\]|<[iu]\d\d>|\[\d{0,5}\](?= ?=)")
_OPENING, _CLOSING = re.compile(r"[\[{(]"), re.compile(r"[\]})]")
_BEFORE_A_LIST = re.compile(r"[\n:\[{(]")
_EMPTY_LIST = re.compile(r"\[ *\]")


def read_sides(fronts: str, backs: str) -> Row:
    return Row(_read_side("fronts", fronts), _read_side("backs", backs))


def names_a_side(tokens: Sequence[Token]) -> bool:
    return any(token.key in _SIDE_OF for token in tokens) and any(map(is_numeric, tokens))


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
    everything = _all_tokens(text)
    tokens = _without_prose(everything)
    if names_a_side(tokens) and (rows := _read_named(tokens)):
        return rows
    if _is_a_sentence(tokens):
        return []
    rows = read_layout(find_numbers(tokens))
    hints = [_HINTS[token.key] for token in everything if token.key in _HINTS]
    return [Row(row.backs, row.fronts) for row in rows] if hints == ["backs", "fronts"] else rows


def _all_tokens(text: str) -> list[Token]:
    return significant_tokens(_DECLARATION.sub("", _LIST_NUMBER.sub("", text)))


def _without_prose(tokens: Sequence[Token]) -> list[Token]:
    tokens = strip_titles(tokens, _may_hold_cards)
    tokens = without(tokens, _asides(tokens) | _remarks_on_lists(tokens))
    _check_no_word_in_brackets(tokens)
    return tokens


def _may_hold_cards(line: list[Token]) -> bool:
    if any(token.key in _SIDE_OF for token in line):
        return len(line) <= 2 or line[-1].is_label or any(map(is_numeric, line))
    places = [place for place, token in enumerate(line) if is_numeric(token)]
    has_a_list = any(right == left + 1 for left, right in pairwise(places))
    has_brackets = any(_OPENING.search(line[place].before) for place in places)
    goes_on = bool(places) and line[0].key in CONJUNCTIONS
    return has_a_list or has_brackets or goes_on


def _asides(tokens: Sequence[Token]) -> set[int]:
    """The places of the sentence's own numbers, such as "n = 4" or the name in "nums1 = …"."""
    numeric = [*map(is_numeric, tokens), False]

    def is_one(place: int, token: Token) -> bool:
        if token.has_digit and token.key[0].isalpha():
            return token.is_label
        goes_on_a_list = (numeric[place - 1] and not token.starts_line) or _OPENING.search(
            token.before
        )
        opens_a_list = numeric[place + 1] and not _BEFORE_A_LIST.search(token.after)
        return not goes_on_a_list and not opens_a_list and is_aside(tokens, place)

    return {place for place, token in enumerate(tokens) if numeric[place] and is_one(place, token)}


def _remarks_on_lists(tokens: Sequence[Token]) -> set[int]:
    """After lists in brackets, the numbers of a remark such as "why is it not 3?"."""
    end = len(tokens)
    while end and not _CLOSING.search(tokens[end - 1].after):
        end -= 1
    remark = tokens[end:]
    if not end or not remark or not is_numeric(tokens[end - 1]):
        return set()
    opens_with_a_number = is_numeric(remark[0]) and ">" not in remark[0].before
    if opens_with_a_number or remark[0].key in CONJUNCTIONS or _may_hold_cards(list(remark)):
        return set()
    return set(range(end, len(tokens)))


def _is_a_sentence(tokens: Sequence[Token]) -> bool:
    """Whether the numbers only happen to look like cards, as in "we won 3-2"."""
    numbers = list(filter(is_numeric, tokens))
    if numbers and _OPENING.search(numbers[0].before):
        return False
    unknown = sum(not is_filler(token) for token in tokens if not is_numeric(token))
    return unknown >= len(numbers) or len(numbers) == 2 < len(tokens)


def _read_side(side: str, text: str) -> tuple[int, ...]:
    tokens = _without_prose(_all_tokens(clean(text)))
    for token in tokens:
        if _SIDE_OF.get(token.key, side) != side:
            raise UnreadableError(
                f"The {side} are labelled {quote(token.text)}. Give each side its own list."
            )
    if not (numbers := find_numbers(tokens)):
        raise UnreadableError(f"The {side} should be numbers, like 1 2 4, and not {quote(text)}.")
    return values(numbers)


def _read_cell(side: str, row: dict[str, str]) -> int:
    if row[side].isdigit():
        return Number(row[side], "").value
    tokens = tokenize(row[side])
    numbers = find_numbers(tokens)
    if len(numbers) != 1 or len(tokens) > 2:
        cell = quote(row[side]) if row[side] else "empty"
        raise UnreadableError(
            f"In the row {quote(' '.join(row.values()))} the {side[:-1]} is {cell}. It should be "
            "one whole number, without thousands separators."
        )
    return numbers[0].value


def _check_no_word_in_brackets(tokens: Sequence[Token]) -> None:
    """Catch "[x, 2]" and "[1, x]", where the word is not between two numbers."""
    for place, token in enumerate(tokens):
        if is_numeric(token) or token.key in _SIDE_OF:
            continue
        opens = "[" in token.before and token.after.startswith(",")
        closes = "," in token.before and token.after.startswith(("]", "}"))
        if (opens or closes) and is_numeric(at(tokens, place + (1 if opens else -1))):
            raise UnreadableError(f"{quote(token.text)} is not a number.")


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
    runs = split(tokens, lambda token: token.key in _SIDE_OF)
    lead = [] if runs[0][0].key in _SIDE_OF else find_numbers(runs.pop(0))
    sides = [_SIDE_OF[run[0].key] for run in runs]
    lists = [find_numbers(run) for run in runs]
    if lead and not lists[-1]:  # "1 2 on the front, 3 4 on the back"
        lists, lead = [lead, *lists[:-1]], []
    named = [(side, numbers) for side, numbers in zip(sides, lists, strict=True) if numbers]
    if lead and not _counts_the_cards(lead, len(named[0][1])):
        raise UnreadableError(
            f"{quote(lead[0].text)} is in neither the fronts nor the backs. {HOW}"
        )
    if len(named) == 1 and len(set(sides)) == 2:
        has_an_empty_list = any(_EMPTY_LIST.search(token.after) for token in tokens)
        return named if has_an_empty_list or lead else []
    return named


def _counts_the_cards(numbers: Sequence[Number], count: int) -> bool:
    """As "3" does, or the header "1 2 3"."""
    counting = [str(place) for place in range(1, count + 1)]
    return [number.text for number in numbers] in (counting, counting[-1:])
