"""The buttons and forms that change a real table's cards. Anyone who sees it may use them."""

from collections.abc import Callable
from functools import partial

import discord
from discord import ui
from discord.ext import commands

from bot.cogs.sets import screens
from bot.cogs.sets import table_words as words
from bot.cogs.sets.screens import (
    ConfirmPhotoButton,
    EditBoardButton,
    NewPhotoButton,
    TakeButton,
    UndoButton,
)
from bot.cogs.sets.tables import Tables
from bot.locales import _, say
from bot.runtime.workers import Workers
from bot.ui.actions import Action, Option
from bot.ui.answers import confirm_first
from bot.ui.buttons import GameId, handles
from bot.ui.draft_forms import field_for, run_draft
from bot.ui.drafts import Draft
from bot.ui.forms import Field, Form, submitted_file, submitted_values
from bot.ui.options import LABELS
from bot.ui.problems import notice, with_typed
from bot.ui.responder import Audience, Responder, send
from bot.uploads.attachments import Attachments
from solvers.errors import AmbiguousError, MoveError
from solvers.messages import Message
from solvers.reading.sets.table_lines import read_table_lines
from solvers.sets import table as moves
from solvers.sets.arrangement import Arrangement
from solvers.sets.board import Board
from solvers.sets.cards import Card
from solvers.sets.solve import third_card
from solvers.sets.table import Table

_CHANGED_MEANWHILE = Message("The table has changed meanwhile, so I left it as it is.")
_NEW_CARDS = Option("cards", Message("The new cards"), words.SHORT_CODES, is_required=False)
_ALL_CARDS = Option(
    "cards",
    LABELS["cards"],
    Message("Delete the cards that left, and add new ones in words or like 2RTO."),
)


class TakeForm(Form, id="table:take-form:{unique}:{table}:{first}:{second}"):
    table: GameId
    first: Card | None = None
    second: Card | None = None


class EditForm(Form, id="table:edit-form:{unique}:{table}:{changes}"):
    table: GameId
    changes: int


class PhotoForm(Form, id="table:photo-form:{unique}:{table}"):
    table: GameId


