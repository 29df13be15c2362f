"""The samples of a problem page or a judge's log. Its prose is left behind."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise, takewhile, zip_longest
from typing import NamedTuple

from solvers.errors import TooLargeError
from solvers.messages import Message
from solvers.reading.fillers import CONJUNCTIONS, word_set
from solvers.reading.flip.lexicon import SIDE_OF
from solvers.reading.outcome import MAX_SAMPLES, Page, Sample
from solvers.reading.preview import PREVIEW_LENGTH, count_cards, is_data, puzzles_in_prose
from solvers.reading.sections import OWN_OUTPUTS, Heading, Section, split_sections
from solvers.reading.sets.lexicon import LEXICON as SET_WORDS
from solvers.reading.unknown_words import unknown_word_doubts
from solvers.reading.words import split_words

_MOST_WORDS_IN_A_SAMPLE = 12
_MOST_SECTIONS = 40 * MAX_SAMPLES
_LABELS = word_set("first second table hand cards").union(SIDE_OF)
_OUTPUTS = (Heading.OUTPUT, Heading.EXPECTED, *OWN_OUTPUTS)

_CODE = r"(?=[A-Za-z]{0,3}[123])(?!\d\d)\w{4}"
_ONE_VALUE = rf"(?i:yes|no sets?|no|true|false|ja|nein)|{_CODE}|-?\d{{1,12}}(?:\.\d{{1,9}})?"
_WORD_END = r"(?=\b|[A-Z][a-z])"  # copying may glue the next sentence on
_CONDITION = r"[\"']?(?:/|,? \(?(?i:if|or|when|otherwise)\b)"  # Output "YES" if a card fits
_ANSWERS = [
    re.compile(rf"\s*+[\"']?({pattern})")
    for pattern in (
        rf"{_CODE}(?:[\s,]+{_CODE}\b){{2,}}",  # the sets, by their cards
        r"(?:\d\d? \d\d? \d\d?[ \t]*+(?:\n|$))+",  # or by their places
        r"[{\[][^{}\[\]]{1,200}[}\]](?![\s,]*+\[\d)",  # two lists of numbers are another input
        r'(?:[123]|[^\W\d]{1,12})(?:(?:,? |", ?")(?:[123]|[^\W\d]{3,16})\b){3}',
        rf"(?:{_ONE_VALUE}){_WORD_END}(?!{_CONDITION})",
    )
]
_BEFORE_AN_OUTPUT = re.compile(
    r"\s(?=(?i:yes|no|true|false)\b)|(?<=[A-Z]{2}|\d\])\s+(?=\d\d?\b)|\n(?=\d+\s*$)"
)
_BEFORE_THE_NEXT_HEADING = re.compile(r"(?:[,;]? but\b.*|[,;] +|\s[#*/|>-]+\s*)\Z")
"""What a log or a sentence puts between a program's output and the expected one."""
_FOUR_WORDS = _ANSWERS[3]
_BRACED_CARD = r"[{\[][^{}\[\]\d]{12,80}[}\]]"
_BRACED_CARDS = re.compile(rf"{_BRACED_CARD}(?:[^{{}}\[\].)]{{0,40}}{_BRACED_CARD})+")
_NUMBERED_PAIR = rf"\d\d?[.)]\s*+{_BRACED_CARD}[,\s]*+{_BRACED_CARD}\s*+"
_NUMBERED_PAIRS = re.compile(rf"\s*+(?:{_NUMBERED_PAIR})+")
_CODE_OR_FORMULA = re.compile("[<>=!]=|[≤≥]")
_LINE_OR_SENTENCE = re.compile(r"(?=\n|\b[A-Z][a-z]+ [a-z])")


class _WordCount(NamedTuple):
    data: int
    prose: int


class _Block(NamedTuple):
    """A section, with the output that follows it."""

    heading: Heading
    text: str
    is_answered: bool = False
    expected: str | None = None
    own_output: str | None = None


def read_page(text: str) -> Page:
    """The samples under headings such as "Input". A text without them has none."""
    sections = split_sections(text)
    if len(sections) > _MOST_SECTIONS:
        raise TooLargeError(
            Message("That is too many samples: the limit is {most} at a time.", most=MAX_SAMPLES)
        )
    if _NUMBERED_PAIRS.fullmatch(text):  # and not a board of four cards
        return Page([Sample(pair[0]) for pair in _BRACED_CARDS.finditer(text)])
    blocks = (
        _with_outputs(_interleaved(list(_side_by_side_split(sections))))
        if len(sections) > 1
        else []
    )
    inputs = _inputs(blocks)
    if not inputs:
        return Page([])
    if 0 not in inputs and (unheaded := next(puzzles_in_prose(blocks[0].text), None)):
        inputs = {0: unheaded, **inputs}
    samples = [
        Sample(cards, blocks[place].expected, blocks[place].own_output, is_on_a_page=True)
        for place, cards in inputs.items()
    ]
    rests = [block.text.replace(inputs.get(place, ""), "", 1) for place, block in enumerate(blocks)]
    left_out = [puzzle for rest in rests for puzzle in puzzles_in_prose(rest)]
    has_remarks = any(block.heading is Heading.REMARK for block in blocks)
    # One heading does not make a page, so the words around it may well be about the cards.
    is_a_page = len(samples) > 1 or has_remarks or any(block.is_answered for block in blocks)
    skipped = "\n".join(rests)
    return Page(
        samples,
        left_out,
        skipped,
        [] if is_a_page else unknown_word_doubts(split_words(skipped), set()),
    )


