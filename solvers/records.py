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

JsonObject = dict[str, object]


def records(samples: Sequence[Solved | Refusal]) -> list[JsonObject]:
    """One for each sample that was read."""
    found = [_of_sample(sample) for sample in samples if isinstance(sample, Solved)]
    if refusals := unread(samples):
        for each in found:
            each["unread"] = refusals
    return found


def record(result: Result) -> JsonObject:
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
            top = result.position.top
            return {
                "puzzle": "maumau",
                "table": top.code if result.turn.top_has_suit else top.rank.value,
                "hand": [card.code for card in result.hand],
                "playable": [card.code for card in result.playable],
                "answer": "YES" if result.answer else "NO",
                "rules": result.position.rules.name,
            }


def _of_sample(sample: Solved) -> JsonObject:
    found = record(sample.result)
    if sample.agrees is not None:
        found |= {"expected": sample.expected, "agrees": sample.agrees}
    doubts = list(sample.doubts)
    if sample.attempt and sample.attempt.fault:
        doubts.append(sample.attempt.fault)
    if doubts:
        found["doubts"] = doubts
    return found


def _of_board(board: Board | CodeBoard) -> JsonObject:
    if isinstance(board, CodeBoard):
        return {"puzzle": "set", "cards": board.names}
    found: JsonObject = {"puzzle": "set", "cards": [spelling(card) for card in board.cards]}
    if Vocabulary.RECTANGLE in board.vocabulary:
        found["deck"] = "rectangles"
    return found
