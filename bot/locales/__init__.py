"""The language that is being spoken, and the functions that put a sentence into it.

Each interaction runs in a task of its own, and the language is a variable of that task. So two
users who ask at once never get each other's.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Literal

from solvers.messages import Listing, Message, PluralMessage, Term

ENGLISH = "en"
FOLDER = Path(__file__).parent
DOMAIN = "kibitz"

LANGUAGES = [
    ENGLISH,
    *sorted(file.parents[1].name for file in FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")),
]

current_language: ContextVar[str] = ContextVar("current_language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = current_language.set(language)
    try:
        yield
    finally:
        current_language.reset(token)


def first_spoken(*locales: str | None) -> str:
    """The first of these that Kibitz has a catalogue for. Spanish will do for "es-419"."""
    for locale in filter(None, locales):
        for language in (locale.replace("-", "_"), locale.partition("-")[0]):
            if language in LANGUAGES:
                return language
    return ENGLISH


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
