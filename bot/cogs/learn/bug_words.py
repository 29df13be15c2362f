"""The words of "Find my bug"."""

from collections.abc import Sequence

from bot.cogs.feedback import Feedback, conclusion
from bot.cogs.learn.lessons import LESSONS
from bot.cogs.solve.words import word
from bot.ui.reply import Reply, Tone, escape
from solvers.attempts import Attempt, Grade
from solvers.bugs import likely_causes, telling_inputs
from solvers.errors import UnreadableError
from solvers.judge_forms import Asked, PuzzleName, judge_input, judge_output

OUTPUTS = "outputs"
"""The name of the form's field, under which a message also keeps what was typed."""
FORM_TITLE = "Find my bug"
FIELD_LABEL = "Your program's outputs"
FIELD_HINT = "One a line, in the order of the inputs, just as your program gives them."

WHICH_PROBLEM = Reply(
    "Which problem is your solution for?",
    tuple(f"- **{lesson.name}:** {lesson.judge}" for lesson in LESSONS.values()),
)


def inputs(puzzle: PuzzleName) -> Reply:
    results = telling_inputs(puzzle)
    task = (
        f"Run your solution to {LESSONS[puzzle].judge} on each of them, then tap **Enter "
        "outputs**. Every usual mistake gives its own pattern of outputs."
    )
    blocks = [f"**{number}.**\n{_block(each)}" for number, each in enumerate(results, start=1)]
    return Reply(f"Find my bug: {len(results)} inputs to try", (task, *blocks))


def miscounted(error: UnreadableError, text: str) -> Reply:
    advice = (
        "Put each output on one line, and leave out anything else that your program prints. "
        "Where it crashed or printed nothing, write “error”."
    )
    return Reply(
        "I couldn't match those outputs to the inputs",
        (escape(str(error)), advice),
        tone=Tone.PROBLEM,
        typed=((OUTPUTS, text),),
    )


def all_right(attempts: Sequence[Attempt]) -> Reply:
    advice = (
        "Your solution makes none of the usual mistakes. If the judge still rejects it, try the "
        "**Test cases**: they include the largest inputs that the judge allows."
    )
    return Reply(f"All {len(attempts)} outputs are right", (advice,), tone=Tone.YES)


def diagnosis(attempts: Sequence[Attempt]) -> Reply:
    """It shows the first wrong answer, or if only the form is at fault, the first such output."""
    wrong = _numbers_graded(attempts, Grade.WRONG)
    misspelt = _numbers_graded(attempts, Grade.WRONG_FORM)
    number = wrong[0] if wrong else misspelt[0]
    shown = attempts[number - 1]
    lines = [_block(shown.result), Feedback(shown).judgement]
    if wrong:
        lines.append(f"The right output is `{judge_output(shown.result)}`.")
        lines += word(shown.result).reason
    lines += ["", conclusion(likely_causes(attempts))]
    if wrong and misspelt:
        lines += ["", f"Input {misspelt[0]} fails too, for another reason."]
        lines.append(Feedback(attempts[misspelt[0] - 1]).judgement)
    passed = _numbers_graded(attempts, Grade.RIGHT)
    footer = f"It passes {len(passed)} of the {len(attempts)} inputs."
    return Reply(
        f"Your solution fails input {number}", tuple(lines), footer=(footer,), tone=Tone.NO
    )


def _numbers_graded(attempts: Sequence[Attempt], grade: Grade) -> list[int]:
    return [number for number, each in enumerate(attempts, start=1) if each.grade is grade]


def _block(result: Asked) -> str:
    return f"```\n{judge_input(result)}\n```"
