"""What a text says besides its cards: the game's name, a wished suit and a penalty."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from solvers.maumau.cards import Rank, Suit
from solvers.maumau.rules import RULE_SETS, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message
from solvers.reading.assembler import Span, assemble
from solvers.reading.fillers import FILLERS, word_set
from solvers.reading.maumau.cards import card_of, vocabulary_of
from solvers.reading.maumau.lexicon import GAME_NAMES, LEXICON, PENALTY_WORDS, WISH_WORDS
from solvers.reading.words import Break, Word, Words, quoted, word_at

_JUDGES_CODES = re.compile(r"(?i)(?:[2-9TJQKA][CDHS])+")
_MOST_WORDS_APART = 4
_MOST_CANDIDATES = 4
"""Each is tried by reading the whole text without it."""
_BETWEEN_KEYWORD_AND_VALUE = FILLERS | word_set("sich up has been must muss")
_TO_WISH = word_set("wish wishing")
_BESIDE_A_GAME = word_set("play playing spielen rules regeln game bei under")


class Conditions:
    """Finds the game, the wish and the penalty. `places` are those of the words that gave them."""

    def __init__(self, words: Words, wish: Suit | None = None) -> None:
        self._words = words
        self.places: set[int] = set()
        self.doubts: list[str] = []
        self.rules = self._find_game()
        self.game_places = set(self.places)
        self.wish = wish or self._find_wish()
        self.penalty = self._find_penalty()

    def turn(self, cards: Sequence[Span]) -> Turn:
        """The first card is the table's. If it is a wild one without a suit, it gets the wish's."""
        rank, suit = cards[0].values
        top, *hand = map(card_of, [Span(0, 0, values=(rank, suit or self.wish)), *cards[1:]])
        written = (token.word.text for card in cards for token in card.tokens)
        return Turn(
            top,
            tuple(hand),
            self.rules,
            self.wish,
            self.penalty,
            vocabulary_of(cards),
            top_has_suit=suit is not None,
            is_in_codes=all(map(_JUDGES_CODES.fullmatch, written)),
        )

    def _find_game(self) -> Rules | None:
        """Its name is one word or two. It is found first, as the "8s" of "crazy 8s" is no card."""
        games = []
        for word in self._words:
            if not word.key.startswith(("mau", "cra")):
                continue
            for name in ([word], [word, word_at(self._words, word.place + 1)]):
                if game := GAME_NAMES.get("".join(each.key for each in name)):
                    games.append(game)
                    around = (
                        word_at(self._words, word.place - 1),
                        word_at(self._words, name[-1].place + 1),
                    )
                    self.places |= {each.place for each in around if each.key in _BESIDE_A_GAME}
                    self.places |= {each.place for each in name}
                    break
        if len(set(games)) > 1:
            self.doubts.append(Message("You name more than one game, and I took the last."))
        return RULE_SETS[games[-1]] if games else None

    def _find_wish(self) -> Suit | None:
        for keyword, word, value in islice(self._beside(WISH_WORDS), _MOST_CANDIDATES):
            # In "Bube Herz gewünscht" the suit only seems to be the jack's.
            follows_a_rank = isinstance(_value_of(word_at(self._words, word.place - 1)), Rank)
            is_before_its_verb = follows_a_rank and keyword.key in ("wished", "gewuenscht")
            if isinstance(value, Suit) and (
                self._is_in_no_card(word) or (is_before_its_verb and word.place < keyword.place)
            ):
                self._take(keyword, word)
                if keyword.key in _TO_WISH and self._may_be_asked_about(word):
                    self.doubts.append(
                        Message("I can't tell whether {suit} was wished for.", suit=quoted([word]))
                    )
                return value
        return None

    def _find_penalty(self) -> int | None:
        for keyword, word, value in islice(self._beside(PENALTY_WORDS), _MOST_CANDIDATES):
            if isinstance(value, Rank) and value.index.isdigit() and self._is_in_no_card(word):
                self._take(keyword, word)
                if self._may_be_asked_about(word):
                    self.doubts.append(
                        Message("I can't tell whether you have to draw {number}.", number=word.text)
                    )
                return int(value.index)
        return None

    def _may_be_asked_about(self, word: Word) -> bool:
        """As in "Do I draw 2?", which gives no penalty, and which a NO would seem to answer."""
        phrase = [*self._phrase(word, -1), word, *self._phrase(word, 1)]
        return "?" in phrase[-1].after or any(each.key in ("i", "ich") for each in phrase)

    def _beside(self, keywords: frozenset[str]) -> Iterator[tuple[Word, Word, Rank | Suit]]:
        """Each rank or suit next to a keyword, not counting fillers. "+2" needs no keyword."""
        for keyword in self._words:
            nearest: list[Word] = []
            if keyword.key in keywords:
                for side in (self._phrase(keyword, 1), self._phrase(keyword, -1)):
                    nearest += [w for w in side if w.key not in _BETWEEN_KEYWORD_AND_VALUE][:1]
            elif keyword.is_number and keyword.before.endswith(" +"):
                nearest = [keyword]
            for word in nearest:
                if value := _value_of(word):
                    yield keyword, word, value

    def _is_in_no_card(self, word: Word) -> bool:
        """Whether the text has as many cards without this word."""
        without = assemble(self._words, LEXICON, self.places | {word.place})
        return len(without.cards) >= len(assemble(self._words, LEXICON, self.places).cards)

    def _take(self, *ends: Word) -> None:
        first, last = sorted(word.place for word in ends)
        self.places.update(range(first, last + 1))

    def _phrase(self, word: Word, step: int) -> list[Word]:
        """The words before this one (step -1) or after it (1), up to the end of its phrase."""
        found = []
        for place in range(word.place + step, word.place + step * (_MOST_WORDS_APART + 1), step):
            later = max(place, place - step)  # a word's gap is the one before it
            if word_at(self._words, later).gap > Break.COLON:
                break
            found.append(self._words[place])
        return found


def _value_of(word: Word) -> Rank | Suit | None:
    meaning = LEXICON.meanings.get(word.key)
    return meaning.value if meaning and isinstance(meaning.value, Rank | Suit) else None
