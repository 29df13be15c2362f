"""Card text to puzzles. `docs/architecture.md` describes the steps.

Each function gives a sure `Reading`, one with doubts, or raises an error that names the piece.
"""

from collections.abc import Sequence

from solvers.errors import UnreadableError
from solvers.flip.solve import Row
from solvers.maumau.cards import Suit
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message, quote
from solvers.reading.clean import clean, clean_fields
from solvers.reading.flip import grammar as flip
from solvers.reading.lexer import Meaning
from solvers.reading.maumau import fields as maumau
from solvers.reading.maumau.lexicon import LEXICON as MAUMAU_WORDS
from solvers.reading.outcome import Reading
from solvers.reading.pipeline import read
from solvers.reading.requests import HelpRequest, RuleQuestion, read_request
from solvers.reading.sets import grammar as sets
from solvers.reading.words import split_words
from solvers.sets.board import Board, CodeBoard

__all__ = [
    "Cells",
    "HelpRequest",
    "Reading",
    "RuleQuestion",
    "read",
    "read_board",
    "read_cards",
    "read_pair",
    "read_request",
    "read_sides",
    "read_suit",
    "read_three",
    "read_turn",
]

Cells = str | Sequence[str]
"""Text as it was typed, or a list with nothing but cards in each item."""


def read_board(text: str) -> Reading[Board | CodeBoard]:
    """A board that is large enough to hold a set."""
    reading = _one_board(text)
    if (count := len(reading.puzzle.names)) < 3:
        raise UnreadableError(
            Message("A board needs at least three cards, and I read {count}.", count=count)
        )
    return reading


def read_three(text: str) -> Reading[Board | CodeBoard]:
    reading = _one_board(text)
    if (count := len(reading.puzzle.names)) != 3:
        raise UnreadableError(Message("A set is three cards, and I read {count}.", count=count))
    return reading


def read_cards(cards: Sequence[Cells]) -> Reading[Board | CodeBoard]:
    """A text, or a list with one SET card in each item, as text or as a list of its words."""
    if isinstance(cards, str):
        return _one_board(cards)
    items = (card if isinstance(card, str) else f"[{', '.join(map(str, card))}]" for card in cards)
    reading = _one_board("\n".join(items))
    if len(reading.puzzle.names) != len(cards) or not all(cards):
        raise UnreadableError(Message("Each item of the list has to be exactly one SET card."))
    return reading


def read_pair(first: Cells, second: Cells) -> Reading[Board]:
    return sets.read_pair(clean_fields({"first": first, "second": second}))


def read_sides(fronts: Cells, backs: Cells) -> Reading[Row]:
    return flip.read_fields(clean_fields({"fronts": fronts, "backs": backs}))


def read_turn(
    table: Cells, hand: Cells, wish: Suit | None = None, usual: Rules = BASIC
) -> Reading[Turn]:
    """With a `wish`, a card that is wild under the `usual` rules needs no suit on the table."""
    return maumau.read_fields(clean_fields({"table": table, "hand": hand}), wish, usual)


def read_suit(text: str) -> Suit:
    match [MAUMAU_WORDS.meanings.get(word.key) for word in split_words(clean(text))]:
        case [Meaning(value=Suit() as suit)]:
            return suit
    raise UnreadableError(
        Message("{text} is no suit. Use clubs, diamonds, hearts or spades.", text=quote(text))
    )


def _one_board(text: str) -> Reading[Board | CodeBoard]:
    first, *others = read(text, only_set_cards=True)
    if others or not (isinstance(first, Reading) and isinstance(first.puzzle, Board | CodeBoard)):
        raise UnreadableError(
            Message("That is not one board of SET cards. /solve takes any other paste.")
        )
    return Reading(first.puzzle, first.doubts, skipped=first.skipped)
