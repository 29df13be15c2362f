"""Sure means that every word is known. One sentence quotes those that are not."""

import re
from collections.abc import Sequence, Set
from itertools import pairwise

from solvers.messages import Listing, Message, Term, quote
from solvers.reading.assembler import Span
from solvers.reading.fillers import LINKS, ROWS
from solvers.reading.words import Break, Word, Words, is_filler, is_numbering, quoted

_MOST_QUOTES = 6
_ODD_SIGN = re.compile(r"~~|[❌✗✘🚫⛔□�❓]|(?<=[\s,;])(?:\?\?+|_+|\*\*)(?=[\s,;])")
"""A card that is struck out, or the place of one that is not given."""
_RULER = re.compile(r"\n(?:[-=_]{3,}|\"\"\") *\n")
_OPEN_PLACE = re.compile(r"(?<=[\s,;])(?:\?|\.\.\.)(?=[\s,;])")
_RULED_OFF = Message("I took the cards above and below the line for one puzzle.")


def unknown_words(words: Words, known: Set[int], labels: Set[str] = frozenset()) -> list[Word]:
    """`known` has the places of the words that the grammar understood. `labels` are its own."""
    return [
        word
        for word in words
        if word.place not in known
        and not (word.key in labels or is_filler(word) or is_numbering(words, word))
    ]


def unknown_word_doubts(words: Words, known: Set[int], labels: Set[str] = frozenset()) -> list[str]:
    """The sentence that quotes the `unknown_words`, if there are any."""
    return _doubt_quoting(words, unknown_words(words, known, labels))


def card_list_doubts(
    words: Words, cards: Sequence[Span], known: Set[int], labels: Set[str]
) -> list[str]:
    """The doubts about a list of cards: its unknown words, and anything that interrupts it."""
    unknown = unknown_words(words, known, labels | LINKS)
    if len(known) < len(words):
        unknown += (words[place] for place in _breaks_in_the_list(words, cards) - set(known))
    doubts = _doubt_quoting(words, sorted(set(unknown)))
    is_ruled_off = any(_RULER.search(words[card.first].before) for card in cards[1:])
    return [*doubts, _RULED_OFF] if is_ruled_off else doubts


def _breaks_in_the_list(words: Words, cards: Sequence[Span]) -> set[int]:
    """Between two cards, even a filler may start another question, and so may any heading."""
    places: set[int] = set()
    for previous, card in pairwise(cards):
        between = words[previous.last + 1 : card.first]
        is_own_line = bool(between) and between[0].gap >= Break.LINE and "\n" in between[-1].after
        is_a_heading = is_own_line and ROWS.isdisjoint(word.key for word in between)
        places.update(
            word.place
            for word in between
            if is_a_heading or not (word.key in LINKS or is_numbering(words, word))
        )
    return places


def _doubt_quoting(words: Words, unknown: Words) -> list[str]:
    quotes = [quoted(words[first : last + 1]) for first, last in _stretches(words, unknown)]
    quotes = list(dict.fromkeys([*quotes, *map(quote, _odd_signs(words))]))
    if not quotes:
        return []
    if len(quotes) > _MOST_QUOTES:
        quotes[_MOST_QUOTES:] = [Term("ends a list that is cut short", "more")]
    return [Message("I don't understand {words}, so I left that out.", words=Listing(quotes))]


def _stretches(words: Words, unknown: Words) -> list[tuple[int, int]]:
    """The first and last place of each run of unknown words. Fillers do not end a run."""
    stretches: list[tuple[int, int]] = []
    for word in unknown:
        first, last = stretches[-1] if stretches else (word.place, word.place)
        between = words[last + 1 : word.place]
        are_fillers = all(is_filler(each) and not each.starts_phrase for each in between)
        if stretches and are_fillers and not word.starts_phrase:
            stretches[-1] = (first, word.place)
        else:
            stretches.append((word.place, word.place))
    return stretches


def _odd_signs(words: Words) -> list[str]:
    inner = "x".join({word.before for word in words[1:]})
    outer = words[0].before + "x" + words[-1].after if words else ""
    return sorted(_ODD_SIGN.findall(f"{inner}x{outer}") + _OPEN_PLACE.findall(inner))
