"""Numbers in running text: which stand in one list, and which side's name that list has."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.flip.lexicon import SIDE_OF
from solvers.reading.flip.numbers import Number, has_words
from solvers.reading.words import Break, Word, Words

_OPENS, _CLOSES = re.compile(r"[\[{(][\s\"']*+$"), re.compile(r"[\s\"',]*+[\]})]")
_SENTENCE_END = re.compile(r"[.?!]\s")
_MOST_WORDS_AFTER_A_SIDE = 5

NumberRun = list[Number]
"""Numbers on one line, with no word between them."""


class LabelledList(NamedTuple):
    label: Word
    numbers: list[Number]

    @property
    def side(self) -> str:
        return SIDE_OF[self.label.key]


def find_runs(words: Words, numbers: Sequence[Number]) -> list[NumberRun]:
    runs = [[number] for number in numbers[:1]]
    for previous, number in pairwise(numbers):
        is_after_words = number.first > previous.last + 1 and has_words(number.before)
        is_a_result = number.before.strip().startswith("]") and ">" in number.before
        if is_after_words or is_a_result or words[number.first].gap >= Break.SENTENCE:
            runs.append([])
        runs[-1].append(number)
    return runs


def is_a_list(words: Words, run: NumberRun) -> bool:
    """A single number is a list only in brackets, or on a line of its own."""
    first, last = words[run[0].first], words[run[-1].last]
    is_bracketed = bool(_OPENS.search(first.before) and _CLOSES.match(last.after))
    return len(run) > 1 or is_bracketed or (first.gap >= Break.LINE and "\n" in last.after)


def labelled_lists(
    words: Words, runs: Sequence[NumberRun], labels: Sequence[Word]
) -> list[LabelledList]:
    """A list follows its side's name, or all come before theirs: "3 on the front"."""
    between: list[list[NumberRun]] = [[] for _ in range(len(labels) + 1)]
    passed = 0
    for run in runs:
        while passed < len(labels) and labels[passed].place < run[0].first:
            passed += 1
        between[passed].append(run)
    *before_each, after_all = between
    if labels and all(before_each) and not after_all:
        return [
            LabelledList(label, own[-1]) for label, own in zip(labels, before_each, strict=True)
        ]
    return [
        LabelledList(label, _first_list(words, own))
        for label, own in zip(labels, between[1:], strict=True)
        if own and _leads_to(words, label, own[0])
    ]


def _leads_to(words: Words, label: Word, run: NumberRun) -> bool:
    if run[0].first - label.place > _MOST_WORDS_AFTER_A_SIDE + 1:
        return False
    between = words[label.place + 1 : run[0].first + 1]
    return not any(_SENTENCE_END.search(word.before) for word in between)


def _first_list(words: Words, runs: Sequence[NumberRun]) -> list[Number]:
    """A list goes on over line breaks, and over a single word, which is then refused."""
    numbers = list(runs[0])
    for previous, run in pairwise(runs):
        words_between = run[0].first - previous[-1].last - 1
        gap = max(words[previous[-1].last + 1].gap, words[run[0].first].gap)
        is_next_line = words_between == 0 and gap >= Break.LINE and is_a_list(words, run)
        is_interrupted = words_between == 1 and gap <= Break.COMMA and run[0].text != "1"
        if not (is_next_line or is_interrupted):
            break
        numbers += run
    return numbers
