"""The numbers on flip cards. Whatever might be a fraction or a thousand is refused, not split."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.flip.solve import MAX_VALUE, out_of_range
from solvers.text.tokens import NOTHING, Token, words

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "zero eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf",
)
_SPOKEN = {word: str(value) for row in _NUMBER_WORDS for value, word in enumerate(row.split())}
# "Twenty one" may be one number or two, so these are refused.
_PART_OF_A_NUMBER = words("""
    twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
    zwanzig hundert tausend millionen
""")
_NO_VALUE = words("null none nan inf infinity true false undefined")
_NUMERIC_WORDS = _SPOKEN.keys() | _PART_OF_A_NUMBER
_INSIDE_A_NUMBER = (".", "'", "_", "^", "*", "**")
_EMPTY_SLOT = re.compile(r"([,;]) *\1|\.\.|\?\s*[,\]]")
_OPEN_END = re.compile(r"[,;] *(?:\.\.|\?)")
_OTHER_WORD = re.compile(r"\b(?!(?:and|und|then|comma)\b)[^\W\d_]", re.IGNORECASE)


class Number(NamedTuple):
    text: str
    before: str
    """All that stands between the previous number and this one, words included."""

    @property
    def value(self) -> int:
        if self.text.lower() in _PART_OF_A_NUMBER:
            raise UnreadableError(f"Write the number with {quote(self.text)} in digits.")
        digits = self.text.removesuffix(".00").removesuffix(".0")
        if not (digits.isascii() and digits.isdigit()) or len(digits) > len(str(MAX_VALUE)):
            raise out_of_range(self.text)
        if digits[0] == "0" and len(digits) > 1:
            raise UnreadableError(
                f"{quote(digits)} starts with 0. Write numbers without thousands separators "
                "or leading zeros: 1000, not 1,000."
            )
        return int(digits)


def is_numeric(token: Token) -> bool:
    return token.key.isdigit() or token.key in _NUMERIC_WORDS or token.has_digit


def find_numbers(tokens: Sequence[Token]) -> list[Number]:
    """Each number with its sign and decimals, so that an error can quote it whole."""
    numbers: list[Number] = []
    gap: list[str] = []
    for previous, token in pairwise([NOTHING, *tokens]):
        if not is_numeric(token) and not _is_a_placeholder(previous, token):
            gap += (token.before, token.text)
        elif token.before in _INSIDE_A_NUMBER and previous.has_digit:
            whole = numbers[-1].text + token.before + token.text
            numbers[-1] = numbers[-1]._replace(text=whole[:99])
        else:
            sign = _sign(previous, token)
            text = sign + _SPOKEN.get(token.key, token.text) + _suffix(token)
            numbers.append(Number(text, "".join(gap) + token.before.removesuffix(sign)))
            gap.clear()
    return numbers


def values(numbers: Sequence[Number]) -> tuple[int, ...]:
    """One list of numbers, checked for commas and spaces that may not be separators."""
    result = tuple(number.value for number in numbers)
    gaps = {number.before for number in numbers[1:]}
    faults = {gap: fault for gap in gaps if (fault := _fault(gap))}
    inline = {gap for gap in gaps if "\n" not in gap}
    # Among other separators, a bare comma or space before three digits may mark thousands.
    doubtful = {",", " "} & gaps if len(inline) > 1 else set()
    decimal_commas = any(";" in gap or gap.isspace() for gap in inline)
    if not faults and not doubtful:
        return result
    for left, right in pairwise(numbers):
        piece = left.text + right.before + right.text
        if right.before in faults:
            raise UnreadableError(f"{quote(piece)} {faults[right.before]}.")
        in_thousands = right.before in doubtful and len(left.text) <= len(right.text) == 3
        if in_thousands or (right.before == "," and decimal_commas):
            raise AmbiguousError(
                f"{quote(piece)} could be one number or two. Write whole numbers without "
                "thousands separators, with the same separator between all of them."
            )
    return result


def _is_a_placeholder(previous: Token, token: Token) -> bool:
    """A "null", or the "x" that ends "3 5 x", where skipping it would lose a card."""
    is_a_letter = len(token.key) == 1 and token.key.isalpha() and not token.is_label
    ends_a_list = is_a_letter and is_numeric(previous) and token.ends_phrase
    return token.key in _NO_VALUE or (ends_a_list and not token.starts_line)


def _sign(previous: Token, token: Token) -> str:
    if previous.key in ("minus", "negative"):
        return "-"
    if token.before.endswith(("[- ", ", - ", ",- ")):
        return "-"
    joins_a_pair = token.before == "-" and is_numeric(previous)
    return token.before[-1] if token.before.endswith(("-", ".")) and not joins_a_pair else ""


def _suffix(token: Token) -> str:
    if token.after.startswith("%"):
        return "%"
    if open_end := _OPEN_END.match(token.after):
        raise UnreadableError(f"A number is missing in {quote(token.text + open_end[0])}.")
    return ""


def _fault(gap: str) -> str | None:
    if _EMPTY_SLOT.search(gap):
        return "has a gap where a number is missing"
    if _OTHER_WORD.search(gap):
        return "has a word where a number should be"
    if "]" in gap:
        return "spans two lists"
    return "is not a whole number" if gap in ("/", "-", "+", ":") else None