def _side_by_side_split(sections: Sequence[Section]) -> Iterator[Section]:
    """Under "Input" and "Output" side by side, the output is on the right or in the last lines."""
    waiting = None
    for section in sections:
        if (
            waiting
            and section.heading is Heading.OUTPUT
            and _count(section.text.lstrip()[:30]).data > 1
        ):
            left, right = _input_and_output(section.text.strip())
            waiting, section = waiting._replace(text=left), section._replace(text=right)
        if waiting:
            yield waiting
        waiting = section if section.heading is Heading.INPUT and not section.text.strip() else None
        if not waiting:
            yield section


def _interleaved(sections: Sequence[Section]) -> list[Section]:
    """Some pages give all their inputs, and then as many outputs."""
    runs = [list(run) for _, run in groupby(sections, key=lambda section: section.heading)]
    paired: list[Section] = []
    for previous, run in pairwise([[], *runs]):
        kinds = [each[0].heading for each in (previous, run) if each]
        if kinds == [Heading.INPUT, Heading.OUTPUT] and len(previous) == len(run):
            del paired[-len(previous) :]
            paired += chain.from_iterable(zip(previous, run, strict=True))
        else:
            paired += run
    return paired


def _input_and_output(text: str) -> tuple[str, str]:
    lines = list(takewhile(lambda line: not _is_prose(line), text.split("\n"))) or [text]
    if any("\t" in line.strip() for line in lines):
        rows = [line.partition("\t") for line in lines]
        return "\n".join(row[0] for row in rows), "\n".join(row[2] for row in rows)
    left, *right = _BEFORE_AN_OUTPUT.split("\n".join(lines), maxsplit=1)
    return left, "".join(right)


def _with_outputs(sections: Sequence[Section]) -> list[_Block]:
    """In a judge's log, outputs of different kinds follow each other, and belong to one input."""
    blocks: list[_Block] = []
    outputs: dict[Heading, str] = {}
    asked, is_amid_outputs = 0, False
    for place, section in enumerate(sections):
        heading, following = section.heading, sections[place + 1 : place + len(_OUTPUTS)]
        if not is_amid_outputs or heading in outputs:
            asked, outputs = len(blocks) - 1, {}
        written, rest = _output(section, following, has_expected=Heading.EXPECTED in outputs)
        is_amid_outputs = heading in _OUTPUTS and len(split_words(rest[:PREVIEW_LENGTH])) <= 1
        if written or (is_amid_outputs and heading is not Heading.EXPECTED):
            outputs[heading] = (written or rest).strip()
        if written or (heading in outputs and Heading.EXPECTED in outputs):
            owns = (Heading.OUTPUT, *OWN_OUTPUTS) if Heading.EXPECTED in outputs else OWN_OUTPUTS
            printed = [outputs[own] for own in owns if own in outputs]
            blocks[asked] = blocks[asked]._replace(
                is_answered=True,
                expected=outputs.get(Heading.EXPECTED) or outputs.get(Heading.OUTPUT),
                own_output=_first_that_is_not_empty(printed) if printed else None,
            )
        elif is_amid_outputs and heading not in OWN_OUTPUTS and split_words(rest):
            # One word that is no answer. It is kept so that the reply says it was not compared.
            blocks[asked] = blocks[asked]._replace(expected=rest.strip())
        blocks.append(_Block(heading, rest))
    return blocks


def _first_that_is_not_empty(outputs: Sequence[str]) -> str:
    return next((output for output in outputs if output), "")


def _output(
    section: Section, following: Sequence[Section], *, has_expected: bool
) -> tuple[str, str]:
    """The output that a section holds, and the rest. What a program printed is kept as written."""
    heading, text = section
    answer = _answer(text) if heading in _OUTPUTS else None
    if not has_expected and _is_compared(heading, following):
        return _BEFORE_THE_NEXT_HEADING.sub("", text[:PREVIEW_LENGTH]).strip(), ""
    if answer is None:
        return "", text
    rest = text[answer.end() :]
    if heading in OWN_OUTPUTS and _answer(rest) and not _outputs_in(following):
        return text[:PREVIEW_LENGTH], ""
    if heading in OWN_OUTPUTS or (has_expected and heading is Heading.OUTPUT):
        signs = "".join(takewhile(".!?\"'".__contains__, rest))
        return answer[0].lstrip() + signs, rest
    is_quoted = heading is Heading.EXPECTED and answer[0].lstrip()[0] == rest[:1] == '"'
    return f'"{answer[1]}"' if is_quoted else answer[1], rest


