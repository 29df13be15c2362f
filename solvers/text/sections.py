"""A page cut at its headings, also where copying lost the line breaks and spaces around them."""

import re
from enum import Enum, auto
from typing import NamedTuple


class Heading(Enum):
    NONE = auto()
    INPUT = auto()
    OUTPUT = auto()
    EXPECTED = auto()
    EXAMPLE = auto()
    """With a number, so there is one sample under it."""
    EXAMPLES = auto()
    REMARK = auto()


class Section(NamedTuple):
    heading: Heading
    text: str


_WORDS = {
    # Not the word in a sentence ("the input holds…") or in code ("input = read()").
    Heading.INPUT: (
        r"(?:(?<!the )input|eingabe)(?! = [a-z]| ?standard| (?:is|size|has|contains|format)\b)"
    ),
    Heading.OUTPUT: "output|returns|ausgabe|(?<!:)(?:return|result|ergebnis)(?= ?:)",
    Heading.EXPECTED: r"expected(?: (?:output|answer|result))?|answer(?= ?[:\n])|antwort(?= ?:)",
    Heading.EXAMPLE: r"(?:example|sample|beispiel|test ?case|test|case) ?#?\d\d?(?![\w,/]| \d)",
    Heading.EXAMPLES: r"(?<!for )(?:examples?|samples?|beispiele?)(?= {0,3}(?:[:\n]|\d\d?[.)]))",
    Heading.REMARK: "explanation|constraints|notes?|solution|follow[ -]up|erklärung",
}
_ANY_WORD = "|".join(f"(?P<{heading.name}>{words})" for heading, words in _WORDS.items())
_HEADING = re.compile(
    r"(?:\b|(?=[A-Z][a-z]))"  # a capital starts a word, even in "YESInput"
    rf"(?i:(?:(?:sample|example|test) (?=input|output))?(?:{_ANY_WORD}))(?=copy|[^a-z(.]|$)"
    r"(?: ?#\d\d?| \d\d?(?=:))?"
    r"[ *_\"']{0,4}[:=)]?[*_]{0,2}"
    r"(?:\s{0,9}(?i:copy))?"
)
_NUMBERED_INPUT = re.compile(r"(?i)input (\d\d?)\b")
_OWN_NUMBER = re.compile(r"^\d\d?\b(?:\s{1,9}(?i:copy))?")


def split_sections(text: str) -> list[Section]:
    numbered = _counts_its_samples(text)
    matches = list(_HEADING.finditer(text))
    ends = [*(match.start() for match in matches), len(text)]
    sections = [Section(Heading.NONE, text[: ends[0]])]
    for match, end in zip(matches, ends[1:], strict=True):
        heading, body = Heading[str(match.lastgroup)], text[match.end() : end]
        if numbered and heading in (Heading.INPUT, Heading.OUTPUT) and ":" not in match[0]:
            body = _OWN_NUMBER.sub("", body)
        sections.append(Section(heading, body))
    return sections


def _counts_its_samples(text: str) -> bool:
    """In "Input 1 9H … Output 1 YES" the ones count the samples, and in "Output 1" alone not."""
    first = _NUMBERED_INPUT.search(text)
    content = first and rf"input [01] *\n|output {first[1]}\s+(?:[\d{{\[]|yes|no\b|copy)"
    return bool(content and re.search(content, text, re.IGNORECASE))
