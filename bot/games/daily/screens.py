"""The daily puzzle's buttons, and the messages that carry them."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from discord import ButtonStyle

from bot.games.daily import standings_words, words
from bot.games.daily.saved import Ranking, Run
from bot.games.daily.standings import Leaderboard, Result, Standing
from bot.games.race.buttons import card_grid
from bot.locales import _, say
from bot.saved.games import Game
from bot.ui.buttons import Button, GameId
from bot.ui.live_message import Screen
from bot.ui.responder import Audience
from solvers.sets.cards import Card
from solvers.sets.game import Event


class StartButton(Button, id="daily:start:{day}", audience=Audience.USER):
    """With a day, it is on that day's post and opens today's board. Without, it is /daily play."""

    day: date | None = None


class ResumeButton(Button, id="daily:resume:{day}", audience=Audience.USER):
    day: date


class DailyCardButton(Button, id="daily:card:{game}:{card}", ignores_double_taps=True):
    game: GameId
    card: Card


class DailyHintButton(Button, id="daily:hint:{game}", ignores_double_taps=True):
    game: GameId


class ConfirmHintButton(Button, id="daily:hint-yes:{game}"):
    game: GameId


class DailyRulesButton(Button, id="daily:rules", audience=Audience.USER):
    pass


class ShareButton(Button, id="daily:share:{day}", ignores_double_taps=True):
    day: date


class SolutionButton(Button, id="daily:solution:{day}", audience=Audience.USER):
    day: date


class ConfirmSolutionButton(Button, id="daily:solution-yes:{day}"):
    day: date


class LeaderboardButton(Button, id="daily:{role}:{leaderboard}:{page}:{day}"):
    role: Literal["open", "tab", "page"]
    leaderboard: Leaderboard
    page: int = 0
    day: date | None = None
    """None is the day of the click."""


def board(game: Game[Run], ranking: Ranking, events: Sequence[Event]) -> Screen:
    grid = card_grid(words.picture(game.state), lambda place, card: DailyCardButton(game.id, card))
    return Screen(
        words.board(game.state, ranking, events),
        [
            *grid,
            [DailyHintButton(game.id).labelled(_("Hint")), DailyRulesButton().labelled(_("Rules"))],
        ],
    )


def finished(run: Run, result: Result, *, in_a_guild: bool) -> Screen:
    row = [ShareButton(run.day).labelled(_("Share"), ButtonStyle.primary)]
    if in_a_guild:
        of_its_day = LeaderboardButton("open", Leaderboard.TODAY, day=run.day)
        row.append(of_its_day.labelled(_("Leaderboard")))
    return Screen(words.finished(run, result), [row])


def offering(screen: Screen, yesterday: date) -> Screen:
    """Today's screen, with a way back to yesterday's unfinished run."""
    resume = ResumeButton(yesterday).labelled(_("Finish yesterday's"))
    return Screen(screen.reply, [*screen.buttons, [resume]])


def finished_late(run: Run) -> Screen:
    play = StartButton().labelled(_("Play today's"), ButtonStyle.primary)
    return Screen(words.finished_late(run), [[play]])


def leaderboard(
    shown: Leaderboard, day: date, rows: Sequence[Standing], page: int, caller: int | None
) -> Screen:
    pages = standings_words.page_count(rows)
    page = min(max(page, 0), pages - 1)
    tabs = [
        LeaderboardButton("tab", each).labelled(
            say(standings_words.TABS[each]),
            ButtonStyle.primary if each is shown else ButtonStyle.secondary,
        )
        for each in Leaderboard
    ]
    turns = []
    if pages > 1:
        back = LeaderboardButton("page", shown, page - 1, day)
        forward = LeaderboardButton("page", shown, page + 1, day)
        turns = [
            back.labelled(_("Previous"), disabled=page == 0),
            forward.labelled(_("Next"), disabled=page == pages - 1),
        ]
    return Screen(standings_words.leaderboard(shown, day, rows, page, caller), [tabs, turns])
