"""Read flip cards from text: two lists, named or bare, or one card at a time."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.flip.numbers import Number, find_numbers, is_numeric, values
from solvers.flip.solve import Row, solve
from solvers.text.clean import clean
from solvers.text.prose import is_aside, strip_dates, strip_titles, words
from solvers.text.tables import read_table
from solvers.text.tokens import Token, at, split, tokenize, without

SIDES = {
    "fronts": words("front fronts vorne vorn vorderseite vorderseiten"),
    "backs": words("back backs hinten rueckseite rueckseiten"),
}
HOW = "Write it like “fronts = [1,2,4], backs = [1,3,4]”."

_SIDE_OF = {word: side for side, synonyms in SIDES.items() for word in synonyms}
# What may stand between two lists or two cards, from the strongest sign to the weakest.
_DIVIDERS = tuple(
    re.compile(pattern)
    for pattern in (r"[\]})]", r"\n", r"[^\W\d_]|\s/\s", r"[;|]", r"\t", r"\s", ",")
)
_JOINS_TWO_SIDES = re.compile(r"[/:|-]| ?(?:->|=>|→) ?| / ")
_LIST_NUMBER = re.compile(r"(?m)^ {0,8}\d{1,5}[.)] +(?=\S)")
_ARRAY_TYPE = re.compile(r"(?i)\b(u?int\w{0,4}|fronts|backs)\[\d{0,5}\]")


def read_sides(fronts: str, backs: str) -> Row:
    return Row(_read_side("fronts", fronts), _read_side("backs", backs))


def names_a_side(tokens: Sequence[Token]) -> bool:
    return any(token.key in _SIDE_OF for token in tokens) and any(map(is_numeric, tokens))


def row_from_table(text: str) -> Row | None:
    table = read_table(text, SIDES)
    if table is None or names_a_side(tokenize(table.above)) or "[" in text:
        return None
    rows = [row for row in table.rows if any(row.values())]
    if any(
        tokenize(row["fronts"])[:1] and tokenize(row["fronts"])[0].key in _SIDE_OF
        for row in rows[:1]
    ):
        return None
    fronts, backs = (tuple(_read_cell(side, row) for row in rows) for side in SIDES)
    return Row(fronts, backs) if rows else None


def read_rows(text: str) -> list[Row]:
    """The puzzles in a text of numbers. Empty if it is not laid out as two lists or as pairs."""
    tokens = _tokens(text)
    if names_a_side(tokens) and (rows := _read_named(tokens)):
        return rows
    return _read_bare(find_numbers(tokens))


def _tokens(text: str) -> list[Token]:
    text = _ARRAY_TYPE.sub(lambda array: re.sub(r"(?i)^u?int.*", "", array[1]), strip_dates(text))
    tokens = strip_titles(tokenize(_LIST_NUMBER.sub("", text)), _may_hold_cards)
    return without(tokens, {place for place in range(len(tokens)) if _is_aside(tokens, place)})


def _may_hold_cards(line: list[Token]) -> bool:
    return (
        any(is_numeric(left) and is_numeric(right) for left, right in pairwise(line))
        or any(token.has_digit and set("[{(") & set(token.before) for token in line)
        or (any(token.key in _SIDE_OF for token in line) and (len(line) <= 2 or names_a_side(line)))
    )


def _is_aside(tokens: Sequence[Token], place: int) -> bool:
    """A number of the sentence, such as "n = 4", as against one of a list."""
    token, following = tokens[place], at(tokens, place + 1)
    if not is_numeric(token) or set("[{(") & set(token.before):
        return False
    if token.has_digit and token.key[0].isalpha() and re.match(r" *=", token.after):
        return True  # a variable's name
    opens_a_list = is_numeric(following) and not re.search(r"[\n:\[{(]", token.after)
    in_a_list = is_numeric(at(tokens, place - 1)) and not token.starts_line
    return is_aside(tokens, place) and not opens_a_list and not in_a_list


def _read_side(side: str, text: str) -> tuple[int, ...]:
    tokens = _tokens(clean(text))
    for token in tokens:
        if _SIDE_OF.get(token.key, side) != side:
            raise UnreadableError(
                f"The {side} are labelled {quote(token.text)}. Give each side its own list."
            )
    _check_no_word_in_brackets(tokens)
    if not (numbers := find_numbers(tokens)):
        raise UnreadableError(f"The {side} should be numbers, like 1 2 4, and not {quote(text)}.")
    return values(numbers)


def _read_cell(side: str, row: dict[str, str]) -> int:
    numbers = find_numbers(tokenize(row[side]))
    if len(numbers) != 1 or len(tokenize(row[side])) > 2:
        cell = quote(row[side]) if row[side] else "empty"
        raise UnreadableError(
            f"In the row {quote(' '.join(row.values()))} the {side[:-1]} is {cell}. It should be "
            "one whole number, without thousands separators."
        )
    return numbers[0].value


def _check_no_word_in_brackets(tokens: Sequence[Token]) -> None:
    """Catch "[x, 2]" and "[1, x]", where the word is not between two numbers."""
    for place, token in enumerate(tokens):
        opens = "[" in token.before and token.after.startswith(",")
        closes = "," in token.before and token.after.startswith(("]", "}"))
        beside_a_number = is_numeric(at(tokens, place + (1 if opens else -1)))
        if (
            (opens or closes)
            and beside_a_number
            and not is_numeric(token)
            and token.key not in _SIDE_OF
        ):
            raise UnreadableError(f"{quote(token.text)} is not a number.")


def _read_named(tokens: Sequence[Token]) -> list[Row]:
    _check_no_word_in_brackets(tokens)
    runs = split(tokens, lambda token: token.key in _SIDE_OF)
    lead = [] if runs[0][0].key in _SIDE_OF else find_numbers(runs.pop(0))
    sides = [_SIDE_OF[run[0].key] for run in runs]
    lists = [find_numbers(run) for run in runs]
    if lead and not lists[-1]:  # "1 2 on the front, 3 4 on the back"
        lists, lead = [lead, *lists[:-1]], []
    named = [(side, numbers) for side, numbers in zip(sides, lists, strict=True) if numbers]
    if len(named) == 1 and len(set(sides)) == 2 and not lead and "[]" not in _squeezed(tokens):
        return []  # "the fronts and backs are …"
    if len(lead) > 1 or (lead and lead[0].value != len(named[0][1])):
        raise UnreadableError(
            f"{quote(lead[0].text)} is in neither the fronts nor the backs. {HOW}"
        )

    rows = []
    for start in range(0, len(named), 2):
        pair = dict(named[start : start + 2])
        for side in SIDES.keys() - pair.keys():
            raise UnreadableError(f"The {side} are missing. {HOW}")
        rows.append(Row(values(pair["fronts"]), values(pair["backs"])))
    a_card_at_a_time = all(
        len(numbers) == 1 and not numbers[0].before.rstrip().endswith("[") for _, numbers in named
    )
    if a_card_at_a_time:
        return [Row(tuple(row.fronts[0] for row in rows), tuple(row.backs[0] for row in rows))]
    return rows


def _squeezed(tokens: Sequence[Token]) -> str:
    return "".join(token.after for token in tokens).replace(" ", "")


def _read_bare(numbers: list[Number]) -> list[Row]:
    if len(numbers) < 2 or _are_digit_codes(numbers):
        return []
    if all(_JOINS_TWO_SIDES.fullmatch(number.before) for number in numbers[1::2]):
        between_cards = {number.before for number in numbers[2::2]}
        if numbers[1].before not in between_cards:
            return [
                _from_pairs([numbers[start : start + 2] for start in range(0, len(numbers), 2)])
            ]
    if any(number.before == "/" for number in numbers):
        _refuse_broken_pairs(numbers)
    groups = _without_size_line(_divide(numbers))
    sizes = [len(group) for group in groups]
    if sizes == [2, 2]:
        return [_two_by_two(groups)]
    if len(groups) == 2:
        return [Row(values(groups[0]), values(groups[1]))]
    if sizes.count(2) * 2 > len(sizes) and (len(groups) > 1 or "(" in numbers[0].before):
        return [_from_pairs(groups)]
    return []


def _are_digit_codes(numbers: Sequence[Number]) -> bool:
    """No card carries 0120, so a board of such is not even nearly a flip."""
    texts = [number.text for number in numbers if len(number.text) > 2]
    return (
        len(texts) >= max(len(numbers) - 2, 3)
        and all(set(text) <= set("0123") for text in texts)
        and any(text[0] == "0" for text in texts)
    )


def _divide(numbers: list[Number]) -> list[list[Number]]:
    for divider in _DIVIDERS:
        cuts = [place for place in range(1, len(numbers)) if divider.search(numbers[place].before)]
        if not cuts:
            continue
        # One sign between all the numbers makes one list, except for two lines of one number.
        if len(cuts) == len(numbers) - 1 and not (len(numbers) == 2 and divider in _DIVIDERS[:2]):
            break
        return [numbers[start:end] for start, end in pairwise([0, *cuts, len(numbers)])]
    return [numbers]


def _without_size_line(groups: list[list[Number]]) -> list[list[Number]]:
    first, *rest = groups
    if len(first) == 1 and len(rest) >= 2:
        counts = {str(len(rest[0]))} if len(rest) == 2 else {str(len(rest))}
        if first[0].text in counts:
            return rest
    return groups


def _two_by_two(groups: list[list[Number]]) -> Row:
    as_lists, as_pairs = Row(values(groups[0]), values(groups[1])), _from_pairs(groups)
    opening = groups[0][0].before.replace(" ", "").replace("\n", "")
    if opening.endswith("(") and "(" in groups[1][0].before:
        return as_pairs
    if opening.endswith("[[") and solve(as_lists).answer != solve(as_pairs).answer:
        raise AmbiguousError(
            f"That could be two lists (the fronts, then the backs) or two cards. {HOW}"
        )
    return as_lists


def _from_pairs(pairs: Sequence[Sequence[Number]]) -> Row:
    for pair in pairs:
        if len(pair) != 2:
            piece = quote(" ".join(number.text for number in pair[:20]))
            raise UnreadableError(f"{piece} is not a card, which has one front and one back.")
    return Row(tuple(front.value for front, _ in pairs), tuple(back.value for _, back in pairs))


def _refuse_broken_pairs(numbers: list[Number]) -> None:
    cuts = [place for place, number in enumerate(numbers) if place and number.before != "/"]
    groups = [numbers[start:end] for start, end in pairwise([0, *cuts, len(numbers)])]
    if sum(len(group) == 2 for group in groups) * 2 >= len(groups):
        _from_pairs(groups)
