"""The words around flip cards: those that name a side, and the prose to leave out."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.errors import UnreadableError
from solvers.flip.numbers import is_numeric
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.prose import is_aside, significant_tokens, strip_titles
from solvers.text.spelling import Speller
from solvers.text.tokens import Token, at, lines, quoted, split, without, words

SIDES = {
    "fronts": words("front fronts vorne vorn vorderseite vorderseiten"),
    "backs": words("back backs hinten rueckseite rueckseiten"),
}

SIDE_OF = {word: side for side, synonyms in SIDES.items() for word in synonyms}
# Too common to name a list, but enough to show which of two comes first.
_HINTS = SIDE_OF | {"f": "fronts", "up": "fronts", "b": "backs", "down": "backs"}
_SPELLERS = {side: Speller([side]) for side in SIDES}
_ALSO_EVERYDAY = words("front back vorne vorn hinten")
_LIST_NUMBER = re.compile(r"(?m)^ {0,8}\d{1,5}[.)] +(?=\S)|(?<!\S)\d{1,5}[:)] (?=\d+/\d)")
_DECLARATION = re.compile(
    r"\bu?int\w{0,4}\[\d{0,5}\]|<[iu]\d\d>|<int, ?\d{1,5}>|\[\d{0,5}\](?= ?=)"
)
_OPENING, _CLOSING = re.compile(r"[\[{(]"), re.compile(r"[\]})]")
_BEFORE_A_LIST = re.compile(r"[\n:\[{()]")
_BRACKET, _LIST_START = re.compile(r"[\[\]{}]"), re.compile(r"[\[{][\s\"']*+$")


def names_a_side(tokens: Sequence[Token]) -> bool:
    sides = sum(token.key in SIDE_OF for token in tokens)
    return sides > len(_everyday_sides(tokens)) and any(map(is_numeric, tokens))


def names_both_sides(tokens: Sequence[Token]) -> bool:
    return {SIDE_OF.get(token.key) for token in tokens} >= SIDES.keys()


def all_tokens(text: str) -> list[Token]:
    tokens = significant_tokens(_DECLARATION.sub("", _LIST_NUMBER.sub("", text)))
    return without(tokens, _everyday_sides(tokens))


def _everyday_sides(tokens: Sequence[Token]) -> set[int]:
    """The place of a lone "back" or "front" that names no list, as in "I'm back!"."""
    places = [place for place, token in enumerate(tokens) if token.key in SIDE_OF]
    if len(places) != 1:
        return set()
    token, following = tokens[places[0]], at(tokens, places[0] + 1)
    heads_a_list = token.is_label or (following.is_number and "!" not in token.after)
    ends_a_list = any(word.is_number for word in tokens[max(places[0] - 3, 0) : places[0]])
    return set() if heads_a_list or ends_a_list or token.key not in _ALSO_EVERYDAY else set(places)


def has_two_headings(tokens: Sequence[Token]) -> bool:
    """Whether a header like "A;B" stands over the rows of a spreadsheet."""
    return any(
        not is_numeric(line[0]) and sum(token.before in (",", ";", "\t") for token in line) == 1
        for line in lines(tokens[:20])[:-2]
    )


def hinted_side(token: Token) -> str | None:
    """The side that a word suggests, even a mistyped label."""
    if token.key in _HINTS or not (token.key.isalpha() and token.is_label):
        return _HINTS.get(token.key)
    return next((side for side, speller in _SPELLERS.items() if speller.resembles(token)), None)


def without_prose(tokens: Sequence[Token]) -> list[Token]:
    tokens = strip_titles(tokens, _may_hold_cards)
    tokens = without(tokens, _asides(tokens) | _remarks_on_lists(tokens))
    _check_no_word_in_brackets(tokens)
    return tokens


def _may_hold_cards(line: list[Token]) -> bool:
    if any(token.key in SIDE_OF for token in line):
        return len(line) <= 2 or line[-1].is_label or any(map(is_numeric, line))
    places = [place for place, token in enumerate(line) if is_numeric(token)]
    has_a_list = any(right == left + 1 for left, right in pairwise(places))
    has_brackets = any(_OPENING.search(line[place].before) for place in places)
    goes_on = bool(places) and line[0].key in CONJUNCTIONS
    return has_a_list or has_brackets or goes_on


def _asides(tokens: Sequence[Token]) -> set[int]:
    """The places of the sentence's own numbers, such as "n = 4" or the name in "nums1 = …"."""
    numeric = [*map(is_numeric, tokens), False]

    def is_one(place: int, token: Token) -> bool:
        if token.has_digit and token.key[0].isalpha():
            return token.is_label
        goes_on_a_list = (numeric[place - 1] and not token.starts_line) or _OPENING.search(
            token.before
        )
        opens_a_list = numeric[place + 1] and not _BEFORE_A_LIST.search(token.after)
        return not goes_on_a_list and not opens_a_list and is_aside(tokens, place)

    return {place for place, token in enumerate(tokens) if numeric[place] and is_one(place, token)}


def _remarks_on_lists(tokens: Sequence[Token]) -> set[int]:
    """After lists in brackets, the numbers of a remark such as "why is it not 3?"."""
    end = len(tokens)
    while end and not _CLOSING.search(tokens[end - 1].after):
        end -= 1
    remark = tokens[end:]
    if not end or not remark or not is_numeric(tokens[end - 1]):
        return set()
    opens_with_a_number = is_numeric(remark[0]) and set("=>→").isdisjoint(remark[0].before)
    if opens_with_a_number or remark[0].key in CONJUNCTIONS or _may_hold_cards(list(remark)):
        return set()
    return set(range(end, len(tokens)))


def is_a_sentence(tokens: Sequence[Token]) -> bool:
    """Whether the numbers only happen to look like cards, as in "we won 3-2"."""
    numbers = list(filter(is_numeric, tokens))
    if numbers and _OPENING.search(numbers[0].before):
        return False
    unknown = sum(not is_filler(token) for token in tokens if not is_numeric(token))
    return unknown >= len(numbers) or len(numbers) == 2 < len(tokens)


def _check_no_word_in_brackets(tokens: Sequence[Token]) -> None:
    """Catch "[x, 2]" and "[1, n/a]", where the word is not between two numbers."""
    for run in split(tokens, lambda token: _BRACKET.search(token.before) is not None):
        if not _LIST_START.search(run[0].before) or not any("," in t.before for t in run[1:]):
            continue
        items = split(run, lambda token: "," in token.before)
        odd = [item for item in items if not any(map(is_numeric, item))]
        if odd and len(odd) < len(items) and not any(t.key in SIDE_OF or t.is_label for t in run):
            raise UnreadableError(f"{quoted(odd[0])} is not a number.")
