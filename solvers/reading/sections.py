"""A page cut at its headings, also where copying lost the line breaks and spaces around them."""

import re
from enum import Enum, auto
from typing import NamedTuple


class Heading(Enum):
    NONE = auto()
    INPUT = auto()
    OWN_OUTPUT = auto()
    """What the user's program printed, in a judge's log."""
    ACTUAL = auto()
    """The same, by a word that is a heading only in a text with an `EXPECTED`."""
    EXPECTED = auto()
    ANSWER = auto()
    """A bare "Answer", which becomes one of the others by its neighbours."""
    OUTPUT = auto()
    """The expected output, unless an `EXPECTED` follows."""
    EXAMPLE = auto()
    """With a number, so there is one sample under it."""
    EXAMPLES = auto()
    REMARK = auto()


OWN_OUTPUTS = (Heading.OWN_OUTPUT, Heading.ACTUAL)


class Section(NamedTuple):
    heading: Heading
    text: str


_WORDS = {
    # Not the word in a sentence ("the input holds…") or in code ("input = read()").
    Heading.INPUT: r"""
        (?:(?<!the\ )input|eingabe)(?!\ =\ [a-z]|\ ?standard|\ (?:is|size|has|contains|format)\b)
        | test\ ?case(?=:) | 输入(?:样例)? | 样例输入 | 测试用例 | входные\ данные
    """,
    Heading.OWN_OUTPUT: r"""
        (?:participant'?s?|your|my|actual|received)\ (?:output|answer) | stdout | вывод
    """,
    Heading.ACTUAL: r"(?:actual|received|got)(?=\ ?:)|but\ got",
    Heading.EXPECTED: r"""
        (?:expected|correct|jury'?s?)\ (?:output|answer|result) | expected
        | antwort(?=\ ?:) | 预期结果 | 期望(?:输出|结果)
    """,
    Heading.ANSWER: "answer",
    Heading.OUTPUT: r"""
        output | returns | ausgabe | (?<!:)(?:return|result|ergebnis)(?=\ ?:)
        | 输出(?:样例)? | 样例输出 | 测试结果 | выходные\ данные
    """,
    Heading.EXAMPLE: r"""
        (?:example|sample|beispiel|test\ ?case|test|case|示例)\ ?\#?\d\d?(?![\w,/]|\ \d)
    """,
    Heading.EXAMPLES: r"""
        (?<!for\ )(?:examples?|samples?|beispiele?|示例)(?=\ {0,3}(?:[:\n]|\d\d?[.)]))
    """,
    Heading.REMARK: r"""
        explanation | constraints | notes? | solution | follow[\ -]up | erklärung | 解释 | 提示
        | checker | test\ cases
    """,
}
_ANY_WORD = "|".join(f"(?P<{heading.name}>{words})" for heading, words in _WORDS.items())
_HEADING = re.compile(
    rf"""
    (?:[✔✘]\ |\b|(?=[A-Z][a-z]|[输示解提测期]))  # a capital starts a word, even in "YESInput"
    (?i:(?:(?:sample|example|test|challenge)\ (?=input|output))?(?:{_ANY_WORD}))
    (?=copy|[^a-z(.]|$)
    (?:(?<=put)\d\d?(?=\ *\n\s*(?:[^\sA-Z]|YES|NO|\w\w\b)))?  # "input1", but not "Output2"
    (?:\ ?\#\d\d?|[\ _]?\d\d?(?=:)|\[\d{{0,2}}\](?=\ ?[:=]))?  # a number or an index
    (?:\ \((?:[\d.]{{1,9}}\ ?m?s|[a-z\ ]{{1,20}})\))?  # a timing, or a remark such as "(stdout)"
    [*_"']{{0,4}}\ {{0,4}}[:=)]?[*_]{{0,2}}
    (?:\s{{0,9}}(?i:copy|скопировать|复制))?
    """,
    re.VERBOSE,
)
_SIGNS = ("put", "returns", "answer", "expected", "ample", "test", "case", "gabe", "beisp", ":")
"""A page has one of these, unless it is not in ASCII. Most texts are spared the search."""
_LONGEST_OUTPUT = 100
_NUMBERED_INPUT = re.compile(r"(?i)input (\d\d?)\b")
_OWN_NUMBER = re.compile(r"^\d\d?\b(?:\s{1,9}(?i:copy))?")


def split_sections(text: str) -> list[Section]:
    may_be_a_page = not text.isascii() or any(map(text.lower().__contains__, _SIGNS))
    matches = list(_HEADING.finditer(text)) if may_be_a_page else []
    if not any(match[Heading.EXPECTED.name] or match[Heading.ANSWER.name] for match in matches):
        matches = [match for match in matches if not match[Heading.ACTUAL.name]]
    matches = [
        match
        for previous, match in zip([None, *matches], matches, strict=False)
        if not match[Heading.ANSWER.name] or _heads_an_answer(match, previous)
    ]
    numbered = matches and _counts_its_samples(text)
    ends = [*(match.start() for match in matches), len(text)]
    sections = [Section(Heading.NONE, text[: ends[0]])]
    for match, end in zip(matches, ends[1:], strict=True):
        heading, body = Heading[str(match.lastgroup)], text[match.end() : end]
        if numbered and heading in (Heading.INPUT, Heading.OUTPUT) and ":" not in match[0]:
            body = _OWN_NUMBER.sub("", body)
        sections.append(Section(heading, body))
    return _with_answers_decided(sections)


def as_heading(name: str) -> Heading:
    """What a column's or a key's name would head on a page."""
    match = _HEADING.fullmatch(name.replace("_", " ") + ":")
    return Heading[str(match.lastgroup)] if match else Heading.NONE


def _heads_an_answer(word: re.Match[str], previous: re.Match[str] | None) -> bool:
    """Without a colon or a line of its own, "Answer" is a heading only right after an output."""
    if ":" in word[0] or word.string.startswith("\n", word.end()):
        return True
    if previous is None or not word[0].startswith("A"):
        return False
    is_an_output = Heading[str(previous.lastgroup)] in (Heading.OUTPUT, *OWN_OUTPUTS)
    return is_an_output and word.start() - previous.end() <= _LONGEST_OUTPUT


def _with_answers_decided(sections: list[Section]) -> list[Section]:
    """An "Answer" is the expected one, unless it follows the input and an "Expected" follows it."""
    headings = [section.heading for section in sections]
    for place, heading in enumerate(headings):
        if heading is Heading.ANSWER:
            is_own = headings[place - 1 : place + 2 : 2] == [Heading.INPUT, Heading.EXPECTED]
            decided = Heading.OWN_OUTPUT if is_own else Heading.EXPECTED
            sections[place] = sections[place]._replace(heading=decided)
    return sections


def _counts_its_samples(text: str) -> bool:
    """In "Input 1 9H … Output 1 YES" the ones count the samples, and in "Output 1" alone not."""
    first = _NUMBERED_INPUT.search(text)
    content = first and rf"input [01] *[\n\t]|output {first[1]}\s+(?:[\w{{\[])(?!ample|xample|nput)"
    return bool(content and re.search(content, text, re.IGNORECASE))
