"""Groups tokens into cards. A card has one token for each slot, in any order."""

from collections.abc import Hashable, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.lexer import UNRELATED, Lexicon, Token, lex
from solvers.reading.outcome import Score
from solvers.reading.words import Break, Words, row_numbers, word_at


class Span(NamedTuple):
    """A card, or the part of one, with the places of its first and last word."""

    first: int
    last: int
    tokens: Sequence[Token] = ()
    values: Sequence[Hashable] = ()
    """The value for each slot, or None where it is missing."""

    @property
    def places(self) -> range:
        return range(self.first, self.last + 1)

    def of(self, words: Words) -> Words:
        return words[self.first : self.last + 1]

    def is_nearly_a_card(self, lexicon: Lexicon) -> bool:
        """Whether it has two card words, and not only such as any sentence may have."""
        keys = [token.word.key for token in self.tokens]
        return len(keys) > 1 and not lexicon.everyday_words.issuperset(keys)


class FoundCards(NamedTuple):
    cards: list[Span]
    parts: list[Span]
    """Incomplete cards, such as "2 red ovals", and those with a word such as "yellow"."""
    row_numbers: Set[int] = frozenset()
    """The places of a first column that only counts the lines."""

    def score(self, lexicon: Lexicon) -> Score:
        """What is nearly a card counts too, so that its puzzle gets to name the fault."""
        whole = {place for card in self.cards for place in card.places}
        partial = {
            token.word.place
            for part in self.parts
            if part.is_nearly_a_card(lexicon)
            for token in part.tokens
            if token.value is not None
        }
        return Score(len(whole) + len(partial), len(whole))

    def known(self, words: Words, lexicon: Lexicon) -> set[int]:
        """The places of the cards' own words, of those like "of", and of the row numbers."""
        in_parts = {token.word.place for part in self.parts for token in part.tokens}
        connectors = {word.place for word in words if word.key in lexicon.connectors} - in_parts
        own = {token.word.place for card in self.cards for token in card.tokens}
        return own | connectors | set(self.row_numbers)


def assemble(words: Words, lexicon: Lexicon, skip: Set[int] = frozenset()) -> FoundCards:
    """Try a few ways to group the words, and keep the last of those that find the most cards."""
    plain, numbers = _assemble(words, lexicon, skip), row_numbers(words)
    ways = [plain]
    if plain.parts and plain.cards:
        # Cards that all start alike show which of them lacks a word, even without commas.
        ways.append(_assemble(words, lexicon, skip, first_slot=plain.cards[0].tokens[0].slot))
    if numbers:
        ways.append(_assemble(words, lexicon, skip | numbers)._replace(row_numbers=numbers))
    return max(reversed(ways), key=lambda way: len(way.cards))


def _assemble(
    words: Words, lexicon: Lexicon, skip: Set[int], first_slot: int | None = None
) -> FoundCards:
    """Group the tokens by spaces first, then by commas, and so on up to empty lines.

    With a `first_slot`, a token for that slot always starts a new card.
    """
    groups = [[token] for token in lex(words, lexicon, skip)]
    size = len(lexicon.slots)
    for widest in sorted({group[0].gap for group in groups} - {UNRELATED}):
        are_whole = [len(group) == size for group in groups]
        if all(are_whole) or (
            any(are_whole) and widest > Break.SPACE and not lexicon.allows_words_within
        ):
            break
        joined = groups[:1]
        for previous, group in pairwise(groups):
            slots = {token.slot for token in group}
            is_prose = widest >= Break.COMMA and any(
                _is_prose(words, lexicon, each) for each in (previous, group)
            )
            clashes = any(token.slot in slots for token in joined[-1])
            if clashes or is_prose or group[0].gap > widest or slots == {first_slot}:
                joined.append(group)
            else:
                joined[-1] = joined[-1] + group
        groups = joined
    spans = [_span(group, size) for group in groups]
    cards = [span for span in spans if None not in span.values]
    return FoundCards(cards, [span for span in spans if None in span.values])


def _span(tokens: Sequence[Token], size: int) -> Span:
    values: list[Hashable] = [None] * size
    for token in tokens:
        values[token.slot] = token.value
    return Span(tokens[0].word.place, tokens[-1].word.place, tokens, values)


def _is_prose(words: Words, lexicon: Lexicon, group: Sequence[Token]) -> bool:
    """Whether this is a lone word of a sentence, as "full" is in "red ovals, full stop"."""
    word = group[0].word
    if len(group) > 1 or word.key not in lexicon.everyday_words:
        return False
    previous, following = word_at(words, word.place - 1), word_at(words, word.place + 1)
    opens = word.starts_phrase or previous.key in lexicon.connectors
    closes = following.starts_phrase or following.key in lexicon.connectors
    return not (opens and closes)
