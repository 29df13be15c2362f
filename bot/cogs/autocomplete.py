"""Cards that a half-typed option may be heading for. Each puzzle says what its cards are called."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from solvers.errors import PuzzleError
from solvers.reading.clean import clean
from solvers.reading.words import Word, split_words

MAX_SUGGESTIONS = 25

C = TypeVar("C")


class CardWords(NamedTuple):
    usual: list[str]
    """The words of its usual name."""
    synonyms: list[str]


def typed_words(typed: str) -> list[Word]:
    try:
        return split_words(clean(typed[:100]))
    except PuzzleError:
        return []


def matching(words: Iterable[Word], words_of: Mapping[C, CardWords]) -> list[C]:
    """Cards with a word that starts with each typed one. Synonyms count only if no name fits."""
    starts = [word.key for word in words if word.key not in ("of", "a")]

    def fits(names: list[str]) -> bool:
        return all(any(name.startswith(start) for name in names) for start in starts)

    cards = [card for card, names in words_of.items() if fits(names.usual)]
    if not cards:
        cards = [card for card, names in words_of.items() if fits(names.synonyms)]
    return cards[:MAX_SUGGESTIONS]
