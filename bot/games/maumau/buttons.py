"""Mau-Mau's buttons.

Those under a hand carry `step`, the number of moves made when they were shown. A tap on a button
from an earlier step changes nothing.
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
    """Carries the seat whose turn the message showed, so a late tap hurries nobody else."""

    game: GameId
    seat: int


class OpenHandButton(Button, id="mau:hand:{game}"):
    game: GameId


class PlayButton(Button, id="mau:play:{game}:{step}:{card}{wish}", ignores_double_taps=True):
    game: GameId
    step: int
    card: PlayingCard
    wish: Suit | None = None


class MoveButton(Button, id="mau:{move}:{game}:{step}:{wild}", ignores_double_taps=True):
    move: Literal["draw", "keep", "mau"]
    game: GameId
    step: int
    wild: PlayingCard | None = None
    """Set if Mau is said while choosing this wild card's suit, to return to that choice."""


class RefreshHandButton(Button, id="mau:look:{game}:{step}:{wild}"):
    """Shows the hand again, or with `wild`, the suits to choose from. It makes no move."""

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
