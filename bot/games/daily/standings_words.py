"""The words of the daily puzzle's leaderboards, and of a player's record in /stats."""

import math
from collections.abc import Sequence
from datetime import date
from statistics import median

from bot.games.daily import calendar
from bot.games.daily.saved import SavedRun
from bot.games.daily.standings import History, Leaderboard, Standing
from bot.games.daily.words import day_name
from bot.games.race import words as race
from bot.locales import _, ngettext, pgettext, say
from bot.locales.catalogue import format_date
from bot.render.pictures import Bar, ChartPicture
from bot.ui.reply import Reply, duration, mention
from solvers.messages import Message

PAGE = 10
TABS = {
    Leaderboard.TODAY: Message("Today"),
    Leaderboard.WEEK: Message("Week"),
    Leaderboard.STREAKS: Message("Streaks"),
}

_CHARTED = 10
_ABSENT = {
    Leaderboard.TODAY: Message("no ranked run on this day"),
    Leaderboard.WEEK: Message("no ranked run this week"),
    Leaderboard.STREAKS: Message("no streak"),
}


def page_count(rows: Sequence[Standing]) -> int:
    return max(1, math.ceil(len(rows) / PAGE))


def leaderboard(
    table: Leaderboard, today: date, rows: Sequence[Standing], page: int, caller: int | None
) -> Reply:
    """The caller's row is on every page: in its place, or else above or below the others.

    `caller` is None for a member whom the server hides.
    """
    shown = rows[page * PAGE : (page + 1) * PAGE]
    lines = [standing_line(row, table, is_own=row.score.user_id == caller) for row in shown]
    place = next((n for n, row in enumerate(rows) if row.score.user_id == caller), None)
    if not lines:
        lines.append(_("Nobody yet."))
    if place is None:
        if caller is not None:
            lines.append(f"-# {mention(caller)}: {say(_ABSENT[table])}")
    elif place // PAGE < page:
        lines = [standing_line(rows[place], table, is_own=True), "⋮", *lines]
    elif place // PAGE > page:
        lines = [*lines, "⋮", standing_line(rows[place], table, is_own=True)]
    match table:
        case Leaderboard.TODAY:
            headline = _("Fastest on {day}", day=day_name(today))
            notes = [_("The times include penalties")]
        case Leaderboard.WEEK:
            headline = _("The week from {day}", day=day_name(calendar.monday_of(today)))
            notes = [_("Most days come first, then the least time")]
        case Leaderboard.STREAKS:
            headline, notes = _("Running streaks"), [_("Days solved in a row")]
    if len(rows) > PAGE:
        notes.append(_("page {page} of {pages}", page=page + 1, pages=page_count(rows)))
    return Reply(headline, tuple(lines), footer=(" · ".join(notes),))


def standing_line(row: Standing, table: Leaderboard, *, is_own: bool = False) -> str:
    days = ngettext("{count:,} day", "{count:,} days", row.score.days)
    time = duration(row.score.seconds)
    score = {
        Leaderboard.TODAY: time,
        Leaderboard.WEEK: f"{days} · {time}",
        Leaderboard.STREAKS: days,
    }[table]
    if is_own:
        score = f"**{score}** ◂"
    return f"{race.place_mark(row.rank)} {mention(row.score.user_id)} · {score}"


def record_lines(history: History) -> list[str]:
    if not history.runs:
        return []
    lines = [
        _(
            "**Daily SET:** {solved:,} solved, streak {streak} (longest {longest})",
            solved=len(history.runs),
            streak=history.streak,
            longest=history.longest_streak,
        )
    ]
    if times := [run.seconds or 0 for run in history.runs if run.ranked]:
        best, usual = duration(min(times)), duration(median(times))
        lines.append(_("- best {best}, median {median}", best=best, median=usual))
    return lines


def chart(history: History) -> ChartPicture | None:
    bars = tuple(_bar(run) for run in history.runs[-_CHARTED:])
    if not bars:
        return None
    if any(bar.is_dim for bar in bars):
        return ChartPicture(pgettext("picture", "Recent daily times (* not ranked)"), bars)
    return ChartPicture(pgettext("picture", "Recent daily times"), bars)


def _bar(run: SavedRun) -> Bar:
    weekday, seconds = format_date(run.day, "E")[:2], run.seconds or 0
    text = _short_time(seconds) if run.ranked else f"{_short_time(seconds)}*"
    return Bar(f"{weekday} {run.day.day}", seconds, text, is_dim=not run.ranked)


def _short_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60} h"
