"""The words of "Find my bug"."""

from collections.abc import Sequence

from bot.cogs.feedback import Feedback, conclusion
from bot.cogs.learn.lessons import LESSONS
from bot.cogs.solve.words import word
from bot.locales import _, ngettext, say
from bot.ui.reply import Reply, Tone, escape
from solvers.attempts import Attempt, Grade
from solvers.bugs import likely_causes, telling_inputs
from solvers.errors import UnreadableError
from solvers.judge_forms import Asked, PuzzleName, judge_input, judge_output
from solvers.messages import Message

OUTPUTS = "outputs"
"""The name of the form's field, under which a message also keeps what was typed."""
FORM_TITLE = Message("Find my bug")
FIELD_LABEL = Message("Your program's outputs")
FIELD_HINT = Message("One a line, in the order of the inputs, just as your program gives them.")


def which_problem() -> Reply:
    problems = [f"- **{say(lesson.name)}:** {say(lesson.judge)}" for lesson in LESSONS.values()]
    return Reply(_("Which problem is your solution for?"), tuple(problems))


def inputs(puzzle: PuzzleName) -> Reply:
    results = telling_inputs(puzzle)
    headline = ngettext(
        "Find my bug: {count} input to try", "Find my bug: {count} inputs to try", len(results)
    )
    task = _(
        "Run your solution to {problem} on each of them, then tap **Enter outputs**. Every usual "
        "mistake gives its own pattern of outputs.",
        problem=LESSONS[puzzle].judge,
    )
    blocks = [f"**{number}.**\n{_block(each)}" for number, each in enumerate(results, start=1)]
    return Reply(headline, (task, *blocks))


def miscounted(error: UnreadableError, text: str) -> Reply:
    advice = _(
        "Put each output on one line, and leave out anything else that your program prints. "
        "Where it crashed or printed nothing, write “error”."
    )
    return Reply(
        _("I couldn't match those outputs to the inputs"),
        (escape(say(error.message)), advice),
        tone=Tone.PROBLEM,
        typed=((OUTPUTS, text),),
    )


def all_right(attempts: Sequence[Attempt]) -> Reply:
    headline = ngettext("{count} output is right", "All {count} outputs are right", len(attempts))
    advice = _(
        "Your solution makes none of the usual mistakes. If the judge still rejects it, try the "
        "**Test cases**: they include the largest inputs that the judge allows."
    )
    return Reply(headline, (advice,), tone=Tone.YES)


def diagnosis(attempts: Sequence[Attempt]) -> Reply:
    """It shows the first wrong answer, or if only the form is at fault, the first such output."""
    wrong = _numbers_graded(attempts, Grade.WRONG)
    misspelt = _numbers_graded(attempts, Grade.WRONG_FORM)
    number = wrong[0] if wrong else misspelt[0]
    shown = attempts[number - 1]
    lines = [_block(shown.result), Feedback(shown).judgement]
    if wrong:
        lines.append(_("The right output is `{output}`.", output=judge_output(shown.result)))
        lines += word(shown.result).reason
    lines += ["", conclusion(likely_causes(attempts))]
    if wrong and misspelt:
        lines += ["", _("Input {number} fails too, for another reason.", number=misspelt[0])]
        lines.append(Feedback(attempts[misspelt[0] - 1]).judgement)
    footer = ngettext(
        "It passes {passed} of {count} input.",
        "It passes {passed} of the {count} inputs.",
        len(attempts),
        passed=len(_numbers_graded(attempts, Grade.RIGHT)),
    )
    headline = _("Your solution fails input {number}", number=number)
    return Reply(headline, tuple(lines), footer=(footer,), tone=Tone.NO)


def _numbers_graded(attempts: Sequence[Attempt], grade: Grade) -> list[int]:
    return [number for number, each in enumerate(attempts, start=1) if each.grade is grade]


def _block(result: Asked) -> str:
    return f"```\n{judge_input(result)}\n```"
