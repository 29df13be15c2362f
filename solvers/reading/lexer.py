"""Words to tokens. A puzzle brings only its lexicon, which says what each word means in a card."""

import re
from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from solvers.errors import TooLargeError
from solvers.messages import Message
from solvers.reading.fillers import CONJUNCTIONS, FILLERS, word_set
from solvers.reading.spelling import Speller, split_compound
from solvers.reading.words import Break, Word, Words, fold, word_at

UNRELATED = 99
"""The gap before a token that is in no card with the one before it."""
_IN_ONE_WORD = -1
"""The gap within "9H", which is narrower even than that within "9♥"."""
_NUMBER_SLOT = 0
"""A SET card's number, and a playing card's rank."""
_MOST_WORDS_WITHIN = 2
_NEVER_WITHIN = word_set("not no without nicht kein keine ohne")
"""They turn the next word round, as in "2 red ovals without stripes"."""
_MOST_TOKENS = 12_000
"""More than the most samples with the largest hands."""


class Meaning(NamedTuple):
    slot: int
    """The part of a card that the word gives: a SET feature, or the rank or the suit."""
    value: Hashable
    """None for a word like "yellow", which is meant for this slot and on no card."""


class Slot(NamedTuple):
    name: str
    choices: Callable[[Words], str]
    """The values, as an error about this text lists them."""


class ContextualMeaning(NamedTuple):
    """What a word means before or after certain others, as "to" means two before "red"."""

    meaning: Meaning | None
    before: Container[str] = ()
    after: Container[str] = ()


@dataclass(frozen=True, eq=False)
class Lexicon:
    is_no_card: Callable[[str], str]
    """Makes the sentence that says that a quoted text is not a card."""
    has_a_foreign_word: Callable[[str, str, str], str]
    """The same sentence with a cause. It also takes the word at fault and its slot's name."""
    example: str
    slots: Sequence[Slot]
    words: Mapping[str, Meaning]
    """As they are really spelled, the usual ones first, since they are offered as corrections."""
    contextual: Mapping[str, ContextualMeaning]
    connectors: frozenset[str]
    """Words that may stand within a card and mean nothing, like the "of" in "nine of hearts"."""
    labels: frozenset[str]
    """Words that are known around the cards of this puzzle, besides the fillers."""
    everyday_words: frozenset[str]
    """Card words that sentences use too, so that one of them alone is no sign of a lost card."""
    typo_pattern: re.Pattern[str]
    """What a mistyped card looks like."""
    allows_words_within: bool
    """Whether the words of one card may have a comma or another word between them."""
    has_card_letters: bool
    """Whether replies call the cards A, B and C, so that an error can do so too."""
    whole_cards: Mapping[str, tuple[Meaning, ...]] = field(default_factory=dict)
    """Single words that are a whole card. One with no meanings only looks like a card."""
    corrections: Mapping[str, str] = field(default_factory=dict)
    """Usual mistakes, each with the card that people mean by it."""

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        return {fold(word): meaning for word, meaning in self.words.items()}

    @cached_property
    def look_up(self) -> Callable[[str], tuple[Meaning, ...]]:
        return lru_cache(maxsize=2048)(self._look_up)

    def compound_parts(self, key: str) -> list[str]:
        """The known words that this one is glued together from."""
        if key in self.meanings:
            return [key]
        return [part for part in split_compound(key, self._compound_words) if part != "of"]

    @cached_property
    def suggestions(self) -> Callable[[str], list[str]]:
        """The words that an unknown one may be a typo for."""
        words = (word for word, meaning in self.words.items() if meaning.value is not None)
        speller = Speller(words)
        return lru_cache(maxsize=2048)(
            lambda key: speller.suggestions(key) if key.isalpha() and not self.look_up(key) else []
        )

    def may_be_in(self, words: Words) -> bool:
        """A quick test that spares the work on a text of mere numbers, such as a large flip."""

        def is_more_than_a_number(key: str) -> bool:
            return any(meaning.slot != _NUMBER_SLOT for meaning in self.look_up(key))

        keys = (word.key for word in words if not word.key.isdigit())
        return any(self.suggestions(key) or is_more_than_a_number(key) for key in keys)

    def _look_up(self, key: str) -> tuple[Meaning, ...]:
        if key in self.whole_cards:
            return self.whole_cards[key]
        if key in self.meanings:
            return (self.meanings[key],)
        if key.isdigit() or (key in FILLERS and len(key) > 2):
            return ()
        meanings = tuple(self.meanings[part] for part in self.compound_parts(key))
        # Glued words count only in one order throughout, or "hats" would be two playing cards.
        order = [meaning.slot for meaning in meanings[: len(self.slots)]]
        in_order = all(m.slot == order[place % len(order)] for place, m in enumerate(meanings))
        is_whole = self.allows_words_within or len(meanings) % len(self.slots) == 0
        return meanings if in_order and is_whole and len(set(order)) == len(order) else ()

    @cached_property
    def _compound_words(self) -> set[str]:
        return {*self.meanings, "of"}


class Token(NamedTuple):
    word: Word
    slot: int
    value: Hashable
    gap: int
    """How far it stands from the token before: a `Break`, or `UNRELATED`."""


def lex(words: Words, lexicon: Lexicon, skip: Container[int] = ()) -> list[Token]:
    tokens: list[Token] = []
    look_up, contextual = lexicon.look_up, lexicon.contextual
    following = -1
    for word in words:
        place, key = word.place, word.key
        meanings = _in_context(words, word, lexicon) if key in contextual else look_up(key)
        if meanings and place not in skip:
            gap: int = word.gap
            if not tokens:
                gap = UNRELATED
            elif place != following:
                gap = _gap(words[following : place + 1], lexicon)
            for meaning in meanings:
                tokens.append(Token(word, meaning.slot, meaning.value, gap))
                gap = _IN_ONE_WORD
            following = place + 1
    if len(tokens) > _MOST_TOKENS:
        raise TooLargeError(Message("That is too many cards."))
    return tokens


def _in_context(words: Words, word: Word, lexicon: Lexicon) -> tuple[Meaning, ...]:
    meaning, before, after = lexicon.contextual[word.key]
    if (not word.ends_phrase and word_at(words, word.place + 1).key in before) or (
        not word.starts_phrase and word_at(words, word.place - 1).key in after
    ):
        return (meaning,) if meaning else ()
    return lexicon.look_up(word.key)


def _gap(stretch: Words, lexicon: Lexicon) -> int:
    """The gap that some words make between two tokens. The last of them is the second token's."""
    others = [word.key for word in stretch[:-1] if word.key not in lexicon.connectors]
    gap = max(word.gap for word in stretch)
    if gap > Break.COMMA and any(word.key in FILLERS for word in stretch[:-1]):
        return UNRELATED  # a new sentence, as in "2 red ovals. Is that clear?"
    if not others:
        return max(gap, Break.SPACE)
    is_within = len(others) <= _MOST_WORDS_WITHIN and _NEVER_WITHIN.isdisjoint(others)
    if not (lexicon.allows_words_within and is_within) or gap > Break.COMMA:
        return UNRELATED
    return max(gap, Break.COLON if CONJUNCTIONS.isdisjoint(others) else Break.COMMA)
