"""The Mau-Mau lesson. It starts with the judge's rules, and goes on to those of the real game."""

import random
from dataclasses import replace

from bot.cogs.learn.lessons.lesson import Lesson, Quiz
from bot.cogs.maumau import words as maumau
from bot.cogs.maumau.rule_words import effects
from bot.locales import _, say
from bot.render.pictures import HandPicture
from bot.ui.reply import Reply
from solvers.attempts import attempt
from solvers.judge_forms import Asked, judge_input, judge_output
from solvers.maumau import practice
from solvers.maumau.rules import BASIC
from solvers.maumau.solve import check
from solvers.messages import Message
from solvers.practice import JudgeCase

_RULE = Message("A card may be played if it has the table card's **rank** or its **suit**.")


def _opening() -> Reply:
    example = maumau.worked_example(BASIC)
    rule = _(
        "One card lies on the table. {rule} The answer is YES if any card of your hand may.",
        rule=_RULE,
    )
    return replace(example, headline=_("Mau-Mau: may I play?"), reason=(rule, *example.reason))


def _quiz(level: int, rng: random.Random) -> Quiz:
    turn, choices = practice.question(level, rng)
    result = check(turn)
    position, rules = result.position, result.position.rules
    special = turn.top.rank if turn.top.rank in rules.special else rules.wild
    if special is None:
        rule = say(_RULE)
    else:
        rule = _("The real game has special cards. {rule}", rule=effects(rules)[special])
    return Quiz(
        Reply(
            _("Which card may go on {table}?", table=maumau.situation(position)),
            (rule,),
            HandPicture(position, choices, raised=None),
        ),
        [maumau.cards([card]) for card in choices],
        [attempt(result, card) for card in choices],
        replace(maumau.verdict(result), reason=tuple(maumau.reasons(position, result.playable))),
        maumau.cards(result.playable),
    )


def _cases(rng: random.Random) -> list[JudgeCase[Asked]]:
    return [JudgeCase(purpose, check(turn)) for purpose, turn in practice.cases(rng)]


def _sample(_place: int, case: JudgeCase[Asked]) -> str:
    purpose, result = case
    return f"Input\n{judge_input(result)}\nOutput\n{judge_output(result)}\nNote\n{purpose}"


LESSON = Lesson(
    name="Mau-Mau",
    opening=_opening,
    quiz=_quiz,
    steps=(
        Message(
            "You need not choose a card. What would be enough to be sure of a YES? And how many "
            "cards must you have seen to be sure of a NO?"
        ),
        Message(
            "One fitting card is enough, and either its rank or its suit will do. Compare each "
            "card with the table card only, never with the rest of the hand."
        ),
        Message(
            "A card is two characters, the rank and then the suit. Go through the hand, and answer "
            "YES as soon as a card has the table card's first character or its second. Answer NO "
            "only after the last card. That takes O(n) time for n cards, and O(1) space."
        ),
    ),
    judge="Codeforces 1097A",
    cases=_cases,
    sample=_sample,
    call=None,
    what_next=Message(
        "You can now play the computer in this channel. `/maumau check` answers for any "
        "hand, and `/maumau rules` saves the rules of your own table."
    ),
)
