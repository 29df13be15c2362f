"""The words of a server's daily post, and of /daily-setup."""

from collections.abc import Iterator, Sequence
from datetime import date

from bot.games.daily import calendar
from bot.games.daily.calendar import Schedule
from bot.games.daily.standings import Leaderboard, Standing
from bot.games.daily.standings_words import standing_line
from bot.games.daily.words import day_name, level, title
from bot.games.daily.zones import zone_name
from bot.locales import _, listing, say
from bot.ui.problems import notice
from bot.ui.reply import Reply, Tone, escape

_PODIUM = 3


def post(day: date, yesterday: Sequence[Standing]) -> Reply:
    lines = [_("Twelve cards hold six sets. Today's board is **{level}**.", level=level(day))]
    if yesterday:
        lines.append(_("**Yesterday**"))
        lines += (standing_line(row, Leaderboard.TODAY) for row in yesterday[:_PODIUM])
    else:
        lines.append(_("Nobody here was ranked yesterday."))
    footer = (_("Your clock starts with Start. Only you see your board."),)
    return Reply(title(day), tuple(lines), footer=footer)


def status(schedule: Schedule | None, before: Schedule, now: float, *, has_timers: bool) -> Reply:
    if schedule is None:
        return _post_is_off(_("The puzzle's date is that of UTC."))
    channel, dates = f"<#{schedule.channel_id}>", _date_lines(schedule, before, now)
    if schedule.due_at is None:
        return _post_is_off(*dates, refused_in=channel if schedule.was_refused else None)
    lines = [
        _("It goes to {channel} each day at {hour}:00.", channel=channel, hour=schedule.hour),
        *dates,
    ]
    footer = []
    if has_timers:
        due = f"<t:{int(schedule.due_at)}:f>"
        footer.append(_("Next: {time}, by your own clock.", time=due))
    else:
        lines.append(
            _(
                "**The demo cannot post at a later hour.** "
                "It posts today's puzzle once, when you set an hour that has passed, such as 0."
            )
        )
    return Reply(_("The daily post is on"), tuple(lines), footer=tuple(footer), tone=Tone.YES)


def _post_is_off(*dates: str, refused_in: str | None = None) -> Reply:
    lines = [_("Give `/daily-setup` a channel or an hour to turn it on."), *dates]
    if refused_in:
        lines.insert(0, _("Discord refused my post in {channel}.", channel=refused_in))
    return Reply(_("The daily post is off"), tuple(lines))


def not_a_member(invite_link: str) -> Reply:
    return notice(
        _("I must be added to this server first"),
        _("It has my commands, but I am not a member, so I can't post here. Nothing was changed."),
        _("[Add me to the server]({link}), then run `/daily-setup` again.", link=invite_link),
    )


def missing_permissions(channel_id: int, names: Sequence[str]) -> Reply:
    channel, permissions = f"<#{channel_id}>", listing(f"**{say(name)}**" for name in names)
    reason = _(
        "In {channel} I lack {permissions}. Allow that and try again. Nothing was changed.",
        channel=channel,
        permissions=permissions,
    )
    return notice(_("I can't post there yet"), reason)


def _date_lines(schedule: Schedule, before: Schedule, now: float) -> Iterator[str]:
    zone, today = escape(zone_name(schedule.zone)), calendar.server_day(now, schedule)
    yield _("The puzzle changes at midnight in {zone}.", zone=zone)
    was = calendar.server_day(now, before)
    if today > was:
        yield _(
            "The date here has moved from {was} to **{day}**.",
            was=day_name(was),
            day=day_name(today),
        )
    if today > calendar.local_day(now, schedule.zone):
        yield _(
            "The date here stays **{day}** until that day is over in {zone}.",
            day=day_name(today),
            zone=zone,
        )
    if lost := calendar.days_cut_short(now, before, schedule):
        yield _("Missing {days} breaks nobody's streak.", days=listing(map(day_name, lost), "or"))
