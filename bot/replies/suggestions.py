"""Cards that a half-typed option may be heading for."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from solvers.errors import PuzzleError
from solvers.maumau import cards as playing
from solvers.maumau import vocabulary as playing_words
from solvers.maumau.notation import read_card
from solvers.sets import cards as sets
from solvers.sets import vocabulary as set_words
from solvers.text.clean import clean
from solvers.text.tokens import tokenize

MAX_SUGGESTIONS = 25

T = TypeVar("T")


def set_cards(typed: str) -> list[str]:
    keys = _keys(typed)
    vocabulary = set_words.vocabulary_of(set(keys) & set_words.MEANINGS.keys())
    return [set_words.name(card, vocabulary) for card in _matching(keys, _set_card_words())]


def playing_cards(typed: str) -> list[str]:
    try:
        cards = [read_card(typed)]
    except PuzzleError:
        cards = _matching(_keys(typed), _playing_card_words())
    return [card.name for card in cards]


def _keys(typed: str) -> list[str]:
    try:
        return [token.key for token in tokenize(clean(typed[:100])) if token.key not in ("of", "a")]
    except PuzzleError:
        return []


def _matching(keys: Iterable[str], words_of: Mapping[T, tuple[str, str]]) -> list[T]:
    """Cards with a word that starts with each key. Those that match by their usual name lead."""
    starts = [f" {key}" for key in keys]
    usual = [card for card, (name, _) in words_of.items() if all(start in name for start in starts)]
    others = [
        card for card, (_, words) in words_of.items() if all(start in words for start in starts)
    ]
    return (usual or others)[:MAX_SUGGESTIONS]


@cache
def _set_card_words() -> dict[sets.Card, tuple[str, str]]:
    meanings = set_words.MEANINGS.items()
    return {
        card: (
            f" {set_words.spelling(card)}",
            "".join(
                f" {word}" for word, (feature, value) in meanings if card.features[feature] == value
            ),
        )
        for card in sets.DECK
    }


@cache
def _playing_card_words() -> dict[playing.Card, tuple[str, str]]:
    meanings = playing_words.MEANINGS.items()
    return {
        card: (
            f" {card.name} {card.rank.index.lower()}",
            "".join(f" {word}" for word, meaning in meanings if meaning in card),
        )
        for card in playing.DECK
    }
