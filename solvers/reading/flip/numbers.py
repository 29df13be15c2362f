"""The numbers on flip cards. Whatever might be a fraction or a thousand is refused, not split."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError
from solvers.flip.solve import MAX_VALUE, out_of_range
from solvers.messages import Message, quote, sentences
from solvers.reading.flip.lexicon import JOINERS, NO_VALUE, PART_OF_A_NUMBER, SIDE_OF, SPOKEN
from solvers.reading.words import Break, Word, Words, is_numbering, word_at

_HOW = Message("Write each list in full, like 1, 2, 4.")
_NUMERIC_WORDS = SPOKEN.keys() | PART_OF_A_NUMBER | NO_VALUE
_INSIDE_A_NUMBER = (".", "'", "_", "^", "*", "**")
_EMPTY_SLOT = re.compile(r"([,;]) *\1|\.\.|\?\s*[,\]]")
_OPEN_END = re.compile(r"[,;] *(?:\.\.|\?)")
_OTHER_WORD = re.compile(rf"\b(?!(?:{'|'.join(JOINERS)})\b)[^\W\d_]", re.IGNORECASE)
_STARTS_AN_ITEM, _ENDS_AN_ITEM = re.compile(r"[\[{,][\s\"']*+$"), re.compile(r"[\s\"']*+[\]},/]")


class Number(NamedTuple):
    text: str
    first: int
    last: int
    before: str = ""
    """All that stands between the previous number and this one, words included."""

    @property
    def value(self) -> int:
        if self.text.lower() in PART_OF_A_NUMBER:
            raise UnreadableError(
                Message("Write the number with {word} in digits.", word=quote(self.text))
            )
        digits = self.text.removesuffix(".00").removesuffix(".0")
        if not (digits.isascii() and digits.isdigit()) or len(digits) > len(str(MAX_VALUE)):
            raise out_of_range(self.text)
        if digits[0] == "0" and len(digits) > 1:
            raise UnreadableError(
                Message(
                    "{number} starts with 0. Write numbers without thousands separators "
                    "or leading zeros: 1000, not 1,000.",
                    number=quote(digits),
                )
            )
        return int(digits)


def find_numbers(words: Words) -> list[Number]:
    """Each number with its sign and decimals, so that an error can quote it whole."""
    numbers: list[Number] = []
    gap: list[str] = []
    in_brackets = False
    for word in words:
        if word.gap >= Break.COMMA:
            brackets = [sign for sign in word.before if sign in "[]{}"]
            if brackets:
                in_brackets = brackets[-1] in "[{"
        follows = bool(numbers) and numbers[-1].last == word.place - 1
        if follows and word.before in _INSIDE_A_NUMBER and word.has_digit:
            whole = numbers[-1].text + word.before + word.text
            numbers[-1] = numbers[-1]._replace(text=whole[:99], last=word.place)
        elif _is_a_number(words, word, follows) or _stands_for_one(
            words, word, follows, in_brackets
        ):
            sign = _sign(words, word, follows)
            percent = "%" if word.after.startswith("%") else ""
            text = sign + SPOKEN.get(word.key, word.text) + percent
            before = "".join(gap) + word.before.removesuffix(sign)
            numbers.append(Number(text, word.place, word.place, before))
            gap.clear()
        else:
            gap += (word.before, word.text)
    return numbers


def values(words: Words, numbers: Sequence[Number]) -> tuple[int, ...]:
    """One list of numbers, checked for commas and spaces that may not be separators."""
    result = tuple(number.value for number in numbers)
    if open_end := _OPEN_END.match(words[numbers[-1].last].after):
        end = quote(numbers[-1].text + open_end[0])
        raise UnreadableError(sentences(Message("A number is missing in {text}.", text=end), _HOW))
    gaps = {number.before for number in numbers[1:]}
    faulty = {gap for gap in gaps if _fault(gap, gap)}
    inline = {gap for gap in gaps if "\n" not in gap}
    # Among other separators, a bare comma or space before three digits may mark thousands.
    doubtful = {",", " "} & gaps if len(inline) > 1 else set()
    decimal_commas = any(";" in gap or gap.isspace() for gap in inline)
    if not faulty and not doubtful:
        return result
    for left, right in pairwise(numbers):
        piece = left.text + right.before + right.text
        if right.before in faulty and (fault := _fault(right.before, piece)):
            raise UnreadableError(sentences(fault, _HOW))
        in_thousands = right.before in doubtful and len(right.text) == 3 and len(left.text) <= 3
        if in_thousands or (right.before == "," and decimal_commas):
            raise AmbiguousError(
                Message(
                    "{text} could be one number or two. Write whole numbers without "
                    "thousands separators, with the same separator between all of them.",
                    text=quote(piece),
                )
            )
    return result


def has_words(gap: str) -> bool:
    return _OTHER_WORD.search(gap) is not None


def _is_a_number(words: Words, word: Word, follows: bool) -> bool:
    if not (word.key.isdigit() or word.key in _NUMERIC_WORDS or word.has_digit):
        return False
    if word.key[0].isalpha() and word.has_digit:
        return follows and not word.starts_phrase  # else a name, like nums1
    following = word_at(words, word.place + 1)
    leads = following.is_number and (following.gap <= Break.SPACE or following.before in ",/-:")
    return (follows and word.gap < Break.SENTENCE) or leads or not is_numbering(words, word)


def _stands_for_one(words: Words, word: Word, follows: bool, in_brackets: bool) -> bool:
    """Whether a word takes a number's place, as the "x" of "3 5 x" or "[x, 2]" does."""
    if word.is_label or word.key in SIDE_OF:
        return False
    if in_brackets and _STARTS_AN_ITEM.search(word.before):
        leads = word_at(words, word.place + 1).is_number and word.key not in JOINERS
        return leads or (follows and _ENDS_AN_ITEM.match(word.after) is not None)
    return follows and len(word.key) == 1 and word.ends_phrase and word.gap < Break.BRACKET


def _sign(words: Words, word: Word, follows: bool) -> str:
    if word_at(words, word.place - 1).key in ("minus", "negative"):
        return "-"
    if word.before.endswith(("[- ", ", - ", ",- ")):
        return "-"
    joins_a_pair = word.before == "-" and follows
    return word.before[-1] if word.before.endswith(("-", ".")) and not joins_a_pair else ""


def _fault(gap: str, piece: str) -> Message | None:
    """What is wrong with the gap between two numbers, said of a piece of text that holds it."""
    if _EMPTY_SLOT.search(gap):
        return Message("{text} has a gap where a number is missing.", text=quote(piece))
    if has_words(gap):
        return Message("{text} has a word where a number should be.", text=quote(piece))
    if "]" in gap:
        return Message("{text} spans two lists.", text=quote(piece))
    if gap in ("/", "-", "+", ":"):
        return Message("{text} is not a whole number.", text=quote(piece))
    return None
