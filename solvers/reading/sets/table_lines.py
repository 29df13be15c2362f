"""Cards that are typed into a real table's forms, where a line may start with a place's letter.

Each line is read by itself, so one may use another deck's words than the next.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solvers.errors import IllegalError, PuzzleError, UnreadableError
from solvers.messages import Message, quote
from solvers.reading.clean import clean
from solvers.reading.sets import codes, grammar
from solvers.reading.words import split_words
from solvers.sets.board import Board
from solvers.sets.cards import Card
from solvers.sets.names import name

_SHORT_CODE_LETTERS = ("123", "RGP", "FTO", "OSD")
"""The codes that the forms explain, such as 2RTO: number, colour, shading and shape."""
_SHORT_CODE = re.compile("".join(f"[{letters}]" for letters in _SHORT_CODE_LETTERS))
_LETTERED = re.compile(r"(?P<letter>[A-Z]{1,2}|[a-z])(?P<sign> ?[-–—:.)=]| |$) ?(?P<rest>.*)")


class TypedCards(NamedTuple):
    cards: list[Card]
    letters: dict[Card, str]
    """The letter that stood before a card, if any did."""
    doubts: list[str]


def read_table_lines(text: str) -> TypedCards:
    typed = TypedCards([], {}, [])
    for line in text.splitlines():
        letter, rest = _split_off_letter(" ".join(line.split()))
        if not rest:
            continue
        cards, doubts = _read_line(rest)
        for card in cards:
            if card in typed.cards:
                raise IllegalError(
                    Message(
                        "{card} is there twice. A deck has only one of each.",
                        card=quote(name(card)),
                    )
                )
            typed.cards.append(card)
        typed.doubts.extend(doubts)
        typed.letters[cards[0]] = letter
    return typed


def _split_off_letter(line: str) -> tuple[str, str]:
    match = _LETTERED.fullmatch(line)
    if match is None:
        return "", line
    letter, rest = match["letter"].upper(), match["rest"]
    # "A" may be the number of "a red solid oval".
    is_an_article = letter == "A" and match["sign"] == " " and not _starts_with_a_card(rest)
    return ("", line) if is_an_article else (letter, rest)


def _starts_with_a_card(text: str) -> bool:
    try:
        _read_line(text)
    except PuzzleError:
        return False
    return True


def _read_line(line: str) -> tuple[Sequence[Card], Sequence[str]]:
    """Its cards, and any doubts in reading them."""
    pieces = re.findall(r"[^\s,;.]+", line.upper())
    if pieces and all(_SHORT_CODE.fullmatch(piece) for piece in pieces):
        return [_card_of(code) for code in pieces], []
    words = split_words(clean(line))
    if not words:
        raise UnreadableError(Message("{line} is not a SET card.", line=quote(line)))
    candidates = (grammar.candidate(words), codes.candidate(words))
    try:
        reading, *others = max(candidates, key=lambda candidate: candidate.score).read()
    except PuzzleError as error:
        # The reader letters the cards as they come, which the table's own letters would belie.
        raise type(error)(error.unlettered) from error
    if others or not isinstance(reading.puzzle, Board):
        raise UnreadableError(
            Message(
                "I can't tell which cards {codes} are. Write them in words, or like 2RTO.",
                codes=quote(line),
            )
        )
    return reading.puzzle.cards, reading.doubts


def _card_of(code: str) -> Card:
    columns = zip(_SHORT_CODE_LETTERS, code, strict=True)
    return Card.of([letters.index(symbol) for letters, symbol in columns])
