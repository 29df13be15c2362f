"""The numbers on flip cards. Whatever might be a fraction or a thousand is refused, not split."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.flip.solve import MAX_VALUE, out_of_range
from solvers.text.tokens import Token, at

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SPOKEN = {word: str(value) for value, word in enumerate(_NUMBER_WORDS)}
_INSIDE_A_NUMBER = (".", "'", "_", "^", "*")
_NO_VALUE = frozenset(("null", "none", "nan", "inf", "infinity", "true", "false", "undefined"))
_EMPTY_SLOT = re.compile(r"([,;]) *\1|\.\.|…|\?\s*[,\]]")


class Number(NamedTuple):
    text: str
    before: str
    """All that stands between the previous number and this one, words included."""

    @property
    def value(self) -> int:
        digits = re.sub(r"\.00?$", "", self.text)
        if not (digits.isascii() and digits.isdigit()) or len(digits) > len(str(MAX_VALUE)):
            raise out_of_range(self.text)
        if digits[0] == "0" and len(digits) > 1:
            raise UnreadableError(
                f"{quote(digits)} starts with 0. Write numbers without thousands separators "
                "or leading zeros: 1000, not 1,000."
            )
        return int(digits)


def is_numeric(token: Token) -> bool:
    return token.has_digit or token.key in _SPOKEN


def find_numbers(tokens: Sequence[Token]) -> list[Number]:
    """Each number with its sign and decimals, so that an error can quote it whole."""
    numbers: list[Number] = []
    gap: list[str] = []
    for place, token in enumerate(tokens):
        previous = at(tokens, place - 1)
        if not is_numeric(token) and token.key not in _NO_VALUE:
            gap += (token.before, token.text)
            continue
        text, before = _SPOKEN.get(token.key, token.text), token.before
        if previous.has_digit and before in _INSIDE_A_NUMBER:
            numbers[-1] = numbers[-1]._replace(text=(numbers[-1].text + before + text)[:99])
            continue
        is_signed = before.endswith(("-", ".")) and not (previous.has_digit and before == "-")
        if is_signed:
            text, before = before[-1] + text, before[:-1]
        if previous.key in ("minus", "negative"):
            text = f"-{text}"
        if token.after.startswith("%"):
            text += "%"
        numbers.append(Number(text, "".join(gap) + before))
        gap.clear()
    return numbers


def values(numbers: Sequence[Number]) -> tuple[int, ...]:
    """One list of numbers, checked for commas that may not be separators."""
    result = tuple(number.value for number in numbers)
    gaps = {number.before for number in numbers[1:]}
    spaced = any(gap != "," and "\n" not in gap for gap in gaps)
    commas_are_odd = any(";" in gap or "\t" in gap or gap.isspace() for gap in gaps - {"\n"})
    for left, right in pairwise(numbers):
        piece = quote(left.text + right.before + right.text)
        if _EMPTY_SLOT.search(right.before):
            raise UnreadableError(f"A number is missing in {piece}.")
        if re.search(r"[^\W\d_]", re.sub(r"(?i)\b(and|und|then)\b", "", right.before)):
            raise UnreadableError(f"{piece} has a word where a number should be.")
        if right.before in ("/", "-", "+", ":"):
            raise UnreadableError(f"{piece} is not a whole number.")
        in_thousands = len(right.text) == 3 and len(left.text) <= 3
        grouped_by_comma = right.before == "," and ((spaced and in_thousands) or commas_are_odd)
        grouped_by_space = right.before == " " and in_thousands and len(gaps) > 1
        if grouped_by_comma or grouped_by_space:
            raise AmbiguousError(
                f"{piece} could be one number or two. Write whole numbers without thousands "
                "separators, with the same separator between all of them."
            )
    return result
