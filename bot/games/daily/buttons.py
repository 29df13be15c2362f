"""The daily puzzle's buttons."""

from datetime import date
from typing import Literal

from bot.games.daily.standings import Leaderboard
from bot.ui.buttons import Button, GameId
from bot.ui.responder import Audience
from solvers.sets.cards import Card


class StartButton(Button, id="daily:start:{day}", audience=Audience.USER):
    """Always opens today's board. A day in the id only marks the message as that day's post."""

    day: date | None = None


class CardButton(Button, id="daily:card:{game}:{card}"):
    game: GameId
    card: Card


class HintButton(Button, id="daily:hint:{game}"):
    game: GameId


class ConfirmHintButton(Button, id="daily:hint-yes:{game}"):
    game: GameId


class RulesButton(Button, id="daily:rules", audience=Audience.USER):
    pass


class ShareButton(Button, id="daily:share:{day}"):
    day: date


class SolutionButton(Button, id="daily:solution:{day}", audience=Audience.USER):
    day: date


class ConfirmSolutionButton(Button, id="daily:solution-yes:{day}"):
    day: date


class LeaderboardButton(Button, id="daily:{role}:{leaderboard}:{page}"):
    role: Literal["open", "tab", "page"]
    leaderboard: Leaderboard
    page: int = 0
