"""Numbers in running text: which stand in lists, and which list a side's name belongs to."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.flip.lexicon import ALSO_EVERYDAY, SIDE_OF
from solvers.reading.flip.numbers import Number, has_words
from solvers.reading.words import Break, Word, Words, at

_OPENS, _CLOSES = re.compile(r"[\[{(][\s\"']*+$"), re.compile(r"[\s\"',]*+[\]})]")
_BEFORE_A_RESULT = re.compile(r"[\]})] ?(?:==?|[-=]>|→) ?$|\]\), ?$")
_SENTENCE_END = re.compile(r"[.?!]\s")
_MOST_WORDS_AFTER_A_SIDE = 5

Run = list[Number]
"""Numbers on one line, with no word between them."""


class Named(NamedTuple):
    side: str
    numbers: list[Number]


def find_runs(words: Words, numbers: Sequence[Number]) -> list[Run]:
    """Without the result of a call, as in "f([1], [2]) == 1"."""
    runs: list[Run] = []
    for number in numbers:
        gap = words[number.first].gap
        if gap > Break.COMMA and _BEFORE_A_RESULT.search(number.before):
            continue
        if (
            not runs
            or gap >= Break.SENTENCE
            or (number.first > runs[-1][-1].last + 1 and has_words(number.before))
        ):
            runs.append([])
        runs[-1].append(number)
    return runs


def is_a_list(words: Words, run: Run) -> bool:
    """A single number is one only in brackets, or on a line of its own."""
    first, last = words[run[0].first], words[run[-1].last]
    is_bracketed = _OPENS.search(first.before) and _CLOSES.match(last.after)
    return bool(run[1:] or is_bracketed) or (first.gap >= Break.LINE and "\n" in last.after)


def side_words(words: Words) -> list[Word]:
    """Without a lone "back" that names no list, as in "I'm back"."""
    sides = [word for word in words if word.key in SIDE_OF]
    is_alone = len(sides) == 1 and sides[0].key in ALSO_EVERYDAY
    is_a_heading = is_alone and (sides[0].is_label or sides[0].after == "\n")
    return [] if is_alone and not is_a_heading else sides


def named_lists(words: Words, runs: Sequence[Run], sides: Sequence[Word]) -> list[Named]:
    """A list follows its side's name, or all come before theirs: "3 on the front"."""
    stretches: list[list[Run]] = [[] for _ in range(len(sides) + 1)]
    passed = 0
    for run in runs:
        while passed < len(sides) and sides[passed].place < run[0].first:
            passed += 1
        stretches[passed].append(run)
    if sides and not stretches[-1] and all(stretches[:-1]):
        return [Named(SIDE_OF[s.key], own[-1]) for s, own in zip(sides, stretches, strict=False)]
    return [
        Named(SIDE_OF[side.key], [number for run in _one_list(words, own) for number in run])
        for side, own in zip(sides, stretches[1:], strict=True)
        if own and _leads_to(words, side, own[0])
    ]


def _leads_to(words: Words, side: Word, run: Run) -> bool:
    between = words[side.place + 1 : run[0].first + 1]
    is_near = len(between) <= _MOST_WORDS_AFTER_A_SIDE + 1
    return is_near and not any(_SENTENCE_END.search(word.before) for word in between)


def _one_list(words: Words, runs: Sequence[Run]) -> Iterator[Run]:
    """A list goes on over line breaks, and over a single word, which is then refused."""
    yield runs[0]
    for previous, run in pairwise(runs):
        between = run[0].first - previous[-1].last - 1
        gap = max(at(words, previous[-1].last + 1).gap, words[run[0].first].gap)
        is_next_line = not between and gap >= Break.LINE and is_a_list(words, run)
        if not (is_next_line or (between == 1 and gap <= Break.COMMA and run[0].text != "1")):
            return
        yield run
