"""The words for whatever a paste turned out to hold: any puzzle, one sample or many."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.feedback import with_feedback
from bot.cogs.flip import words as flip
from bot.cogs.maumau import words as maumau
from bot.cogs.maumau.rule_words import RULES_UNKNOWN, title
from bot.cogs.sets import words as sets
from bot.cogs.solve.answer_words import feedback
from bot.ui import questions
from bot.ui.problems import MAY_BE_CUT, fills_a_form
from bot.ui.reply import Reply, Tone, count, escape
from solvers.flip.solve import Solution
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Check
from solvers.reading.expected import Result
from solvers.reading.outcome import Refusal
from solvers.sets.solve import Completion, Search, Verdict
from solvers.solve import Solved, doubts_of, is_an_excerpt, solve_text, warnings_of

EXCERPT = "I read only the samples, and skipped the prose and code around them."

_SHORT_READING = 70
_MOST_LINES_EACH = 30


class Worded(NamedTuple):
    reply: Reply
    question: Reply | None
    """To be asked first, if the text was read with doubts."""
    warnings: list[str]
    result: Result | None
    """If the text is one puzzle."""


def answer(text: str, usual: Rules | None) -> Worded:
    """Read, solve and word in one call, so that a worker can do all three.

    `usual` are the asker's Mau-Mau rules, or None if they could not be loaded.
    """
    samples = solve_text(text, usual or BASIC)
    results = {n: each.result for n, each in enumerate(samples, 1) if isinstance(each, Solved)}
    doubts, warnings = doubts_of(samples), warnings_of(samples)
    if fills_a_form(text):
        doubts.insert(0, MAY_BE_CUT)
    if usual is None and any(isinstance(result, Check) for result in results.values()):
        warnings.append(RULES_UNKNOWN)
    match samples:
        case [Solved() as sample]:
            reply = _with_excerpt_note(one(sample, sets.Reveal.COUNT), samples)
            question = questions.ask_about(_cards_read(sample.result), doubts)
            return Worded(reply, question, warnings, sample.result)
    reply = _with_excerpt_note(several(samples), samples)
    return Worded(reply, _ask_about_samples(results, doubts), warnings, None)


def _ask_about_samples(results: dict[int, Result], doubts: Sequence[str]) -> Reply | None:
    """The doubts lead, since a long list of samples is cut short."""
    if not doubts:
        return None
    lines = [f"Sample {number}: {' '.join(_cards_read(each))}" for number, each in results.items()]
    return Reply(questions.HEADLINE, (*questions.flagged(doubts), *lines))


def _cards_read(result: Result) -> list[str]:
    match result:
        case Solution():
            return flip.cards_read(result.row)
        case Check():
            return maumau.cards_read(result)
    return sets.cards_read(result.board)


def _with_excerpt_note(reply: Reply, samples: Sequence[Solved | Refusal]) -> Reply:
    if not is_an_excerpt(samples):
        return reply
    return replace(reply, footer=(*reply.reading, EXCERPT))


def one(solved: Solved, reveal: sets.Reveal = sets.Reveal.ALL) -> Reply:
    reply = _word(solved.result, reveal)
    # Beside the asker's own output, "that agrees" would seem to be said of it.
    if solved.agrees is False or (solved.agrees and solved.own_output is None):
        reply = replace(reply, reason=(_agreement(solved), *reply.reason))
    return with_feedback(reply, feedback(solved.attempt)) if solved.attempt else reply


def several(samples: Sequence[Solved | Refusal]) -> Reply:
    """A line for each sample, and every reason in a file."""
    lines, details = [], []
    for number, sample in enumerate(samples, start=1):
        if isinstance(sample, Refusal):
            lines.append(f"Sample {number}: I couldn't read it")
            details.append(f"Sample {number}\n{sample.error}")
        else:
            reply = _shortened(one(sample))
            outcome = f"**{reply.headline}**{_mark(sample)}"
            lines.append(f"Sample {number}: {outcome}\n-# {_rules(sample)}{_short_reading(reply)}")
            if sample.attempt and not sample.attempt.is_right:
                lines.append(feedback(sample.attempt).judgement)
            details.append(f"Sample {number}\n{reply.as_text()}")
    headline, tone = _summary(samples)
    return Reply(headline, tuple(lines), tone=tone, file=("samples.txt", "\n\n".join(details)))


def _shortened(reply: Reply) -> Reply:
    more = len(reply.reason) - _MOST_LINES_EACH
    if more <= 0:
        return reply
    rest = f"{count(more, 'more line')} would follow. Send this sample alone to get them."
    return replace(reply, reason=(*reply.reason[:_MOST_LINES_EACH], rest))


def _summary(samples: Sequence[Solved | Refusal]) -> tuple[str, Tone]:
    solved = [sample for sample in samples if isinstance(sample, Solved)]
    all_samples = count(len(samples), "sample")
    wrong = [sample for sample in solved if sample.attempt and not sample.attempt.is_right]
    if wrong:
        return f"{all_samples}, and your output is wrong in {len(wrong)}", Tone.NO
    compared = [sample for sample in solved if sample.agrees is not None]
    differing = [sample for sample in compared if not sample.agrees]
    if not compared:
        return f"{all_samples}, none compared with an expected output", Tone.NEUTRAL
    if len(compared) == len(samples):
        if differing:
            return f"{all_samples}, {len(differing)} not as expected", Tone.NO
        return f"{all_samples}, all as expected", Tone.YES
    some_samples = count(len(compared), "sample")
    if differing:
        return f"{some_samples} compared, {len(differing)} not as expected", Tone.NO
    if len(compared) == 1:
        return "1 sample compared, as expected", Tone.YES
    return f"{some_samples} compared, all as expected", Tone.YES


def _word(result: Result, reveal: sets.Reveal) -> Reply:
    match result:
        case Completion():
            return sets.completion(result)
        case Verdict():
            return sets.verdict(result)
        case Search():
            return sets.search(result, reveal)
        case Solution():
            return flip.solution(result)
        case Check():
            return maumau.check(result)


def _agreement(solved: Solved) -> str:
    if solved.agrees:
        return "✓ That agrees with the expected output."
    return f"✗ That differs from the expected output, {_expected(solved)}."


def _mark(solved: Solved) -> str:
    if solved.agrees is None:
        return ""
    if solved.agrees:
        return " ✓"
    return f" ✗ expected {_expected(solved)}"


def _expected(solved: Solved) -> str:
    return escape(" ".join((solved.expected or "").split())[:_SHORT_READING])


def _rules(solved: Solved) -> str:
    result = solved.result
    return f"{title(result.position.rules)} · " if isinstance(result, Check) else ""


def _short_reading(reply: Reply) -> str:
    reading = reply.reading[0].removeprefix("Read as ")
    return reading if len(reading) <= _SHORT_READING else reading[:_SHORT_READING] + "…"
