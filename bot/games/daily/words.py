"""The words of the daily puzzle: a run, the standings, and a server's daily post."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from statistics import median

from bot.cogs.sets import words as sets
from bot.cogs.sets.rule_words import WHAT_A_SET_IS, why_no_set
from bot.games.daily import calendar
from bot.games.daily.calendar import Schedule
from bot.games.daily.saved import PENALTY, Ranking, Run, SavedRun, hard_sets_on
from bot.games.daily.standings import History, Leaderboard, Result, Standing
from bot.games.daily.zones import zone_name
from bot.games.race import rules
from bot.games.race import words as race
from bot.locales import listing
from bot.render.pictures import Bar, ChartPicture, SetPicture
from bot.ui.problems import notice
from bot.ui.reply import Reply, Tone, count, duration, escape, mention
from solvers.sets.board import letter
from solvers.sets.game import Claimed, Event, Missed, TooLate
from solvers.sets.modes import PUZZLE, PUZZLE_SETS
from solvers.sets.solve import Search

FORGOTTEN = Reply("This run is deleted", ("`/daily play` opens a new one.",), tone=Tone.PROBLEM)
RULES = rules.explained(
    "The rules of the daily puzzle",
    PUZZLE,
    f"Tap the letters of 3 cards to claim them. A wrong claim adds {PENALTY} s. Your clock runs "
    "from when you open the board, also while you read this.",
)
ASK_HINT = ("Take a hint?", "This run will not be ranked. It still counts for your streak.")
ASK_SOLUTION = (
    "Show the solution?",
    "You have not finished that day's run. Once you have seen the sets, it cannot be ranked.",
)

_RANKINGS = {
    Ranking.RANKED: "still ranked",
    Ranking.HELPED: "not ranked",
    Ranking.LATE: "too late to count",
}
_LEVELS = ("gentle", "easy", "fair", "tricky", "hard", "very hard", "fiendish")
PAGE = 10
_CHARTED = 10
_ABSENT = {
    Leaderboard.TODAY: "no ranked run today",
    Leaderboard.WEEK: "no ranked run this week",
    Leaderboard.STREAKS: "no streak",
}
_PODIUM = 3
_HOW = "Give `/daily-setup` a channel or an hour to turn it on."
_IN_THE_DEMO = (
    "**The demo cannot post at a later hour.** "
    "It posts today's puzzle once, when you set an hour that has passed, such as 0."
)


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def title(day: date) -> str:
    return f"Daily SET · {day_name(day)}"


def level(day: date) -> str:
    return _LEVELS[hard_sets_on(day)]


def picture(run: Run) -> SetPicture:
    plain, picks = race.picture(run.race), run.race.picks.get(run.player, ())
    picked = {place for place, card in enumerate(run.race.table) if card in picks}
    return replace(plain, framed=plain.framed | picked)


def board(run: Run, ranking: Ranking, events: Sequence[Event] = ()) -> Reply:
    """Always three short lines and a footer, so that the buttons stay under the player's finger."""
    state = run.race
    picks = state.picks.get(run.player, ())
    news, tone = _news(run, events)
    if picks:
        news = f"Picked **{race.letters(state, picks)}**."
    goal = race.hint_or(state, f"**{len(state.taken)} of {PUZZLE_SETS}** sets found")
    penalty = f"+{state.misses * PENALTY} s so far" if state.misses else f"A miss adds {PENALTY} s"
    footer = WHAT_A_SET_IS
    if events and isinstance(events[0], Missed):
        footer = why_no_set(events[0].cards)
    return Reply(
        title(run.day),
        (goal, news, f"-# {penalty} · {_RANKINGS[ranking]}"),
        picture(run),
        (footer,),
        tone,
    )


def finished(run: Run, result: Result) -> Reply:
    return Reply(
        _solved(result.seconds),
        _result_lines(result),
        race.picture(run.race),
        (f"{title(run.day)} · {level(run.day)}. There is a new board each day.",),
        Tone.YES,
    )


