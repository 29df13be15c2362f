"""Results as JSON objects. The keys are a promise: add to them, never change them."""

from bot.vision.sighting import Sighting
from solvers.detect import Result, Solved
from solvers.flip.solve import Solution
from solvers.maumau.rules import Check
from solvers.sets.board import Board, CodeBoard
from solvers.sets.solve import Completion, Search, Verdict
from solvers.sets.vocabulary import spelling

Record = dict[str, object]


def record(solved: Solved) -> Record:
    comparison = (
        {} if solved.agrees is None else {"expected": solved.expected, "agrees": solved.agrees}
    )
    return {**_of_result(solved.result), **comparison}


def of_photo(result: Search | Completion, sighting: Sighting) -> Record:
    columns, cells, _ = sighting.layout
    return {
        **_of_result(result),
        "unsure": [-1] * sighting.may_lack + list(sighting.unsure),
        "grid": [divmod(cell, columns) for cell in cells],
    }


def _of_result(result: Result) -> Record:
    match result:
        case Completion():
            return {**_of_board(result.board), "sets": [], "third": spelling(result.answer)}
        case Verdict():
            return {**_of_board(result.board), "sets": [(0, 1, 2)] if result.answer else []}
        case Search():
            return {**_of_board(result.board), "sets": result.sets}
        case Solution():
            return {
                "puzzle": "flip",
                "fronts": result.row.fronts,
                "backs": result.row.backs,
                "answer": result.answer,
                "flip": result.flips,
            }
        case Check():
            return {
                "puzzle": "maumau",
                "table": result.position.top.code,
                "hand": [card.code for card in result.hand],
                "playable": [card.code for card in result.playable],
                "answer": "YES" if result.answer else "NO",
            }


def _of_board(board: Board | CodeBoard) -> Record:
    cards = list(map(spelling, board.cards)) if isinstance(board, Board) else board.names
    return {"puzzle": "set", "cards": cards}
