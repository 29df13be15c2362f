"""The languages that Kibitz has, and the one that is being spoken.

Each interaction runs in a task of its own, and the language is a variable of that task. So two
users who ask at once never get each other's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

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


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone, as German nouns need."""
    return text[0].upper() + text[1:]
