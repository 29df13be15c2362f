"""The words of the daily puzzle: the board, the result and the solution."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.games.daily.runs import hard_sets_on
from bot.games.daily.saved import PENALTY, Run
from bot.games.daily.standings import Result
from bot.games.race import words as race
from bot.replies import sets
from bot.replies.pictures import SetPicture
from bot.replies.reply import Reply, Tone, count, duration, mention
from solvers.sets.board import letter
from solvers.sets.game import Claimed, Event, Missed, TooLate
from solvers.sets.modes import PUZZLE_SETS
from solvers.sets.solve import Search

FORGOTTEN = Reply("This run is deleted", ("`/daily play` opens a new one.",), tone=Tone.PROBLEM)

_LEVELS = ("gentle", "easy", "fair", "tricky", "hard", "very hard", "fiendish")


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


def board(run: Run, events: Sequence[Event] = ()) -> Reply:
    """Always three short lines, so that the buttons stay under the player's finger."""
    state = run.race
    picks = state.picks.get(run.player, ())
    news, tone = _news(run, events)
    if picks:
        news = f"Picked **{race.letters(state, picks)}**."
    goal = race.hint_or(state, f"**{len(state.taken)} of {PUZZLE_SETS}** sets found")
    penalty = f"+{state.misses * PENALTY} s so far" if state.misses else f"a miss adds {PENALTY} s"
    ranking = "not ranked" if state.hinted else "hints unrank"
    return Reply(
        title(run.day),
        (goal, news, f"-# {penalty.capitalize()} · {ranking}"),
        picture(run),
        tone=tone,
    )


def finished(run: Run, result: Result) -> Reply:
    return Reply(
        f"Solved in {duration(result.seconds)}",
        _result_lines(result),
        race.picture(run.race),
        (f"{title(run.day)} · {level(run.day)}. There is a new board each day.",),
        Tone.YES,
    )


def shared(player: int, result: Result) -> Reply:
    time = f"{mention(player)} found all six in **{duration(result.seconds)}**"
    return Reply(title(result.day), (time, *_result_lines(result)), tone=Tone.YES)


def solution(day: date, found: Search) -> Reply:
    reply = sets.search(found, sets.Reveal.ALL)
    triples = ("".join(map(letter, places)) for places in found.sets)
    return replace(
        reply,
        headline=f"The solution of {day_name(day)}",
        reason=(" · ".join(f"**{n}** {triple}" for n, triple in enumerate(triples, start=1)),),
        footer=("Unless you had finished it, you can no longer be ranked on this board.",),
    )


def _news(run: Run, events: Sequence[Event]) -> tuple[str, Tone]:
    match next(iter(events), None):
        case Claimed(cards):
            return f"Set! {race.letters(run.race, cards)}.", Tone.YES
        case Missed() as missed:
            return f"No set ({missed.features[0].label}): **+{PENALTY} s**", Tone.NO
        case TooLate():
            return "Found already, at no cost.", Tone.NEUTRAL
    return "The clock is running.", Tone.NEUTRAL


def _result_lines(result: Result) -> tuple[str, ...]:
    places = [
        f"**{place.rank:,}** of {place.among:,} {where}"
        for place, where in ((result.here, "here"), (result.overall, "overall"))
        if place
    ]
    misses = f"{count(result.misses, 'wrong claim')} (+{result.misses * PENALTY} s)"
    return (
        f"Rank {' · '.join(places)}" if places else "Not ranked: a hint or the solution was used",
        f"🔥 Streak: {count(result.streak, 'day')}",
        misses if result.misses else "No wrong claims",
    )
