"""Whether an answer is the output that a paste gives for it."""

import re

from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.reading.sets.code_names import has_a_name, may_stand_for
from solvers.reading.sets.grammar import cards_in
from solvers.sets.board import Board
from solvers.sets.cards import Card
from solvers.sets.solve import Completion, Search, Verdict

Result = Completion | Verdict | Search | Solution | Check

_YES_OR_NO = {
    **dict.fromkeys(("yes", "true", "ja"), True),
    **dict.fromkeys(("no", "false", "nein", "no set", "no sets"), False),
}


def agrees(result: Result, expected: str) -> bool | None:
    """None if the output is not the kind of thing that the answer is."""
    written = expected.strip("\"' \n").lower().removesuffix(".0")
    if isinstance(result, Completion):
        is_a_card = has_a_name(written) or len(cards_in(written)) == 1
        return _stands_for(written, result.answer) if is_a_card else None
    if written in _YES_OR_NO and not isinstance(result, Solution):
        return _YES_OR_NO[written] == bool(result.answer)
    if re.fullmatch(r"-?[\d.]+", written):
        return written == str(int(result.answer))
    return _lists_the_sets(result, written) if isinstance(result, Search | Verdict) else None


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

    sets = result.sets if isinstance(result, Search) else [(0, 1, 2)] * result.answer
    triples = [items[start : start + 3] for start in range(0, len(items), 3)]
    return len(triples) == len(sets) and all(
        any(
            all(any(is_at(item, place) for item in triple) for place in places)
            for triple in triples
        )
        for places in sets
    )
