"""Find the playing cards in a text: each is a rank beside a suit, in either order."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solvers.maumau.cards import Card, Rank, Suit
from solvers.maumau.halves import JOINERS, Half, find_halves, may_be_a_word, meanings
from solvers.maumau.leftovers import check_skipped_words, check_strays
from solvers.text.tokens import Token

_SEPARATOR = re.compile(r"[\n,;.!?|/+&()\[\]{}]")
_ROW_END = re.compile(r"[\n)\]}]")


class Found(NamedTuple):
    """A card, and the places of its first and last token."""

    card: Card
    first: int
    last: int


def find_cards(tokens: Sequence[Token]) -> list[Found]:
    """Every card, in order. Anything that may be part of one and is left over is an error."""
    halves = list(find_halves(tokens))
    found, strays = _pair(halves, tokens, _SEPARATOR)
    if not found:  # rank and suit may be two cells of a row
        found, strays = _pair(halves, tokens, _ROW_END)
    check_strays(tokens, strays, halves)
    in_cards = {place for card in found for place in range(card.first, card.last + 1)}
    check_skipped_words(tokens, in_cards, {half.place for half in halves})
    return found


def evidence(tokens: Sequence[Token]) -> int:
    """How many cards there seem to be, not counting those that may be words of a sentence."""
    keys = {token.key for token in tokens}
    if not any(isinstance(half, Suit) for key in keys for half in meanings(key)):
        return 0
    halves = [half for half in find_halves(tokens) if not may_be_a_word(tokens[half.place])]
    return len(_pair(halves, tokens, _ROW_END if "suit" in keys else _SEPARATOR)[0])


def _pair(
    halves: Sequence[Half], tokens: Sequence[Token], separator: re.Pattern[str]
) -> tuple[list[Found], list[Half]]:
    found, strays = [], []
    index = 0
    while index < len(halves):
        card = _join(halves[index : index + 3], tokens, separator)
        if card:
            found.append(Found(card, halves[index].place, halves[index + 1].place))
        else:
            strays.append(halves[index])
        index += 2 if card else 1
    return found, strays


def _join(
    halves: Sequence[Half], tokens: Sequence[Token], separator: re.Pattern[str]
) -> Card | None:
    """The card that the first two halves make, unless the second is glued to the third."""
    if len(halves) < 2:
        return None
    left, right = halves[:2]
    if left.place != right.place:
        between = tokens[left.place + 1 : right.place + 1]
        if (
            any(third.place == right.place for third in halves[2:])
            or any(separator.search(token.before) for token in between)
            or any(token.key not in JOINERS for token in between[:-1])
        ):
            return None
    return _as_card(left.meaning, right.meaning)


def _as_card(left: Rank | Suit, right: Rank | Suit) -> Card | None:
    match left, right:
        case (Rank() as rank, Suit() as suit) | (Suit() as suit, Rank() as rank):
            return Card(rank, suit)
    return None
