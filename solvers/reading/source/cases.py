"""Test cases from literals: the inputs in order, and the literal that they are compared with."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from solvers.messages import Message, quote
from solvers.reading.flip.lexicon import SIDE_OF
from solvers.reading.maumau.lexicon import HAND_WORDS, TABLE_WORDS
from solvers.reading.outcome import Sample, not_compared
from solvers.reading.preview import PREVIEW_LENGTH
from solvers.reading.source.literals import Kind, Literal, find_literals
from solvers.reading.source.outputs import (
    OUTPUT_NAME,
    Placement,
    is_named_as_an_output,
    is_said_to_be_equal,
    placement_of,
)

_MOST_LINES_APART = 4
_LONGEST_GAP = 400

_ASSIGNED_NAMES = re.compile(r"([^(]+?)(?::?=|<-|:)[^=:]*\Z|(\w+)\Z")
"""Those before the last "=" or ":", or the one right before a brace."""
_LIST_AFTER_AN_ARGUMENT = re.compile(r"\(\w+, [\w .]*(?:\[\])?[\[{(]\Z")
_ENDS_THE_ARGUMENTS = re.compile(r"[;\])}]")
_OTHER_STRING = re.compile(r"""["']([^"'\n]+)["'](?!\s*:)""")
_HAS_INPUTS = re.compile(r"[\[{\"'](?![\]\s]*\Z)|range")
_HAS_A_LITERAL = re.compile(r"\b\d|[\"']|\[\]")
_VARIABLE = re.compile(r"(\w+)(?:\[\w*\])*(?: ?:?= ?[\w .<>!\[\]]*)?\Z")
_GIVES_AN_OUTPUT = re.compile(
    rf"""(?ix) \b(?-x:{OUTPUT_NAME}) [\[{{("'\ ]* (?:\d|yes|no|true|false|circle|diamond|squiggle)
    | (?:assert|expect\b|expect_) .* (?:\b\d+|yes|no|true|false)\b"""
)
_LABELS = {
    **SIDE_OF,
    **dict.fromkeys(TABLE_WORDS, "table"),
    **dict.fromkeys(HAND_WORDS, "hand"),
    "first": "first",
    "second": "second",
}


@dataclass
class CodeCase:
    inputs: list[Literal] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    """Each input with its labels, as the reader of running text takes it."""
    labels: list[str] = field(default_factory=list)
    output: Literal | None = None
    has_arguments: bool = False
    """Whether its last two inputs stand side by side in one call, list or row."""
    has_lengths: bool = False

    @property
    def size(self) -> int:
        return sum(literal.size for literal in self.inputs)

    @property
    def sample(self) -> Sample:
        expected = self.output.text if self.output and is_said_to_be_equal(self.output) else None
        return Sample("\n".join(self._labelled_lines()), expected, is_code=True)

    def _labelled_lines(self) -> list[str]:
        """If only the table card or only the hand has a name, the other cards get theirs."""
        if self.labels == ["hand"] and not self.lines[0].startswith("hand"):
            return [f"table {self.lines[0]}", *self.lines[1:]]
        if self.labels == ["table"] and len(self.lines) > 1:
            first, *others = (line for line in self.lines if not line.startswith("table"))
            table = [line for line in self.lines if line.startswith("table")]
            return [*table, f"hand {first}", *others]
        return self.lines


class CodeCases:
    def __init__(self, text: str, is_code: Sequence[bool]) -> None:
        """Inputs are taken from the lines of code. An output may also stand in a comment."""
        self._text, self._is_code = text, is_code
        self._cases: list[CodeCase] = []
        self._early_output: Literal | None = None
        for literal in find_literals(text):
            if placement := placement_of(literal, self._since_the_input(literal)):
                self._add_output(literal, placement)
            elif is_code[literal.line] and _may_be_an_input(literal):
                self._add_input(literal)
        self._drop_what_is_no_case()
        for case in filter(_is_two_cards_and_their_third, self._cases):
            case.lines.pop()
            case.output = case.inputs.pop()
        self.samples = [(case.inputs[0].line, case.sample) for case in self._cases]
        """Each with the number of its line."""

    def doubts(self) -> Iterator[str]:
        yield from self._computed_inputs()
        if any(_may_be_mixed_up(case, following) for case, following in pairwise(self._cases)):
            yield Message("I took the lists in their order, since I don't follow variables.")
        elif loose := next(filter(self._is_tied_to_no_puzzle, self._cases), None):
            yield Message(
                "I took {lists} for cards, though no name or call in the code says that they are.",
                lists=quote(" ".join(literal.text for literal in loose.inputs)),
            )
        if any(case.sample.expected is None for case in self._cases):
            yield from map(not_compared, islice(self._unused_outputs(), 1))

    def _computed_inputs(self) -> Iterator[str]:
        """Warn about each line that starts like those of the cases, but has no literal input."""
        used = [each for case in self._cases for each in (*case.inputs, case.output) if each]
        firsts = {each.line: each for each in sorted(used, key=lambda each: -each.start)}
        usual = tuple({_line_start(each.before) for each in firsts.values()} - {""})
        for number, line in enumerate(self._text.split("\n")):
            is_like_a_case = line.strip().startswith(usual) and _HAS_A_LITERAL.search(line)
            if is_like_a_case and self._is_code[number] and number not in firsts:
                yield Message(
                    "I left out {line}: I don't run code, and its input is not written out.",
                    line=quote(line),
                )

    def _unused_outputs(self) -> Iterator[str]:
        """The lines of code that seem to give an expected output, which no case has."""
        used = {case.output.line for case in self._cases if case.output and case.sample.expected}
        for number, line in enumerate(self._text.split("\n")):
            if (
                self._is_code[number]
                and number not in used
                and _GIVES_AN_OUTPUT.search(line[:PREVIEW_LENGTH])
            ):
                yield line

    def _is_tied_to_no_puzzle(self, case: CodeCase) -> bool:
        """Whether its lists are in variables of unknown names, which start no call's arguments."""
        variables = [_VARIABLE.search(literal.before) for literal in case.inputs]
        are_lists = all(literal.text[0] in "[{(" for literal in case.inputs)
        if case.labels or case.output or not (are_lists and variables[0]):
            return False
        call = r"[^()]{1,40}".join(rf"\b{variable[1]}\b" for variable in variables if variable)
        return re.search(rf"\w\([&\s]{{0,9}}{call}", self._text) is None

    def _since_the_input(self, literal: Literal) -> str:
        end = self._cases[-1].inputs[-1].end if self._cases else 0
        return self._text[end : min(literal.start, end + _LONGEST_GAP)]

    def _add_output(self, output: Literal, placement: Placement) -> None:
        """It belongs to the case before it if that has none, and else to the next."""
        if self._cases and self._answers_the_last_case(output, placement):
            self._cases[-1].output = output
        elif placement is not Placement.AFTER and self._is_code[output.line]:
            self._early_output = output

    def _answers_the_last_case(self, output: Literal, placement: Placement) -> bool:
        """Whether the output is near the last case, and has no inputs of its own beside it."""
        case, last = self._cases[-1], self._cases[-1].inputs[-1]
        if case.size < 2 or case.output or not _are_near(last, output):
            return False
        if placement is Placement.BEFORE and _HAS_INPUTS.search(output.after):
            return False
        if output.line == last.line:
            # C passes each list with its length, as in "f(fronts, 5, backs, 5)".
            return not (case.has_lengths and self._is_the_next_argument(output))
        if not self._is_code[output.line]:
            return self._is_code[output.line - 1]  # a comment, right under the code
        if len(self._cases) > 1 and _is_left_open(self._cases[-2], case):
            return False
        return placement is not Placement.AFTER or not _HAS_INPUTS.search(output.before)

    def _add_input(self, literal: Literal) -> None:
        labels = _labels(literal)
        between = self._since_the_input(literal)
        if literal.kind is Kind.PLAYING_CARDS and literal.size == 1 and between in ("], ", "}, "):
            labels = ["table"]  # it follows the list that is the hand
        if self._cases and self._continues(self._cases[-1], literal, labels):
            case = self._cases[-1]
            case.has_lengths = re.match(r", ?\d+,", between) is not None
            case.has_arguments = self._is_the_next_argument(literal)
            if case.has_arguments:  # a string between two cards is meant as one too
                case.lines += _OTHER_STRING.findall(between)
        else:
            early, self._early_output = self._early_output, None
            case = CodeCase(output=early if early and _are_near(early, literal) else None)
            self._cases.append(case)
            if literal.kind is Kind.PLAYING_CARDS and _LIST_AFTER_AN_ARGUMENT.search(
                literal.before
            ):
                labels = ["hand"]  # its table card is in a variable
        case.inputs.append(literal)
        case.labels += labels
        case.lines.append(" ".join([*labels, literal.text]))

    def _continues(self, case: CodeCase, literal: Literal, labels: Sequence[str]) -> bool:
        last = case.inputs[-1]
        is_closed = case.output is not None and case.output.start > last.start
        if is_closed or literal.kind is not last.kind or set(labels) & set(case.labels):
            return False
        lacks_its_table = case.lines[0].startswith("hand") and "table" not in case.labels
        is_its_table = labels == ["table"] and not case.labels and literal.line == last.line
        if case.size == 1 or lacks_its_table or is_its_table:
            is_a_whole_flip = literal.kind is Kind.NUMBERS and literal.size > 1
            return _are_near(last, literal) and not is_a_whole_flip
        if literal.kind is Kind.NUMBERS or last.size > 1:
            return False
        if case.has_arguments:
            return self._is_the_next_argument(literal)
        return literal.line - last.line <= 1  # each statement has one card

    def _is_the_next_argument(self, literal: Literal) -> bool:
        between = self._since_the_input(literal).replace("[]", "")
        return "," in between and not _ENDS_THE_ARGUMENTS.search(between)

    def _drop_what_is_no_case(self) -> None:
        """Drop the single lists and cards of a solution. Among cases, a single card stays."""
        has_whole_cases = any(case.size > 1 for case in self._cases)
        self._cases = [
            case
            for case in self._cases
            if case.size > 1
            or case.labels
            or (has_whole_cases and case.inputs[0].kind is not Kind.NUMBERS)
        ]


def _may_be_an_input(literal: Literal) -> bool:
    return literal.kind is not Kind.VALUE and not is_named_as_an_output(literal)


def _labels(literal: Literal) -> list[str]:
    """The labels, such as "hand", among the names that the literal is assigned to."""
    own = re.split(r"[;]|[\]})\"'],", literal.before)[-1]
    match = _ASSIGNED_NAMES.search(own)
    names = re.findall("[a-z]+", (match[1] or match[2]).lower()) if match else []
    return [_LABELS[name] for name in names if name in _LABELS]


def _line_start(before: str) -> str:
    """How a line starts, up to the arguments of its first call that has any."""
    return re.split(r"(?<=\()(?=\w+[,)])", before.strip())[0]


def _are_near(first: Literal, second: Literal) -> bool:
    return second.line - first.line - first.text.count("\n") <= _MOST_LINES_APART


def _may_be_mixed_up(case: CodeCase, following: CodeCase) -> bool:
    """Whether two cases are assigned to variables, so that only a later call pairs them."""
    are_assigned = all(each.inputs[0].before.rstrip().endswith("=") for each in (case, following))
    return are_assigned and _is_left_open(case, following) and not case.labels


def _is_left_open(case: CodeCase, following: CodeCase) -> bool:
    """Whether the next case starts right away, so that a later output could be either one's."""
    return case.output is None and following.inputs[0].line - case.inputs[-1].line <= 1


def _is_two_cards_and_their_third(case: CodeCase) -> bool:
    """Whether three SET cards stand side by side, so that the third is the expected one."""
    are_lists = all(literal.text[0] in "[{(" for literal in case.inputs)
    is_three_cards = case.inputs[0].kind is Kind.SET_CARDS and case.size == len(case.inputs) == 3
    return is_three_cards and are_lists and case.has_arguments and case.output is None
