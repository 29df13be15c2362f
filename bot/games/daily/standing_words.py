"""The words for who leads at the daily puzzle, and for a player's own record."""

from collections.abc import Sequence
from datetime import date
from statistics import median

from bot.games.daily.calendar import monday_of
from bot.games.daily.standings import History, Leaderboard, Row
from bot.games.daily.words import day_name
from bot.games.race.words import place_mark
from bot.render.pictures import Bar, ChartPicture
from bot.ui.reply import Reply, count, duration, mention

PAGE = 10
_CHARTED = 10
_ABSENT = {
    Leaderboard.TODAY: "no ranked run today",
    Leaderboard.WEEK: "no ranked run this week",
    Leaderboard.STREAKS: "no streak",
}


def page_count(rows: Sequence[Row]) -> int:
    return max(1, -(-len(rows) // PAGE))


def leaderboard(
    table: Leaderboard, today: date, rows: Sequence[Row], page: int, caller: int
) -> Reply:
    """The caller's row is on every page: in its place, or else above or below the others."""
    shown = rows[page * PAGE : (page + 1) * PAGE]
    lines = [line(row, table, is_own=row.score.user_id == caller) for row in shown]
    place = next((n for n, row in enumerate(rows) if row.score.user_id == caller), None)
    if place is None:
        lines = [*(lines or ["Nobody yet."]), f"-# {mention(caller)}: {_ABSENT[table]}"]
    elif place // PAGE != page:
        own = line(rows[place], table, is_own=True)
        lines = [own, "⋮", *lines] if place // PAGE < page else [*lines, "⋮", own]
    headline, rule = {
        Leaderboard.TODAY: (f"Fastest on {day_name(today)}", "The times include penalties"),
        Leaderboard.WEEK: (
            f"The week from {day_name(monday_of(today))}",
            "Most days come first, then the least time",
        ),
        Leaderboard.STREAKS: ("Running streaks", "Days solved in a row"),
    }[table]
    pages = f" · page {page + 1} of {page_count(rows)}" if len(rows) > PAGE else ""
    return Reply(headline, tuple(lines), footer=(rule + pages,))


def line(row: Row, table: Leaderboard, *, is_own: bool = False) -> str:
    days, time = count(row.score.days, "day"), duration(row.score.seconds)
    score = {
        Leaderboard.TODAY: time,
        Leaderboard.WEEK: f"{days} · {time}",
        Leaderboard.STREAKS: days,
    }[table]
    return f"{place_mark(row.rank)} {mention(row.score.user_id)} · " + (
        f"**{score}** ◂" if is_own else score
    )


def record_lines(history: History) -> list[str]:
    if not history.runs:
        return []
    streak = f"streak {history.streak} (longest {history.longest_streak})"
    lines = [f"**Daily SET:** {len(history.runs):,} solved, {streak}"]
    if times := [run.seconds or 0 for run in history.runs if run.ranked and run.is_timed]:
        lines.append(f"- best {duration(min(times))}, median {duration(median(times))}")
    return lines


def chart(history: History) -> ChartPicture | None:
    timed = [run for run in history.runs if run.is_timed]
    bars = tuple(
        Bar(
            f"{run.day:%a}"[:2] + f" {run.day.day}",
            run.seconds or 0,
            _short_time(run.seconds or 0) + ("" if run.ranked else "*"),
            is_dim=not run.ranked,
        )
        for run in timed[-_CHARTED:]
    )
    note = " (* not ranked)" if any(bar.is_dim for bar in bars) else ""
    return ChartPicture(f"Recent daily times{note}", bars) if bars else None


def _short_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60} h"
