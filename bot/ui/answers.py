"""Sending a puzzle's answer. One that rests on a guess is a private question until confirmed."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot.locales import _
from bot.ui import problems
from bot.ui.buttons import Button
from bot.ui.draft_forms import audience_of_answer, edit_buttons
from bot.ui.drafts import Answer, Draft
from bot.ui.payload import Rows
from bot.ui.reply import Reply
from bot.ui.responder import Audience, Responder, send

BUTTONS_IN_A_ROW = 4
"""Five wrap on a phone."""


class AnswerButton(Button, id="draft:answer:{draft}:{is_private}:{choice}"):
    draft: str
    is_private: bool
    choice: int

    def audience_for(self, interaction: discord.Interaction) -> Audience:
        return audience_of_answer(interaction, is_private=self.is_private)


async def send_answer(
    interaction: discord.Interaction,
    reply: Reply,
    question: Reply | None,
    buttons: Rows = (),
    warnings: Sequence[str] = (),
    audience: Audience | None = None,
) -> None:
    """`warnings` are about what no tap could settle. They keep an unconfirmed answer private."""
    reply = problems.with_warnings(reply, warnings)
    if question:
        answer = partial(send, reply=reply, buttons=buttons, audience=audience)
        await confirm_first(interaction, problems.with_warnings(question, warnings), answer)
    elif warnings:
        await send_with_edit(interaction, reply, buttons)
    else:
        await send(interaction, reply, buttons, audience)


async def send_with_edit(
    interaction: discord.Interaction, reply: Reply, buttons: Rows = ()
) -> None:
    """Send a private reply that hands back what the user typed, with the button Edit."""
    draft = Responder.of(interaction).draft
    reply = problems.with_typed(reply, draft.typed if draft else {})
    await send(interaction, reply, [*buttons, edit_buttons(interaction)], Audience.USER)


async def confirm_first(
    interaction: discord.Interaction, question: Reply | None, answer: Answer
) -> None:
    """Answer at once if there is no question, and otherwise when the user taps That's right."""
    if question:
        await ask(interaction, question, [(_("That's right"), answer)])
    else:
        await answer(interaction)


async def ask(
    interaction: discord.Interaction,
    question: Reply,
    choices: Sequence[tuple[str, Answer]],
    edited_as: Draft | None = None,
) -> None:
    """Ask in private about what the user typed. Each choice is a label and what its tap does.

    Edit opens the form of `edited_as`, or else that of what was typed.
    """
    responder = Responder.of(interaction)
    assert responder.draft is not None  # only typed text has doubts
    question = problems.with_typed(question, responder.draft.typed)
    draft = (edited_as or responder.draft)._replace(answers=[answer for _label, answer in choices])
    draft_id = responder.drafts.add(draft)
    buttons = [
        AnswerButton(draft_id, draft.is_private, number).labelled(label, ButtonStyle.success)
        for number, (label, _answer) in enumerate(choices)
    ]
    buttons += edit_buttons(interaction, draft_id)
    rows = list(discord.utils.as_chunks(buttons, BUTTONS_IN_A_ROW))
    await send(interaction, question, rows, Audience.USER)


async def choose(interaction: discord.Interaction, button: AnswerButton) -> None:
    responder = Responder.of(interaction)
    draft = responder.draft = responder.drafts.take(button.draft, interaction.user.id)
    if draft is None:
        await send(interaction, problems.draft_expired(), audience=Audience.USER)
    else:
        await draft.answers[button.choice](interaction)
