"""A board of SET cards, typed or photographed, and the buttons whose ids carry it."""

import re
import zlib
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ButtonStyle, ui

from bot.cogs.sets import photo_words as photo
from bot.cogs.sets import words as sets
from bot.cogs.sets.words import Reveal
from bot.locales import _
from bot.ui.buttons import Button
from bot.ui.interactions import button_labels, clicked_message
from bot.ui.payload import Rows, typed_in
from bot.ui.reply import Reply
from bot.ui.responder import Audience
from bot.vision.sighting import Layout, Sighting
from solvers.errors import MoveError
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
    r"(?:(?P<kind>[pc])(?P<columns>\d)(?P<upright>[01])(?P<doubt>[012]))?"  # only of a photo
    r"(?P<vocabulary>\d*):(?P<cells>.*)"
)
_PHOTO, _PHOTO_FOR_CLAIMS = "p", "c"
_NO_DOUBT, _MAY_LACK, _UNKNOWN_DECK = "0", "1", "2"
_LONGEST = 89
_TYPED_COLUMNS = 3

B = TypeVar("B", bound=Button)


class RevealButton(Button, id="set:show:{reveal}:{board}"):
    reveal: Reveal
    board: str


class ClaimButton(Button, id="set:claim:{board}", audience=Audience.USER):
    board: str


class EditBoardButton(Button, id="set:edit:{board}", opens_form=True):
    board: str


class ConfirmPhotoButton(Button, id="set:ok:{reveal}:{board}"):
    reveal: Reveal
    board: str


class NewPhotoButton(Button, id="set:photo", opens_form=True):
    pass


class ShownBoard(NamedTuple):
    board: Board | CodeBoard
    sighting: Sighting | None = None
    """Where the cards lie in a photo."""
    cells: tuple[int, ...] = ()
    """Where typed cards lie, if edits may have left gaps."""
    is_for_claims: bool = False
    """Whether it is a photo from /set check, which does not tell how many sets there are."""

    @classmethod
    def of_photo(cls, sighting: Sighting, *, is_for_claims: bool = False) -> "ShownBoard":
        return cls(sighting.board, sighting, is_for_claims=is_for_claims)

    @property
    def size(self) -> int:
        return len(self.board.names)

    @property
    def layout(self) -> Layout:
        if self.sighting:
            return self.sighting.layout
        return Layout(_TYPED_COLUMNS, self.cells or tuple(range(self.size)))

    @property
    def fingerprint(self) -> int:
        """The same in every language, for as long as each letter means the same card."""
        return zlib.crc32(repr(self.board.names).encode())

    def confirmed(self) -> "ShownBoard":
        """The same photo, with no doubts left."""
        assert self.sighting is not None
        sure = self.sighting._replace(unsure=(), may_lack=False, is_unknown_deck=False)
        return self._replace(sighting=sure)


def word(shown: ShownBoard, result: Search, reveal: Reveal) -> tuple[Reply, Rows]:
    if shown.sighting:
        reply = photo.search(result, shown.sighting, reveal, photo.HOW_TO_MEND)
    else:
        reply = photo.laid_out(sets.search(result, reveal), shown.layout)
    return reply, buttons(shown, result, reveal)


def buttons(shown: ShownBoard, result: Search, reveal: Reveal) -> Rows:
    packed, asking = pack(shown), []
    is_a_claim = shown.sighting is not None and shown.size == 3
    if result.sets and not is_a_claim:
        if reveal < Reveal.TWO_CARDS:
            label = _("Hint") if reveal is Reveal.COUNT else _("Second card")
            hint = RevealButton(Reveal(reveal + 1), packed)
            asking.append(hint.labelled(label, ButtonStyle.primary))
        if reveal is not Reveal.ALL:
            asking.append(RevealButton(Reveal.ALL, packed).labelled(_("Show all")))
    if 3 < shown.size <= MAX_TAPPABLE:
        asking.append(ClaimButton(packed).labelled(_("Check a claim")))
    return [asking, mending_buttons(shown, reveal)]


