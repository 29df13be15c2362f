"""Check a claim: a private copy of a board, with a button for each card's letter."""

from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.cogs.sets import photo_words as photo
from bot.cogs.sets import words as sets
from bot.cogs.sets.boards import ShownBoard, pack
from bot.ui.buttons import Button, GapButton
from bot.ui.payload import Rows
from bot.ui.reply import Reply
from bot.vision.sighting import Layout
from solvers.sets.board import letter
from solvers.sets.solve import check

_MOST_ACROSS = 4
"""Five buttons wrap on a phone."""
_MOST_COMPONENTS = 36
"""For the buttons and their rows, beside the rest of a message."""


class PickButton(Button, id="set:pick:{letters}:{board}"):
    letters: str
    """Those that are picked once this is tapped."""
    board: str


def word(shown: ShownBoard, letters: str = "") -> tuple[Reply, Rows]:
    board, sighting, _ = shown
    picks = [place for place in range(len(board.names)) if letter(place) in letters]
    if len(picks) < 3:
        doubted = sighting.doubted if sighting else ()
        reply = photo.laid_out(sets.picking(board, picks), shown.layout, doubted)
        return reply, _grid(shown, set(letters))
    reply = sets.claim(board, picks, check(board.only(picks)))
    again = PickButton("", pack(shown)).labelled("Check another")
    return photo.claim(reply, sighting, picks) if sighting else reply, [[again]]


def _grid(shown: ShownBoard, picked: set[str]) -> Rows:
    packed, (columns, cells, _) = pack(shown), _tappable(shown.layout)

    def button(cell: int) -> ui.Button[Any]:
        if cell not in cells:
            return GapButton(cell).labelled("·", disabled=True)
        mark = letter(cells.index(cell))
        style = ButtonStyle.success if mark in picked else ButtonStyle.primary
        return PickButton("".join(sorted(picked ^ {mark})), packed).labelled(mark, style)

    return list(discord.utils.as_chunks(map(button, range(cells[-1] + 1)), columns))


def _tappable(layout: Layout) -> Layout:
    """The board's own grid if a message can hold it, and else plain rows."""
    columns, cells, _ = layout
    rows = cells[-1] // columns + 1
    if columns <= _MOST_ACROSS and cells[-1] + 1 + rows <= _MOST_COMPONENTS:
        return layout
    return Layout(3, tuple(range(len(cells))))
