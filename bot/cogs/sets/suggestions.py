"""Autocomplete for an option that takes one SET card."""

from functools import cache

from bot.cogs.autocomplete import CardWords, matching, typed_words
from bot.locales import current_language, say, speaking
from solvers.reading.sets.grammar import vocabulary_of
from solvers.reading.sets.lexicon import LEXICON
from solvers.sets.cards import DECK, Card, Feature
from solvers.sets.names import judge_form, name


def suggest_cards(typed: str) -> list[str]:
    words = typed_words(typed)
    keys = {word.key for word in words if word.key in LEXICON.meanings}
    cards = matching(words, _words_of_each_card(current_language.get()))
    if len(cards) == 1 and len(keys) == len(words) == len(Feature):
        return [typed[:100]]  # Enter picks the first suggestion, which must not reword a whole card
    if "{" in typed:
        return [judge_form(card) for card in cards]
    vocabulary = vocabulary_of(keys)
    return [say(name(card, vocabulary)) for card in cards]


@cache
def _words_of_each_card(language: str) -> dict[Card, CardWords]:
    def usual(card: Card) -> list[str]:
        with speaking(language):
            return [word.key for word in typed_words(say(name(card)))]

    def synonyms(card: Card) -> list[str]:
        meanings = LEXICON.meanings.items()
        return [word for word, (feature, value) in meanings if card.features[feature] == value]

    return {card: CardWords(usual(card), synonyms(card)) for card in DECK}
