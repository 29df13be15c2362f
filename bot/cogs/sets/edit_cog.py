"""Edit board under a SET board, and the way back to that board after a typo."""

import logging
from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from cachetools import TTLCache
from discord import ButtonStyle, ui
from discord.ext import commands

from bot.client import Kibitz
from bot.clock import Clock
from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import edits as set_edits
from bot.cogs.sets import words as sets
from bot.cogs.sets.boards import EditBoardButton, ShownBoard
from bot.hosting.workers import Workers
from bot.ui import problems, questions
from bot.ui.buttons import Button, handles
from bot.ui.delivery import DELIVERY_ERRORS, edit_with
from bot.ui.forms import Field, Form, submitted_values
from bot.ui.interactions import button_labels, clicked_message, is_own_message, own_channel
from bot.ui.invocation import Invocation
from bot.ui.payload import Payload, Rows, typed_in
from bot.ui.reply import Reply, Tone
from bot.ui.responder import TOKEN_LIFE, Audience, Responder, Sent, send
from solvers.errors import PuzzleError
from solvers.sets import solve
from solvers.sets.board import Board, CodeBoard

log = logging.getLogger(__name__)

_MOST_TOKENS = 1000
_LONGEST_ID = 100


class BoardForm(Form, id="set:{under}-form:{unique}"):
    under: Literal["edit", "retry"]
    """Whether it was opened under the board itself, or under an edit of it that failed."""


class RetryButton(Button, id="set:retry:{message}:{private}:{board}", opens_form=True):
    """Under an edit that failed. It names the board that was meant."""

    message: int
    """Or 0 for an onlooker, whose edit makes a board of their own."""
    private: bool
    board: str


class ConfirmEditButton(Button, id="set:sure"):
    """Beside a `RetryButton`, under an edit that was read with doubts."""


class BoardEdits(commands.Cog):
    def __init__(self, workers: Workers, clock: Clock) -> None:
        self._workers = workers
        self._awaiting_retry: TTLCache[int, Sent] = TTLCache(_MOST_TOKENS, TOKEN_LIFE, clock)

    @handles(EditBoardButton)
    async def open(self, interaction: discord.Interaction, button: EditBoardButton) -> None:
        shown = await set_boards.unpack(button.board, interaction)
        await _open_form(interaction, BoardForm("edit"), set_edits.as_lines(shown))

    @handles(RetryButton)
    async def reopen(self, interaction: discord.Interaction, _: RetryButton) -> None:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        await _open_form(interaction, BoardForm("retry"), typed["cards"])

    @handles(BoardForm)
    async def submit(self, interaction: discord.Interaction, form: BoardForm) -> None:
        text = submitted_values(interaction)["cards"]
        if form.under == "edit":
            await self._edit(interaction, text)
        else:
            await self._try_again(interaction, text)

    async def _edit(self, interaction: discord.Interaction, text: str) -> None:
        responder, message = Responder.of(interaction), clicked_message(interaction)
        button = next(filter(None, map(EditBoardButton.from_id, button_labels(message))))
        old = await set_boards.unpack(button.board, interaction)
        is_own = is_own_message(interaction)
        outcome = await self._outcome(interaction, old, text)
        if isinstance(outcome, Payload):
            await responder.send(outcome, Audience.IN_PLACE if is_own else Audience.CHANNEL)
            return
        if is_own:
            await responder.defer()  # in place, which lets this token change the board later
            self._awaiting_retry[message.id] = responder.original
        retry = _retry_button(message.id if is_own else 0, message.flags.ephemeral, old)
        responder.audience = Audience.USER
        await send(interaction, outcome, _buttons_under(outcome, retry))

    @handles(ConfirmEditButton)
    async def confirm(self, interaction: discord.Interaction, _: ConfirmEditButton) -> None:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        await self._try_again(interaction, typed["cards"], is_confirmed=True)

    async def _try_again(
        self, interaction: discord.Interaction, text: str, *, is_confirmed: bool = False
    ) -> None:
        """This comes from the private error or question, so the board is another message."""
        ids = button_labels(clicked_message(interaction))
        retry = next(filter(None, map(RetryButton.from_id, ids)))
        responder, old = (
            Responder.of(interaction),
            await set_boards.unpack(retry.board, interaction),
        )
        outcome = await self._outcome(interaction, old, text, is_confirmed=is_confirmed)
        if isinstance(outcome, Reply):
            await send(interaction, outcome, _buttons_under(outcome, retry))
        elif await self._replace_board(interaction, retry, outcome):
            await send(interaction, sets.BOARD_UPDATED)
        elif retry.private:
            await responder.send(outcome)
        else:
            await send(interaction, sets.BOARD_POSTED)
            await responder.send(outcome, Audience.CHANNEL)

    async def _outcome(
        self,
        interaction: discord.Interaction,
        old: ShownBoard,
        text: str,
        *,
        is_confirmed: bool = False,
    ) -> Payload | Reply:
        """The board that the form gives, or else what the user has to look at first."""
        typed, user = {"cards": text}, interaction.user.id
        Invocation("set find", typed).keep(interaction)  # so that no other failure loses the text
        try:
            shown, doubts = await set_edits.edited(old, text, self._workers, user)
        except PuzzleError as error:
            return problems.bad_input(error, typed)
        result = solve.search(shown.board)
        if not is_confirmed and (
            question := questions.ask_about(sets.cards_read(shown.board), doubts)
        ):
            return problems.warned(question, (), typed)
        reply, buttons = set_boards.word(shown, result, sets.Reveal.COUNT)
        return await Responder.of(interaction).composer.for_user(user, reply, buttons)

    async def _replace_board(
        self, interaction: discord.Interaction, retry: RetryButton, board: Payload
    ) -> bool:
        """Through the token of the edit that failed, or once that is gone, through the channel."""
        channel_id = own_channel(interaction)
        try:
            if sent := self._awaiting_retry.pop(retry.message, None):
                await sent.edit(board)
            elif retry.message and channel_id and not retry.private:
                channel = interaction.client.get_partial_messageable(channel_id)
                edit = channel.get_partial_message(retry.message).edit
                await edit_with(
                    partial(edit, allowed_mentions=discord.AllowedMentions.none()), board
                )
            else:
                return False
        except DELIVERY_ERRORS as error:
            log.info("An edited board is posted afresh: %s", error)
            return False
        return True


async def _open_form(interaction: discord.Interaction, form: BoardForm, text: str) -> None:
    field: Field = ui.Label(
        text="Cards",
        description="Delete the cards that left and add the new ones. The rest stay in place.",
        component=ui.TextInput(
            custom_id="cards",
            style=discord.TextStyle.long,
            default=text,
            max_length=problems.MAX_TYPED,
        ),
    )
    await form.open(interaction, "Edit board", [field])


def _buttons_under(outcome: Reply, retry: RetryButton) -> Rows:
    edit = retry.labelled("Edit", ButtonStyle.primary)
    if outcome.tone is Tone.PROBLEM:
        return [[edit]]
    return [[ConfirmEditButton().labelled("That's right", ButtonStyle.success), edit]]


def _retry_button(message_id: int, is_private: bool, old: ShownBoard) -> RetryButton:
    """Codes, or most of a deck, do not fit in its id. Those then follow their lines' order."""
    retry = RetryButton(message_id, is_private, set_boards.pack(old))
    if isinstance(old.board, CodeBoard) or len(retry.custom_id) > _LONGEST_ID:
        return replace(retry, board=set_boards.pack(ShownBoard(Board(()))))
    return retry


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(BoardEdits(bot.workers, bot.stopwatch))
