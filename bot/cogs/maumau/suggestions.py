"""Autocomplete for an option that takes one playing card."""

from functools import cache

from bot.cogs.autocomplete import CardWords, matching, typed_words
from solvers.maumau.cards import DECK, PlayingCard
from solvers.reading.assembler import assemble
from solvers.reading.maumau.lexicon import LEXICON
from solvers.reading.maumau.turns import card_of


def suggest_cards(typed: str) -> list[str]:
    words = typed_words(typed)
    found = assemble(words, LEXICON)
    if len(found.cards) == 1 and not found.parts:
        return [card_of(found.cards[0]).name]
    return [card.name for card in matching(words, _words_of_each_card())]


@cache
def _words_of_each_card() -> dict[PlayingCard, CardWords]:
    def words_of(card: PlayingCard) -> CardWords:
        synonyms = [word for word, meaning in LEXICON.meanings.items() if meaning.value in card]
        return CardWords([*card.name.split(), card.rank.index.lower()], synonyms)

    return {card: words_of(card) for card in DECK}
