"""What `solvers.solve_text` returns. The fields are a promise, so they hold only plain values."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.reading.outcome import Refusal
from solvers.sets.names import name
from solvers.sets.solve import Completion, Search, Verdict
from solvers.solve import Solved, unread


@dataclass(frozen=True, kw_only=True)
class _Sample:
    expected: str | None = None
    """The output that the text gives for this puzzle, as it is written."""
    agrees: bool | None = None
    """Whether the answer is the expected one. None if there was nothing to compare it with."""
    is_accepted: bool | None = None
    """For a judge's log, whether the judge would accept what the program printed."""
    doubts: list[str] = field(default_factory=list)
    """A sentence for each guess that the answer rests on."""
    unread: list[str] = field(default_factory=list)
    """A sentence for each other sample of the text that could not be read."""


@dataclass(frozen=True)
class ThirdCardResult(_Sample):
    """For two SET cards, the card that completes the set."""

    answer: str
    cards: list[str]


@dataclass(frozen=True)
class SetsResult(_Sample):
    """For three SET cards, whether they are a set. For more, how many sets they hold."""

    answer: bool | int
    cards: list[str]
    sets: list[tuple[int, int, int]]
    """Indices into `cards`."""


@dataclass(frozen=True)
class FlipResult(_Sample):
    """The smallest number that flipping can make good, or 0."""

    answer: int
    fronts: list[int]
    backs: list[int]
    flip: list[int]
    """The indices of the cards to flip."""


@dataclass(frozen=True)
class MauMauResult(_Sample):
    """Whether a card of the hand may be played. Cards are codes, such as "TH"."""

    answer: bool
    table: str
    hand: list[str]
    playable: list[str]
    rules: str


Result = ThirdCardResult | SetsResult | FlipResult | MauMauResult


def results(samples: Sequence[Solved | Refusal]) -> list[Result]:
    """One for each sample that was read."""
    return [
        replace(
            _result(sample),
            expected=sample.expected,
            agrees=sample.agrees,
            is_accepted=sample.attempt.is_right if sample.attempt else None,
            doubts=_plain(sample.doubts),
            unread=_plain(unread(samples)),
        )
        for sample in samples
        if isinstance(sample, Solved)
    ]


def _result(sample: Solved) -> Result:
    match result := sample.result:
        case Completion(board=board):
            return ThirdCardResult(str(name(result.answer, board.vocabulary)), _plain(board.names))
        case Verdict(answer=is_a_set):
            return SetsResult(is_a_set, _plain(result.board.names), [(0, 1, 2)] if is_a_set else [])
        case Search():
            return SetsResult(result.answer, _plain(result.board.names), result.sets)
        case Solution(row=row):
            return FlipResult(result.answer, list(row.fronts), list(row.backs), list(result.flips))
        case Check(position=position):
            return MauMauResult(
                result.answer,
                position.top.code if result.turn.top_has_suit else position.top.rank.value,
                [card.code for card in result.hand],
                [card.code for card in result.playable],
                position.rules.name,
            )


def _plain(messages: Sequence[str]) -> list[str]:
    """A message is a string that also carries what its translation needs."""
    return [str(message) for message in messages]
