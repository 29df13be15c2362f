"""A board of SET cards, typed or photographed, and the buttons whose ids carry it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot.replies import sets
from bot.replies.reply import Reply
from bot.replies.sets import Reveal
from bot.ui.buttons import Button
from bot.ui.interactions import button_labels, clicked_message
from bot.ui.payload import Rows, typed_in
from bot.vision import words as photo
from bot.vision.sighting import Layout, Sighting
from solvers.reading import Reading, read_board
from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary
from solvers.sets.solve import Search

_FIRST_SYMBOL = ord("(")  # 81 printable characters from here on, so a whole deck fits in an id
_GAP, _UNSURE = "!", "#"
_CODES = "codes"
_PHOTO = re.compile(r"p(?P<columns>\d)(?P<upright>[01])(?P<may_lack>[01]):(?P<cells>.+)")
_LONGEST = 89


class RevealButton(Button, id="set:show:{reveal}:{board}"):
    reveal: Reveal
    board: str


class EditBoardButton(Button, id="set:edit:{board}"):
    board: str


class ShownBoard(NamedTuple):
    board: Board | CodeBoard
    sighting: Sighting | None = None
    """Where the cards lie in a photo."""
    doubts: Sequence[str] = ()

    @classmethod
    def of_photo(cls, sighting: Sighting) -> "ShownBoard":
        return cls(Board(sighting.cards), sighting)


def as_typed(reading: Reading[Board | CodeBoard], message: discord.Message | None) -> ShownBoard:
    """The cards of a photo keep its rows and columns when they come back from Edit board."""
    board, edits = (
        reading.puzzle,
        map(EditBoardButton.from_id, button_labels(message) if message else ()),
    )
    match = _PHOTO.fullmatch(next((button.board for button in edits if button), ""))
    if not (match and isinstance(board, Board)):
        return ShownBoard(board, None, reading.doubts)
    layout = _unpack_photo(match).layout
    if len(layout.cells) != len(board.cards):
        layout = layout._replace(cells=tuple(range(len(board.cards))))
    return ShownBoard(Board(board.cards), Sighting(board.cards, layout), reading.doubts)


def word(shown: ShownBoard, result: Search, reveal: Reveal) -> tuple[Reply, Rows]:
    if shown.sighting:
        reply = photo.search(result, shown.sighting, reveal, "**Edit board** corrects that.")
    else:
        reply = sets.search(result, reveal)
    return reply, buttons(shown, result, reveal)


def buttons(shown: ShownBoard, result: Search, reveal: Reveal) -> Rows:
    packed, row = _pack(shown), []
    if result.sets and reveal < Reveal.TWO_CARDS:
        label = "Hint" if reveal is Reveal.COUNT else "Second card"
        row.append(RevealButton(Reveal(reveal + 1), packed).labelled(label, ButtonStyle.primary))
    if result.sets and reveal is not Reveal.ALL:
        row.append(RevealButton(Reveal.ALL, packed).labelled("Show all"))
    return [[*row, EditBoardButton(packed).labelled("Edit board")]]


async def unpack(packed: str, interaction: discord.Interaction) -> ShownBoard:
    if packed == _CODES:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        return ShownBoard(read_board(typed["cards"]).puzzle)
    if match := _PHOTO.fullmatch(packed):
        return ShownBoard.of_photo(_unpack_photo(match))
    vocabulary, _, symbols = packed.partition(":")
    return ShownBoard(Board(tuple(map(_card, symbols)), Vocabulary(int(vocabulary))))


def _pack(shown: ShownBoard) -> str:
    """The board as part of an id. Codes are too long for that, so they stay in the message."""
    board, sighting, _ = shown
    if isinstance(board, CodeBoard):
        return _CODES
    symbols = [chr(_FIRST_SYMBOL + card) for card in board.cards]
    if sighting is None:
        return f"{board.vocabulary.value}:{''.join(symbols)}"
    columns, cells, upright = sighting.layout
    grid = [_GAP] * (cells[-1] + 1)
    for place, cell in enumerate(cells):
        grid[cell] = symbols[place] + _UNSURE * (place in sighting.unsure)
    packed = f"p{columns}{upright:d}{sighting.may_lack:d}:{''.join(grid)}"
    if len(packed) > _LONGEST:  # most of a deck: no room to say which cards are in doubt
        return f"p{columns}{upright:d}1:{''.join(symbols)}"
    return packed


def _unpack_photo(match: re.Match[str]) -> Sighting:
    grid = re.findall(f".{_UNSURE}?", match["cells"])
    cells = tuple(cell for cell, content in enumerate(grid) if content != _GAP)
    return Sighting(
        tuple(_card(grid[cell][0]) for cell in cells),
        Layout(int(match["columns"]), cells, match["upright"] == "1"),
        tuple(place for place, cell in enumerate(cells) if _UNSURE in grid[cell]),
        match["may_lack"] == "1",
    )


def _card(symbol: str) -> Card:
    return Card(ord(symbol) - _FIRST_SYMBOL)
