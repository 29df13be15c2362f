"""The words for whatever a paste turned out to hold: any puzzle, one sample or many."""

from collections.abc import Sequence
from dataclasses import replace

from bot.replies import flip, maumau, sets
from bot.replies.reply import Reply, Tone, count, escape
from solvers.detect import Result, Solved
from solvers.flip.solve import Solution
from solvers.maumau.rules import Check
from solvers.sets.solve import Completion, Search, Verdict

_SHORT_READING = 70


def one(solved: Solved, reveal: sets.Reveal = sets.Reveal.ALL) -> Reply:
    reply = _word(solved.result, reveal)
    if solved.agrees is None:
        return reply
    return replace(reply, reason=(_agreement(solved), *reply.reason))


def several(samples: Sequence[Solved]) -> Reply:
    """A line for each sample, and every reason in a file."""
    replies = [one(solved) for solved in samples]
    lines = [
        f"Sample {number}: **{reply.headline}**{_mark(solved)}\n-# {_short_reading(reply)}"
        for number, (solved, reply) in enumerate(zip(samples, replies, strict=True), start=1)
    ]
    compared = [solved.agrees for solved in samples if solved.agrees is not None]
    headline = count(len(samples), "sample")
    if compared and all(compared):
        headline += (
            ", all as expected"
            if len(compared) == len(samples)
            else f", {len(compared)} as expected"
        )
    elif compared:
        headline += f", {compared.count(False)} not as expected"
    details = "\n\n".join(
        f"Sample {n}\n{reply.as_text()}" for n, reply in enumerate(replies, start=1)
    )
    tone = Tone.YES if all(compared) else Tone.NO
    return Reply(headline, tuple(lines), tone=tone, file=("samples.txt", details))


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
    return {None: "", True: " ✓", False: f" ✗ expected {_expected(solved)}"}[solved.agrees]


def _expected(solved: Solved) -> str:
    return escape(" ".join((solved.expected or "").split())[:_SHORT_READING])


def _short_reading(reply: Reply) -> str:
    reading = reply.reading[0].removeprefix("Read as ")
    return reading if len(reading) <= _SHORT_READING else reading[:_SHORT_READING] + "…"
