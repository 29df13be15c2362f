"""Sending a puzzle's answer. One that rests on a guess is a private question until confirmed."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.locales import _
from bot.ui import problems, questions
from bot.ui.buttons import Button
from bot.ui.interactions import clicked_message
from bot.ui.invocation import Invocation, edit_button
from bot.ui.payload import Rows, typed_in
from bot.ui.reply import Reply
from bot.ui.responder import Audience, Responder, send
from solvers.errors import MoveError


class ConfirmButton(Button, id="sure:{command}:{options}"):
    """Runs the command again on the text that its message shows, and this time answers it."""

    command: str
    options: str


async def send_answer(
    interaction: discord.Interaction,
    reply: Reply,
    question: Reply | None,
    buttons: Rows = (),
    warnings: Sequence[str] = (),
) -> None:
    """`warnings` are about what no tap could settle. They keep an answer private."""
    is_confirmed = "is_confirmed" in interaction.extras
    if not (is_confirmed or question or warnings):
        await send(interaction, reply, buttons)
        return
    invocation, responder = Invocation.of(interaction), Responder.of(interaction)
    assert invocation is not None  # only typed text has doubts
    edit = [button for row in edit_button(invocation) for button in row]
    if is_confirmed:
        if not invocation.is_private:
            # Through the token and not the channel, so that a board knows whose it is.
            await send(interaction, questions.confirmed())
            responder.audience = Audience.CHANNEL
        await send(
            interaction, problems.warned(reply, warnings, {}) if warnings else reply, buttons
        )
    elif question:
        responder.audience = Audience.USER
        confirm = ConfirmButton(invocation.command, invocation.options)
        row = [confirm.labelled(_("That's right"), ButtonStyle.success), *edit]
        await send(interaction, problems.warned(question, warnings, invocation.typed), [row])
    else:
        responder.audience = Audience.USER
        await send(
            interaction, problems.warned(reply, warnings, invocation.typed), [*buttons, edit]
        )


async def confirm(interaction: discord.Interaction, button: ConfirmButton) -> None:
    typed = await typed_in(clicked_message(interaction), interaction.client)
    if not typed:  # it was too long for the message, in a server that allows no files
        raise MoveError(_("I no longer have your text. Send it to me in a direct message."))
    interaction.extras["is_confirmed"] = True
    await Invocation(button.command, typed, button.options).run(interaction)
