"""An answer as someone else wrote it: the output that a paste expects, or the asker's own."""

import re
from contextlib import suppress

from solvers.errors import PuzzleError, UnreadableError, quote
from solvers.flip.solve import Solution
from solvers.maumau.cards import Card as PlayingCard
from solvers.maumau.solve import Check
from solvers.reading.clean import clean, plain_lines
from solvers.reading.maumau.grammar import one_card
from solvers.reading.sets.code_names import has_a_name, may_stand_for
from solvers.reading.sets.grammar import cards_in, read_pair
from solvers.sets.board import Board
from solvers.sets.cards import Card
from solvers.sets.solve import Completion, Search, Verdict

Result = Completion | Verdict | Search | Solution | Check
Answer = Card | PlayingCard | int | bool

_YES_OR_NO = {
    **dict.fromkeys(("yes", "true", "ja"), True),
    **dict.fromkeys(("no", "false", "nein", "no set", "no sets"), False),
}
_KINDS = {
    Completion: "one SET card, like “2 red striped ovals”",
    Solution: "a whole number",
    Check: "YES, NO or one card",
}


def agrees(result: Result, expected: str) -> bool | None:
    """None if the output is not the kind of thing that the answer is."""
    written = bare(expected)
    if isinstance(result, Completion):
        is_a_card = has_a_name(written) or len(cards_in(written)) == 1
        return _stands_for(written, result.answer) if is_a_card else None
    if written in _YES_OR_NO and not isinstance(result, Solution):
        return _YES_OR_NO[written] == bool(result.answer)
    if re.fullmatch(r"-?[\d.]+", written):
        return written == str(int(result.answer))
    return _lists_the_sets(result, written) if isinstance(result, Search | Verdict) else None


def read_answer(result: Completion | Solution | Check, text: str) -> Answer:
    text = plain_lines(clean(text))
    written = bare(text)
    if not written:
        raise UnreadableError(f"Your answer is empty. It should be {_KINDS[type(result)]}.")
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
            with suppress(PuzzleError):
                return read_pair({"first": text, "second": text}).exactly().cards[0]
    raise UnreadableError(f"Your answer, {quote(text)}, is not {_KINDS[type(result)]}.")


def bare(answer: str) -> str:
    return answer.strip("\"' \n").lower().removesuffix(".0")


def _stands_for(text: str, card: Card) -> bool:
    return may_stand_for(text, card) or cards_in(text) == [card]


def _lists_the_sets(result: Search | Verdict, written: str) -> bool | None:
    """Three at a time, by the cards' codes or by their places from 1."""
    items, board = re.findall(r"\w+", written), result.board
    if not items or len(items) % 3 or not all(item.isdigit() or len(item) == 4 for item in items):
        return None

    def is_at(item: str, place: int) -> bool:
        is_named = isinstance(board, Board) and may_stand_for(item, board.cards[place])
        return is_named or item in (str(place + 1), board.names[place].lower())

    sets = result.sets if isinstance(result, Search) else []
    if isinstance(result, Verdict) and result.answer:
        sets = [(0, 1, 2)]
    triples = [items[start : start + 3] for start in range(0, len(items), 3)]
    return len(triples) == len(sets) and all(
        any(
            all(any(is_at(item, place) for item in triple) for place in places)
            for triple in triples
        )
        for places in sets
    )
