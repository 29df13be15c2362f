"""Text as words, each with the spaces and punctuation on either side of it."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from solvers.errors import quote

_WORD = re.compile(
    r"([^\W_]+(?:(?<=[^\W\d_])'(?i:s|t|d|m|ll|re|ve)\b)?|[♠♣♥♦\U0001f0a0-\U0001f0ff])"
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_BREAK = re.compile(r"[\n\t,;:.!?|/+&()\[\]{}]")
_LABEL_END = re.compile(r"[\"'*_ ]{0,4}[:=]")


class Token(NamedTuple):
    text: str
    key: str
    """The text as the vocabularies spell it: in lower case, with umlauts written out."""
    before: str
    after: str

    @property
    def is_number(self) -> bool:
        return self.key.isascii() and self.key.isdigit()

    @property
    def has_digit(self) -> bool:
        return not self.key.isalpha() and any(map(str.isnumeric, self.key))

    @property
    def is_label(self) -> bool:
        return _LABEL_END.match(self.after) is not None

    @property
    def starts_line(self) -> bool:
        return "\n" in self.before

    @property
    def starts_phrase(self) -> bool:
        return _BREAK.search(self.before) is not None

    @property
    def ends_phrase(self) -> bool:
        return _BREAK.search(self.after) is not None


NOTHING = Token("", "", "\n", "\n")


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def fold(word: str) -> str:
    return word.lower() if word.isascii() else word.casefold().translate(_UMLAUTS)


def tokenize(text: str) -> list[Token]:
    """Split text that has been cleaned."""
    pieces = _WORD.split(f"\n{text}\n")
    texts, gaps = pieces[1::2], pieces[0::2]
    return list(map(Token, texts, map(fold, texts), gaps, gaps[1:]))


def count_tokens(text: str) -> int:
    return len(_WORD.findall(text))


def at(tokens: Sequence[Token], index: int) -> Token:
    """The token at an index that may lie past either end."""
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


def neighbours(tokens: Sequence[Token], index: int) -> tuple[Token, Token]:
    """The tokens on either side, as far as they stand in the same phrase."""
    token = tokens[index]
    return (
        NOTHING if token.starts_phrase else at(tokens, index - 1),
        NOTHING if token.ends_phrase else at(tokens, index + 1),
    )


def split(tokens: Iterable[Token], starts_group: Callable[[Token], bool]) -> list[list[Token]]:
    groups: list[list[Token]] = []
    for token in tokens:
        if not groups or starts_group(token):
            groups.append([])
        groups[-1].append(token)
    return groups


def lines(tokens: Iterable[Token]) -> list[list[Token]]:
    return split(tokens, lambda token: token.starts_line)


def without(tokens: Sequence[Token], unwanted: set[int]) -> list[Token]:
    """Drop the tokens at these indices, but keep the line breaks and brackets around them."""
    if not unwanted:
        return list(tokens)
    kept: list[Token] = []
    gap: list[str] = []
    for index, token in enumerate(tokens):
        gap.append(token.before)
        if index not in unwanted:
            kept.append(token._replace(before="".join(gap)) if gap[1:] else token)
            gap.clear()
    return kept


def quoted(tokens: Sequence[Token]) -> str:
    """A run of tokens as it was written, for an error."""
    first, *others = tokens[:30]
    return quote(first.text + "".join(token.before + token.text for token in others))
