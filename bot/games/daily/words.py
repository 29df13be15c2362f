"""The words of the daily puzzle: the board, the result and the solution."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.cogs.sets import words as sets
from bot.cogs.sets.rule_words import WHAT_A_SET_IS, why_no_set
from bot.games.daily.runs import Ranking, hard_sets_on
from bot.games.daily.saved import PENALTY, Run
from bot.games.daily.standings import Result
from bot.games.race import rules
from bot.games.race import words as race
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply, Tone, count, duration, mention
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
    penalty = f"+{state.misses * PENALTY} s so far" if state.misses else f"a miss adds {PENALTY} s"
    return Reply(
        title(run.day),
        (goal, news, f"-# {penalty.capitalize()} · {_RANKINGS[ranking]}"),
        picture(run),
        (next((why_no_set(e.cards) for e in events if isinstance(e, Missed)), WHAT_A_SET_IS),),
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
    places = [
        f"**{place.rank:,}** of {place.among:,} {where}"
        for place, where in ((result.here, "here"), (result.overall, "overall"))
        if place
    ]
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
