"""Results as JSON objects. The keys are a promise: add to them, never change them."""

from collections.abc import Sequence

from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.reading.expected import Result
from solvers.reading.outcome import Refusal
from solvers.sets.board import Board, CodeBoard
from solvers.sets.names import Vocabulary, spelling
from solvers.sets.solve import Completion, Search, Verdict
from solvers.solve import Solved, unread

Record = dict[str, object]


def records(samples: Sequence[Solved | Refusal]) -> list[Record]:
    """One for each sample that was read."""
    refusals = {"unread": sentences} if (sentences := unread(samples)) else {}
    return [_of_sample(sample) | refusals for sample in samples if isinstance(sample, Solved)]


def record(result: Result) -> Record:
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
                "rules": result.position.rules.name,
            }


def _of_sample(sample: Solved) -> Record:
    found = record(sample.result)
    if sample.agrees is not None:
        found |= {"expected": sample.expected, "agrees": sample.agrees}
    if doubts := [*sample.doubts, *filter(None, [sample.warning])]:
        found["doubts"] = doubts
    return found


def _of_board(board: Board | CodeBoard) -> Record:
    if isinstance(board, CodeBoard):
        return {"puzzle": "set", "cards": board.names}
    deck = {"deck": "rectangles"} if Vocabulary.RECTANGLE in board.vocabulary else {}
    return {"puzzle": "set", "cards": list(map(spelling, board.cards)), **deck}
