"""Which lines of a text are source code."""

import re
from collections.abc import Sequence

from solvers.reading.preview import PREVIEW_LENGTH, count_cards
from solvers.reading.source.literals import STRING
from solvers.reading.words import split_words

_KEYWORD = r"def \w+\(|class [A-Z]\w*\s?[:{(]|#include|assert\b|console\.log|print[ (]"
_BEFORE_A_KEYWORD = re.compile(rf"(?<=[^\s#/>*-]) +(?={_KEYWORD})")
_SIGNS_OF_CODE = (
    rf"\s*(?:{_KEYWORD}|import \w|class [A-Z]|return |(?:let|const|var|val|final) [^=]+=)",
    r"\s*+(?:\S++ ++){0,5}\S*(?:[A-Za-z_]!?\((?!s\))|:=|==)",  # a call or an operator, early on
    r"[^={A-Za-z]*+[A-Za-z][^={]*+[={].*;\s*$",  # a declaration with its semicolon
    r"\s*\((?:define|defn|is|check-\S+) |.*\bshould ?Be\b",  # Lisp, and Haskell's tests
    r"[^=]*+=\s*[\[{(]\s*(?:[\[{(]|$)",  # a table of cases
)
_SIGN_OF_CODE = re.compile("|".join(_SIGNS_OF_CODE))
_IN_A_STRING = "\0"
"""Stands for a line's part of a string that began on an earlier line."""
_LAST_COMMENT = re.compile(r"(?<=[;)]) *(?://|#).*")
_HEADED = re.compile(r"(?i)[\W_]*(?:input|output|returns|expected|explanation)[*_]*:(?!=)")
_STATEMENT = re.compile(r"\s*+[A-Za-z_][\w., \[\]]*+(?::[^=]+)?(?:=|<-)\s*\S|.*[;{}]\s*$")
_COMMENT = re.compile(r"\s*+(?:# |//|/?\* )")
_COMMENT_OR_EMPTY = re.compile(r"\s*(?:$|\0|#|//|/?\*|--)")
_NUMBERS_IN_BRACKETS = re.compile(r"[\[{(][\d\s,]++[\]})]")
_SHORT_NAME = re.compile(r"\b(?:(?!of)[a-z]\w?|[A-Z])\b(?![♠♣♥♦])")
"""Such as "s1", "t" and "as", which are no cards in code."""
_BARE_NUMBERS = re.compile(r"\d[ /]\d|(?:front|back)s? ?[=:] ?\d")


def with_line_breaks(text: str) -> str:
    """A command's option loses them, so each statement that shows its start gets one again."""
    return text if "\n" in text.strip() else _BEFORE_A_KEYWORD.sub("\n", text)


def find_code(text: str) -> list[bool]:
    """For each line, whether it is code. One with cards outside its literals is not."""
    bare = STRING.sub(lambda string: '""' + f"\n{_IN_A_STRING}" * string[0].count("\n"), text)
    lines = [_LAST_COMMENT.sub("", line) for line in bare.split("\n")]
    is_code, depth = [], 0
    for line in lines:
        if depth and _COMMENT.match(line):
            is_code.append(_has_a_sign_of_code(line) and not _has_bare_cards(line))
            continue
        goes_on = depth > 0 and bool(line.strip())
        starts = not goes_on and _has_a_sign_of_code(line)
        is_code.append((goes_on or starts) and not _has_bare_cards(line))
        depth = _open_brackets(line, depth) if goes_on or starts else 0
    if any(is_code):
        _add_statements(lines, is_code)
    for number, line in enumerate(lines):
        if line.startswith(_IN_A_STRING):
            is_code[number] = is_code[number - 1]
    return is_code


def _has_a_sign_of_code(line: str) -> bool:
    return _SIGN_OF_CODE.match(line[:PREVIEW_LENGTH]) is not None and not _HEADED.match(line)


def _has_bare_cards(line: str) -> bool:
    line = _NUMBERS_IN_BRACKETS.sub("()", line[:PREVIEW_LENGTH])
    found = count_cards(split_words(_SHORT_NAME.sub("name", line)))
    return (found.cards > 0 and found.words > 1) or _BARE_NUMBERS.search(line) is not None


def _may_be_a_sample(line: str) -> bool:
    return _HEADED.match(line) is not None or _has_bare_cards(line)


def _open_brackets(line: str, depth: int) -> int:
    return max(depth + sum(map(line.count, "([{")) - sum(map(line.count, ")]}")), 0)


def _add_statements(lines: Sequence[str], is_code: list[bool]) -> None:
    """A line like "fronts = [1, 2]" could be a page's sample, so it is code only beside code."""
    places = range(len(lines))
    for direction in (places, reversed(places)):
        adjoins_code = False
        for place in direction:
            line = lines[place]
            if (
                adjoins_code
                and _STATEMENT.match(line[:PREVIEW_LENGTH])
                and not _may_be_a_sample(line)
            ):
                is_code[place] = True
            if not _COMMENT_OR_EMPTY.match(line):
                adjoins_code = is_code[place]
