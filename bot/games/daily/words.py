"""The words of one player's run of the daily puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.cogs.sets import words as sets
from bot.cogs.sets.rule_words import WHAT_A_SET_IS, why_no_set
from bot.games.daily.saved import PENALTY, Ranking, Run, hard_sets_on
from bot.games.daily.standings import Result
from bot.games.race import rules
from bot.games.race import words as race
from bot.locales import _, ngettext, say
from bot.locales.catalogue import format_date
from bot.render.pictures import SetPicture
from bot.ui.problems import notice
from bot.ui.reply import Reply, Tone, duration, mention
from solvers.messages import Message, Term
from solvers.sets.board import letter
from solvers.sets.game import Claimed, Event, Missed, TooLate
from solvers.sets.modes import PUZZLE, PUZZLE_SETS
from solvers.sets.solve import Search
from solvers.sets.table import Reveal

_RANKINGS = {
    Ranking.RANKED: Message("still ranked"),
    Ranking.HELPED: Message("not ranked"),
    Ranking.LATE: Message("too late to count"),
}
_LEVELS = (
    Term("difficulty", "gentle"),
    Term("difficulty", "easy"),
    Term("difficulty", "fair"),
    Term("difficulty", "tricky"),
    Term("difficulty", "hard"),
    Term("difficulty", "very hard"),
    Term("difficulty", "fiendish"),
)


def day_name(day: date) -> str:
    return format_date(day, "MMMEd")


def title(day: date) -> str:
    return _("Daily SET · {day}", day=day_name(day))


def level(day: date) -> str:
    return say(_LEVELS[hard_sets_on(day)])


def how_to_play() -> Reply:
    how = _(
        "Tap the letters of 3 cards to claim them. A wrong claim adds {seconds} s. Your clock runs "
        "from when you open the board, also while you read this.",
        seconds=PENALTY,
    )
    return rules.explained(_("The rules of the daily puzzle"), PUZZLE, how)


def hint_question() -> tuple[str, str]:
    return _("Take a hint?"), _("This run will not be ranked. It still counts for your streak.")


def solution_question() -> tuple[str, str]:
    cost = _(
        "You have not finished that day's run. Once you have seen the sets, it cannot be ranked."
    )
    return _("Show the solution?"), cost


def forgotten() -> Reply:
    return notice(_("This run is deleted"), _("`/daily play` opens a new one."))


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
        news = _("Picked **{letters}**.", letters=race.letters(state, picks))
    found = _("**{found} of {all}** sets found", found=len(state.taken), all=PUZZLE_SETS)
    if state.misses:
        penalty = _("+{seconds} s so far", seconds=state.misses * PENALTY)
    else:
        penalty = _("A miss adds {seconds} s", seconds=PENALTY)
    footer = say(WHAT_A_SET_IS)
    if picks:  # they have taken the hint's line
        footer = race.hint_or(state, footer)
    if events and isinstance(events[0], Missed):
        footer = why_no_set(events[0].cards)
    return Reply(
        title(run.day),
        (found, news, f"-# {penalty} · {say(_RANKINGS[ranking])}"),
        picture(run),
        (footer,),
        tone,
    )


def finished(run: Run, result: Result) -> Reply:
    footer = _(
        "{title} · {level}. There is a new board each day.",
        title=title(run.day),
        level=level(run.day),
    )
    lines = _result_lines(result)
    return Reply(_solved(result.seconds), lines, race.picture(run.race), (footer,), Tone.YES)


def finished_late(run: Run) -> Reply:
    reason = _(
        "{day} was over, so this run is not ranked and adds to no streak.", day=day_name(run.day)
    )
    return Reply(_solved(run.seconds), (reason,), race.picture(run.race))


def hint_taken(run: Run) -> Reply:
    """With the hint itself, since the board may be out of reach by now."""
    if run.race.ended_at is not None:
        return Reply(_("That run is over, so no hint was taken"))
    return Reply(_("You took a hint, so this run is not ranked"), (race.hint_or(run.race, ""),))


def shared(player: int, result: Result) -> Reply:
    time = duration(result.seconds)
    news = _("{player} found all six in **{time}**", player=mention(player), time=time)
    return Reply(title(result.day), (news, *_result_lines(result)), tone=Tone.YES)


def solution(day: date, found: Search, *, is_unfinished: bool) -> Reply:
    reply = sets.search(found, Reveal.ALL)
    triples = ("".join(map(letter, places)) for places in found.sets)
    if is_unfinished:
        cost = _("Your run of that day is not ranked.")
    else:
        cost = _("Unless you had finished it, you can no longer be ranked on this board.")
    return replace(
        reply,
        headline=_("The solution of {day}", day=day_name(day)),
        reason=(" · ".join(f"**{n}** {triple}" for n, triple in enumerate(triples, start=1)),),
        footer=(cost,),
    )


def _solved(seconds: float) -> str:
    return _("Solved in {time}", time=duration(seconds))


def _news(run: Run, events: Sequence[Event]) -> tuple[str, Tone]:
    match next(iter(events), None):
        case Claimed(cards):
            return _("Set! {letters}.", letters=race.letters(run.race, cards)), Tone.YES
        case Missed() as missed:
            news = _(
                "No set, as the {feature} fails: **+{seconds} s**",
                feature=missed.features[0].label,
                seconds=PENALTY,
            )
            return news, Tone.NO
        case TooLate():
            return _("Found already, at no cost."), Tone.NEUTRAL
    return race.hint_or(run.race, _("The clock is running.")), Tone.NEUTRAL


def _result_lines(result: Result) -> tuple[str, ...]:
    streak = ngettext("🔥 Streak: {count:,} day", "🔥 Streak: {count:,} days", result.streak)
    if not result.misses:
        return _rank(result), streak, _("No wrong claims")
    misses = ngettext(
        "{count} wrong claim (+{seconds} s)",
        "{count} wrong claims (+{seconds} s)",
        result.misses,
        seconds=result.misses * PENALTY,
    )
    return _rank(result), streak, misses


def _rank(result: Result) -> str:
    places = []
    if here := result.here:
        places.append(_("**{rank:,}** of {among:,} here", rank=here.rank, among=here.among))
    if overall := result.overall:
        places.append(
            _("**{rank:,}** of {among:,} overall", rank=overall.rank, among=overall.among)
        )
    if places:
        return _("Rank {places}", places=" · ".join(places))
    return _("Not ranked: a hint was used, or the board was seen before")
