"""The functions that put a sentence into the language that is being spoken."""

from collections.abc import Iterable
from typing import Literal

from bot.locales.languages import (
    ENGLISH,
    LANGUAGES,
    capitalised,
    current_language,
    first_spoken,
    speaking,
)
from solvers.messages import Listing, Message, PluralMessage, Term

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "_",
    "capitalised",
    "current_language",
    "first_spoken",
    "listing",
    "ngettext",
    "pgettext",
    "say",
    "speaking",
]


def say(text: str) -> str:
    """A message in the current language. A plain string stays as it is."""
    language = current_language.get()
    if language == ENGLISH:
        return str(text)
    from bot.locales.catalogue import catalogue  # it loads Babel, which the terminal never needs

    return catalogue(language).say(text)


def _(template: str, /, **values: object) -> str:
    return say(Message(template, **values))


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The number has the place `{count}`."""
    return say(PluralMessage(singular, plural, count, **values))


def pgettext(context: str, words: str, /) -> str:
    return say(Term(context, words))


def listing(items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> str:
    return say(Listing(items, conjunction))