def _outputs_in(sections: Sequence[Section]) -> list[Section]:
    """The output sections at the start of the list."""
    return list(takewhile(lambda section: section.heading in _OUTPUTS, sections))


def _is_compared(heading: Heading, following: Sequence[Section]) -> bool:
    """Whether this is an output that the right one follows, so that a program printed it."""
    others = takewhile(lambda section: section.heading is not heading, _outputs_in(following))
    return heading in (Heading.OUTPUT, *OWN_OUTPUTS) and any(
        other.heading not in OWN_OUTPUTS and _answer(other.text) for other in others
    )


def _answer(text: str) -> re.Match[str] | None:
    for pattern in _ANSWERS:
        answer = pattern.match(text)
        if answer and (pattern is not _FOUR_WORDS or _count(answer[1]).data >= 3):
            return None if _is_half_a_pair(answer) else answer
    return None


def _is_half_a_pair(answer: re.Match[str]) -> bool:
    """Two SET cards with nothing after them are another input."""
    words = split_words(answer.string[:PREVIEW_LENGTH])
    return len(words) > 2 and count_cards(words) == (2, len(words), SET_WORDS)


def _inputs(blocks: Sequence[_Block]) -> dict[int, str]:
    """The text of each sample, by the place of its block."""
    has_inputs = any(_input(block) for block in blocks if block.heading is Heading.INPUT)
    inputs: dict[int, str] = {}
    for place, (block, following) in enumerate(zip_longest(blocks, blocks[1:])):
        cards = None
        if block.heading is Heading.INPUT:
            cards = _input(block)
        elif block.is_answered:
            cards = _trailing_cards(block, amid_prose=has_inputs)
        elif block.heading is Heading.EXAMPLE:
            has_its_own_heading = following and following.heading is Heading.INPUT
            cards = None if has_its_own_heading else _leading_cards(block.text)
        elif block.heading in _OUTPUTS and following is None and inputs:
            pair = re.search(rf"{_NUMBERED_PAIR}$", block.text[-PREVIEW_LENGTH:])
            cards = pair and pair[0]  # a last sample, where the paste stops before its answer
        if cards is not None:
            inputs[place] = cards
    return inputs or {
        place: cards
        for place, block in enumerate(blocks)
        if block.heading is Heading.EXAMPLES and (cards := _leading_cards(block.text))
    }


def _input(block: _Block) -> str | None:
    """An input that has an output is a sample even if mistyped, unless it is mostly prose."""
    data, words = _count(block.text)
    if block.is_answered and words <= max(data, _MOST_WORDS_IN_A_SAMPLE):
        return block.text
    return _leading_cards(block.text)


def _leading_cards(text: str) -> str | None:
    """The cards that a section starts with, up to the first line or sentence of prose."""
    opening, *paragraphs = text.strip().split("\n\n")
    text = "\n\n".join([opening, *takewhile(_starts_with_cards, paragraphs)])
    first, *others = filter(None, _LINE_OR_SENTENCE.split(text or " "))
    cards = first + "".join(takewhile(lambda piece: not _is_prose(piece), others))
    first_words = " ".join(cards[:PREVIEW_LENGTH].split()[:4])
    return cards if _is_cards(cards) or _is_cards(first_words) else None


def _starts_with_cards(paragraph: str) -> bool:
    data, words = _count(paragraph.strip().partition("\n")[0])
    return data > 0 or words == 0


def _trailing_cards(block: _Block, *, amid_prose: bool) -> str | None:
    """The cards that a section ends with, as in "{…} {…} Returns: {…}"."""
    runs = list(_BRACED_CARDS.finditer(block.text))
    if runs and not split_words(block.text[runs[-1].end() :]):
        return runs[-1][0]
    if amid_prose:
        is_a_sample = block.heading is not Heading.REMARK and _is_cards(block.text)
    else:
        is_a_sample = any(map(is_data, split_words(block.text[-PREVIEW_LENGTH:])[-2:]))
    return block.text if is_a_sample else None


def _count(text: str) -> _WordCount:
    """Count the card words and the other words. Labels such as "hand" are neither."""
    words = [
        w
        for w in split_words(text[:PREVIEW_LENGTH])
        if w.key not in _LABELS or w.after.startswith(".")
    ]
    data = sum(map(is_data, words))
    return _WordCount(data, len(words) - data)


def _is_cards(text: str) -> bool:
    data, words = _count(text)
    return data > words and not _CODE_OR_FORMULA.search(text, endpos=PREVIEW_LENGTH)


def _is_prose(text: str) -> bool:
    data, words = _count(text)
    return words >= max(data, 3) and text.split()[0] not in CONJUNCTIONS
