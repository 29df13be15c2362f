"""A real table's buttons, and the messages that carry them."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.cogs.sets import table_words as words
from bot.locales import _
from bot.saved.games import Game
from bot.ui.buttons import Button, GameId, GapButton
from bot.ui.live_message import Screen
from bot.ui.payload import Rows
from solvers.sets.arrangement import Arrangement
from solvers.sets.board import letter
from solvers.sets.cards import Card
from solvers.sets.solve import is_set, search
from solvers.sets.table import Reveal, Table

MAX_TAPPABLE = 26
"""A button each, and with their rows still within a message's 40 components."""

_MOST_ACROSS = 4
"""Five buttons wrap on a phone."""
_MOST_COMPONENTS = 32
"""For the letters and their rows. The rest of a message takes up to 8 of Discord's 40."""

_Row = list[ui.Button[Any]]


class HintButton(Button, id="table:hint:{table}:{reveal}"):
    table: GameId
    reveal: Reveal


class ClaimButton(Button, id="table:claim:{table}"):
    table: GameId


class LetterButton(Button, id="table:pick:{table}:{changes}:{first}:{second}:{third}"):
    """Names the cards that are picked once it is tapped."""

    table: GameId
    changes: int
    first: Card | None = None
    second: Card | None = None
    third: Card | None = None

    @property
    def picks(self) -> list[Card]:
        return [card for card in (self.first, self.second, self.third) if card is not None]


class TakeButton(Button, id="table:take:{table}:{first}:{second}", opens_form=True):
    """Two cards name their set. Without them, it only adds cards."""

    table: GameId
    first: Card | None = None
    second: Card | None = None


class EditBoardButton(Button, id="table:edit:{table}", opens_form=True):
    table: GameId


class NewPhotoButton(Button, id="table:photo:{table}", opens_form=True):
    table: GameId


class ConfirmPhotoButton(Button, id="table:confirm:{table}:{changes}"):
    table: GameId
    changes: int


class UndoButton(Button, id="table:undo:{table}:{changes}", ignores_double_taps=True):
    table: GameId
    changes: int


class MoveDownButton(Button, id="table:down:{table}", ignores_double_taps=True):
    table: GameId


def table(game: Game[Table]) -> Screen:
    """The table's own message."""
    reply, rows = hint(game, game.state.reveal)
    last_row = [MoveDownButton(game.id).labelled(_("Move down"))]
    if game.state.before:
        last_row.insert(0, UndoButton(game.id, game.state.changes).labelled(_("Undo")))
    return Screen(reply, [*rows, last_row])


def hint(game: Game[Table], reveal: Reveal) -> Screen:
    result = search(game.state.arrangement.board)
    size, row = len(result.board.names), []
    reply = words.of_table(game.state, result, reveal)
    if game.state.is_a_photo_of_a_claim:
        return Screen(reply, [_corrections(game)])
    if result.sets:
        if reveal < Reveal.TWO_CARDS:
            label = _("Hint") if reveal is Reveal.COUNT else _("Second card")
            row.append(HintButton(game.id, Reveal(reveal + 1)).labelled(label, ButtonStyle.primary))
        if reveal is not Reveal.ALL:
            row.append(HintButton(game.id, Reveal.ALL).labelled(_("Show all")))
    if not result.sets:
        row.append(TakeButton(game.id).labelled(_("Add cards"), ButtonStyle.primary))
    if 3 <= size <= MAX_TAPPABLE:
        row.append(ClaimButton(game.id).labelled(_("Check a claim")))
    return Screen(reply, [row, _corrections(game)])


def letters(game: Game[Table], picks: Sequence[Card] = (), news: str = "") -> Screen:
    """The private message on which a player taps three letters."""
    arrangement = game.state.arrangement
    if not 3 <= len(arrangement.cards) <= MAX_TAPPABLE:
        return hint(game, Reveal.COUNT)
    if len(picks) == 3:
        row = [ClaimButton(game.id).labelled(_("Check another"))]
        if is_set(*picks):
            take = TakeButton(game.id, *picks[:2])
            row.insert(0, take.labelled(_("Take them"), ButtonStyle.success))
        return Screen(words.claim(arrangement, picks), [row])
    reply, grid = words.picking(arrangement, picks, news), _grid(game, picks)
    if game.state.is_for_claims:  # no other message shows this table
        return Screen(words.with_doubts(reply, arrangement), [*grid, _corrections(game)])
    return Screen(reply, grid)


def _corrections(game: Game[Table]) -> _Row:
    row = [
        EditBoardButton(game.id).labelled(_("Edit board")),
        NewPhotoButton(game.id).labelled(_("New photo")),
    ]
    if game.state.arrangement.has_doubts:
        confirm = ConfirmPhotoButton(game.id, game.state.changes)
        row.insert(0, confirm.labelled(_("That's right"), ButtonStyle.success))
    return row


def _grid(game: Game[Table], picks: Sequence[Card]) -> Rows:
    arrangement = game.state.arrangement

    def button(cell: int, card: Card | None) -> ui.Button[Any]:
        if card is None:
            return GapButton(cell).labelled("·", disabled=True)
        picked = sorted(set(picks) ^ {card})
        style = ButtonStyle.success if card in picks else ButtonStyle.primary
        label = letter(arrangement.places.index(card))
        return LetterButton(game.id, game.state.changes, *picked).labelled(label, style)

    columns, cards = _tappable(arrangement)
    buttons = [button(cell, card) for cell, card in enumerate(cards)]
    return list(discord.utils.as_chunks(buttons, columns))


def _tappable(arrangement: Arrangement) -> tuple[int, Sequence[Card | None]]:
    """The columns and cells of the table's own grid if a message can hold it, or of plain rows."""
    columns, cells, _upright = arrangement.layout
    by_cell = dict(zip(cells, arrangement.places, strict=True))
    own_grid = [by_cell.get(cell) for cell in range(cells[-1] + 1)]
    for across, cards in ((columns, own_grid), (3, arrangement.cards)):
        rows = (len(cards) - 1) // across + 1
        if across <= _MOST_ACROSS and len(cards) + rows <= _MOST_COMPONENTS:
            return across, cards
    return _MOST_ACROSS, arrangement.cards