class TableChanges(commands.Cog):
    def __init__(self, tables: Tables, attachments: Attachments, workers: Workers) -> None:
        self._tables = tables
        self._attachments = attachments
        self._workers = workers

    @handles(TakeButton)
    async def ask_for_new_cards(self, interaction: discord.Interaction, button: TakeButton) -> None:
        form = TakeForm(button.table, button.first, button.second)
        game = await self._tables.games.load(button.table)
        moves.check_on_the_table(game.state, _taken(form))
        photo: Field = ui.Label(
            text=_("Or a photo of them, or of the whole table"),
            description=_("If the deck is empty, leave both fields empty."),
            component=ui.FileUpload(custom_id="photo", required=False, min_values=0),
        )
        await form.open(interaction, _take_title(form), [field_for(_NEW_CARDS), photo])

    @handles(TakeForm)
    async def take(self, interaction: discord.Interaction, form: TakeForm) -> None:
        text, file = submitted_values(interaction)["cards"], submitted_file(interaction)
        action = Action(_take_title(form), [_NEW_CARDS], partial(self._take_typed, form))
        if file is None:
            await run_draft(interaction, _draft(interaction, action, text))
            return
        if text.strip():
            Responder.of(interaction).draft = _draft(interaction, action, text)
            raise AmbiguousError(_("I got both cards and a photo. Send one of the two."))
        photo = await self._attachments.read_photo(interaction, file)
        take = partial(moves.take, taken=_taken(form), new=photo, is_a_photo=True)
        await self._change(interaction, form.table, take)

    async def _take_typed(
        self, form: TakeForm, interaction: discord.Interaction, cards: str = ""
    ) -> None:
        typed = await self._workers.run_on_text(interaction.user.id, read_table_lines, cards)
        new = Arrangement.in_rows(Board(tuple(typed.cards)))
        take = partial(moves.take, taken=_taken(form), new=new)
        change = partial(self._change, table_id=form.table, change=take)
        await confirm_first(interaction, words.question(typed.cards, typed.doubts), change)

    @handles(EditBoardButton)
    async def ask_for_edit(self, interaction: discord.Interaction, button: EditBoardButton) -> None:
        table = (await self._tables.games.load(button.table)).state
        field = field_for(_ALL_CARDS, words.as_lines(table.arrangement))
        await EditForm(button.table, table.changes).open(interaction, _("Edit board"), [field])

    @handles(EditForm)
    async def edit(self, interaction: discord.Interaction, form: EditForm) -> None:
        action = Action(_("Edit board"), [_ALL_CARDS], partial(self._edit_typed, form))
        text = submitted_values(interaction)["cards"]
        await run_draft(interaction, _draft(interaction, action, text))

    async def _edit_typed(
        self, form: EditForm, interaction: discord.Interaction, cards: str
    ) -> None:
        if (await self._tables.games.load(form.table)).state.changes != form.changes:
            # The draft's own Edit would bring back the old cards, and be refused again.
            reply = with_typed(notice(say(_CHANGED_MEANWHILE)), {"cards": cards})
            afresh = EditBoardButton(form.table).labelled(_("Edit board"))
            await send(interaction, reply, [[afresh]], Audience.USER)
            return
        typed = await self._workers.run_on_text(interaction.user.id, read_table_lines, cards)
        edit = partial(moves.edit, cards=typed.cards, letters=typed.letters)
        change = partial(self._change, table_id=form.table, change=edit, seen=form.changes)
        await confirm_first(interaction, words.question(typed.cards, typed.doubts), change)

    @handles(NewPhotoButton)
    async def ask_for_photo(self, interaction: discord.Interaction, button: NewPhotoButton) -> None:
        field: Field = ui.Label(
            text=_("The table, or three cards to check"),
            description=_("Shoot from above, with every card whole in the frame."),
            component=ui.FileUpload(custom_id="photo"),
        )
        await PhotoForm(button.table).open(interaction, _("New photo"), [field])

    @handles(PhotoForm)
    async def use_photo(self, interaction: discord.Interaction, form: PhotoForm) -> None:
        file = submitted_file(interaction)
        assert file is not None  # the field is required
        photo = await self._attachments.read_photo(interaction, file)
        if len(photo.cards) > 3:
            await self._change(interaction, form.table, partial(moves.lay_out, arrangement=photo))
            return
        game = await self._tables.games.load(form.table)
        table = game.state.arrangement
        if len(photo.cards) == 3 and set(photo.cards) <= set(table.cards) and not photo.has_doubts:
            await send(interaction, *screens.letters(game, photo.cards), Audience.USER)
        else:
            await send(interaction, words.photo_of_a_claim(photo, table), audience=Audience.USER)

    @handles(ConfirmPhotoButton)
    async def confirm(self, interaction: discord.Interaction, button: ConfirmPhotoButton) -> None:
        await self._change(
            interaction, button.table, lambda table, _player: moves.confirm(table), button.changes
        )

    @handles(UndoButton)
    async def undo(self, interaction: discord.Interaction, button: UndoButton) -> None:
        await self._change(interaction, button.table, moves.undo, button.changes)

    async def _change(
        self,
        interaction: discord.Interaction,
        table_id: GameId,
        change: Callable[[Table, int], Table],
        seen: int | None = None,
    ) -> None:
        """`seen` is the table's count of changes, for a change that would undo any later one."""
        tables, player = self._tables, interaction.user.id

        def apply(table: Table) -> Table:
            if seen not in (None, table.changes):
                raise MoveError(_CHANGED_MEANWHILE)
            return change(table, player)

        is_on_the_table = await tables.note_click(interaction, table_id)
        after = apply((await tables.games.load(table_id)).state)
        is_a_daily = await tables.spoilers.is_a_daily([after.arrangement.board], player)
        if is_a_daily and not after.is_private:
            raise MoveError(_("That looks like a daily puzzle, which I don't solve in public."))
        game = await tables.games.change(table_id, apply)
        if not is_on_the_table:
            await send(interaction, *screens.letters(game, news=words.updated()))


def _draft(interaction: discord.Interaction, action: Action, cards: str) -> Draft:
    """It is private, since its answer is the table's own change."""
    return Draft(action, {"cards": cards}, interaction.user.id, is_private=True)


def _taken(form: TakeForm) -> tuple[Card, ...]:
    if form.first is None or form.second is None:
        return ()
    return form.first, form.second, third_card(form.first, form.second)


def _take_title(form: TakeForm) -> str:
    return _("Take them") if _taken(form) else _("Add cards")
