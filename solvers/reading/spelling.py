"""Words that are nearly right: mistyped, or glued to their neighbours."""

from collections.abc import Container, Iterable
from functools import cached_property

from solvers.messages import Message, quote
from solvers.reading.fillers import FILLERS
from solvers.reading.words import Word, fold

_SHORTEST_WORD = 3
_LONGEST_WORD = 16
_LONGEST_RUN = 4096
"""More than a whole deck written without a space."""
_LOOKALIKES = dict(zip("АВСЕНКМОРТХасеорхуΑΒΕΗΚΟΡΤο", "ABCEHKMOPTXaceopxyABEHKOPTo", strict=True))


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        """Of two words that are equally near, the earlier is suggested."""
        self._words = [word for word in words if len(word) >= _SHORTEST_WORD]

    def suggestions(self, key: str) -> list[str]:
        """The words that one wrong, missing, extra or swapped letter would turn into this."""
        if key in FILLERS or not _SHORTEST_WORD <= len(key) <= _LONGEST_WORD:
            return []
        near = {
            word
            for variant in _with_a_letter_dropped(key)
            for word in self._by_variant.get(variant, ())
        }
        return [word for _, word in sorted(near) if _is_one_typo(key, fold(word))]

    @cached_property
    def _by_variant(self) -> dict[str, list[tuple[int, str]]]:
        by_variant: dict[str, list[tuple[int, str]]] = {}
        for rank, word in enumerate(self._words):
            for variant in _with_a_letter_dropped(fold(word)):
                by_variant.setdefault(variant, []).append((rank, word))
        return by_variant


def lookalike_in(words: Iterable[Word]) -> str:
    """A sentence that names a foreign letter which passes for a Latin one, if there is one."""
    for word in words:
        if all(letter.isascii() or letter in _LOOKALIKES for letter in word.text):
            for letter in filter(_LOOKALIKES.__contains__, word.text):
                return Message(
                    "The {letter} in {word} is a Greek or Cyrillic letter that only looks like "
                    "{latin}. Type it again with Latin letters.",
                    letter=quote(letter),
                    word=quote(word.text),
                    latin=quote(_LOOKALIKES[letter]),
                )
    return ""


def split_compound(word: str, known: Container[str]) -> list[str]:
    """Cut "2redovals" into known words. Empty if any letter would be left over."""
    if len(word) > _LONGEST_RUN:
        return []
    last_cut = {0: 0}
    for start in range(len(word)):
        if start in last_cut:
            for end in range(start + 1, min(start + _LONGEST_WORD, len(word)) + 1):
                if word[start:end] in known:
                    last_cut.setdefault(end, start)
    pieces = []
    end = len(word)
    while end and end in last_cut:
        pieces.append(word[last_cut[end] : end])
        end = last_cut[end]
    return pieces[::-1]


def _with_a_letter_dropped(word: str) -> set[str]:
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}


def _is_one_typo(typed: str, word: str) -> bool:
    """Both are the same with a letter dropped, which is also true of "kein" and "king"."""
    if len(typed) != len(word):
        return True
    wrong = [index for index, letter in enumerate(word) if typed[index] != letter]
    return len(wrong) == 1 or (len(wrong) == 2 and sorted(typed) == sorted(word))
