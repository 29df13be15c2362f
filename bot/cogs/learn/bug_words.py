"""The words of "Find my bug"."""

from collections.abc import Sequence

from bot.cogs.feedback import Feedback, conclusion
from bot.cogs.learn import harnesses
from bot.cogs.learn.harnesses import HARNESSES, SHELLS, Language
from bot.cogs.learn.lessons import LESSONS
from bot.cogs.maumau import words as maumau
from bot.cogs.solve.words import word
from bot.locales import _, ngettext, say
from bot.ui.reply import Reply, Tone, escape
from solvers import bugs, outputs
from solvers.attempts import Attempt, Grade
from solvers.errors import UnreadableError
from solvers.judge_forms import Asked, PuzzleName, judge_input, judge_output
from solvers.maumau.solve import Check
from solvers.messages import Message
from solvers.practice import INPUTS_BY_HAND

FORM_TITLE = Message("Find my bug")
FIELD_LABEL = Message("Your program's outputs")
FIELD_HINT = Message(
    "Paste all that the run printed, or give one output a line, in the inputs' order."
)


def which_problem() -> Reply:
    problems = [f"- **{say(lesson.name)}:** {say(lesson.judge)}" for lesson in LESSONS.values()]
    return Reply(_("Which problem is your solution for?"), tuple(problems))


def inputs(puzzle: PuzzleName) -> Reply:
    in_one_run = _(
        "To test your solution to {problem} in one run, tap a button below for code that runs it "
        "on {count} inputs.",
        problem=LESSONS[puzzle].judge,
        count=len(outputs.inputs(puzzle)),
    )
    by_hand = _("Or run it yourself on each of these, and then tap **Enter outputs**.")
    shown = enumerate(outputs.inputs(puzzle)[:INPUTS_BY_HAND], start=1)
    blocks = [f"**{number}.**\n{_block(each)}" for number, each in shown]
    return Reply(say(FORM_TITLE), (in_one_run, by_hand, *blocks))


def harness(puzzle: PuzzleName, language: Language) -> Reply:
    label, file, command, _template = HARNESSES[language]
    if language in SHELLS:
        prepare = _(
            "Save this as `{file}` beside your solution, which may be in any language. Put the "
            "command that runs your solution in the second line.",
            file=file,
        )
    else:
        prepare = _(
            "Save this as `{file}`, and put your solution in place of the comment that asks for "
            "it, just as you would submit it.",
            file=file,
        )
    run = _(
        "Run `{command}`. Then tap **Enter outputs**, and paste all that it printed.",
        command=command,
    )
    code = f"```{language}\n{harnesses.source(puzzle, language)}```"
    return Reply(_("Find my bug with {language}", language=label), (prepare, code, run))


def unmatched(error: UnreadableError) -> Reply:
    in_one_run = _(
        "If you ran my code, paste all that it printed, from `<case 1>` to the end. If it printed "
        "no `<case 1>`, your solution did not start, and the error message says why."
    )
    by_hand = _(
        "If you ran the inputs yourself, put each output on one line, or start each with its "
        "number, as in `Case 1:`. Where your program crashed or printed nothing, write “error”."
    )
    return Reply(
        _("I couldn't match those outputs to the inputs"),
        (escape(say(error.message)), "", in_one_run, "", by_hand),
        tone=Tone.PROBLEM,
    )


def all_right(attempts: Sequence[Attempt]) -> Reply:
    headline = ngettext("{count} output is right", "All {count} outputs are right", len(attempts))
    advice = _(
        "They show none of the usual mistakes. If the judge still rejects your solution, try the "
        "**Test cases**: they include the largest inputs that the judge allows."
    )
    return Reply(headline, (advice,), tone=Tone.YES)


def diagnosis(attempts: Sequence[Attempt]) -> Reply:
    """First what the outputs show, then what may cause it, and then one failure worked through."""
    headline = ngettext(
        "Your solution fails {failed} of {count} input",
        "Your solution fails {failed} of the {count} inputs",
        len(attempts),
        failed=sum(not each.is_right for each in attempts),
    )
    seen = bugs.observation(attempts)
    lines = [escape(say(seen))] if seen else []
    if not seen or bugs.suspects(attempts):
        lines.append(_cause(attempts))

    failure = bugs.shortest_failure(attempts)
    number = attempts.index(failure) + 1
    lines += ["", _("Input {number} is the shortest that shows it:", number=number)]
    lines += [_block(failure.result), Feedback(failure).judgement]
    if failure.grade is Grade.WRONG_FORM:
        return Reply(headline, tuple(lines), tone=Tone.NO)
    solution = word(failure.result)
    lines += [_("The right output is `{output}`.", output=judge_output(failure.result))]
    if isinstance(failure.result, Check):  # without a word on other rules than the judge's
        lines += maumau.reasons(failure.result.position, failure.result.hand)
    else:
        lines += solution.reason
    lines += _wrong_form_too(attempts)
    return Reply(headline, tuple(lines), solution.picture, tone=Tone.NO)


def _cause(attempts: Sequence[Attempt]) -> str:
    """Where every output is the same, that has been said, and only the usual reasons are left."""
    match bugs.suspects(attempts):
        case [mistake] if not bugs.likely_cause(attempts):
            return say(mistake.advice)
    return conclusion(attempts)


def _wrong_form_too(attempts: Sequence[Attempt]) -> list[str]:
    rejected = [each for each in attempts if each.grade is Grade.WRONG_FORM]
    if not rejected:
        return []
    number = attempts.index(rejected[0]) + 1
    return [
        "",
        _("Input {number} fails too, for another reason.", number=number),
        Feedback(rejected[0]).judgement,
        say(bugs.mistake_in_form(rejected).advice),
    ]


def _block(result: Asked) -> str:
    return f"```\n{judge_input(result)}\n```"
