"""Words that are nearly right: mistyped, or glued to their neighbours."""

import difflib
from collections.abc import Collection, Iterable
from functools import cached_property

from solvers.errors import UnreadableError, quote
from solvers.text.filler import is_filler
from solvers.text.tokens import Token

_SHORTEST_WORD = 3
_LONGEST_WORD = 16
_ALIKE, _ALIKE_AFTER_A_SLIP = 0.7, 0.6
"""One slip in a word of three letters leaves only two thirds of it."""
_LONGEST_RUN = 4096
"""More than a whole deck written without a space."""


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        """Of two words that are equally close, the earlier is suggested."""
        self._words = dict.fromkeys(word for word in words if len(word) >= _SHORTEST_WORD)

    def resembles(self, token: Token) -> bool:
        """Whether a known word is one slip away. Cheap enough to ask of every word in a text."""
        return not is_filler(token) and self._is_near(token.key)

    def is_glued_with_a_slip(self, token: Token) -> bool:
        """Whether the word is known ones glued to something more, like "purpleopensquigle"."""
        rest = token.key
        if not 2 * _SHORTEST_WORD - 1 <= len(rest) <= 4 * _LONGEST_WORD or is_filler(token):
            return False
        while (shorter := self._without_an_outer_word(rest)) is not None:
            is_the_second_word = rest != token.key
            is_short_of_a_letter = len(token.key) < 2 * _SHORTEST_WORD and shorter in self._slips
            if is_the_second_word or is_short_of_a_letter or self._is_near(shorter):
                return True
            rest = shorter
        return False

    def correction(self, tokens: Iterable[Token]) -> tuple[Token, str] | None:
        """The token that comes closest to a known word, with that word."""
        candidates = [
            (token, word)
            for token in tokens
            if len(token.key) <= _LONGEST_WORD and token.key.isalpha() and not is_filler(token)
            for word in self._closest(token.key)
        ]
        return max(candidates, key=lambda pair: _likeness(pair[0].key, pair[1]), default=None)

    def _closest(self, typed: str) -> list[str]:
        cutoff = _ALIKE_AFTER_A_SLIP if self._is_near(typed) else _ALIKE
        close = difflib.get_close_matches(typed, self._words, cutoff=cutoff)
        return [word for word in self._words if word in close and word != typed]

    def _is_near(self, word: str) -> bool:
        return _SHORTEST_WORD <= len(word) <= _LONGEST_WORD and not self._slips.isdisjoint(
            _with_a_letter_dropped(word)
        )

    def _without_an_outer_word(self, glued: str) -> str | None:
        for size in range(min(len(glued) - 1, _LONGEST_WORD), _SHORTEST_WORD - 1, -1):
            if glued[:size] in self._words:
                return glued[size:]
            if glued[-size:] in self._words:
                return glued[:-size]
        return None

    @cached_property
    def _slips(self) -> set[str]:
        return {slip for word in self._words for slip in _with_a_letter_dropped(word)}


def misspelt(token: Token, word: str) -> UnreadableError:
    return UnreadableError(f"I don't know {quote(token.text)}. Did you mean {quote(word)}?")


def unglue(word: str, vocabulary: Collection[str]) -> list[str]:
    """Cut "2redovals" into words of the vocabulary. Empty if any letter would be left over."""
    if len(word) > _LONGEST_RUN:
        return []
    last_cut = {0: 0}
    reach = 0
    for start in range(len(word)):
        if start > reach:
            return []
        if start in last_cut:
            for end in range(start + 1, min(start + _LONGEST_WORD, len(word)) + 1):
                if end not in last_cut and word[start:end] in vocabulary:
                    last_cut[end] = start
                    reach = max(reach, end)
    pieces = []
    end = len(word)
    while end and end in last_cut:
        pieces.append(word[last_cut[end] : end])
        end = last_cut[end]
    return pieces[::-1]


def _likeness(typed: str, word: str) -> float:
    return difflib.SequenceMatcher(a=typed, b=word).ratio()


def _with_a_letter_dropped(word: str) -> set[str]:
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}
