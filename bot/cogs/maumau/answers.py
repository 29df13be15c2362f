"""Sending the answer about a hand, and the taps that settle what the asker left open."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.cogs.maumau import question_words, words
from bot.cogs.maumau.rule_buttons import we_play_buttons
from bot.cogs.maumau.rule_words import RULES_UNKNOWN
from bot.locales import _
from bot.ui import problems
from bot.ui.answers import BUTTONS_IN_A_ROW, ask, confirm_first, send_answer
from bot.ui.buttons import Button
from bot.ui.draft_forms import command_draft
from bot.ui.drafts import Draft
from bot.ui.payload import Rows
from bot.ui.questions import ask_about
from bot.ui.responder import Audience, Responder, send
from solvers.maumau.cards import PlayingCard
from solvers.maumau.questions import (
    TableQuestion,
    checks_by_missing_fact,
    depends_on_the_game,
    rules_in_force,
)
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Check, check
from solvers.reading import RuleQuestion

_MOST_CARD_BUTTONS = 20
"""With their rows and the question's texts, more might not fit into one message."""


class FactButton(Button, id="maumau:fact:{draft}:{choice}"):
    """Sets the wished suit or the penalty, in the message that said that it depends on them."""

    draft: str
    choice: int


async def answer_check(
    interaction: discord.Interaction,
    result: Check,
    doubts: Sequence[str],
    warnings: Sequence[str],
    table_question: TableQuestion | None = None,
) -> None:
    """With `doubts`, the asker first taps the table card, or confirms what was read."""
    if table_question and len(table_question.cards) <= _MOST_CARD_BUTTONS:
        await _ask_for_the_table_card(interaction, table_question, warnings)
    elif question := ask_about(words.cards_read(result), doubts):
        answer = partial(_send_after_a_tap, result=result, warnings=warnings)
        await confirm_first(interaction, problems.with_warnings(question, warnings), answer)
    else:
        reply, buttons = question_words.answer(result), _buttons(interaction, result)
        await send_answer(interaction, reply, None, buttons, warnings)


async def answer_rule_question(
    interaction: discord.Interaction, question: RuleQuestion, usual: Rules | None
) -> None:
    """`usual` are the asker's rules, or None if they could not be loaded."""
    rules = rules_in_force(question.rules, usual or BASIC)
    buttons = [we_play_buttons()] if usual and not rules else []
    reply = question_words.rule_answer(question, rules)
    await send_answer(interaction, reply, None, buttons, [] if usual else [RULES_UNKNOWN])


async def set_fact(interaction: discord.Interaction, button: FactButton) -> None:
    if draft := Responder.of(interaction).drafts.take(button.draft, interaction.user.id):
        await draft.answers[button.choice](interaction)
        return
    reply = problems.notice(
        _("That button is not yours, or it has expired"),
        _("It works for whoever asked, for an hour. To ask yourself, use `/maumau check`."),
    )
    await send(interaction, reply, audience=Audience.USER)


async def _ask_for_the_table_card(
    interaction: discord.Interaction, question: TableQuestion, warnings: Sequence[str]
) -> None:
    async def answer(tap: discord.Interaction, top: PlayingCard) -> None:
        turn, left_out = question.with_top(top)
        await _send_after_a_tap(tap, check(turn), [*warnings, *left_out])

    choices = [
        (words.cards([card], question.turn.vocabulary), partial(answer, top=card))
        for card in question.cards
    ]
    reply = problems.with_warnings(question_words.which_card(question), warnings)
    await ask(interaction, reply, choices, edited_as=_as_a_check(interaction, question))


def _as_a_check(interaction: discord.Interaction, question: TableQuestion) -> Draft:
    """The likeliest reading, as the options of /maumau check."""

    def written(cards: Sequence[PlayingCard]) -> str:
        if turn.is_in_codes:
            return " ".join(card.code for card in cards)
        return words.cards(cards, turn.vocabulary).replace(words.AS_TEXT, "")

    asked, (turn, _left_out) = question.turn, question.with_top(question.turn.top)
    options = {
        "table": written([turn.top]),
        "hand": written(turn.hand),
        "rules": turn.rules.name if turn.rules and not turn.rules.owner else None,
        "wish": asked.wish and asked.wish.name.lower(),
        "penalty": asked.penalty,
    }
    given = {name: value for name, value in options.items() if value}
    return command_draft(interaction, "maumau check", **given)


async def _send_after_a_tap(
    interaction: discord.Interaction, result: Check, warnings: Sequence[str] = ()
) -> None:
    reply = problems.with_warnings(question_words.answer(result, says_what_to_do=True), warnings)
    await send(interaction, reply, _buttons(interaction, result))


def _buttons(interaction: discord.Interaction, result: Check) -> Rows:
    """One tap saves a game, or gives the missing wish or penalty."""
    if depends_on_the_game(result):
        return [we_play_buttons()]
    responder, checks = Responder.of(interaction), checks_by_missing_fact(result)
    if not (checks and responder.draft):
        return []
    answers = [partial(_send_after_a_tap, result=each) for each in checks]
    draft = responder.drafts.add(responder.draft._replace(answers=answers))
    buttons = [
        FactButton(draft, number).labelled(question_words.fact(each))
        for number, each in enumerate(checks)
    ]
    return list(discord.utils.as_chunks(buttons, BUTTONS_IN_A_ROW))
