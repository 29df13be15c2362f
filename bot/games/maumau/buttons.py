"""Mau-Mau's buttons. Those of a hand name the step that they were drawn at, so that a stale one
plays nothing.
"""

from typing import Literal

from bot.ui.buttons import Button, GameId
from bot.ui.responder import Audience
from solvers.maumau.cards import PlayingCard, Suit


class SeatButton(Button, id="mau:{action}:{game}", ignores_double_taps=True):
    action: Literal["join", "computer", "no-computer", "start", "leave"]
    game: GameId


class ConfirmLeaveButton(Button, id="mau:quit:{game}"):
    game: GameId


class HurryButton(Button, id="mau:hurry:{game}:{seat}"):
    """Names the seat that the table showed as slow, since the table may be out of date."""

    game: GameId
    seat: int


class HandButton(Button, id="mau:hand:{game}"):
    game: GameId


class PlayButton(Button, id="mau:play:{game}:{step}:{card}{wish}"):
    game: GameId
    step: int
    card: PlayingCard
    wish: Suit | None = None


class MoveButton(Button, id="mau:{move}:{game}:{step}:{wild}"):
    move: Literal["draw", "keep", "mau"]
    game: GameId
    step: int
    wild: PlayingCard | None = None
    """The card that a suit was being named for, which then goes on."""


class LookButton(Button, id="mau:look:{game}:{step}:{wild}"):
    """Changes only what the hand shows: all of it, or the suits to wish for with a wild card."""

    game: GameId
    step: int | None = None
    wild: PlayingCard | None = None


class TableRulesButton(Button, id="mau:rules:{game}", audience=Audience.USER):
    game: GameId


class TableRematchButton(Button, id="mau:rematch:{game}:{rules}:{computers}"):
    """The first tap opens the next table, and later ones take a seat at it."""

    game: GameId
    rules: str
    """As the option of /maumau play names them, for when the game itself has been deleted."""
    computers: int
