"""The buttons that change a SET board: That's right, New photo, and Edit board with its typos."""

import logging
from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from cachetools import TTLCache
from discord import ButtonStyle, ui
from discord.ext import commands

from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import claims as set_claims
from bot.cogs.sets import edits as set_edits
from bot.cogs.sets import words as sets
from bot.cogs.sets.boards import ConfirmPhotoButton, EditBoardButton, NewPhotoButton, ShownBoard
from bot.cogs.sets.posted import PostedBoard, PostedBoards
from bot.cogs.sets.words import Reveal
from bot.locales import _, say
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.ui import problems, questions
from bot.ui.buttons import Button, handles
from bot.ui.delivery import DELIVERY_ERRORS, edit_with
from bot.ui.forms import Field, Form, submitted_file, submitted_values
from bot.ui.interactions import clicked_message, is_own_message, own_channel
from bot.ui.invocation import Invocation
from bot.ui.options import LABELS
from bot.ui.payload import Payload, Rows, typed_in
from bot.ui.reply import Reply, Tone
from bot.ui.responder import TOKEN_LIFE, Audience, Responder, Sent, send
from bot.uploads.attachments import Attachments
from solvers.errors import PuzzleError
from solvers.sets.board import Board, CodeBoard

log = logging.getLogger(__name__)

_MOST_TOKENS = 1000
_LONGEST_ID = 100
_FINGERPRINT = "~"


class PhotoForm(Form, id="set:photo-form:{unique}", audience=Audience.CHANNEL):
    pass


class BoardForm(Form, id="set:{under}-form:{unique}"):
    under: Literal["edit", "retry"]
    """Whether it was opened under the board itself, or under an edit of it that failed."""


class RetryButton(Button, id="set:retry:{message}:{private}:{board}", opens_form=True):
    """Under an edit that failed. It names the board that was meant."""

    message: int
    private: bool
    board: str
    """Packed, or only its fingerprint where that does not fit: codes, or most of a deck."""

    @classmethod
    def of(cls, message_id: int, is_private: bool, shown: ShownBoard) -> "RetryButton":
        retry = cls(message_id, is_private, set_boards.pack(shown))
        if isinstance(shown.board, CodeBoard) or len(retry.custom_id) > _LONGEST_ID:
            return replace(retry, board=f"{_FINGERPRINT}{shown.fingerprint}")
        return retry

    def is_for(self, shown: ShownBoard) -> bool:
        return self == RetryButton.of(self.message, self.private, shown)


class ConfirmEditButton(Button, id="set:sure"):
    """Beside a `RetryButton`, under an edit that was read with doubts."""


