"""What stands among the cards and is no card is refused, by name."""

from collections.abc import Iterator, Set

from solvers.errors import UnreadableError
from solvers.reading.assembler import Assembly, Piece
from solvers.reading.cues import CUES
from solvers.reading.faults import describe
from solvers.reading.fillers import ARTICLES, CONJUNCTIONS, FILLERS, LINKS
from solvers.reading.lexer import Lexicon
from solvers.reading.words import Word, Words, at, is_filler, is_numbering, phrases

_LONGEST_ITEM = 12
_LONGEST_NAME = 4
"""Nina is one slip from "nine", so alone so short a word says nothing."""


class Strays:
    """The words that are in no card."""

    def __init__(self, words: Words, lexicon: Lexicon, assembly: Assembly, known: Set[int]) -> None:
        """`known` has the places of the other words that the puzzle's grammar has understood."""
        self._words, self._lexicon, self._assembly, self._known = words, lexicon, assembly, known
        self._in_cards = {place for card in assembly.cards for place in card.places}
        self._outside = [
            word for word in words if word.place not in self._in_cards and word.place not in known
        ]
        self._phrases = phrases(self._outside)
        self._phrase_at = {word.place: phrase for phrase in self._phrases for word in phrase}

    def refuse(self) -> None:
        """Raises at the first that has two words of a card, or stands in the list of cards."""
        for piece in self._suspects():
            if self._has_two_words_of_a_card(piece) or self._is_listed(piece):
                raise self._refusal(self._with_its_neighbour(piece))
        for phrase in filter(self._is_between_two_cards, self._phrases):
            item = _without_joiners(phrase)
            raise self._refusal(Piece(item[0].place, item[-1].place))

    def texts(self) -> list[str]:
        """Without those that only join cards, or the words of one."""
        outside = _without_joiners(self._outside)
        return [word.text for word in outside if word.key not in self._lexicon.inner]

    def _suspects(self) -> list[Piece]:
        """The parts of cards, and the words that look like a mistyped card or card word."""
        parts = [part for part in self._assembly.parts if part.first not in self._known]
        in_parts = {place for part in parts for place in part.places}
        slips = [
            Piece(word.place, word.place)
            for word in self._outside
            if word.place not in in_parts and (self._is_slip(word) or self._is_near(word))
        ]
        pieces = sorted([*parts, *slips], key=lambda piece: piece.first)
        return [piece for piece in pieces if len(piece.atoms) > 1 or not self._is_plain(piece)]

    def _is_plain(self, piece: Piece) -> bool:
        """Whether its one word is a label, an article or a number like that of "round 3"."""
        word = self._words[piece.first]
        is_a_label = word.is_label and word.key[0].isalpha() and len(word.key) != 2
        is_an_article = word.key in ARTICLES and not word.ends_phrase
        is_an_ace = word.text == "A" and self._is_amid_cards(word)
        return is_a_label or (is_an_article and not is_an_ace) or is_numbering(self._words, word)

    def _is_slip(self, word: Word) -> bool:
        if word.key in CONJUNCTIONS or (word.key in FILLERS and not self._is_amid_cards(word)):
            return False
        return self._lexicon.slip.fullmatch(word.text) is not None

    def _is_near(self, word: Word) -> bool:
        return word.key not in CUES and bool(self._lexicon.near(word.key))

    def _is_amid_cards(self, word: Word) -> bool:
        is_spaced_alike = word.before == word.after
        return is_spaced_alike and {word.place - 1, word.place + 1} <= self._in_cards

    def _is_telling(self, piece: Piece) -> bool:
        """Whether it is more than a sentence would hold by chance."""
        if not piece.atoms:
            return self._is_slip(self._words[piece.first])
        return any(atom.word.key not in self._lexicon.ordinary for atom in piece.atoms)

    def _has_two_words_of_a_card(self, piece: Piece) -> bool:
        if len(piece.atoms) > 1:
            return self._is_telling(piece)
        has_a_typo_beside = any(map(self._is_near, self._neighbours(piece)))
        return has_a_typo_beside and bool(piece.atoms) and self._is_telling(piece)

    def _is_listed(self, piece: Piece) -> bool:
        """Whether it is an item next to a card or a label, with no sentence around it."""
        word = self._words[piece.first]
        phrase = self._phrase_at.get(piece.first, [word])
        if len(phrase) > _LONGEST_ITEM:
            return False
        item = _without_joiners(phrase) or [word]
        others = [each for each in item if each != word and not self._is_cardlike(each)]
        if self._is_a_sentence(others) or (others and not piece.atoms):
            return False
        before, after = phrase[0].place - 1, max(piece.last, phrase[-1].place) + 1
        if at(self._words, after).key in CONJUNCTIONS:
            after += 1
        is_beside = before in self._in_cards or before in self._known or after in self._in_cards
        is_enough = bool(piece.atoms) or any(len(each.key) > _LONGEST_NAME for each in item)
        return is_beside and (self._is_telling(piece) or (item[0] == word and is_enough))

    def _is_between_two_cards(self, phrase: Words) -> bool:
        """Whether any word at all is set off as the cards on either side of it are."""
        first, last, item = phrase[0], phrase[-1], _without_joiners(phrase)
        if not {first.place - 1, last.place + 1} <= self._in_cards:
            return False
        is_set_off = first.starts_phrase or len(item) == 1
        is_an_item = is_set_off and first.before == last.after and "\n" not in first.before
        is_inner = self._lexicon.inner.issuperset(word.key for word in item)
        return is_an_item and not (last.is_label or is_inner or self._is_a_sentence(item))

    def _is_cardlike(self, word: Word) -> bool:
        is_a_card_word = word.key in self._lexicon.inner or bool(self._lexicon.look_up(word.key))
        return is_a_card_word or self._is_slip(word) or self._is_near(word)

    def _is_a_sentence(self, words: Words) -> bool:
        return any(
            is_filler(self._words, word)
            or is_numbering(self._words, word)
            or word.key in self._lexicon.labels
            or word.key in LINKS
            for word in words
        )

    def _neighbours(self, piece: Piece) -> Iterator[Word]:
        """The unknown words right after and before it in its phrase, an "of" aside."""
        for end, step in ((piece.last, 1), (piece.first, -1)):
            place = end + step
            if at(self._words, place).key == "of":
                place += step
            word = at(self._words, place)
            is_known = word.key in FILLERS or word.key in CUES or self._lexicon.look_up(word.key)
            if not is_known and self._phrase_at.get(word.place, ()) is self._phrase_at.get(end):
                yield word

    def _with_its_neighbour(self, piece: Piece) -> Piece:
        """An unknown word beside the part of a card was probably meant as the rest of it."""
        size = len(self._lexicon.slots)
        if not piece.atoms and not self._is_telling(piece):
            item = _without_joiners(self._phrase_at[piece.first])[: size + 1]
            return Piece(piece.first, max(piece.last, item[-1].place))
        if not piece.atoms or len(piece.places) >= size or len(piece.atoms) >= size:
            return piece
        neighbours = sorted(self._neighbours(piece), key=self._is_near, reverse=True)
        places = [piece.first, piece.last, *(word.place for word in neighbours[:1])]
        return Piece(min(places), max(places), piece.atoms)

    def _refusal(self, piece: Piece) -> UnreadableError:
        words, number = self._words, sum(card.last < piece.first for card in self._assembly.cards)
        return UnreadableError(describe(words, piece.of(words), piece.atoms, number, self._lexicon))


def _without_joiners(words: Words) -> list[Word]:
    return [word for word in words if word.key not in ARTICLES and word.key not in CONJUNCTIONS]
