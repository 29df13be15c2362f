"""Which literal a call is compared with. Where that is not plain, nothing is compared."""

import re
from enum import Enum, auto

from solvers.reading.source.literals import Kind, Literal

_TYPE = r"\s*(?:new \w+ ?\[\] ?|\[\]\w+|vec!|[\w.]*(?:[Ll]ist|of))?\Z"
"""What may stand right before a list, such as "new String[]"."""
OUTPUT_NAME = (
    r"(?:expect[\w ]*|want[\w ]*|(?:exp|output|answer|returns)s?_?\d*)(?:\[\w*\])*[\"']?[ :=]+"
)
_COMPARISON = r"(?:==|[-=]>|\) is|(?:be|eq|equals?|equal ?to)[ (]|[;)] *(?://|#))"
_AFTER_ITS_NAME = re.compile(OUTPUT_NAME + _TYPE, re.IGNORECASE)
_AFTER_A_COMPARISON = re.compile(_COMPARISON + _TYPE, re.IGNORECASE)
_FIRST_ARGUMENT = re.compile(r"(?i)(?:assert|expect)[\w .]*!?\(" + _TYPE)
_EARLY_ARGUMENT = re.compile(r"(?i)(?:assert|expect)[^\])]*\Z")
_BEFORE_A_CALL = re.compile(r"\s*(?:,|===?)\s*[$A-Za-z_][\w .:()>-]*\(")
_NEXT_ARGUMENT = re.compile(r"[\])}]*+,\s*(?:\w+\{)?|\)\n")
_AFTER_THE_RESULT = re.compile(r"(?i)assert[\w .]*\((?:\w+|.*\)),\s*\Z")
_AFTER_THE_CALL = re.compile(r"\)," + _TYPE)
_CONTROL_FLOW = re.compile(r"\b(?:if|elif|while|for|return)\b")
_GOES_ON = re.compile(r" ?[-+*:]")
_NO_EQUALITY = re.compile(r"(?i)\b(?:assert not|not|assert False\(|greater|less|_ne)\b|\.not\.")


class Placement(Enum):
    """Whether an expected output stands before or after its inputs."""

    BEFORE = auto()
    AFTER = auto()
    EITHER = auto()


def placement_of(literal: Literal, since_the_input: str) -> Placement | None:
    """None if it is no output. `since_the_input` is the code between the last input and it."""
    is_a_value = literal.kind is Kind.VALUE
    if not (is_a_value or (literal.kind is Kind.SET_CARDS and literal.size == 1)):
        return None
    before, after = literal.before, literal.after
    if _CONTROL_FLOW.search(before) or (is_a_value and _GOES_ON.match(after)):
        return None
    is_early = (_EARLY_ARGUMENT if is_a_value else _FIRST_ARGUMENT).search(before)
    if (is_early or after.startswith(" ==")) and _BEFORE_A_CALL.match(after):
        return Placement.BEFORE
    if is_named_as_an_output(literal):
        return Placement.EITHER
    if is_a_value:
        follows = _NEXT_ARGUMENT.fullmatch(since_the_input) or _AFTER_THE_RESULT.search(before)
    else:
        follows = _AFTER_THE_CALL.fullmatch(since_the_input)
    return Placement.AFTER if follows or _AFTER_A_COMPARISON.search(before) else None


def is_named_as_an_output(literal: Literal) -> bool:
    return _AFTER_ITS_NAME.search(literal.before) is not None


def is_said_to_be_equal(output: Literal) -> bool:
    """False in "assertNotEquals(2, …)" and the like, which give no expected output."""
    return _NO_EQUALITY.search(re.sub(r"\"[^\"]*\"", "", output.before)) is None
