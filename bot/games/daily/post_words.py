"""The words of a server's daily post, and of setting it up."""

from collections.abc import Iterator, Sequence
from datetime import date

from bot.games.daily import calendar
from bot.games.daily import standing_words as standings
from bot.games.daily import words as daily
from bot.games.daily.queries.schedules import Schedule
from bot.games.daily.standings import Leaderboard, Row
from bot.games.daily.zones import zone_name
from bot.ui.problems import notice
from bot.ui.reply import Reply, Tone, escape
from solvers.errors import listing

_PODIUM = 3
_HOW = "Give `/daily-setup` a channel, a time zone or an hour to turn it on."
_IN_THE_DEMO = (
    "**The demo cannot post at a later hour.** "
    "It posts today's puzzle once, when you set an hour that has passed, such as 0."
)


def post(day: date, yesterday: Sequence[Row]) -> Reply:
    podium = [standings.line(row, Leaderboard.TODAY) for row in yesterday[:_PODIUM]]
    return Reply(
        daily.title(day),
        (
            f"Twelve cards hold six sets. Today's board is **{daily.level(day)}**.",
            *(["**Yesterday**", *podium] if podium else ["Nobody here was ranked yesterday."]),
        ),
        footer=("Your clock starts with Start. Only you see your board.",),
    )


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
    if today > (was := calendar.server_day(now, before)):
        yield f"The date here has moved from {daily.day_name(was)} to **{daily.day_name(today)}**."
    if today > calendar.local_day(now, schedule.zone):
        yield f"The date here stays **{daily.day_name(today)}** until that day is over in {zone}."
    if lost := calendar.days_cut_short(now, before, schedule):
        yield f"Missing {listing(map(daily.day_name, lost), 'or')} breaks nobody's streak."
