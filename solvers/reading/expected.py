"""An answer as someone else wrote it: the output that a paste expects, or the asker's own."""

import re
from contextlib import suppress

from solvers.errors import PuzzleError, UnreadableError
from solvers.flip.solve import Solution
from solvers.maumau.cards import PlayingCard
from solvers.maumau.solve import Check
from solvers.messages import Message, quote, sentences
from solvers.reading.clean import clean, plain_lines
from solvers.reading.maumau.cards import one_card
from solvers.reading.sets.code_names import has_a_name, may_stand_for
from solvers.reading.sets.grammar import cards_in, read_pair
from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import Card
from solvers.sets.solve import Completion, Search, Triple, Verdict, search

Result = Completion | Verdict | Search | Solution | Check
Answer = Card | PlayingCard | int | bool

_YES_OR_NO = {
    "yes": True,
    "true": True,
    "ja": True,
    "no": False,
    "false": False,
    "nein": False,
    "no set": False,
    "no sets": False,
}
_WHAT_IT_SHOULD_BE = {
    Completion: Message("It should be one SET card, with its shape, colour, shading and number."),
    Solution: Message("It should be a whole number."),
    Check: Message("It should be YES, NO or one card."),
}


def agrees(result: Result, expected: str) -> bool | None:
    """None if the output is not the kind of thing that the answer is."""
    written = normalized(expected)
    if isinstance(result, Completion):
        is_a_card = has_a_name(written) or len(cards_in(written)) == 1
        if not is_a_card:
            return None
        return may_stand_for(written, result.answer) or cards_in(written) == [result.answer]
    if written in _YES_OR_NO and not isinstance(result, Solution):
        return _YES_OR_NO[written] == bool(result.answer)
    if re.fullmatch(r"-?[\d.]+", written):
        return written == str(int(result.answer))
    if isinstance(result, Search | Verdict):
        return _lists_the_sets(result, written)
    return None


def read_answer(result: Completion | Solution | Check, typed: str) -> Answer:
    text = plain_lines(clean(typed))
    written = normalized(text)
    advice = _WHAT_IT_SHOULD_BE[type(result)]
    if not written:
        raise UnreadableError(sentences(Message("Your answer is empty."), advice))
    match result:
        case Solution() if re.fullmatch(r"-?\d{1,20}", written):
            return int(written)
        case Check() if written in _YES_OR_NO:
            return _YES_OR_NO[written]
        case Check() if card := one_card(text):
            return card
        case Completion() if may_stand_for(written, result.answer):
            return result.answer
        case Completion():
            with suppress(PuzzleError):  # the reader takes only pairs, so it gets the card twice
                return read_pair({"first": text, "second": text}).exactly().cards[0]
    fault = Message("Your answer is {answer}.", answer=quote(typed))
    raise UnreadableError(sentences(fault, advice))


def normalized(answer: str) -> str:
    """In small letters, without quotes, and with 2.0 as 2."""
    return answer.strip("\"' \n").lower().removesuffix(".0")


def _lists_the_sets(result: Search | Verdict, written: str) -> bool | None:
    """Whether the output lists exactly the board's sets. None if it is no list of sets at all.

    Each card is given by its four-symbol code, or by its place from 1.
    """
    items = re.findall(r"\w+", written)
    are_all_cards = all(item.isdigit() or len(item) == 4 for item in items)
    if not items or len(items) % 3 != 0 or not are_all_cards:
        return None
    listed = [items[start : start + 3] for start in range(0, len(items), 3)]
    sets = search(result.board).sets if isinstance(result, Verdict) else result.sets
    return len(listed) == len(sets) and all(
        any(_names_the_cards(three, places, result.board) for three in listed) for places in sets
    )


def _names_the_cards(items: list[str], places: Triple, board: Board | CodeBoard) -> bool:
    """In any order."""
    return all(any(_names_the_card(item, place, board) for item in items) for place in places)


def _names_the_card(item: str, place: int, board: Board | CodeBoard) -> bool:
    if isinstance(board, Board) and may_stand_for(item, board.cards[place]):
        return True
    return item in (str(place + 1), board.names[place].lower())
