"""Atoms to cards. A card has one atom for each slot, in any order, and the nearest join first."""

from collections.abc import Container, Hashable, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.lexer import APART, Atom, Lexicon, lex
from solvers.reading.words import Break, Words, at, make_all, row_numbers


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


class Assembly(NamedTuple):
    cards: list[Piece]
    parts: list[Piece]
    """What lacks a slot, or has a word that is on no card."""
    skipped: Set[int]


def assemble(words: Words, lexicon: Lexicon, skip: Set[int] = frozenset()) -> Assembly:
    """Of the ways to cut the text, the one with the most cards. Of equals, the later."""
    ways = [plain := _assemble(words, lexicon, skip)]
    if plain.parts and plain.cards:
        # Cards that all start alike show which of them lacks a word, even without commas.
        ways.append(_assemble(words, lexicon, skip, opener=1 << plain.cards[0].atoms[0].slot))
        if numbers := row_numbers(words):
            ways.append(_assemble(words, lexicon, skip | numbers))
    return max(reversed(ways), key=lambda way: len(way.cards))


def _assemble(words: Words, lexicon: Lexicon, skip: Set[int], opener: int = -1) -> Assembly:
    atoms = lex(words, lexicon, skip)
    size = len(lexicon.slots)
    full = (1 << size) - 1
    # Each group of atoms is known by where it starts, and has a bit for each slot that it fills.
    groups = {start: 1 << atom.slot for start, atom in enumerate(atoms)}
    gaps = [atom.gap for atom in atoms]
    for widest in sorted({*gaps} - {APART}):
        filled = set(groups.values())
        if filled == {full} or (full in filled and widest > Break.SPACE and not lexicon.scatters):
            break
        last, loose, groups, is_wide = 0, groups, {0: 0}, widest >= Break.COMMA
        for start, slots in loose.items():
            if start and (
                groups[last] & slots
                or gaps[start] > widest
                or slots == opener
                or (is_wide and _is_prose(words, lexicon, atoms, loose, start))
            ):
                last, groups[start] = start, slots
            else:
                groups[last] |= slots
    rows = []
    for start, end in pairwise([*groups, len(atoms)]):
        own = atoms[start:end]
        values: list[Hashable] = [None] * size
        for atom in own:
            values[atom.slot] = atom.value
        rows.append((own[0].word.place, own[-1].word.place, own, values))
    pieces = make_all(Piece, rows)
    cards = [piece for piece in pieces if None not in piece.values]
    return Assembly(cards, [piece for piece in pieces if None in piece.values], skip)


def _is_prose(
    words: Words, lexicon: Lexicon, atoms: Sequence[Atom], starts: Container[int], cut: int
) -> bool:
    """Whether a lone atom at this cut is a sentence's, as "full" is in "red ovals, full stop"."""
    for index in (cut - 1, cut):
        word = atoms[index].word
        previous, following = at(words, word.place - 1), at(words, word.place + 1)
        is_lone = index in starts and (index + 1 in starts or index + 1 == len(atoms))
        opens = word.starts_phrase or previous.key in lexicon.inner
        closes = following.starts_phrase or following.key in lexicon.inner
        if is_lone and word.key in lexicon.ordinary and not (opens and closes):
            return True
    return False
