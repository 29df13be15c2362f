"""Autocomplete for an option that takes one SET card."""

from functools import cache

from bot.cogs.autocomplete import CardWords, matching, typed_words
from solvers.reading.sets.grammar import vocabulary_of
from solvers.reading.sets.lexicon import LEXICON
from solvers.sets.cards import DECK, Card
from solvers.sets.names import name, spelling


def suggest_cards(typed: str) -> list[str]:
    words = typed_words(typed)
    vocabulary = vocabulary_of({word.key for word in words if word.key in LEXICON.meanings})
    return [name(card, vocabulary) for card in matching(words, _words_of_each_card())]


@cache
def _words_of_each_card() -> dict[Card, CardWords]:
    def synonyms(card: Card) -> list[str]:
        meanings = LEXICON.meanings.items()
        return [word for word, (feature, value) in meanings if card.features[feature] == value]

    return {card: CardWords(spelling(card).split(), synonyms(card)) for card in DECK}
