"""A text cut into its samples, whether it is JSON, a table, a page, source code or one question."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from solvers.errors import CodeError
from solvers.messages import Message
from solvers.reading.clean import clean, plain_lines
from solvers.reading.outcome import MAX_SAMPLES, Page, Sample
from solvers.reading.pages import read_page
from solvers.reading.preview import holds_a_puzzle, is_a_heading, puzzles_in_prose
from solvers.reading.source.cases import CodeCases
from solvers.reading.source.lines import find_code, with_line_breaks
from solvers.reading.structured import read_json, read_table
from solvers.reading.unknown_words import unknown_word_doubts
from solvers.reading.words import split_words

_BARE_ANSWER = re.compile(r"(?im)(?:^|[-=]>|→|\t) {0,9}(yes|no) *+$")
_NO_PUZZLE_IN_CODE = Message(
    "That is source code with no test case in it, and I don't run code. Send the input that you "
    "want solved, or tests that have their cards or numbers written out."
)


def find_samples(written: str, *, is_one_question: bool) -> Page:
    """With `is_one_question`, only a page's headings start a new sample."""
    text = clean(written)
    # Cleaning can break JSON. It also repairs some, such as the curly quotes of a phone.
    for document in dict.fromkeys((written, text)):
        if (records := read_json(document)).samples:
            return records
    plain = plain_lines(text)
    text = with_line_breaks(text)
    is_code = find_code(text)
    cases = CodeCases(text, is_code) if any(is_code) else None
    if not (cases and cases.samples) and (table := read_table(plain)).samples:
        return table
    if cases:
        return _with_code(text, is_code, cases)
    page = read_page(plain)
    if page.samples:
        return page
    if is_one_question:
        return Page([Sample(plain)])
    return _cut_at_answers(plain) or _cut_at_other_lines(plain)


def _cut_at_answers(text: str) -> Page | None:
    """A YES or NO on a line of its own, or after an arrow, is the output of the cards above."""
    *pieces, rest = _BARE_ANSWER.split(text, maxsplit=MAX_SAMPLES + 1)
    samples = list(map(Sample, pieces[0::2], pieces[1::2]))
    if split_words(rest):
        samples.append(Sample(rest))
    is_cut = pieces and all(holds_a_puzzle(str(sample.content)) for sample in samples)
    return Page(samples) if is_cut else None


def _cut_at_other_lines(text: str) -> Page:
    """A line without cards separates two samples, if there is a puzzle above and below it."""
    lines = text.strip().split("\n")
    if not any(map(is_a_heading, lines[1:-1])):
        return Page([Sample(text)])
    runs = [(is_heading, "\n".join(run)) for is_heading, run in groupby(lines, key=is_a_heading)]
    parts = [run for is_heading, run in runs if not is_heading and run.strip()]
    if len(parts) < 2 or not all(map(holds_a_puzzle, parts)):
        return Page([Sample(text)])
    headings = split_words("\n".join(run for is_heading, run in runs if is_heading))
    return Page(list(map(Sample, parts)), doubts=unknown_word_doubts(headings, set()))


def _with_code(text: str, is_code: Sequence[bool], cases: CodeCases) -> Page:
    """The code gives its cases, and each stretch of other lines is a page of its own."""
    stretches = dict(_stretches(text, is_code))
    pages = {line: read_page(stretch) for line, stretch in stretches.items()}
    has_samples = bool(cases.samples) or any(page.samples for page in pages.values())
    found = list(cases.samples)
    for line, page in pages.items():
        stretch = stretches[line]
        if page.samples:
            samples = page.samples
        elif has_samples:
            samples = [Sample(puzzle, is_code=True) for puzzle in puzzles_in_prose(stretch)]
        else:
            samples = [Sample(stretch)] if holds_a_puzzle(stretch) else []
        found += [(line, sample) for sample in samples]
    if not found:
        raise CodeError(_NO_PUZZLE_IN_CODE)
    found.sort(key=lambda each: each[0])
    left_out = [puzzle for page in pages.values() for puzzle in page.left_out]
    return Page([sample for _, sample in found], left_out, text, list(cases.doubts()))


def _stretches(text: str, is_code: Sequence[bool]) -> Iterator[tuple[int, str]]:
    """Each run of lines that are no code, with the number of its first."""
    lines = text.split("\n")
    for are_code, run in groupby(range(len(lines)), key=lambda number: is_code[number]):
        if not are_code:
            numbers = list(run)
            yield numbers[0], plain_lines("\n".join(lines[number] for number in numbers))