def finished_late(run: Run) -> Reply:
    return Reply(
        _solved(run.seconds),
        (f"{day_name(run.day)} was over, so this run is not ranked and adds to no streak.",),
        race.picture(run.race),
    )


def hint_taken(run: Run) -> Reply:
    """With the hint itself, since the board may be out of reach by now."""
    if run.race.ended_at is not None:
        return Reply("That run is over, so no hint was taken")
    return Reply("You took a hint, so this run is not ranked", (race.hint_or(run.race, ""),))


def shared(player: int, result: Result) -> Reply:
    time = f"{mention(player)} found all six in **{duration(result.seconds)}**"
    if result.seconds < 0:
        time = f"{mention(player)} found all six"
    return Reply(title(result.day), (time, *_result_lines(result)), tone=Tone.YES)


def solution(day: date, found: Search, *, is_unfinished: bool) -> Reply:
    reply = sets.search(found, sets.Reveal.ALL)
    triples = ("".join(map(letter, places)) for places in found.sets)
    cost = (
        "Your run of that day is not ranked."
        if is_unfinished
        else "Unless you had finished it, you can no longer be ranked on this board."
    )
    return replace(
        reply,
        headline=f"The solution of {day_name(day)}",
        reason=(" · ".join(f"**{n}** {triple}" for n, triple in enumerate(triples, start=1)),),
        footer=(cost,),
    )


def _solved(seconds: float) -> str:
    return "Solved" if seconds < 0 else f"Solved in {duration(seconds)}"


def _news(run: Run, events: Sequence[Event]) -> tuple[str, Tone]:
    match next(iter(events), None):
        case Claimed(cards):
            return f"Set! {race.letters(run.race, cards)}.", Tone.YES
        case Missed() as missed:
            return f"No set, as the {missed.features[0].label} fails: **+{PENALTY} s**", Tone.NO
        case TooLate():
            return "Found already, at no cost.", Tone.NEUTRAL
    return "The clock is running.", Tone.NEUTRAL


def _result_lines(result: Result) -> tuple[str, ...]:
    places = []
    if result.here:
        places.append(f"**{result.here.rank:,}** of {result.here.among:,} here")
    if result.overall:
        places.append(f"**{result.overall.rank:,}** of {result.overall.among:,} overall")
    misses = f"{count(result.misses, 'wrong claim')} (+{result.misses * PENALTY} s)"
    if places:
        rank = f"Rank {' · '.join(places)}"
    elif result.seconds < 0:
        rank = "Not ranked: my clock was set back, so I don't know your time"
    else:
        rank = "Not ranked: a hint or the solution was used"
    return (
        rank,
        f"🔥 Streak: {count(result.streak, 'day')}",
        misses if result.misses else "No wrong claims",
    )


def page_count(rows: Sequence[Standing]) -> int:
    return max(1, math.ceil(len(rows) / PAGE))


def leaderboard(
    table: Leaderboard, today: date, rows: Sequence[Standing], page: int, caller: int | None
) -> Reply:
    """The caller's row is on every page: in its place, or else above or below the others.

    `caller` is None for a member whom the server hides.
    """
    shown = rows[page * PAGE : (page + 1) * PAGE]
    lines = [_line(row, table, is_own=row.score.user_id == caller) for row in shown]
    place = next((n for n, row in enumerate(rows) if row.score.user_id == caller), None)
    if not lines:
        lines.append("Nobody yet.")
    if place is None:
        if caller is not None:
            lines.append(f"-# {mention(caller)}: {_ABSENT[table]}")
    elif place // PAGE < page:
        lines = [_line(rows[place], table, is_own=True), "⋮", *lines]
    elif place // PAGE > page:
        lines = [*lines, "⋮", _line(rows[place], table, is_own=True)]
    match table:
        case Leaderboard.TODAY:
            headline, footer = f"Fastest on {day_name(today)}", "The times include penalties"
        case Leaderboard.WEEK:
            headline = f"The week from {day_name(calendar.monday_of(today))}"
            footer = "Most days come first, then the least time"
        case Leaderboard.STREAKS:
            headline, footer = "Running streaks", "Days solved in a row"
    if len(rows) > PAGE:
        footer += f" · page {page + 1} of {page_count(rows)}"
    return Reply(headline, tuple(lines), footer=(footer,))


