"""Cut a paste into its samples. Where a page labels them, its prose and code are left behind."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from solvers.errors import TooLargeError
from solvers.text.filler import CONJUNCTIONS
from solvers.text.records import QUESTION_KEYS, read_records
from solvers.text.sections import Heading, Section, split_sections
from solvers.text.tokens import Token, tokenize

MAX_SAMPLES = 50

IsData = Callable[[Token], bool]

_GLANCE = 400
"""How many characters are enough to tell cards from prose."""
_MOST_WORDS_IN_A_SAMPLE = 12
_MOST_SECTIONS = 40 * MAX_SAMPLES

_BRACED = r"[{\[][^{}\[\]]{1,200}[}\]]"
_VERDICT = r"(?i:yes|no|true|false|ja|nein)"
_SET_CODE = r"(?=[A-Za-z]{0,3}[123])(?!\d\d)\w{4}"
_NUMBER = r"-?\d{1,12}(?:\.\d{1,9})?"
_WORD_END = r"(?=\b|[A-Z][a-z])"  # copying may glue the next sentence on
_CONDITION = r"[\"']?(?:/|,? \(?(?i:if|or|when|otherwise)\b)"  # Output "YES" if a card fits
_ANSWER = re.compile(
    rf"\s*+[\"']?({_BRACED}|(?:{_VERDICT}|{_SET_CODE}|{_NUMBER}){_WORD_END})(?!{_CONDITION})"
)
_FOUR_WORDS = re.compile(
    r'\s*+"?((?:[123]|[^\W\d]{1,12})(?:(?:,? |", ?")(?:[123]|[^\W\d]{3,16})\b){3})'
)

_BRACED_CARD = r"[{\[][^{}\[\]\d]{12,80}[}\]]"
_BRACED_CARDS = re.compile(rf"{_BRACED_CARD}(?:[^{{}}\[\].)]{{0,40}}{_BRACED_CARD})+")
_NUMBERED_PAIR = rf"\d\d?[.)]\s*+{_BRACED_CARD}[,\s]*+{_BRACED_CARD}\s*+"
_CODE_OR_FORMULA = re.compile("[<>=!]=|[≤≥]")
_LINE_OR_SENTENCE = re.compile(r"(?=\n|\b[A-Z][a-z]+ [a-z])")


class Sample(NamedTuple):
    text: str
    expected: str | None = None


def split_samples(text: str, is_data: IsData) -> list[Sample]:
    """`is_data` tells the words of a puzzle from those of a sentence."""
    if records := read_records(text):
        return [Sample(*record) for record in records]
    sections = split_sections(text)
    if len(sections) > _MOST_SECTIONS:
        raise TooLargeError(f"That is too many samples: the limit is {MAX_SAMPLES} at a time.")
    samples = _Page(sections, is_data).samples() if sections[1:] else []
    return [each for sample in samples or [Sample(text)] for each in _numbered_pairs(sample)]


def check_sample_count(count: int) -> None:
    if count > MAX_SAMPLES:
        raise TooLargeError(f"That is {count:,} samples, and the limit is {MAX_SAMPLES} at a time.")


def _numbered_pairs(sample: Sample) -> list[Sample]:
    """Tell "0) {…} {…} 1) {…} {…}" without the answers from a board of four cards."""
    if sample.expected or not re.fullmatch(rf"\s*+(?:{_NUMBERED_PAIR})+", sample.text):
        return [sample]
    return [Sample(pair[0]) for pair in _BRACED_CARDS.finditer(sample.text)]


def _is_a_label(token: Token) -> bool:
    return token.key in QUESTION_KEYS and not token.after.startswith(".")


class _Page:
    """A paste's sections, each with the expected output that follows it."""

    def __init__(self, sections: Sequence[Section], is_data: IsData) -> None:
        self._is_data = is_data
        self._sections: list[tuple[Heading, Sample]] = []
        for heading, text in sections:
            if heading in (Heading.OUTPUT, Heading.EXPECTED) and (answer := self._answer(text)):
                self._expect(answer[1], overrule=heading is Heading.EXPECTED)
                heading, text = Heading.OUTPUT, text[answer.end() :]
            self._sections.append((heading, Sample(text)))

    def samples(self) -> list[Sample]:
        has_inputs = any(self._input(s) for h, s in self._sections if h is Heading.INPUT)
        return list(self._labelled(has_inputs=has_inputs)) or [
            found
            for heading, sample in self._sections
            if heading is Heading.EXAMPLES and (found := self._opening(sample))
        ]

    def _answer(self, text: str) -> re.Match[str] | None:
        card = _FOUR_WORDS.match(text)
        if card and sum(map(self._is_data, tokenize(card[1])[1:])) == 3:
            return card
        return _ANSWER.match(text)

    def _expect(self, answer: str, *, overrule: bool) -> None:
        """A judge's report gives the program's own output first, and then the expected one."""
        heading, sample = self._sections[-1]
        if overrule and heading is Heading.OUTPUT and not tokenize(sample.text[:_GLANCE]):
            self._sections.pop()
            heading, sample = self._sections[-1]
        self._sections[-1] = (heading, sample._replace(expected=answer))

    def _labelled(self, *, has_inputs: bool) -> Iterator[Sample]:
        next_headings = [*(heading for heading, _ in self._sections[1:]), None]
        follows_a_sample = False
        for (heading, sample), following in zip(self._sections, next_headings, strict=True):
            if heading is Heading.INPUT:
                found = self._input(sample)
            elif sample.expected:
                found = self._before_an_answer(heading, sample, amid_prose=has_inputs)
            elif heading is Heading.EXAMPLE and following is not Heading.INPUT:
                found = self._opening(sample)
            elif heading is Heading.OUTPUT and following is None and follows_a_sample:
                found = self._unanswered(sample)
            else:
                found = None
            if found:
                follows_a_sample = True
                yield found

    def _input(self, sample: Sample) -> Sample | None:
        """With an output, all but a long description is a sample, however badly it is mistyped."""
        if sample.expected is None:
            return self._opening(sample)
        data, words = self._count(sample.text)
        return sample if words <= max(data, _MOST_WORDS_IN_A_SAMPLE) else None

    def _opening(self, sample: Sample) -> Sample | None:
        """The cards that a section starts with, up to the first line or sentence of prose."""
        first, *others = filter(None, _LINE_OR_SENTENCE.split(sample.text.strip() or " "))
        text = first + "".join(takewhile(lambda piece: not self._is_prose(piece), others))
        first_words = " ".join(text[:_GLANCE].split()[:4])
        return Sample(text) if self._is_cards(text) or self._is_cards(first_words) else None

    def _before_an_answer(
        self, heading: Heading, sample: Sample, *, amid_prose: bool
    ) -> Sample | None:
        """The cards that a section ends with, as in "{…} {…} Returns: {…}"."""
        runs = list(_BRACED_CARDS.finditer(sample.text))
        if runs and not tokenize(sample.text[runs[-1].end() :]):
            return sample._replace(text=runs[-1][0])
        if amid_prose:
            is_sample = heading is not Heading.REMARK and self._is_cards(sample.text)
        else:
            is_sample = any(map(self._is_data, tokenize(sample.text[-_GLANCE:])[-2:]))
        return sample if is_sample else None

    def _unanswered(self, sample: Sample) -> Sample | None:
        """A last sample, where the paste stops before its answer."""
        if pair := re.search(rf"{_NUMBERED_PAIR}$", sample.text[-_GLANCE:]):
            return Sample(pair[0])
        data, words = self._count(sample.text)
        return sample if data >= 2 and not words else None

    def _count(self, text: str) -> tuple[int, int]:
        """How many words belong to cards, and how many to sentences. Labels count as neither."""
        tokens = [token for token in tokenize(text[:_GLANCE]) if not _is_a_label(token)]
        data = sum(map(self._is_data, tokens))
        return data, len(tokens) - data

    def _is_cards(self, text: str) -> bool:
        data, words = self._count(text)
        return data > words and not _CODE_OR_FORMULA.search(text, endpos=_GLANCE)

    def _is_prose(self, text: str) -> bool:
        data, words = self._count(text)
        return words >= max(data, 3) and text.split()[0] not in CONJUNCTIONS
