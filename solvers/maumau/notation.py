"""Read playing cards from text: one card, a hand, or whole turns."""

from itertools import pairwise

from solvers.errors import UnreadableError, quote
from solvers.maumau.cards import Card
from solvers.maumau.halves import is_card_word
from solvers.maumau.leftovers import HOW
from solvers.maumau.roles import HAND_WORDS, HOW_TO_LABEL, TABLE_WORDS, find_tops, two_tops
from solvers.maumau.rules import Position, Turn
from solvers.maumau.words import find_cards
from solvers.text.clean import clean
from solvers.text.prose import is_aside, significant_tokens, strip_list_marks, strip_titles
from solvers.text.samples import check_sample_count
from solvers.text.tables import read_table
from solvers.text.tokens import Token, tokenize

_COLUMNS = {"table": TABLE_WORDS, "hand": HAND_WORDS}
_LABELS = TABLE_WORDS | HAND_WORDS


def read_hand(text: str) -> tuple[Card, ...]:
    cards = tuple(found.card for found in find_cards(_tokens(clean(text))))
    if not cards:
        raise UnreadableError(f"I found no playing card in {quote(text)}. {HOW}")
    return cards


def read_card(text: str) -> Card:
    card, *others = read_hand(text)
    if others:
        raise UnreadableError(f"{quote(text)} is {len(others) + 1} cards, and one is wanted.")
    return card


def turns_from_table(text: str) -> list[Turn]:
    """The rows under the headings "table" and "hand". A row without a table card goes on."""
    table = read_table(text, _COLUMNS)
    if table is None or any(map(is_card_word, tokenize(table.above))):
        return []
    rows: list[list[str]] = []
    for row in table.rows:
        if row["table"] or not rows:
            rows.append([row["table"]])
        rows[-1].append(row["hand"])
    check_sample_count(len(rows))
    for top, *hand in rows:
        if not top or not any(hand):
            missing = "hand" if top else "table card"
            raise UnreadableError(f"The row {quote(top or hand[0])} has no {missing}.")
    return [Turn(Position(read_card(top)), read_hand("\n".join(hand))) for top, *hand in rows]


def read_turns(text: str) -> list[Turn]:
    """One turn, or several where labels or the judge's pairs of lines repeat."""
    tokens = _tokens(text)
    found = find_cards(tokens)
    if not found:
        raise UnreadableError(f"I found no playing card in {quote(text)}. {HOW}")
    tops = find_tops(tokens, found)
    cards = [each.card for each in found]
    if len(tops) == 1:
        hands = [cards[: tops[0]] + cards[tops[0] + 1 :]]
    elif tops[0] == 0:
        hands = [cards[top + 1 : end] for top, end in pairwise([*tops, len(cards)])]
    elif tops[-1] == len(cards) - 1:
        hands = [cards[start + 1 : top] for start, top in pairwise([-1, *tops])]
    else:
        raise two_tops(cards[tops[0]], cards[tops[1]])
    for top, hand in zip(tops, hands, strict=True):
        if not hand:
            raise UnreadableError(
                f"{cards[top].code} is on the table, but there is no hand. {HOW_TO_LABEL}"
            )
    return [Turn(Position(cards[top]), tuple(hand)) for top, hand in zip(tops, hands, strict=True)]


def _tokens(text: str) -> list[Token]:
    return strip_titles(strip_list_marks(significant_tokens(text)), _may_hold_cards)


def _may_hold_cards(line: list[Token]) -> bool:
    is_short = len(line) <= 3
    is_a_label = line[-1].key in _LABELS or (
        (is_short or line[-1].is_label) and any(token.key in _LABELS for token in line)
    )
    has_a_rank = is_short and any(
        token.is_number and len(token.key) <= 2 and not is_aside(line, place)
        for place, token in enumerate(line)
    )
    has_an_ace = line[-1].key == "as" or (line[0].key == "as" and is_short)
    return any(map(is_card_word, line)) or is_a_label or has_a_rank or has_an_ace