def mending_buttons(shown: ShownBoard, reveal: Reveal) -> list[ui.Button[Any]]:
    packed = pack(shown)
    row = [EditBoardButton(packed).labelled(_("Edit board"))]
    if shown.sighting:
        row.append(NewPhotoButton().labelled(_("New photo")))
    if shown.sighting and shown.sighting.has_doubts:
        confirm = ConfirmPhotoButton(reveal, packed)
        row.insert(0, confirm.labelled(_("That's right"), ButtonStyle.success))
    return row


def pack(shown: ShownBoard) -> str:
    """The board as part of an id. Codes are too long for that, so they stay in the message."""
    board, sighting = shown.board, shown.sighting
    if isinstance(board, CodeBoard):
        return _CODES
    columns, cells, upright = shown.layout
    symbols = [chr(_FIRST_SYMBOL + card) for card in board.cards]
    grid = [_GAP] * (max(cells, default=-1) + 1)
    for place, cell in enumerate(cells):
        grid[cell] = symbols[place]
        if sighting and place in sighting.doubted:
            grid[cell] += _UNSURE
    if sighting is None:
        return f"{board.vocabulary.value}:{''.join(grid)}"

    def packed(may_lack: bool, contents: list[str]) -> str:
        kind = _PHOTO_FOR_CLAIMS if shown.is_for_claims else _PHOTO
        doubt = _MAY_LACK if may_lack else _NO_DOUBT
        if sighting.is_unknown_deck:
            doubt = _UNKNOWN_DECK
        return (
            f"{kind}{columns}{upright:d}{doubt}{board.vocabulary.value or ''}:{''.join(contents)}"
        )

    whole = packed(sighting.may_lack, grid)
    if len(whole) <= _LONGEST:
        return whole
    # With most of a deck, there is no room for gaps, nor to say which cards are in doubt.
    return packed(sighting.has_doubts, symbols)


async def unpack(packed: str, interaction: discord.Interaction) -> ShownBoard:
    """`packed` is from a button of the clicked message."""
    if packed == _CODES:
        return await _codes_in(clicked_message(interaction), interaction.client)
    return _unpack_cards(packed)


async def board_in(message: discord.Message, client: discord.Client) -> ShownBoard:
    packed = button_in(message, EditBoardButton).board
    return await _codes_in(message, client) if packed == _CODES else _unpack_cards(packed)


def button_in(message: discord.Message, kind: type[B]) -> B:
    for custom_id in button_labels(message):
        if button := kind.from_id(custom_id):
            return button
    raise MoveError(_("That message has changed. Use the buttons that it has now."))


async def _codes_in(message: discord.Message, client: discord.Client) -> ShownBoard:
    typed = await typed_in(message, client)
    return ShownBoard(read_board(typed["cards"]).puzzle)


def _unpack_cards(packed: str) -> ShownBoard:
    match = _PACKED.fullmatch(packed)
    assert match is not None
    grid = re.findall(f".{_UNSURE}?", match["cells"])
    cells = tuple(cell for cell, content in enumerate(grid) if content != _GAP)
    cards = tuple(Card(ord(grid[cell][0]) - _FIRST_SYMBOL) for cell in cells)
    vocabulary = Vocabulary(int(match["vocabulary"] or 0))
    if match["kind"] is None:
        return ShownBoard(Board(cards, vocabulary), cells=cells)
    sighting = Sighting(
        cards,
        Layout(int(match["columns"]), cells, upright=match["upright"] == "1"),
        unsure=tuple(place for place, cell in enumerate(cells) if _UNSURE in grid[cell]),
        may_lack=match["doubt"] == _MAY_LACK,
        vocabulary=vocabulary,
        is_unknown_deck=match["doubt"] == _UNKNOWN_DECK,
    )
    return ShownBoard.of_photo(sighting, is_for_claims=match["kind"] == _PHOTO_FOR_CLAIMS)
