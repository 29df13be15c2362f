"""A board of SET cards, typed or photographed, and the buttons whose ids carry it."""

import re
from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot.cogs.sets import photo_words as photo
from bot.cogs.sets import words as sets
from bot.cogs.sets.words import Reveal
from bot.ui.buttons import Button
from bot.ui.interactions import clicked_message
from bot.ui.payload import Rows, typed_in
from bot.ui.reply import Reply
from bot.ui.responder import Audience
from bot.vision.sighting import Layout, Sighting
from solvers.reading import read_board
from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary
from solvers.sets.solve import Search

MAX_TAPPABLE = 26
"""A letter each, and with their rows still within a message's 40 components."""

_FIRST_SYMBOL = ord("(")  # 81 printable characters from here on, so a whole deck fits in an id
_GAP, _UNSURE = "!", "#"
_CODES = "codes"
_PACKED = re.compile(
    r"(?:p(?P<columns>\d)(?P<upright>[01])(?P<doubt>[012]))?(?P<vocabulary>\d*):(?P<cells>.*)"
)
_MAY_LACK, _UNKNOWN_DECK = "1", "2"
_LONGEST = 89
_TYPED_COLUMNS = 3
_HOW_TO_MEND = "**Edit board** corrects that. If all is right, submit it unchanged."


class RevealButton(Button, id="set:show:{reveal}:{board}"):
    reveal: Reveal
    board: str


class ClaimButton(Button, id="set:claim:{board}", audience=Audience.USER):
    board: str


class EditBoardButton(Button, id="set:edit:{board}", opens_form=True):
    board: str


class NewPhotoButton(Button, id="set:photo", opens_form=True):
    pass


class ShownBoard(NamedTuple):
    board: Board | CodeBoard
    sighting: Sighting | None = None
    """Where the cards lie in a photo."""
    cells: tuple[int, ...] = ()
    """Where typed cards lie, if edits may have left gaps."""

    @classmethod
    def of_photo(cls, sighting: Sighting) -> "ShownBoard":
        return cls(sighting.board, sighting)

    @property
    def layout(self) -> Layout:
        if self.sighting:
            return self.sighting.layout
        return Layout(_TYPED_COLUMNS, self.cells or tuple(range(len(self.board.names))))


def word(shown: ShownBoard, result: Search, reveal: Reveal) -> tuple[Reply, Rows]:
    if shown.sighting:
        reply = photo.search(result, shown.sighting, reveal, _HOW_TO_MEND)
    else:
        reply = photo.laid_out(sets.search(result, reveal), shown.layout)
    return reply, buttons(shown, result, reveal)


def buttons(shown: ShownBoard, result: Search, reveal: Reveal) -> Rows:
    packed, size, asking = pack(shown), len(shown.board.names), []
    has_secrets = bool(result.sets) and not (shown.sighting and size == 3)
    if has_secrets and reveal < Reveal.TWO_CARDS:
        label = "Hint" if reveal is Reveal.COUNT else "Second card"
        asking.append(RevealButton(Reveal(reveal + 1), packed).labelled(label, ButtonStyle.primary))
    if has_secrets and reveal is not Reveal.ALL:
        asking.append(RevealButton(Reveal.ALL, packed).labelled("Show all"))
    if 3 < size <= MAX_TAPPABLE:
        asking.append(ClaimButton(packed).labelled("Check a claim"))
    changing = [EditBoardButton(packed).labelled("Edit board")]
    if shown.sighting:
        changing.append(NewPhotoButton().labelled("New photo"))
    return [asking, changing]


def pack(shown: ShownBoard) -> str:
    """The board as part of an id. Codes are too long for that, so they stay in the message."""
    board, sighting, _ = shown
    if isinstance(board, CodeBoard):
        return _CODES
    columns, cells, upright = shown.layout
    symbols = [chr(_FIRST_SYMBOL + card) for card in board.cards]
    unsure = sighting.doubted if sighting else ()
    grid = [_GAP] * (max(cells, default=-1) + 1)
    for place, cell in enumerate(cells):
        grid[cell] = symbols[place] + _UNSURE * (place in unsure)
    if sighting is None:
        return f"{board.vocabulary.value}:{''.join(grid)}"

    def packed(may_lack: bool, contents: list[str]) -> str:
        doubt = _UNKNOWN_DECK if sighting.is_unknown_deck else f"{may_lack:d}"
        return f"p{columns}{upright:d}{doubt}{board.vocabulary.value or ''}:{''.join(contents)}"

    whole = packed(sighting.may_lack, grid)
    # With most of a deck, there is no room to say which cards are in doubt.
    return whole if len(whole) <= _LONGEST else packed(True, symbols)


async def unpack(packed: str, interaction: discord.Interaction) -> ShownBoard:
    if packed == _CODES:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        return ShownBoard(read_board(typed["cards"]).puzzle)
    match = _PACKED.fullmatch(packed)
    assert match is not None
    grid = re.findall(f".{_UNSURE}?", match["cells"])
    cells = tuple(cell for cell, content in enumerate(grid) if content != _GAP)
    cards = tuple(Card(ord(grid[cell][0]) - _FIRST_SYMBOL) for cell in cells)
    vocabulary = Vocabulary(int(match["vocabulary"] or 0))
    if not match["columns"]:
        return ShownBoard(Board(cards, vocabulary), cells=cells)
    sighting = Sighting(
        cards,
        Layout(int(match["columns"]), cells, match["upright"] == "1"),
        tuple(place for place, cell in enumerate(cells) if _UNSURE in grid[cell]),
        match["doubt"] == _MAY_LACK,
        vocabulary,
        match["doubt"] == _UNKNOWN_DECK,
    )
    return ShownBoard.of_photo(sighting)
