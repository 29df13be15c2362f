"""The daily puzzle as its messages show it."""

from collections.abc import Sequence
from datetime import date

from discord import ButtonStyle

from bot.games.daily import standing_words, words
from bot.games.daily.buttons import (
    CardButton,
    HintButton,
    LeaderboardButton,
    RulesButton,
    ShareButton,
    StartButton,
)
from bot.games.daily.runs import Ranking
from bot.games.daily.saved import Run
from bot.games.daily.standings import Leaderboard, Result, Row
from bot.games.race.buttons import card_grid
from bot.games.saved import Game
from bot.ui.live import Screen
from solvers.sets.game import Event


def board(game: Game[Run], ranking: Ranking, events: Sequence[Event]) -> Screen:
    grid = card_grid(words.picture(game.state), lambda _, card: CardButton(game.id, card))
    return Screen(
        words.board(game.state, ranking, events),
        [*grid, [HintButton(game.id).labelled("Hint"), RulesButton().labelled("Rules")]],
    )


def finished(run: Run, result: Result, *, in_a_server: bool) -> Screen:
    row = [ShareButton(run.day).labelled("Share", ButtonStyle.primary)]
    if in_a_server:
        row.append(LeaderboardButton("open", Leaderboard.TODAY).labelled("Leaderboard"))
    return Screen(words.finished(run, result), [row])


def finished_late(run: Run) -> Screen:
    play = StartButton().labelled("Play today's", ButtonStyle.primary)
    return Screen(words.finished_late(run), [[play]])


def leaderboard(
    shown: Leaderboard, today: date, rows: Sequence[Row], page: int, caller: int
) -> Screen:
    pages = standing_words.page_count(rows)
    page = min(max(page, 0), pages - 1)
    tabs = [
        LeaderboardButton("tab", each).labelled(
            each.capitalize(), ButtonStyle.primary if each is shown else ButtonStyle.secondary
        )
        for each in Leaderboard
    ]
    turns = [
        LeaderboardButton("page", shown, to).labelled(label, disabled=not 0 <= to < pages)
        for label, to in (("Previous", page - 1), ("Next", page + 1))
        if pages > 1
    ]
    return Screen(standing_words.leaderboard(shown, today, rows, page, caller), [tabs, turns])
