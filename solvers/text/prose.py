"""What people write around their cards: sentences, titles and list numbers."""

import re
from collections.abc import Callable, Sequence

from solvers.text.tokens import Token, at, lines, without


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CONJUNCTIONS = words("and or plus then also und oder sowie dann")
FILLER = CONJUNCTIONS | words("""
    a about after again all am an another answer any anyone anything are as ask asks at be because
    been best between board bot both but by can can't card cards chat check cheers code codes come
    complete completes could deal dealt deck did do does doesn't don't draw drew each eh else even
    find fine first fit fits following follows for form found four friend from game get give go
    goes going good got had hand has have he heard hello help her here here's hey hi him his hm hmm
    hold holding how i i'd i'm i've if in into is isn't it it's its just kibitz kind know last laid
    left let let's lie lies like line list lol look lying made make makes many match matches may me
    mine missing more much must my need needs new next nice no not nothing now of off oh ok okay on
    only onto other our out over pile play playable played playing please pls plz possible put
    puzzle question read right row said say second see set sets she should show showing shows so
    solve some something sorry stack start still stuck such sure table take task tell than thank
    thanks that that's the their them there there's these they think third this those thx time to
    today today's together top turn ty uh um up us use using valid vs want was way we well were
    what what's when where whether which who why will with work would yes yet you your
    ab aber alle am an auf aus bei bitte da danke darf das dazu dem den denn der des die dies diese
    dieser dritte du ein eine einem einen einer er es etwas fehlt finde fuer geht gibt hab habe
    haben hallo hast hat hier ich im in ist ja kann karte karten legen liegen liegt mal man mein
    meine meiner mir mit nein nicht noch nun ob oben passt sind so spielen tisch vom von was welche
    wie wir zu zum zur
""")

_MONTHS = words("""
    january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep oct nov dec januar februar maerz mai juni juli oktober dezember
""")
_BEFORE_AN_ASIDE = _MONTHS | words("""
    these those which this that any other diese board card karte round runde game spiel level row
    reihe day week page sheet puzzle problem question task example sample test case player id index
    position slot leetcode codeforces topcoder n size
""")
_AFTER_AN_ASIDE = _MONTHS | words("cards card karten sets set players player decks more others")
_POINTING = words("the all my missing third last right which")
_LIST_MARK = re.compile(r"[.):]+\s|[):]| - ")
_DATE = re.compile(
    r"\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?:[ T,]{1,2}\d\d?:\d\d(?::\d\d)?)?"
)


def is_filler(token: Token) -> bool:
    return token.key in FILLER


def is_aside(tokens: Sequence[Token], index: int) -> bool:
    """Whether the number here belongs to the sentence: "these two", "12 cards", "round 3"."""
    previous, token, following = at(tokens, index - 1), tokens[index], at(tokens, index + 1)
    if following.key in _AFTER_AN_ASIDE and not token.ends_phrase:
        return True
    if token.starts_line or "," in token.before:
        return False
    if previous.key in _POINTING and token.key in ("one", "two", "three"):
        return token.ends_phrase or (is_filler(following) and following.key != "of")
    if previous.key in ("card", "karte") and token.starts_phrase:
        return False  # "Card: 9" is a label, and then the start of a card
    return previous.key in _BEFORE_AN_ASIDE


def strip_list_marks(tokens: Sequence[Token]) -> list[Token]:
    """Drop the "1.", "2)", "#3" and "A:" of a list, also where its line breaks were lost."""
    marks: set[int] = set()
    expected = {"0", "1", "a"}
    for index, token in enumerate(tokens):
        if len(token.key) > 3 or not (_LIST_MARK.match(token.after) or token.before.endswith("#")):
            continue
        previous = at(tokens, index - 1)
        may_open = token.starts_line or is_filler(previous) or previous.after.strip() == ":"
        in_order = token.key in expected and (bool(marks) or may_open)
        heads_line = token.starts_line and token.after[:2] in (". ", ") ") and token.is_number
        if (in_order or heads_line) and index + 1 < len(tokens):
            marks.add(index)
            expected = {_next_mark(token)}
    return without(tokens, marks)


def _next_mark(mark: Token) -> str:
    if mark.is_number:
        return str(int(mark.key) + 1)
    letters = "abcdefghijklmnopqrstuvwxyz"
    position = letters.index(mark.key[-1]) + (len(mark.key) - 1) * 26 * (ord(mark.key[0]) - 96) + 1
    return (letters[position // 26 - 1] if position >= 26 else "") + letters[position % 26]


def strip_dates(text: str) -> str:
    return _DATE.sub(" ", text)


def strip_titles(
    tokens: Sequence[Token], may_hold_cards: Callable[[list[Token]], bool]
) -> list[Token]:
    """Drop the lines of words above and below the cards, with whatever numbers they mention."""

    def is_title(line: list[Token]) -> bool:
        has_a_word = any(token.key.isalpha() and len(token.key) >= 3 for token in line)
        return has_a_word and not may_hold_cards(line)

    rows = lines(tokens)
    first = next((index for index, row in enumerate(rows) if not is_title(row)), None)
    if first is None:
        return list(tokens)
    while is_title(rows[-1]):
        rows.pop()
    return [token for row in rows[first:] for token in row]
