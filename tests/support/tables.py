"""A real SET table: as a photo might show it, and as a player uses its buttons and forms."""

import random

from solvers.sets.arrangement import Arrangement, Layout
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import check_form, form_fields
from tests.support.simulated import message_of

_SHUFFLED = tuple(random.Random(3).sample(DECK, len(DECK)))
DEALT, STOCK = _SHUFFLED[:12], _SHUFFLED[12:]
TYPO = "1 gren open oval"


def seen(cards=DEALT, columns=4, **how):
    return Arrangement(tuple(cards), Layout(columns, tuple(range(len(cards))), upright=True), **how)


def typed(cards):
    return ", ".join(map(name, cards))


def short_codes(cards):
    letters = ("123", "RGP", "FTO", "OSD")
    return " ".join("".join(map(str.__getitem__, letters, card.features)) for card in cards)


async def claim(server, message, letters, by=None):
    """Returns the private message with the letters, or with the verdict."""
    pad = message_of(await server.click(message, "Check a claim", by=by))
    for mark in letters:
        await server.click(pad, mark, by=by)
    return pad


async def submit(server, message, label, by=None, **fields):
    opened = await server.click(message, label, by=by)
    check_form(opened.modal)
    return await (by or server.north).submit_modal(opened, fields)


async def edit(server, message, change, label="Edit board", by=None):
    """`change` takes the form's lines, and gives the new ones."""
    opened = await server.click(message, label, by=by)
    lines = form_fields(check_form(opened.modal))["cards"].split("\n")
    return await (by or server.north).submit_modal(opened, {"cards": "\n".join(change(lines))})


def swapping(taken, *new):
    return lambda lines: [line for line in lines if line[0] not in taken] + list(new)
