"""The SET lesson."""

import random
from dataclasses import replace

from bot.cogs.learn.lessons.lesson import Lesson, Quiz
from bot.cogs.sets import rule_words as set_rules
from bot.cogs.sets import words as sets
from bot.locales import _, pgettext
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply
from solvers.attempts import attempt
from solvers.judge_forms import Asked, judge_input, judge_output
from solvers.messages import Message
from solvers.practice import JudgeCase
from solvers.sets import practice
from solvers.sets.board import Board, letter
from solvers.sets.names import name
from solvers.sets.solve import complete

_CALL = """\
first, second = (re.findall("[A-Z]+", input()) for line in range(2))
card = solution["Matching"]().findMatch(first, second)
print('{"' + '", "'.join(card) + '"}')
"""


def _opening() -> Reply:
    lines, picture = set_rules.worked_example()
    rule = _(
        "{rule} So for any two cards, exactly one card completes the set.",
        rule=set_rules.WHAT_A_SET_IS,
    )
    return Reply(_("SET: which card completes the set?"), (rule, *lines), picture)


def _quiz(level: int, rng: random.Random) -> Quiz:
    pair, choices = practice.question(level, rng)
    result = complete(Board(pair))
    captions = (pgettext("picture", "These two"), pgettext("picture", "and one of these"))
    picture = SetPicture(choices, links=(*pair, None), captions=captions)
    place_of_the_answer = len(picture.links) + choices.index(result.answer)
    solved = replace(picture, framed=frozenset({place_of_the_answer}))
    hint = _("Go through the number, the colour, the shading and the shape, one at a time.")
    return Quiz(
        Reply(_("Which card makes a set with X and Y?"), (hint,), picture),
        [letter(place) for place in range(len(choices))],
        [attempt(result, card) for card in choices],
        replace(sets.completion(result), picture=solved),
        name(result.answer),
    )


def _cases(rng: random.Random) -> list[JudgeCase[Asked]]:
    return [JudgeCase(purpose, complete(Board(pair))) for purpose, pair in practice.cases(rng)]


def _sample(place: int, case: JudgeCase[Asked]) -> str:
    purpose, result = case
    return f"{place})\n{judge_input(result)}\nReturns: {judge_output(result)}\nNote: {purpose}"


LESSON = Lesson(
    name="SET",
    opening=_opening,
    quiz=_quiz,
    steps=(
        Message(
            "Forget three of the features, and think only of colour. If two cards are red, what "
            "may the third be? And if one is red and the other green?"
        ),
        Message(
            "No feature depends on another, and each leaves no choice. Where the two cards agree, "
            "the third has their value. Where they differ, it has the value that is left."
        ),
        Message(
            "Number each feature's values 0, 1 and 2. All the same and all different are exactly "
            "the triples whose sum is a multiple of 3, so the third value is `(6 - a - b) % 3`. "
            "Four such sums take O(1) time and space. To find all sets among n cards, complete "
            "each pair and look the card up in a hash set: O(n²) time and O(n) space."
        ),
    ),
    judge=Message("TopCoder's Matching"),
    cases=_cases,
    sample=_sample,
    call=_CALL,
    what_next=Message(
        "A junior race deals nine solid cards in this channel, and you can play it alone. "
        "`/set third` completes any two cards, and `/set find` looks at a photo of your table."
    ),
)
