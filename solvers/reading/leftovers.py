"""The words that are in no card. Each is prose, a doubt, or a card gone wrong.

What looks like a card is refused where it stands in the list of cards, and doubted in a sentence.
"""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from solvers.errors import UnreadableError, quote
from solvers.reading.assembler import Assembly, Piece
from solvers.reading.everyday import ARTICLES, CONJUNCTIONS, CORRECTIONS, EVERYDAY, NEUTRAL
from solvers.reading.faults import describe
from solvers.reading.lexer import Lexicon
from solvers.reading.outcome import left_out
from solvers.reading.words import Break, Word, Words, at, is_aside, phrases, quoted, row_numbers

_PLACEHOLDER = re.compile(r"[\s,;](\?+|_+|\*\*|\.{3}|[□�❓]+)(?![^\s,;])")
_LONGEST_ITEM = 12
_LONGEST_NAME = 4
"""Nina is one slip from "nine", so alone so short a word says nothing."""


class Leftovers:
    def __init__(
        self, words: Words, lexicon: Lexicon, assembly: Assembly, explained: Set[int] = frozenset()
    ) -> None:
        """`explained` has the places of the words that the puzzle's grammar has understood."""
        self._words, self._lexicon, self._cards = words, lexicon, assembly.cards
        self._in_cards = {
            place for card in self._cards for place in range(card.first, card.last + 1)
        }
        if len(self._in_cards) < len(words) and self._in_cards.isdisjoint(row_numbers(words)):
            explained |= row_numbers(words)
        explained |= assembly.skipped
        self._known = self._in_cards | explained
        self._left = [word for word in words if word.place not in self._known]
        self._parts = [part for part in assembly.parts if part.first not in explained]
        self._phrase_at = {word.place: each for each in phrases(self._left) for word in each}

    def weight(self) -> float:
        """How many words are those of cards, right or wrong. One more if all are right."""
        if len(self._in_cards) == len(self._words) > 0:
            return len(self._words) + 1
        wrong = list(filter(self._is_telling, self._suspects))
        parts = [piece for piece in wrong if self._size(piece) > 1]
        values = {atom.word: atom.value for piece in parts for atom in piece.atoms}
        foreign = [word for word, value in values.items() if value is None]
        slips = sum(not piece.atoms for piece in wrong) if self._cards else 0
        sure = len(self._in_cards) + sum(len(piece.places) for piece in parts) - len(foreign)
        return sure + 0.4 * (slips + len(foreign))  # less than the half that a SET code counts

    def doubts(self) -> list[str]:
        """Raises at the first card that went wrong."""
        doubts = [*self._within_cards(), *self._placeholders()]
        if not (self._left or self._parts):
            return doubts
        for piece in self._suspects:
            is_telling = self._is_telling(piece)
            if (is_telling and self._size(piece) > 1) or self._is_listed(piece):
                raise self._refusal(piece)
            if is_telling:
                doubts.append(left_out(quoted(piece.of(self._words)), "it is not a whole card"))
        return [*doubts, *self._unknown_items(), *corrections(self._left, self._cards)]

    def skipped(self) -> list[str]:
        harmless = (ARTICLES, CONJUNCTIONS, self._lexicon.inner)
        return [word.text for word in self._left if not any(word.key in each for each in harmless)]

    @cached_property
    def _suspects(self) -> list[Piece]:
        """The parts of cards and the mistyped words, joined where they stand side by side."""
        in_parts = {place for part in self._parts for place in part.places}
        slips = [
            Piece(word.place, word.place)
            for word in self._left
            if word.place not in in_parts and (self._is_slip(word) or self._lexicon.near(word.key))
        ]
        pieces: list[Piece] = []
        for piece in sorted([*self._parts, *slips], key=lambda piece: piece.first):
            if not piece.atoms[1:] and self._is_harmless(self._words[piece.first]):
                continue
            if pieces and self._are_one(pieces[-1], piece):
                last = pieces.pop()
                piece = Piece(last.first, piece.last, [*last.atoms, *piece.atoms])
            pieces.append(piece)
        return pieces

    def _is_slip(self, word: Word) -> bool:
        is_amid_cards = self._in_cards.issuperset((word.place - 1, word.place + 1))
        may_be_one = word.key not in NEUTRAL or (is_amid_cards and word.key not in CONJUNCTIONS)
        return may_be_one and self._lexicon.slip.fullmatch(word.text) is not None

    def _is_harmless(self, word: Word) -> bool:
        is_a_label = word.is_label and word.key[0].isalpha() and len(word.key) != 2
        is_an_article = word.key in ARTICLES and not word.ends_phrase
        return is_a_label or is_an_article or is_aside(self._words, word.place)

    def _are_one(self, left: Piece, right: Piece) -> bool:
        """Whether a mistyped word completes its neighbour. A slip is a whole card already."""
        stretch = self._words[left.last : right.first + 1]
        return (
            not (left.atoms and right.atoms)
            and self._size(left) + self._size(right) <= len(self._lexicon.slots)
            and not any(word.starts_phrase for word in stretch[1:])
            and self._lexicon.inner.issuperset(word.key for word in stretch[1:-1])
            and not any(
                len(word.key) == 2 or word.has_digit for word in filter(self._is_slip, stretch)
            )
        )

    def _size(self, piece: Piece) -> int:
        return len(piece.atoms) + sum(word.key not in EVERYDAY for word in self._unknown(piece))

    def _unknown(self, piece: Piece) -> list[Word]:
        return [word for word in piece.of(self._words) if not self._lexicon.look_up(word.key)]

    def _is_telling(self, piece: Piece) -> bool:
        """Whether it is more than a sentence could hold by chance."""
        unknown = self._unknown(piece)
        return (
            any(atom.word.key not in self._lexicon.ordinary for atom in piece.atoms)
            or any(map(self._is_slip, unknown))
            or sum(bool(self._lexicon.near(word.key)) for word in unknown) > 1
        )

    def _is_listed(self, piece: Piece) -> bool:
        """Whether it is an item next to a card or its label, with no sentence around it."""
        word = self._words[piece.first]
        phrase = self._phrase_at.get(piece.first, [word])
        if len(phrase) > _LONGEST_ITEM:
            return False
        own = [each for each in phrase if each.key not in ARTICLES | CONJUNCTIONS] or [word]
        rest = [
            w for w in own if not (w == word or self._lexicon.look_up(w.key) or self._is_slip(w))
        ]
        opens_it = own[0].place in piece.places and (piece.atoms or len(word.key) > _LONGEST_NAME)
        if self._is_a_sentence(rest) or (rest and not piece.atoms):
            return False
        before, after = phrase[0].place - 1, max(piece.last, phrase[-1].place) + 1
        after += at(self._words, after).key in CONJUNCTIONS
        is_beside = before in self._known or after in self._in_cards
        return is_beside and bool(opens_it or self._is_telling(piece))

    def _is_a_sentence(self, words: Words) -> bool:
        return any(
            (word.key in EVERYDAY and word.key not in self._lexicon.inner)
            or is_aside(self._words, word.place)
            for word in words
        )

    def _unknown_items(self) -> Iterator[str]:
        """Words that stand where a card would, and that nothing explains."""
        for phrase in phrases(self._left):
            first, last = phrase[0], phrase[-1]
            own = [word for word in phrase if word.key not in CONJUNCTIONS]
            if first.place - 1 not in self._in_cards or last.is_label or self._is_a_sentence(own):
                continue
            if self._lexicon.inner.issuperset(word.key for word in own):
                continue
            is_set_off = first.starts_phrase and last.ends_phrase
            is_an_item = is_set_off or (not own[1:] and first.before == last.after)
            if is_an_item and last.place + 1 in self._in_cards:
                raise self._refusal(Piece(own[0].place, last.place))
            separator = self._words[self._cards[-1].first].before
            if first.gap >= Break.COMMA and first.before == separator:
                yield left_out(quoted(own), f"it is not a {self._lexicon.card}")

    def _within_cards(self) -> Iterator[str]:
        for card in self._cards:
            if card.last - card.first >= len(card.atoms) > 0:
                known = self._lexicon.inner | CONJUNCTIONS | {a.word.key for a in card.atoms}
                own = card.of(self._words)
                for word in (word for word in own if word.key not in known):
                    yield left_out(quote(word.text), f"it stands within {quoted(own)}")

    def _placeholders(self) -> Iterator[str]:
        for card in self._cards:
            if sign := _PLACEHOLDER.search(self._words[card.last].after):
                may_end_a_sentence = sign[1] in ("?", "...")
                if card.last + 1 in self._in_cards or not may_end_a_sentence:
                    yield left_out(quote(sign[1]), "it stands where a card would")

    def _refusal(self, piece: Piece) -> UnreadableError:
        """An unknown word beside the part of a card was probably meant as the rest of it."""
        number = sum(card.last < piece.first for card in self._cards)
        lacks_a_word = piece.atoms and self._size(piece) < len(self._lexicon.slots)
        for end, step in ((piece.last, 1), (piece.first, -1)) if lacks_a_word else ():
            word = at(
                self._words, end + step * (2 if at(self._words, end + step).key == "of" else 1)
            )
            is_unknown = word.key not in EVERYDAY and not self._lexicon.look_up(word.key)
            if is_unknown and word in self._phrase_at.get(end, ()):
                piece = Piece(
                    min(piece.first, word.place), max(piece.last, word.place), piece.atoms
                )
                break
        card = piece.of(self._words)
        return UnreadableError(describe(self._words, card, piece.atoms, number, self._lexicon))


def corrections(words: Words, cards: Sequence[Piece]) -> Iterator[str]:
    for word in words:
        if word.key in CORRECTIONS and cards and word.place > cards[0].last:
            yield f"I can't tell what {quote(word.text)} changes, so I took the cards as given."
            return
