"""Text for people. Each kind is an English string that remembers what it was made of.

So the solvers know no language, and the bot can still say a message in any. Formatting a message
into another string forgets what it was made of: pass it to the other message as a value instead.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

_LONGEST_QUOTE = 60


class Text(str):
    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle would call the subclass with the finished English, as if that were a template."""
        return str.__new__, (type(self), str(self)), vars(self)


class Message(Text):
    """A whole sentence, with named places for its values."""

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message


class PluralMessage(Text):
    """A sentence whose form depends on a number, which has the place `{count}`."""

    singular: str
    plural: str
    count_of: int
    values: Mapping[str, object]

    def __new__(cls, singular: str, plural: str, count: int, /, **values: object) -> Self:
        values["count"] = count
        template = singular if count == 1 else plural
        message = super().__new__(cls, template.format(**values))
        message.singular, message.plural, message.count_of = singular, plural, count
        message.values = values
        return message


class Term(Text):
    """A word or two that cannot be translated without knowing what they are about."""

    context: str

    def __new__(cls, context: str, words: str, /) -> Self:
        term = super().__new__(cls, words)
        term.context = context
        return term


class Listing(Text):
    """Items as a sentence lists them: "a, b and c"."""

    items: list[str]
    conjunction: Literal["and", "or"]

    def __new__(cls, items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> Self:
        *others, last = items
        english = f"{', '.join(others)} {conjunction} {last}" if others else last
        listing = super().__new__(cls, english)
        listing.items, listing.conjunction = [*others, last], conjunction
        return listing


class Joined(Text):
    """Whole sentences or names, one after the other."""

    separator: str
    parts: list[str]

    def __new__(cls, separator: str, parts: Iterable[str]) -> Self:
        parts = list(parts)
        joined = super().__new__(cls, separator.join(parts))
        joined.separator, joined.parts = separator, parts
        return joined


def sentences(*each: str) -> Joined:
    return Joined(" ", each)


def shortened(text: str) -> str:
    """On one line, and short enough for a sentence."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_QUOTE:
        return text[: _LONGEST_QUOTE - 1] + "…"
    return text


def quote(piece: object) -> Message:
    """The user's own words, or our name for them."""
    return Message("“{words}”", words=piece if isinstance(piece, Text) else shortened(str(piece)))
