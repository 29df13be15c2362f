"""Solves a pasted text, and gathers all that the cog needs in order to reply."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.maumau.rule_words import RULES_UNKNOWN
from bot.cogs.solve import words
from bot.locales import _, say
from bot.ui import questions
from bot.ui.problems import fills_a_form, may_be_cut
from bot.ui.reply import Reply
from solvers.bugs import has_a_solution, puzzle_to_debug
from solvers.judge_forms import Asked, PuzzleName, puzzle_name
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Check
from solvers.reading.expected import Result
from solvers.reading.outcome import Refusal
from solvers.sets.board import Board
from solvers.sets.solve import Search
from solvers.solve import Solved, attempts_of, doubts_of, is_an_excerpt, solve_samples, unread


class Worded(NamedTuple):
    reply: Reply
    question: Reply | None
    """To be asked first, if the text was read with doubts."""
    warnings: list[str]
    hand: Solved | None
    """If the text is one question about a hand, with no output to compare."""
    to_debug: PuzzleName | None
    """The problem for which to offer "Find my bug"."""
    boards: list[Board]
    """Those whose sets were searched for."""
    is_a_table: bool
    """Whether the text is one such board and nothing else, as a family would type it."""


def answer(text: str, usual: Rules | None) -> Worded:
    """Read, solve and word in one call, so that a worker can do all three.

    `usual` are the asker's Mau-Mau rules, or None if they could not be loaded.
    """
    samples = solve_samples(text, usual or BASIC)
    results = {n: each.result for n, each in enumerate(samples, 1) if isinstance(each, Solved)}
    doubts, warnings = doubts_of(samples), unread(samples)
    if fills_a_form(text):
        doubts.insert(0, may_be_cut())
    if usual is None and any(isinstance(result, Check) for result in results.values()):
        warnings.append(RULES_UNKNOWN)
    hand = None
    match samples:
        case [Solved() as sample]:
            reply = words.one(sample)
            question = questions.ask_about(words.cards_read(sample.result), doubts)
            if words.is_about_a_hand(sample):
                hand = sample._replace(doubts=doubts)
        case _:
            reply = words.several(samples)
            question = words.ask_about_samples(results, doubts)
    to_debug = _puzzle_of_a_wrong_output(samples)
    if is_an_excerpt(samples):
        skipped = say(words.EXCERPT)
        if puzzle := _puzzle_of_a_solution(text, results.values()):
            to_debug = to_debug or puzzle
            skipped = _(
                "I read only the samples, and did not run your code. “Find my bug” tests it."
            )
        reply = replace(reply, footer=(*reply.footer, skipped))
    searched = (each.board for each in results.values() if isinstance(each, Search))
    boards = [board for board in searched if isinstance(board, Board)]
    return Worded(reply, question, warnings, hand, to_debug, boards, _is_a_table(samples))


def _is_a_table(samples: Sequence[Solved | Refusal]) -> bool:
    match samples:
        case [Solved(result=Search(board=Board()), expected=None, attempt=None)]:
            return not is_an_excerpt(samples)
    return False


def _puzzle_of_a_wrong_output(samples: Sequence[Solved | Refusal]) -> PuzzleName | None:
    for attempt in attempts_of(samples):
        if puzzle := puzzle_to_debug(attempt):
            return puzzle
    return None


def _puzzle_of_a_solution(text: str, results: Iterable[Result]) -> PuzzleName | None:
    """If the samples came with a solution, the problem that they belong to."""
    asked = [result for result in results if isinstance(result, Asked)]
    return puzzle_name(asked[0]) if asked and has_a_solution(text) else None
