"""Edit board: a board as lettered lines, and those lines as the board that follows it."""

import re
from collections.abc import Sequence
from itertools import count, islice

from bot.cogs.sets.boards import ShownBoard
from bot.hosting.workers import Workers
from bot.vision.sighting import Sighting
from solvers.errors import PuzzleError
from solvers.reading import read_board
from solvers.sets.board import Board, CodeBoard, letter
from solvers.sets.names import Vocabulary

_LINE = re.compile(r"^[ \t]*(?:([A-Z]{1,2}|[a-z])[:.)])?[ \t]*(.*)", re.MULTILINE)
_COUNTED_LETTERS = re.compile(r"^Card [A-Z]+: |, as cards [A-Z]+ and [A-Z]+| at card [A-Z]+")
"""The reader's errors letter the cards as they come, which the form's own letters would belie."""


def as_lines(shown: ShownBoard) -> str:
    return "\n".join(f"{letter(place)}: {name}" for place, name in enumerate(shown.board.names))


async def edited(
    old: ShownBoard, text: str, workers: Workers, user_id: int
) -> tuple[ShownBoard, Sequence[str]]:
    """The new board, and any doubts in reading it."""
    lines = [(mark.upper(), rest) for mark, rest in _LINE.findall(text) if rest.strip()]
    try:
        cards = "\n".join(rest for _, rest in lines)
        reading = await workers.run_on_text(user_id, read_board, cards)
    except PuzzleError as error:
        raise type(error)(_COUNTED_LETTERS.sub("", str(error))) from error
    new = reading.puzzle
    marks = [mark for mark, _ in lines] if len(lines) == len(new.names) else []
    places = _places(old, new, marks)
    cells = tuple(sorted(places))
    board = new.only([places[cell] for cell in cells])
    if isinstance(board, CodeBoard):
        return ShownBoard(board), reading.doubts
    board = Board(board.cards, _vocabulary(old.board, board))
    if old.sighting is None:
        return ShownBoard(board, cells=cells), reading.doubts
    sighting = Sighting(board.cards, old.layout._replace(cells=cells), vocabulary=board.vocabulary)
    return ShownBoard.of_photo(_with_doubts(sighting, old.sighting)), reading.doubts


def _with_doubts(new: Sighting, old: Sighting) -> Sighting:
    """Dealing other cards settles no doubt. A form that comes back unchanged settles them all."""
    if new.cards == old.cards:
        return new
    guesses = {old.cards[place] for place in old.unsure}
    return new._replace(
        unsure=tuple(place for place, card in enumerate(new.cards) if card in guesses),
        may_lack=old.may_lack and len(new.cards) <= len(old.cards),
        is_unknown_deck=old.is_unknown_deck and not set(new.cards).isdisjoint(old.cards),
    )


def _places(old: ShownBoard, new: Board | CodeBoard, marks: Sequence[str]) -> dict[int, int]:
    """For each cell, which of the new board's cards lies there.

    A card that stays keeps its cell. A new one takes the cell of its line's letter, or else one
    that a card has left, or else the first that is empty.
    """
    cells, cards = old.layout.cells, _identities(new)
    was_in = dict(zip(_identities(old.board), cells, strict=True))
    places = {was_in[card]: place for place, card in enumerate(cards) if card in was_in}
    lettered = {letter(place): cell for place, cell in enumerate(cells)}
    for place, mark in enumerate(marks):
        if mark in lettered and place not in places.values():
            places.setdefault(lettered[mark], place)
    never_used = islice((cell for cell in count() if cell not in cells), len(cards))
    free = [cell for cell in (*cells, *never_used) if cell not in places]
    others = [place for place in range(len(cards)) if place not in places.values()]
    return places | dict(zip(free, others, strict=False))


def _identities(board: Board | CodeBoard) -> Sequence[object]:
    return board.cards if isinstance(board, Board) else [code.upper() for code in board.names]


def _vocabulary(old: Board | CodeBoard, new: Board) -> Vocabulary:
    """The deck stays, even with no rectangle left, unless its cards were put in other words."""
    if isinstance(old, CodeBoard):
        return new.vocabulary
    both = old.vocabulary | new.vocabulary
    known = tuple(card for card in new.cards if card in old.cards) or new.cards
    is_reworded = Board(known, both).names != Board(known, new.vocabulary).names
    return new.vocabulary if is_reworded else both
