"""The answer about a board of SET cards, typed or photographed, and the buttons under it."""

import re
from collections.abc import Awaitable, Callable, Sequence

import discord
from discord import ButtonStyle

from bot.replies import photo, sets
from bot.replies.sets import Reveal
from bot.ui.answers import send_answer
from bot.ui.buttons import Button, button_ids, clicked_message, is_own_message
from bot.ui.context import kibitz
from bot.ui.invocation import Invocation, privacy_option
from bot.ui.payload import Rows, typed_in
from bot.ui.responder import Responder
from bot.vision.sighting import Layout, Sighting
from solvers.reading import read_board
from solvers.sets import solve
from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary

Shown = Board | CodeBoard | Sighting

_FIRST_SYMBOL = ord("(")  # 81 printable characters from here on, so a whole deck fits in an id
_GAP, _UNSURE = "!", "#"
_CODES = "codes"
_PHOTO = re.compile(r"p(?P<columns>\d)(?P<upright>[01])(?P<may_lack>[01]):(?P<cells>.+)")
_LONGEST = 89


class RevealButton(Button, template=r"set:show:(?P<reveal>[0-3]):(?P<board>.+)"):
    async def press(self, interaction: discord.Interaction) -> None:
        board = await _unpack(self.fields["board"], interaction)
        # An onlooker's peek must not spoil the board for the one who asked.
        Responder.of(interaction).replaces = is_own_message(interaction)
        await answer(interaction, board, Reveal(int(self.fields["reveal"])), private=True)


class EditBoardButton(Button, template=r"set:edit:(?P<board>.+)"):
    async def press(self, interaction: discord.Interaction) -> None:
        message = clicked_message(interaction)
        cards = "\n".join(_board_of(await _unpack(self.fields["board"], interaction)).names)
        invocation = Invocation(
            "set find", {"cards": cards}, privacy_option(message.flags.ephemeral)
        )
        await invocation.open_form(interaction, replacing=is_own_message(interaction))


async def answer(
    interaction: discord.Interaction,
    shown: Shown,
    reveal: Reveal,
    doubts: Sequence[str] = (),
    *,
    private: bool,
) -> None:
    result = solve.search(_board_of(shown))
    if isinstance(shown, Sighting):
        reply = photo.search(result, shown, reveal, "**Edit board** corrects that.")
    else:
        reply = sets.search(result, reveal)
    await send_answer(interaction, reply, doubts, buttons(shown, result, reveal), private=private)


async def answer_photo(
    interaction: discord.Interaction,
    fetch: Callable[[], Awaitable[bytes]],
    reveal: Reveal,
    *,
    private: bool,
) -> None:
    bot, user_id = kibitz(interaction), interaction.user.id
    bot.photo_limit.spend(user_id)
    await Responder.of(interaction).defer(private=private)
    await answer(interaction, await bot.photos.read(user_id, fetch), reveal, private=private)


def as_edited(board: Board | CodeBoard, message: discord.Message | None) -> Shown:
    """The cards of a photo keep its rows and columns when they come back from Edit board."""
    edits = (id_ for id_ in button_ids(message) if EditBoardButton.owns(id_)) if message else ()
    packed = next((EditBoardButton(id_).fields["board"] for id_ in edits), "")
    if not (isinstance(board, Board) and (match := _PHOTO.fullmatch(packed))):
        return board
    layout = _unpack_photo(match).layout
    if len(layout.cells) != len(board.cards):
        layout = layout._replace(cells=tuple(range(len(board.cards))))
    return Sighting(board.cards, layout)


def buttons(shown: Shown, result: solve.Search, reveal: Reveal) -> Rows:
    packed = _pack(shown)
    row: list[Button] = []
    if result.sets and reveal < Reveal.TWO_CARDS:
        label = "Hint" if reveal is Reveal.COUNT else "Second card"
        row.append(RevealButton(f"set:show:{reveal + 1}:{packed}", label, ButtonStyle.primary))
    if result.sets and reveal is not Reveal.ALL:
        row.append(RevealButton(f"set:show:{Reveal.ALL.value}:{packed}", "Show all"))
    return [[*row, EditBoardButton(f"set:edit:{packed}", "Edit board")]]


def _board_of(shown: Shown) -> Board | CodeBoard:
    return Board(shown.cards) if isinstance(shown, Sighting) else shown


def _pack(shown: Shown) -> str:
    """The board as part of an id. Codes are too long for that, so they stay in the message."""
    if isinstance(shown, CodeBoard):
        return _CODES
    symbols = [chr(_FIRST_SYMBOL + card) for card in shown.cards]
    if isinstance(shown, Board):
        return f"{shown.vocabulary.value}:{''.join(symbols)}"
    columns, cells, upright = shown.layout
    grid = [_GAP] * (cells[-1] + 1)
    for place, cell in enumerate(cells):
        grid[cell] = symbols[place] + _UNSURE * (place in shown.unsure)
    packed = f"p{columns}{upright:d}{shown.may_lack:d}:{''.join(grid)}"
    if len(packed) > _LONGEST:  # most of a deck: no room to say which cards are in doubt
        return f"p{columns}{upright:d}1:{''.join(symbols)}"
    return packed


async def _unpack(packed: str, interaction: discord.Interaction) -> Shown:
    if packed == _CODES:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        return read_board(typed["cards"]).puzzle
    if match := _PHOTO.fullmatch(packed):
        return _unpack_photo(match)
    vocabulary, _, symbols = packed.partition(":")
    return Board(tuple(map(_card, symbols)), Vocabulary(int(vocabulary)))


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
