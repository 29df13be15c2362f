"""What people write around their cards: titles, dates, list marks and the numbers of a sentence."""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile, pairwise
from string import ascii_lowercase

from solvers.text.filler import is_filler
from solvers.text.tokens import Token, at, lines, split, tokenize, without, words

_MONTHS = words("""
    january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep oct nov dec januar februar maerz mai juni juli oktober dezember
""")
_BEFORE_A_COUNT = words("these those which this that any other diese")
_BEFORE_AN_ASIDE = _MONTHS | words("""
    board card karte round runde game spiel level row
    reihe day week page sheet puzzle problem question task example sample test case player id index
    position slot n size draw
""")
_AFTER_AN_ASIDE = _MONTHS | words("""
    cards card karten sets set players player spieler decks more others points punkte
    year years jahre days tage hours stunden minute minutes minuten seconds sekunden
""")
_POINTING = words("the all my missing first second third 1st 2nd 3rd last right")

_NEW_CLAUSE = re.compile(r"[\n,?!]|\. ")
_TITLE_END = re.compile(r"\n|[:?!] ")
_LIST_MARK = re.compile(r"[.\]]\s|[):]| - ")
_LETTER_MARKS = [first + last for first in ("", "a", "b", "c") for last in ascii_lowercase]
_NEXT_LETTER_MARK = dict(pairwise(_LETTER_MARKS))

_TIME = r"\d\d?:\d\d(?::\d\d)?"
_NOISE = re.compile(
    rf"""
    \b(?: (?:\d{{4}}-\d\d-\d\d | \d\d?[./]\d\d?[./]\d{{4}}) (?:[ T,]{{1,2}}{_TIME})?
        | \d\d?[./]\d\d?[./]\d\d,?\ {_TIME}(?:\ ?[ap]m\b)?
        | (?:(?:today|yesterday)\ at|(?:heute|gestern)\ um)\ {_TIME}(?:\ ?[ap]m\b)?
        | {_TIME}(?:\ ?[ap]m\b|,\ \d\d?[./]\d\d?[./]\d{{2,4}})
        | (?:leet\ ?code|codeforces|cf|lc)\ \#?(?:822|1097\ ?a?)\b
        | mau[ -]?mau\b | crazy\ (?:8'?s?|eights)\b )
    | ^\[\d\d:\d\d\](?=\ [a-z])
    | (?<!\S)(?::-?[dp]|<3)(?!\S)
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def significant_tokens(text: str) -> list[Token]:
    """The tokens without dates, times, smileys and names of games, which only look like cards."""
    return tokenize(_NOISE.sub(" ", text))


def is_aside(tokens: Sequence[Token], index: int) -> bool:
    """Whether the number here belongs to the sentence: "these two", "12 cards", "round 3"."""
    previous, token, following = at(tokens, index - 1), tokens[index], at(tokens, index + 1)
    if following.key in _AFTER_AN_ASIDE and not token.ends_phrase:
        return True
    if token.before == " (" and token.after.startswith("):"):
        return True  # the count in a label: "Hand (5):"
    if _NEW_CLAUSE.search(token.before) and (token.before != ". " or previous.key not in _MONTHS):
        return False
    if previous.key in _BEFORE_A_COUNT:
        return token.key.isalpha() or (token.is_number and len(token.key) <= 2)
    if previous.key in _POINTING and token.key in ("one", "two", "three") and token.before == " ":
        return token.ends_phrase or (is_filler(following) and following.key != "of")
    if previous.key in ("card", "karte") and token.starts_phrase:
        return False  # "Card: 9" is a label, and then the start of a card
    return previous.key in _BEFORE_AN_ASIDE


def strip_list_marks(tokens: Sequence[Token]) -> list[Token]:
    """Drop the "1.", "2)", "#3" and "A:" of a list, also where its line breaks were lost."""
    marks: set[int] = set()
    expected = {"0", "1", "a"}
    for index, token in enumerate(tokens[:-1]):
        if len(token.key) > 3 or not (_LIST_MARK.match(token.after) or token.before.endswith("#")):
            continue
        previous = at(tokens, index - 1)
        may_open = token.starts_line or is_filler(previous) or previous.is_label
        in_order = token.key in expected and (bool(marks) or may_open)
        heads_line = token.starts_line and token.is_number and token.after[:2] in (". ", ") ")
        if in_order or heads_line:
            marks.add(index)
            expected = {_mark_after(token)}
    return without(tokens, marks)


def _mark_after(mark: Token) -> str:
    return str(int(mark.key) + 1) if mark.is_number else _NEXT_LETTER_MARK.get(mark.key, "")


def strip_titles(
    tokens: Sequence[Token], may_hold_cards: Callable[[list[Token]], bool]
) -> list[Token]:
    """Drop the words above and below the cards, or before them, with the numbers they mention."""

    def is_title(line: list[Token]) -> bool:
        has_a_word = any(token.key.isalpha() and len(token.key) >= 3 for token in line)
        return has_a_word and not may_hold_cards(line)

    parts = split(tokens, lambda token: _TITLE_END.search(token.before) is not None)
    rows = lines(token for part in dropwhile(is_title, parts) for token in part)
    while rows[1:] and is_title(rows[-1]):
        rows.pop()
    return [token for row in rows for token in row] or list(tokens)
