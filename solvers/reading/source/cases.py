"""Test cases from literals: the inputs in order, and the literal that they are compared with."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from solvers.errors import quote
from solvers.reading.cues import HAND_WORDS, TABLE_WORDS
from solvers.reading.flip.lexicon import SIDE_OF
from solvers.reading.outcome import Sample, left_out
from solvers.reading.source.literals import Kind, Literal, find_literals

_REACH = 80
"""How far before a literal its name may stand."""
_MOST_LINES_APART = 4

_TYPE = r"\s*(?:new \w+ ?\[\] ?|vec!|[\w.]*(?:[Ll]ist|of))?\Z"
_NAMED_OUTPUT = re.compile(rf"(?i)(?:expect|want|output|answer|returns)[\w ]*[\"']?[ :=]+{_TYPE}")
_MATCHER = r"(?:be|eq|equals?|equal to)[ (]"
_COMPARED = re.compile(rf"(?i)(?:==|[-=]>|\) is|{_MATCHER}|[;)] *(?://|#)){_TYPE}")
_NEXT_ARGUMENT = re.compile(r"(?i)(?:[\])}\"'],|assert[\w .]*\(\w+,|\)\n)\s*\Z")
_ARGUMENT_AFTER_A_CALL = re.compile(rf"[\]}}\"']\),{_TYPE}")
_FIRST_ARGUMENT = re.compile(rf"(?i)(?:assert|expect)[\w .]*!?\({_TYPE}")
_BEFORE_A_CALL = re.compile(r"\s*(?:,|===?)\s*[A-Za-z_][\w .:()]*\(")
_CONTROL_FLOW = re.compile(r"\b(?:if|elif|while|for|return)\b")
_ASSIGNED_NAMES = re.compile(r"(.*?)(?::?=|<-|:)[^=:]*\Z|(.*\w)\Z")
_NEW_STATEMENT = re.compile(r"[;\n(]")
_ENDS_THE_ARGUMENTS = re.compile(r"[;\])}]")
_HAS_A_LITERAL = re.compile(r"\b\d|[\"']|\[\]")
_HAS_INPUTS = re.compile(r"[\[{\"']|range")
_LABELS = {
    **SIDE_OF,
    **dict.fromkeys(TABLE_WORDS, "table"),
    **dict.fromkeys(HAND_WORDS, "hand"),
    **{ordinal: ordinal for ordinal in ("first", "second")},
}


@dataclass
class Case:
    inputs: list[Literal] = field(default_factory=list)
    labels: list[list[str]] = field(default_factory=list)
    """For each input, the names that it is given, such as "backs"."""
    expected: Literal | None = None
    has_arguments: bool = False
    """Whether the last two inputs stand side by side in one call, list or row."""

    @property
    def size(self) -> int:
        return sum(literal.size for literal in self.inputs)

    @property
    def all_labels(self) -> set[str]:
        return {label for labels in self.labels for label in labels}

    @property
    def sample(self) -> Sample:
        """Written as the reader of running text takes it."""
        items = [
            " ".join([*labels, literal.text])
            for labels, literal in zip(self.labels, self.inputs, strict=True)
        ]
        return Sample("\n".join(items), self.expected and self.expected.text, is_code=True)


class Cases:
    def __init__(self, text: str, is_code: Sequence[bool]) -> None:
        """Inputs are taken from the lines of code. An output may also stand in a comment."""
        self._text, self._is_code = text, is_code
        self._lines = text.split("\n")
        self._line_ends = list(accumulate(len(line) + 1 for line in self._lines))
        self._cases: list[Case] = []
        self._early_output: Literal | None = None
        for literal in find_literals(text):
            if self._is_an_output(literal):
                self._add_output(literal)
            elif literal.kind is not Kind.VALUE and is_code[self._line_of(literal.start)]:
                self._add_input(literal)
        self._drop_what_is_no_case()
        for case in filter(_is_two_cards_and_their_third, self._cases):
            case.labels.pop()
            case.expected = case.inputs.pop()
        self.samples = [(self._line_of(case.inputs[0].start), case.sample) for case in self._cases]
        """Each with the number of its line."""

    def doubts(self) -> list[str]:
        """A line that starts as a case does, but gave none, works its input out."""
        used: dict[int, int] = {}
        for case in self._cases:
            for literal in filter(None, [*case.inputs, case.expected]):
                line = self._line_of(literal.start)
                used[line] = min(literal.start, used.get(line, literal.start))
        starts = (self._text[self._line_start(line) : place] for line, place in used.items())
        usual = tuple({start.strip() for start in starts} - {""})
        return [
            left_out(quote(line), "I don't run code, and its input is not written out")
            for number, line in enumerate(self._lines)
            if number not in used
            and self._is_code[number]
            and line.strip().startswith(usual)
            and _HAS_A_LITERAL.search(line)
        ]

    def _is_an_output(self, literal: Literal) -> bool:
        if literal.kind not in (Kind.VALUE, Kind.SET_CARDS) or literal.size > 1:
            return False
        before = self._before(literal)
        if _CONTROL_FLOW.search(before):
            return False
        if _NAMED_OUTPUT.search(before) or _COMPARED.search(before) or self._leads(literal):
            return True
        preceding = self._text[max(literal.start - _REACH, 0) : literal.start]
        mark = _NEXT_ARGUMENT if literal.kind is Kind.VALUE else _ARGUMENT_AFTER_A_CALL
        return mark.search(preceding) is not None

    def _leads(self, output: Literal) -> bool:
        """As in "assertEquals(2, flipgame(…))" and "assert 2 == flipgame(…)"."""
        is_first = _FIRST_ARGUMENT.search(self._before(output)) or self._text.startswith(
            " ==", output.end
        )
        return bool(is_first and _BEFORE_A_CALL.match(self._text, output.end))

    def _add_output(self, output: Literal) -> None:
        """It belongs to the case before it if that has none, and else to the next."""
        case = self._cases[-1] if self._cases else Case()
        is_open = case.size > 1 and case.expected is None
        if is_open and self._may_answer(output, case.inputs[-1]):
            case.expected = output
        elif not self._is_code[self._line_of(output.start)]:
            return
        elif self._leads(output) or _NAMED_OUTPUT.search(self._before(output)):
            self._early_output = output

    def _may_answer(self, output: Literal, last_input: Literal) -> bool:
        """Not if it is far away, or stands with inputs of its own."""
        line = self._line_of(output.start)
        if not self._is_code[line]:  # a comment, right under the code
            return self._is_code[line - 1] and self._are_near(last_input, output)
        if self._leads(output):
            own = self._text[output.end : min(output.end + _REACH, self._line_ends[line])]
        elif line > self._line_of(last_input.end) and not _NAMED_OUTPUT.search(
            self._before(output)
        ):
            own = re.sub(_TYPE, "", self._before(output))
        else:
            own = ""
        return self._are_near(last_input, output) and not _HAS_INPUTS.search(own)

    def _add_input(self, literal: Literal) -> None:
        labels = self._labels(literal)
        case = self._cases[-1] if self._cases else None
        if case is None or not self._goes_on(case, literal, labels):
            early, self._early_output = self._early_output, None
            case = Case(expected=early if early and self._are_near(early, literal) else None)
            self._cases.append(case)
        else:
            case.has_arguments = self._are_side_by_side(case.inputs[-1], literal)
        case.inputs.append(literal)
        case.labels.append(labels)

    def _goes_on(self, case: Case, literal: Literal, labels: Sequence[str]) -> bool:
        last = case.inputs[-1]
        is_closed = case.expected is not None and case.expected.start > last.start
        if is_closed or literal.kind is not last.kind or case.all_labels.intersection(labels):
            return False
        if case.size == 1 or (case.labels[0] == ["hand"] and "table" not in case.all_labels):
            is_a_whole_flip = literal.kind is Kind.NUMBERS and literal.size > 1
            return self._are_near(last, literal) and not is_a_whole_flip
        if literal.kind is Kind.NUMBERS or last.size > 1:
            return False
        if case.has_arguments:
            return self._are_side_by_side(last, literal)
        return self._line_of(literal.start) - self._line_of(last.end) <= 1  # a card a statement

    def _drop_what_is_no_case(self) -> None:
        """A solution has lone lists and cards of its own. Among cases, a lone card is refused."""
        has_whole_cases = any(case.size > 1 for case in self._cases)
        self._cases = [
            case
            for case in self._cases
            if case.size > 1
            or case.all_labels
            or (has_whole_cases and case.inputs[0].kind is not Kind.NUMBERS)
        ]

    def _labels(self, literal: Literal) -> list[str]:
        """The names that it is assigned to, of those that the reader knows."""
        statements = _NEW_STATEMENT.split(self._before(literal).rstrip("( \n[{\"'"))
        named = [each for each in statements if re.search("[=:]|<-", each)] or statements
        own = re.split(r"[\]})\"'],", named[-1])[-1]
        match = _ASSIGNED_NAMES.match(own)
        names = re.findall(r"[a-z]+", (match[1] or match[2] or "").lower()) if match else []
        return [_LABELS[name] for name in names if name in _LABELS]

    def _are_side_by_side(self, left: Literal, right: Literal) -> bool:
        between = self._text[left.end : right.start].replace("[]", "")
        return "," in between and not _ENDS_THE_ARGUMENTS.search(between)

    def _are_near(self, first: Literal, second: Literal) -> bool:
        return self._line_of(second.start) - self._line_of(first.end) <= _MOST_LINES_APART

    def _before(self, literal: Literal) -> str:
        """The end of what precedes it on its line."""
        start = self._line_start(self._line_of(literal.start))
        return self._text[max(start, literal.start - _REACH) : literal.start]

    def _line_of(self, place: int) -> int:
        return bisect(self._line_ends, place)

    def _line_start(self, line: int) -> int:
        return self._line_ends[line - 1] if line else 0


def _is_two_cards_and_their_third(case: Case) -> bool:
    """As in a row of a table, where each card is the judge's list of four words."""
    are_lists = all(literal.text[0] in "[{(" for literal in case.inputs)
    is_three_cards = case.inputs[0].kind is Kind.SET_CARDS and case.size == len(case.inputs) == 3
    return is_three_cards and are_lists and case.has_arguments and case.expected is None
