"""The words for whatever a paste turned out to hold: any puzzle, one sample or many."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.feedback import conclusion, with_feedback
from bot.cogs.flip import words as flip
from bot.cogs.maumau import question_words
from bot.cogs.maumau import words as maumau
from bot.cogs.maumau.rule_words import title
from bot.cogs.sets import words as sets
from bot.cogs.solve.answer_words import feedback
from bot.locales import _, ngettext, say
from bot.ui import questions
from bot.ui.problems import bad_input
from bot.ui.reply import Reply, Tone, escape
from solvers.attempts import Attempt, Grade
from solvers.errors import PuzzleError
from solvers.flip.solve import Solution
from solvers.maumau.rules import BASIC
from solvers.maumau.solve import Check
from solvers.messages import Message
from solvers.reading.expected import Result
from solvers.reading.outcome import Refusal, in_sample
from solvers.sets.board import letter
from solvers.sets.solve import Completion, Search, Verdict
from solvers.sets.table import Reveal
from solvers.solve import Solved, attempts_of

EXCERPT = Message("I read only the samples, and skipped the text around them.")

_SHORT_READING = 70
_MOST_LINES_EACH = 30
_MOST_SAMPLES_OF_A_LOG = 10
"""Of a longer log, the samples that pass are in the file only, or they would hide the others."""


def is_about_a_hand(solved: Solved) -> bool:
    is_a_sample = solved.expected or solved.attempt or (solved.is_an_excerpt and not solved.doubts)
    return isinstance(solved.result, Check) and not is_a_sample


def only_code(error: PuzzleError, text: str) -> Reply:
    reply = bad_input(error, {"text": text})
    offer = _("To test it on your own computer, tap **Find my bug**.")
    return replace(reply, reason=(*reply.reason, offer))


def only_outputs(error: PuzzleError, text: str) -> Reply:
    reply = bad_input(error, {"text": text})
    offer = _(
        "If those are your program's outputs, I need to know their inputs. Tap **Find my bug** for "
        "inputs that I know."
    )
    return replace(reply, reason=(offer, "", *reply.reason))


def ask_about_samples(results: dict[int, Result], doubts: Sequence[str]) -> Reply | None:
    """The doubts lead, since a long list of samples is cut short."""
    if not doubts:
        return None
    lines = [say(in_sample(n, " ".join(cards_read(each)))) for n, each in results.items()]
    return Reply(questions.headline(), (*questions.flagged(doubts), *lines))


def cards_read(result: Result) -> list[str]:
    match result:
        case Solution():
            return flip.cards_read(result.row)
        case Check():
            return maumau.cards_read(result)
    return sets.cards_read(result.board)


def one(solved: Solved) -> Reply:
    if isinstance(solved.result, Check) and is_about_a_hand(solved):
        return question_words.answer(solved.result, says_what_to_do=bool(solved.doubts))
    reply = _compared(solved)
    return with_feedback(reply, feedback(solved.attempt)) if solved.attempt else reply


def _compared(solved: Solved) -> Reply:
    reply = word(solved.result)
    # Beside the asker's own output, "that agrees" would seem to be said of it.
    if solved.agrees is False or (solved.agrees and solved.attempt is None):
        return replace(reply, reason=(_agreement(solved), *reply.reason))
    return reply


def several(samples: Sequence[Solved | Refusal]) -> Reply:
    """A line for each sample, and every reason in a file."""
    lines, details = [], []
    attempts = attempts_of(samples)
    has_failures = not all(attempt.is_right for attempt in attempts)
    lists_only_failures = has_failures and len(samples) > _MOST_SAMPLES_OF_A_LOG
    if has_failures:
        lines += [conclusion(attempts), ""]  # first, since a long list is cut short
    for number, sample in enumerate(samples, start=1):
        heading = _("Sample {number}", number=number)
        if isinstance(sample, Refusal):
            lines.append(_("Sample {number}: I couldn't read it", number=number))
            details.append(f"{heading}\n{say(sample.error.message)}")
            continue
        reply = _shortened(_compared(sample))
        reading = _rules(sample) + _short_reading(sample.result)
        passes = sample.attempt is not None and sample.attempt.is_right
        if not (passes and lists_only_failures):
            outcome = say(in_sample(number, _outcome(sample, reply.headline)))
            lines.append(f"{outcome}\n-# {reading}")
        if sample.attempt:
            judgement = feedback(sample.attempt).judgement
            reply = replace(reply, reason=(judgement, *reply.reason))
        details.append(f"{heading}\n{reply.as_text()}")
    if attempts:
        headline, tone = _summary_of_outputs(len(samples), attempts)
    else:
        headline, tone = _summary(samples)
    file = ("samples.txt", "\n\n".join(details))
    return Reply(headline, tuple(lines), tone=tone, file=file)


def _shortened(reply: Reply) -> Reply:
    more = len(reply.reason) - _MOST_LINES_EACH
    if more <= 0:
        return reply
    rest = ngettext(
        "{count:,} more line would follow. Send this sample alone to get it.",
        "{count:,} more lines would follow. Send this sample alone to get them.",
        more,
    )
    return replace(reply, reason=(*reply.reason[:_MOST_LINES_EACH], rest))


def _summary_of_outputs(samples: int, attempts: Sequence[Attempt]) -> tuple[str, Tone]:
    failed = [attempt for attempt in attempts if not attempt.is_right]
    if any(attempt.grade is Grade.WRONG for attempt in failed):
        headline = _(
            "{count} samples, and your output is wrong in {failed}",
            count=samples,
            failed=len(failed),
        )
    elif failed:
        headline = _(
            "{count} samples, and your output has the wrong form in {failed}",
            count=samples,
            failed=len(failed),
        )
    elif len(attempts) < samples:
        headline = _(
            "{count} samples, and your output is right in each that I could check", count=samples
        )
    else:
        headline = _("{count} samples, and your output is right in all", count=samples)
    return headline, Tone.NO if failed else Tone.YES


def _summary(samples: Sequence[Solved | Refusal]) -> tuple[str, Tone]:
    agreements = [sample.agrees for sample in samples if isinstance(sample, Solved)]
    differing = agreements.count(False)
    compared = agreements.count(True) + differing
    if not compared:
        headline = _("{count} samples, none compared with an expected output", count=len(samples))
        return headline, Tone.NEUTRAL
    if compared == len(samples) and differing:
        headline = _(
            "{count} samples, {differing} not as expected", count=compared, differing=differing
        )
    elif compared == len(samples):
        headline = _("{count} samples, all as expected", count=compared)
    elif differing:
        headline = ngettext(
            "{count} sample compared, {differing} not as expected",
            "{count} samples compared, {differing} not as expected",
            compared,
            differing=differing,
        )
    else:
        headline = ngettext(
            "{count} sample compared, as expected",
            "{count} samples compared, all as expected",
            compared,
        )
    return headline, Tone.NO if differing else Tone.YES


def word(result: Result) -> Reply:
    match result:
        case Completion():
            return sets.completion(result)
        case Verdict():
            return sets.verdict(result)
        case Search():
            return sets.search(result, Reveal.ALL)
        case Solution():
            return flip.solution(result)
        case Check():
            return maumau.verdict(result)


def _agreement(solved: Solved) -> str:
    if solved.agrees:
        return _("✓ That agrees with the expected output.")
    return _("✗ That differs from the expected output, {expected}.", expected=_expected(solved))


def _outcome(solved: Solved, answer: str) -> str:
    """A tick or a cross is about the asker's own output, if the sample has one."""
    outcome = f"**{answer}**"
    if solved.agrees is False:
        outcome = _("{answer} ✗ expected {expected}", answer=outcome, expected=_expected(solved))
    if solved.attempt:
        return f"{outcome}\n{feedback(solved.attempt).judgement}"
    return f"{outcome} ✓" if solved.agrees else outcome


def _expected(solved: Solved) -> str:
    return escape(" ".join((solved.expected or "").split())[:_SHORT_READING])


def _rules(solved: Solved) -> str:
    result = solved.result
    if isinstance(result, Check) and result.position.rules != BASIC:
        return f"{title(result.position.rules)} · "
    return ""


def _short_reading(result: Result) -> str:
    match result:
        case Solution(row=row):
            fronts, backs = list(row.fronts), list(row.backs)
            reading = _("fronts {fronts}, backs {backs}", fronts=fronts, backs=backs)
        case Check(vocabulary=vocabulary):
            table = maumau.table_card(result)
            hand = maumau.cards(result.hand, vocabulary)
            reading = _("table {table}; hand {hand}", table=table, hand=hand)
        case _:
            names = enumerate(result.board.names)
            reading = "; ".join(f"{letter(place)}: {escape(say(name))}" for place, name in names)
    return reading if len(reading) <= _SHORT_READING else reading[:_SHORT_READING] + "…"
