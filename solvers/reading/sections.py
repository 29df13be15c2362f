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
        | 输入(?:样例)? | 样例输入 | входные\ данные
    """,
    Heading.OWN_OUTPUT: r"(?:participant'?s?|your|my|actual)\ (?:output|answer)|stdout|вывод",
    Heading.ACTUAL: r"(?:actual|received|got)(?=\ ?:)|but\ got",
    Heading.EXPECTED: r"""
        (?:expected|correct|jury'?s?)\ (?:output|answer|result) | expected | answer(?=\ ?[:\n])
        | antwort(?=\ ?:) | 预期结果 | 期望输出
    """,
    Heading.OUTPUT: r"""
        output | returns | ausgabe | (?<!:)(?:return|result|ergebnis)(?=\ ?:)
        | 输出(?:样例)? | 样例输出 | выходные\ данные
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
    (?:\b|(?=[A-Z][a-z]|[输示解提]))  # a capital starts a word, even in "YESInput"
    (?i:(?:(?:sample|example|test|challenge)\ (?=input|output))?(?:{_ANY_WORD}))
    (?=copy|[^a-z(.]|$)
    (?:(?<=put)\d\d?(?=\ *\n\s*(?:[^\sA-Z]|YES|NO|\w\w\b)))?  # "input1", but not "Output2"
    (?:\ ?\#\d\d?|\ \d\d?(?=:)|\ \(std(?:in|out)\))?
    [\ *_"']{{0,4}}[:=)]?[*_]{{0,2}}
    (?:\s{{0,9}}(?i:copy|скопировать|复制))?
    """,
    re.VERBOSE,
)
_SIGNS = ("put", "returns", "answer", "expected", "ample", "test", "case", "gabe", "beisp", ":")
"""A page has one of these, unless it is not in ASCII. Most texts are spared the search."""
_NUMBERED_INPUT = re.compile(r"(?i)input (\d\d?)\b")
_OWN_NUMBER = re.compile(r"^\d\d?\b(?:\s{1,9}(?i:copy))?")


def split_sections(text: str) -> list[Section]:
    may_be_a_page = not text.isascii() or any(map(text.lower().__contains__, _SIGNS))
    matches = list(_HEADING.finditer(text)) if may_be_a_page else []
    if not any(match[Heading.EXPECTED.name] for match in matches):
        matches = [match for match in matches if not match[Heading.ACTUAL.name]]
    numbered = matches and _counts_its_samples(text)
    ends = [*(match.start() for match in matches), len(text)]
    sections = [Section(Heading.NONE, text[: ends[0]])]
    for match, end in zip(matches, ends[1:], strict=True):
        heading, body = Heading[str(match.lastgroup)], text[match.end() : end]
        if numbered and heading in (Heading.INPUT, Heading.OUTPUT) and ":" not in match[0]:
            body = _OWN_NUMBER.sub("", body)
        sections.append(Section(heading, body))
    return sections


def as_heading(name: str) -> Heading:
    """What a column's or a key's name would head on a page."""
    match = _HEADING.fullmatch(name.replace("_", " ") + ":")
    return Heading[str(match.lastgroup)] if match else Heading.NONE


def _counts_its_samples(text: str) -> bool:
    """In "Input 1 9H … Output 1 YES" the ones count the samples, and in "Output 1" alone not."""
    first = _NUMBERED_INPUT.search(text)
    content = first and rf"input [01] *[\n\t]|output {first[1]}\s+(?:[\w{{\[])(?!ample|xample|nput)"
    return bool(content and re.search(content, text, re.IGNORECASE))