class BoardEdits(commands.Cog):
    def __init__(
        self, posted: PostedBoards, attachments: Attachments, workers: Workers, clock: Clock
    ) -> None:
        self._posted = posted
        self._attachments = attachments
        self._workers = workers
        self._awaiting_retry: TTLCache[int, Sent] = TTLCache(_MOST_TOKENS, TOKEN_LIFE, clock)

    @handles(ConfirmPhotoButton)
    async def confirm_photo(
        self, interaction: discord.Interaction, button: ConfirmPhotoButton
    ) -> None:
        shown = await set_boards.unpack(button.board, interaction)
        await self._change_board(interaction, shown.confirmed(), button.reveal)

    @handles(NewPhotoButton)
    async def ask_for_photo(self, interaction: discord.Interaction, button: NewPhotoButton) -> None:
        field: Field = ui.Label(
            text=_("The table, or three cards to check"),
            description=_("Shoot from above, with every card whole in the frame."),
            component=ui.FileUpload(custom_id="photo"),
        )
        await PhotoForm().open(interaction, _("New photo"), [field])

    @handles(PhotoForm)
    async def take_photo(self, interaction: discord.Interaction, form: PhotoForm) -> None:
        """As a new message, since claims and talk may have pushed the last board out of sight."""
        message, responder = clicked_message(interaction), Responder.of(interaction)
        if message.flags.ephemeral:
            responder.audience = Audience.USER
        old = await set_boards.board_in(message, interaction.client)
        sighting = await self._attachments.read_photo(interaction, submitted_file(interaction))
        shown = ShownBoard.of_photo(sighting, is_for_claims=old.is_for_claims)
        payload = await _compose(interaction, shown)
        if payload is None:
            return
        sent = await responder.send(payload)
        if shown.size > 3:  # fewer are someone's claim, and the table is as it was
            self._note_new_message(message.id, sent, shown)

    @handles(EditBoardButton)
    async def open(self, interaction: discord.Interaction, button: EditBoardButton) -> None:
        shown = await set_boards.unpack(button.board, interaction)
        await _open_form(interaction, BoardForm("edit"), set_edits.as_lines(shown))

    @handles(RetryButton)
    async def reopen(self, interaction: discord.Interaction, retry: RetryButton) -> None:
        """A form cannot wait for the channel, so the submission looks at the board again."""
        typed = await typed_in(clicked_message(interaction), interaction.client)
        latest = self._posted.remembered(retry.message)
        if latest and not retry.is_for(latest.shown):
            await send(interaction, sets.edit_is_out_of_date(typed["cards"]))
        else:
            await _open_form(interaction, BoardForm("retry"), typed["cards"])

    @handles(BoardForm)
    async def submit(self, interaction: discord.Interaction, form: BoardForm) -> None:
        text = submitted_values(interaction)["cards"]
        if form.under == "edit":
            await self._edit(interaction, text)
        else:
            await self._try_again(interaction, text)

    @handles(ConfirmEditButton)
    async def confirm_edit(
        self, interaction: discord.Interaction, button: ConfirmEditButton
    ) -> None:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        await self._try_again(interaction, typed["cards"], is_confirmed=True)

    async def _edit(self, interaction: discord.Interaction, text: str) -> None:
        responder, message = Responder.of(interaction), clicked_message(interaction)
        old = await set_boards.board_in(message, interaction.client)
        outcome = await self._read(interaction, old, text)
        if isinstance(outcome, ShownBoard):
            await self._change_board(interaction, outcome)
            return
        self._posted.note(message, old)
        if is_own_message(interaction):
            await responder.defer()  # in place, which lets this token change the board later
            self._awaiting_retry[message.id] = responder.original
        retry = RetryButton.of(message.id, message.flags.ephemeral, old)
        responder.audience = Audience.USER
        await send(interaction, outcome, _buttons_under(outcome, retry))

    async def _change_board(
        self, interaction: discord.Interaction, shown: ShownBoard, reveal: Reveal = Reveal.COUNT
    ) -> None:
        """In place for its asker. An onlooker gets a board of their own."""
        responder, message = Responder.of(interaction), clicked_message(interaction)
        payload = await _compose(interaction, shown, reveal)
        if payload is None:
            return
        if is_own_message(interaction):
            await responder.send(payload, Audience.IN_PLACE)
            self._posted.note(message, shown)
        else:
            sent = await responder.send(payload, Audience.CHANNEL)
            self._note_new_message(message.id, sent, shown)

    async def _try_again(
        self, interaction: discord.Interaction, text: str, *, is_confirmed: bool = False
    ) -> None:
        """This comes from the private error or question, so the board is another message."""
        retry = set_boards.button_in(clicked_message(interaction), RetryButton)
        latest = await self._posted.latest(retry.message, interaction)
        if latest and not retry.is_for(latest.shown):
            await send(interaction, sets.edit_is_out_of_date(text))
            return
        if latest:
            old = latest.shown
        elif retry.board.startswith(_FINGERPRINT):
            old = ShownBoard(Board(()))  # so the cards follow the order of their lines
        else:
            old = await set_boards.unpack(retry.board, interaction)
        outcome = await self._read(interaction, old, text, is_confirmed=is_confirmed)
        if isinstance(outcome, ShownBoard):
            await self._show_mended(interaction, retry, latest, outcome)
        else:
            await send(interaction, outcome, _buttons_under(outcome, retry))

    async def _show_mended(
        self,
        interaction: discord.Interaction,
        retry: RetryButton,
        old: PostedBoard | None,
        shown: ShownBoard,
    ) -> None:
        """In the board's own message if that can be done, and else in a new one.

        A board that is private, or in a channel without the bot, is out of reach once the token
        of the failed edit has expired or the bot has restarted.
        """
        responder, payload = Responder.of(interaction), await _compose(interaction, shown)
        if payload is None:
            return
        if old and await self._replace_board(interaction, old, payload, retry.private):
            self._posted.note_change(old.message_id, old._replace(shown=shown))
            await send(interaction, sets.board_updated())
        elif retry.private:
            await responder.send(payload)
            board = PostedBoard(clicked_message(interaction).id, shown, interaction.user.id)
            self._posted.note_change(retry.message, board)
        else:
            await send(interaction, sets.board_posted())
            sent = await responder.send(payload, Audience.CHANNEL)
            self._note_new_message(retry.message, sent, shown)

    async def _read(
        self,
        interaction: discord.Interaction,
        old: ShownBoard,
        text: str,
        *,
        is_confirmed: bool = False,
    ) -> ShownBoard | Reply:
        """The board that the form gives, or else what the user has to look at first."""
        typed = {"cards": text}
        Invocation("set find", typed).keep(interaction)  # so that no other failure loses the text
        try:
            shown, doubts = await set_edits.edited(old, text, self._workers, interaction.user.id)
        except PuzzleError as error:
            return problems.bad_input(error, typed)
        question = questions.ask_about(sets.cards_read(shown.board), doubts)
        if question and not is_confirmed:
            return problems.warned(question, (), typed)
        return shown

    async def _replace_board(
        self, interaction: discord.Interaction, old: PostedBoard, payload: Payload, is_private: bool
    ) -> bool:
        """Through the token of the edit that failed, or once that is gone, through the channel."""
        if old.asker != interaction.user.id:
            return False
        channel_id = own_channel(interaction)
        try:
            if sent := self._awaiting_retry.pop(old.message_id, None):
                await sent.edit(payload)
            elif channel_id and not is_private:
                channel = interaction.client.get_partial_messageable(channel_id)
                edit = channel.get_partial_message(old.message_id).edit
                nobody = discord.AllowedMentions.none()
                await edit_with(partial(edit, allowed_mentions=nobody), payload)
            else:
                return False
        except DELIVERY_ERRORS as error:
            log.info("An edited board is posted afresh: %s", error)
            return False
        return True

    def _note_new_message(self, old_id: int, sent: Sent, shown: ShownBoard) -> None:
        if old_id and sent.message_id:
            board = PostedBoard(sent.message_id, shown, sent.interaction.user.id)
            self._posted.note_change(old_id, board)


async def _compose(
    interaction: discord.Interaction, shown: ShownBoard, reveal: Reveal = Reveal.COUNT
) -> Payload | None:
    """None for a spoiler. That is answered in private, and the posted board stays as it is."""
    return await Responder.of(interaction).compose(*set_claims.word_afresh(shown, reveal))


async def _open_form(interaction: discord.Interaction, form: BoardForm, text: str) -> None:
    field: Field = ui.Label(
        text=say(LABELS["cards"]),
        description=_("Delete the cards that left and add the new ones. The rest stay in place."),
        component=ui.TextInput(
            custom_id="cards",
            style=discord.TextStyle.long,
            default=text,
            max_length=problems.MAX_TYPED,
        ),
    )
    await form.open(interaction, _("Edit board"), [field])


def _buttons_under(outcome: Reply, retry: RetryButton) -> Rows:
    edit = retry.labelled(_("Edit"), ButtonStyle.primary)
    if outcome.tone is Tone.PROBLEM:
        return [[edit]]
    return [[ConfirmEditButton().labelled(_("That's right"), ButtonStyle.success), edit]]
