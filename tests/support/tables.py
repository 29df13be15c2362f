"""A table as the reader might see it, and where a board's buttons say that its cards lie."""

import random

from bot.cogs.sets import boards as set_boards
from bot.vision.sighting import Layout, Sighting
from solvers.sets.cards import DECK
from tests.support.simulated import shown

_SHUFFLED = tuple(random.Random(3).sample(DECK, len(DECK)))
DEALT, STOCK = _SHUFFLED[:12], _SHUFFLED[12:]


def seen(cards=DEALT, columns=4, **how):
    return Sighting(tuple(cards), Layout(columns, tuple(range(len(cards))), upright=True), **how)


async def board_of(message):
    packed = shown(message).buttons["Edit board"].removeprefix("set:edit:")
    return await set_boards.unpack(packed, None)


async def places_on(message):
    """Each card's row and column."""
    board = await board_of(message)
    columns, cells, _ = board.layout
    return {card: divmod(at, columns) for card, at in zip(board.board.cards, cells, strict=True)}