def _line(row: Standing, table: Leaderboard, *, is_own: bool = False) -> str:
    days, time = count(row.score.days, "day"), duration(row.score.seconds)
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
    streak = f"streak {history.streak} (longest {history.longest_streak})"
    lines = [f"**Daily SET:** {len(history.runs):,} solved, {streak}"]
    if times := [run.seconds or 0 for run in history.runs if run.ranked and run.is_timed]:
        lines.append(f"- best {duration(min(times))}, median {duration(median(times))}")
    return lines


def chart(history: History) -> ChartPicture | None:
    timed = [run for run in history.runs if run.is_timed]
    bars = tuple(_bar(run) for run in timed[-_CHARTED:])
    if not bars:
        return None
    if any(bar.is_dim for bar in bars):
        return ChartPicture("Recent daily times (* not ranked)", bars)
    return ChartPicture("Recent daily times", bars)


def _bar(run: SavedRun) -> Bar:
    weekday, seconds = f"{run.day:%a}"[:2], run.seconds or 0
    text = _short_time(seconds) if run.ranked else f"{_short_time(seconds)}*"
    return Bar(f"{weekday} {run.day.day}", seconds, text, is_dim=not run.ranked)


def _short_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60} h"


def post(day: date, yesterday: Sequence[Standing]) -> Reply:
    lines = [f"Twelve cards hold six sets. Today's board is **{level(day)}**."]
    if yesterday:
        lines.append("**Yesterday**")
        lines += (_line(row, Leaderboard.TODAY) for row in yesterday[:_PODIUM])
    else:
        lines.append("Nobody here was ranked yesterday.")
    footer = ("Your clock starts with Start. Only you see your board.",)
    return Reply(title(day), tuple(lines), footer=footer)


def status(schedule: Schedule | None, before: Schedule, now: float, *, has_timers: bool) -> Reply:
    if schedule is None:
        return Reply("The daily post is off", (_HOW, "The puzzle's date is that of UTC."))
    channel, dates = f"<#{schedule.channel_id}>", _date_lines(schedule, before, now)
    if schedule.due_at is None:
        why = (f"Discord refused my post in {channel}.",) if schedule.was_refused else ()
        return Reply("The daily post is off", (*why, _HOW, *dates))
    caveat = () if has_timers else (_IN_THE_DEMO,)
    return Reply(
        "The daily post is on",
        (f"It goes to {channel} each day at {schedule.hour}:00.", *dates, *caveat),
        footer=(f"Next: <t:{int(schedule.due_at)}:f>, by your own clock.",) if has_timers else (),
        tone=Tone.YES,
    )


def not_a_member(invite_link: str) -> Reply:
    return notice(
        "I must be added to this server first",
        "It has my commands, but I am not a member, so I can't post here. Nothing was changed.",
        f"[Add me to the server]({invite_link}), then run `/daily-setup` again.",
    )


def missing_permissions(channel_id: int, names: Sequence[str]) -> Reply:
    wanted = listing(f"**{name}**" for name in names)
    return notice(
        "I can't post there yet",
        f"In <#{channel_id}> I lack {wanted}. Allow that and try again. Nothing was changed.",
    )


def _date_lines(schedule: Schedule, before: Schedule, now: float) -> Iterator[str]:
    zone, today = escape(zone_name(schedule.zone)), calendar.server_day(now, schedule)
    yield f"The puzzle changes at midnight in {zone}."
    was = calendar.server_day(now, before)
    if today > was:
        yield f"The date here has moved from {day_name(was)} to **{day_name(today)}**."
    if today > calendar.local_day(now, schedule.zone):
        yield f"The date here stays **{day_name(today)}** until that day is over in {zone}."
    if lost := calendar.days_cut_short(now, before, schedule):
        yield f"Missing {listing(map(day_name, lost), 'or')} breaks nobody's streak."
