"""Autocomplete for an option that takes one playing card."""

from functools import cache

from bot.cogs.autocomplete import CardWords, matching, typed_words
from bot.locales import current_language, say, speaking
from solvers.maumau.cards import DECK, PlayingCard
from solvers.maumau.names import index, name
from solvers.reading.assembler import assemble
from solvers.reading.maumau.lexicon import LEXICON


def suggest_cards(typed: str) -> list[str]:
    """A whole card stays as it was typed, since the judge's code gets the judge's answer."""
    words = typed_words(typed)
    found = assemble(words, LEXICON)
    if len(found.cards) == 1 and not found.parts:
        return [typed.strip()[:100]]
    return [
        say(name(card)) for card in matching(words, _words_of_each_card(current_language.get()))
    ]


@cache
def _words_of_each_card(language: str) -> dict[PlayingCard, CardWords]:
    def words_of(card: PlayingCard) -> CardWords:
        synonyms = [word for word, meaning in LEXICON.meanings.items() if meaning.value in card]
        with speaking(language):
            usual = typed_words(f"{say(name(card))} {say(index(card.rank))}")
        return CardWords([word.key for word in usual], synonyms)

    return {card: words_of(card) for card in DECK}
