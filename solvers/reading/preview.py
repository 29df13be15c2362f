"""A quick look at a piece of a page or of source code: does it have the shape of a puzzle?"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from solvers.reading.assembler import assemble
from solvers.reading.fillers import ROWS, TOPICS
from solvers.reading.flip.lexicon import SIDE_OF
from solvers.reading.lexer import Lexicon
from solvers.reading.maumau import lexicon as maumau
from solvers.reading.sets import lexicon as sets
from solvers.reading.sets.code_names import has_a_name
from solvers.reading.sets.codes import WIDTHS
from solvers.reading.words import Word, Words, is_filler, split_words

PREVIEW_LENGTH = 400
"""How many characters are enough to tell cards from prose."""

_LIST = r"(?<!\w)[\[{(] ?\d[\d, ]*+[\]})]"
_SIDE = r"(?i:front|back)s?\W{1,4}\d[\d, ]*+"
_FLIP_SHAPES = (
    _LIST + r"[^\[{(]{0,30}" + _LIST,
    _SIDE + r"\W*+" + _SIDE,
    r"\b\d+/\d+[,;\s]+\d+/\d+",
    r"\A\d[\d, ]*+\n\d[\d, ]*+\Z",
)
_FLIP = re.compile("|".join(_FLIP_SHAPES))
_LABELS = {*maumau.LABEL_OF, *maumau.PLAY_WORDS, *SIDE_OF}
_HAS_A_WORD = re.compile(r"[^\W\d_]{3}")
_DIGIT_CODE = re.compile("[0-3]{4}")


class CardCount(NamedTuple):
    cards: int
    words: int
    """How many words those cards have."""
    lexicon: Lexicon


def count_cards(words: Words) -> CardCount:
    """Count SET cards or playing cards, whichever use more words. A mistyped SET card counts."""
    playing = assemble(words, maumau.LEXICON).cards
    in_words = assemble(words, sets.LEXICON)
    spelled = [*in_words.cards, *(part for part in in_words.parts if len(part.tokens) > 2)]
    are_digit_codes = all(_DIGIT_CODE.fullmatch(word.text) for word in words)
    codes = [word for word in words if are_digit_codes or has_a_name(word.text)]
    set_words = len(codes) + sum(len(card.places) for card in spelled)
    return max(
        CardCount(len(spelled) + len(codes), set_words, sets.LEXICON),
        CardCount(len(playing), sum(len(card.places) for card in playing), maumau.LEXICON),
        key=lambda count: count.words,
    )


def holds_a_puzzle(text: str) -> bool:
    start = text.strip()[: 5 * PREVIEW_LENGTH]
    return _FLIP.search(start) is not None or count_cards(split_words(start)).cards > 1


def puzzles_in_prose(prose: str) -> Iterator[str]:
    """The lines and table cells in a page's prose that are a puzzle and nothing else."""
    for is_plain, cells in groupby(re.split(r"[\n\t|]", prose), key=_is_plain):
        if is_plain and holds_a_puzzle(text := "\n".join(cells)):
            yield text


def is_a_heading(line: str) -> bool:
    """Whether it has no card and no label of a card, and says more than "and" or "please"."""
    if not _HAS_A_WORD.search(line, endpos=PREVIEW_LENGTH) or len(line) > PREVIEW_LENGTH:
        return False
    words = split_words(line)
    if any(word.key in _LABELS or word.key in ROWS for word in words):
        return False
    data = [word for word in words if is_data(word) and not is_filler(word)]
    has_cards = len(data) > 1 or any(not word.is_number for word in data)
    return not has_cards and any(w.key in TOPICS or not is_filler(w) for w in words)


def is_data(word: Word) -> bool:
    if word.has_digit or (word.text.isupper() and len(word.key) < WIDTHS.stop):
        return True
    return word.key != "lines" and any(each.LEXICON.look_up(word.key) for each in (sets, maumau))


def _is_plain(cell: str) -> bool:
    """Whether it has cards, and neither an unknown word nor a sentence's full stop."""
    words = split_words(cell[:PREVIEW_LENGTH])
    others = [word for word in words if not is_data(word) or word.key in ("yes", "no")]
    are_known = all(word.is_label or word.key in _LABELS or is_filler(word) for word in others)
    return len(others) < len(words) and are_known and not cell.rstrip().endswith(".")
