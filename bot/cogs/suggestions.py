"""Cards that a half-typed option may be heading for."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from solvers.errors import PuzzleError
from solvers.maumau import cards as playing
from solvers.reading.assembler import assemble
from solvers.reading.clean import clean
from solvers.reading.maumau.lexicon import LEXICON as PLAYING_WORDS
from solvers.reading.maumau.turns import card_of
from solvers.reading.sets.grammar import vocabulary_of
from solvers.reading.sets.lexicon import LEXICON as SET_WORDS
from solvers.reading.words import Word, split_words
from solvers.sets import cards as sets
from solvers.sets import names

MAX_SUGGESTIONS = 25

T = TypeVar("T")


def set_cards(typed: str) -> list[str]:
    keys = [word.key for word in _words(typed)]
    vocabulary = vocabulary_of(set(keys) & SET_WORDS.meanings.keys())
    return [names.name(card, vocabulary) for card in _matching(keys, _set_card_words())]


def playing_cards(typed: str) -> list[str]:
    words = _words(typed)
    whole, parts, _ = assemble(words, PLAYING_WORDS)
    if len(whole) == 1 and not parts:
        return [card_of(whole[0]).name]
    return [card.name for card in _matching((w.key for w in words), _playing_card_words())]


def _words(typed: str) -> list[Word]:
    try:
        return split_words(clean(typed[:100]))
    except PuzzleError:
        return []


def _matching(keys: Iterable[str], words_of: Mapping[T, tuple[str, str]]) -> list[T]:
    """Cards with a word that starts with each key. Those that match by their usual name lead."""
    starts = [f" {key}" for key in keys if key not in ("of", "a")]
    usual = [card for card, (name, _) in words_of.items() if all(start in name for start in starts)]
    others = [
        card for card, (_, words) in words_of.items() if all(start in words for start in starts)
    ]
    return (usual or others)[:MAX_SUGGESTIONS]


@cache
def _set_card_words() -> dict[sets.Card, tuple[str, str]]:
    meanings = SET_WORDS.meanings.items()
    return {
        card: (
            f" {names.spelling(card)}",
            "".join(
                f" {word}" for word, (feature, value) in meanings if card.features[feature] == value
            ),
        )
        for card in sets.DECK
    }


@cache
def _playing_card_words() -> dict[playing.Card, tuple[str, str]]:
    meanings = PLAYING_WORDS.meanings.items()
    return {
        card: (
            f" {card.name} {card.rank.index.lower()}",
            "".join(f" {word}" for word, meaning in meanings if meaning.value in card),
        )
        for card in playing.DECK
    }
