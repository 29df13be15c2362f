"""Check a claim: a private copy of a board, with a button for each card's letter."""

from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import photo_words as photo
from bot.cogs.sets import words as sets
from bot.cogs.sets.boards import MAX_TAPPABLE, ShownBoard
from bot.cogs.sets.words import Reveal
from bot.locales import _
from bot.ui.buttons import Button, GapButton
from bot.ui.payload import Rows
from bot.ui.reply import Reply
from bot.vision.sighting import Layout
from solvers.sets import solve
from solvers.sets.board import letter

_MOST_ACROSS = 4
"""Five buttons wrap on a phone."""
_MOST_COMPONENTS = 32
"""For the letters and their rows. The rest of a message takes up to 8 of Discord's 40."""


class CopyPickButton(Button, id="set:tap:{message}:{fingerprint}:{letters}"):
    """On a copy of the board in another message, which may have changed since."""

    message: int
    fingerprint: int
    """Of the board that the copy shows."""
    letters: str
    """Those that are picked once this is tapped."""


class PickButton(Button, id="set:pick:{letters}:{board}"):
    """On the answer to /set check, which is its own board."""

    letters: str
    board: str


def word_afresh(shown: ShownBoard, reveal: Reveal = Reveal.COUNT) -> tuple[Reply, Rows]:
    """A board that was mended or replaced goes on in the manner that it was asked for."""
    if shown.is_for_claims and 3 < shown.size <= MAX_TAPPABLE:
        return word(shown)
    return set_boards.word(shown, solve.search(shown.board), reveal)


def word(shown: ShownBoard, letters: str = "") -> tuple[Reply, Rows]:
    """With the buttons that mend a photo, since no other message shows this board."""
    reply, rows = _word(shown, letters, partial(PickButton, board=set_boards.pack(shown)))
    if len(letters) < 3 and shown.sighting:
        reply = photo.with_doubts(reply, shown.sighting, photo.HOW_TO_MEND)
    return reply, [*rows, set_boards.mending_buttons(shown, Reveal.COUNT)]


def word_copy(shown: ShownBoard, message_id: int, letters: str = "") -> tuple[Reply, Rows]:
    return _word(shown, letters, partial(CopyPickButton, message_id, shown.fingerprint))


def _word(shown: ShownBoard, letters: str, pick: Callable[[str], Button]) -> tuple[Reply, Rows]:
    board, sighting = shown.board, shown.sighting
    picks = [place for place in range(shown.size) if letter(place) in letters]
    if len(picks) < 3:
        doubted = sighting.doubted if sighting else ()
        reply = photo.laid_out(sets.picking(board, picks), shown.layout, doubted)
        return reply, _grid(shown.layout, set(letters), pick)
    reply = sets.claim(board, picks, solve.check(board.only(picks)))
    if sighting:
        reply = photo.claim(reply, sighting, picks)
    return reply, [[pick("").labelled(_("Check another"))]]


def _grid(layout: Layout, picked: set[str], pick: Callable[[str], Button]) -> Rows:
    columns, cells, _upright = _tappable(layout)

    def button(cell: int) -> ui.Button[Any]:
        if cell not in cells:
            return GapButton(cell).labelled("·", disabled=True)
        mark = letter(cells.index(cell))
        if mark in picked:
            return pick("".join(sorted(picked - {mark}))).labelled(mark, ButtonStyle.success)
        return pick("".join(sorted(picked | {mark}))).labelled(mark, ButtonStyle.primary)

    buttons = [button(cell) for cell in range(cells[-1] + 1)]
    return list(discord.utils.as_chunks(buttons, columns))


def _tappable(layout: Layout) -> Layout:
    """The board's own grid if a message can hold it, and else plain rows."""
    without_gaps = tuple(range(len(layout.cells)))
    for grid in (layout, Layout(3, without_gaps)):
        buttons, rows = grid.cells[-1] + 1, grid.cells[-1] // grid.columns + 1
        if grid.columns <= _MOST_ACROSS and buttons + rows <= _MOST_COMPONENTS:
            return grid
    return Layout(_MOST_ACROSS, without_gaps)
