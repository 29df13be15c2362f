"""Atoms to cards. A card has one atom for each slot, in any order, and the nearest join first."""

from collections.abc import Hashable, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.lexer import APART, Atom, Lexicon, lex
from solvers.reading.outcome import Fit
from solvers.reading.words import Break, Words, at, row_numbers


class Piece(NamedTuple):
    """A card, or the part of one, with the places of its first and last word."""

    first: int
    last: int
    atoms: Sequence[Atom] = ()
    values: Sequence[Hashable] = ()
    """Of a card, in the order of the slots."""

    @property
    def places(self) -> range:
        return range(self.first, self.last + 1)

    def of(self, words: Words) -> Words:
        return words[self.first : self.last + 1]

    def is_nearly_a_card(self, lexicon: Lexicon) -> bool:
        """Whether it has two card words, and not only such as any sentence may have."""
        keys = [atom.word.key for atom in self.atoms]
        return len(keys) > 1 and not lexicon.ordinary.issuperset(keys)


class Assembly(NamedTuple):
    cards: list[Piece]
    parts: list[Piece]
    """What lacks a slot, or has a word that is on no card."""
    row_numbers: Set[int] = frozenset()
    """The places of a first column that only counts the lines."""

    def fit(self, lexicon: Lexicon) -> Fit:
        """What is nearly a card counts too, so that its puzzle gets to name the fault."""
        whole = {place for card in self.cards for place in card.places}
        partial = {
            atom.word.place
            for part in self.parts
            if part.is_nearly_a_card(lexicon)
            for atom in part.atoms
            if atom.value is not None
        }
        return Fit(len(whole) + len(partial), len(whole))

    def known(self, words: Words, lexicon: Lexicon) -> set[int]:
        """The places of the cards' own words, of those like "of", and of the row numbers."""
        in_parts = {atom.word.place for part in self.parts for atom in part.atoms}
        inner = {word.place for word in words if word.key in lexicon.inner} - in_parts
        own = {atom.word.place for card in self.cards for atom in card.atoms}
        return own | inner | set(self.row_numbers)


def assemble(words: Words, lexicon: Lexicon, skip: Set[int] = frozenset()) -> Assembly:
    """Of the ways to cut the text, the one with the most cards. Of equals, the later."""
    plain, numbers = _assemble(words, lexicon, skip), row_numbers(words)
    ways = [plain]
    if plain.parts and plain.cards:
        # Cards that all start alike show which of them lacks a word, even without commas.
        ways.append(_assemble(words, lexicon, skip, opener=plain.cards[0].atoms[0].slot))
    if numbers:
        ways.append(_assemble(words, lexicon, skip | numbers)._replace(row_numbers=numbers))
    return max(reversed(ways), key=lambda way: len(way.cards))


def _assemble(
    words: Words, lexicon: Lexicon, skip: Set[int], opener: int | None = None
) -> Assembly:
    """Atoms join across the narrowest breaks first. `opener` is a slot that starts each card."""
    groups = [[atom] for atom in lex(words, lexicon, skip)]
    size = len(lexicon.slots)
    for widest in sorted({group[0].gap for group in groups} - {APART}):
        are_whole = [len(group) == size for group in groups]
        if all(are_whole) or (any(are_whole) and widest > Break.SPACE and not lexicon.scatters):
            break
        joined = groups[:1]
        for previous, group in pairwise(groups):
            slots = {atom.slot for atom in group}
            is_prose = widest >= Break.COMMA and any(
                _is_prose(words, lexicon, each) for each in (previous, group)
            )
            clashes = any(atom.slot in slots for atom in joined[-1])
            if clashes or is_prose or group[0].gap > widest or slots == {opener}:
                joined.append(group)
            else:
                joined[-1] = joined[-1] + group
        groups = joined
    pieces = [_piece(group, size) for group in groups]
    cards = [piece for piece in pieces if None not in piece.values]
    return Assembly(cards, [piece for piece in pieces if None in piece.values])


def _piece(atoms: Sequence[Atom], size: int) -> Piece:
    values: list[Hashable] = [None] * size
    for atom in atoms:
        values[atom.slot] = atom.value
    return Piece(atoms[0].word.place, atoms[-1].word.place, atoms, values)


def _is_prose(words: Words, lexicon: Lexicon, group: Sequence[Atom]) -> bool:
    """Whether this is a lone word of a sentence, as "full" is in "red ovals, full stop"."""
    word = group[0].word
    if len(group) > 1 or word.key not in lexicon.ordinary:
        return False
    previous, following = at(words, word.place - 1), at(words, word.place + 1)
    opens = word.starts_phrase or previous.key in lexicon.inner
    closes = following.starts_phrase or following.key in lexicon.inner
    return not (opens and closes)
