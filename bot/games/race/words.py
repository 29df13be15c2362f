"""The words of a SET race: its board, and its result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.race.saved import why_no_best_time, winners
from bot.locales import _, listing, ngettext, pgettext, say
from bot.render.pictures import SetPicture, Shelf
from bot.storage.records import Record
from bot.ui.reply import Reply, Tone, duration, mention
from solvers.messages import Term
from solvers.sets.cards import Card
from solvers.sets.game import Race
from solvers.sets.modes import PUZZLE_SETS, Cards, closest_pairs
from solvers.sets.names import name
from solvers.sets.solve import third_card

MODE_NAMES = {
    "classic": Term("mode of a race", "classic"),
    "junior": Term("mode of a race", "junior"),
    "puzzle": Term("mode of a race", "puzzle"),
    "chain": Term("mode of a race", "chain"),
    "ultra": Term("mode of a race", "ultra"),
}

_SHOWN_SCORES = 8
_SHOWN_RANKS = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def picture(race: Race) -> SetPicture:
    links: tuple[Card | None, ...] = ()
    captions: tuple[str, ...] = ()
    if race.links:
        links, captions = race.links, (pgettext("picture", "The set before: use one of these"),)
    elif race.mode.chained:
        links, captions = (
            (None, None, None),
            (pgettext("picture", "The set before: it will lie here as X, Y and Z"),),
        )
    framed = frozenset(
        place for place, card in enumerate((*links, *race.table)) if card in race.hint
    )
    return SetPicture(race.table, framed=framed, links=links, shelf=_shelf(race), captions=captions)


def _shelf(race: Race) -> Shelf | None:
    sets = tuple(taken.cards for taken in race.taken)
    if race.mode.chained:
        return None
    if race.mode.fixed:
        return Shelf(pgettext("picture", "Found"), sets, PUZZLE_SETS)
    if race.mode.claim_size == 3:
        return Shelf(pgettext("picture", "Last set"), (sets[-1],) if sets else ())
    if not sets:
        return Shelf(pgettext("picture", "Last claim"), (), size=5, framed=2)
    a, b, c, d = closest_pairs(sets[-1])
    return Shelf(
        pgettext("picture", "Last claim"), ((a, b, third_card(a, b), c, d),), size=5, framed=2
    )


def board(race: Race) -> Reply:
    """No text follows the buttons, so that on a phone the player's picks are right beneath them."""
    scores = [
        f"{mention(player)} **{sets}**" for player, sets in race.scores[:_SHOWN_SCORES] if sets
    ]
    if race.mode.fixed:
        notes = [ngettext("{count} set left", "{count} sets left", PUZZLE_SETS - len(race.taken))]
    else:
        notes = [ngettext("{count} card left", "{count} cards left", len(race.stock))]
    if race.taken:
        notes.append(_("last by {player}", player=mention(race.taken[-1].player)))
    if takers := _hint_takers(race):
        notes.append(_("hint taken by {players}", players=takers))
    lines = (
        hint_or(race, _goal(race)),
        " · ".join(scores) or _("Anyone can join. New? Tap Rules."),
        f"-# {' · '.join(notes)}",
    )
    return Reply(_title(race), lines, picture(race))


def _goal(race: Race) -> str:
    if race.links:
        return _("Tap a set that uses one of X, Y and Z.")
    if race.mode.chained:
        return _("The first set is free: tap any set.")
    if race.mode.fixed:
        return _("Find all six sets.")
    if race.mode.claim_size == 4:
        return _("Tap two pairs that need the same card.")
    return _("Tap three cards that make a set.")


def _hint_takers(race: Race) -> str | None:
    """None if nobody took a hint, or if the race has had only one player."""
    everyone = {race.starter, *race.picks, *race.hinted_by}
    if not race.hinted_by or len(everyone) == 1:
        return None
    return listing(mention(player) for player in race.hinted_by[-_SHOWN_SCORES:])


def _title(race: Race) -> str:
    mode = MODE_NAMES[race.mode.name]
    if race.target:
        return _("SET race: {mode}, first to {target}", mode=mode, target=race.target)
    return _("SET race: {mode}", mode=mode)


def hint_or(race: Race, goal: str) -> str:
    if not race.hint:
        return goal
    if race.mode.claim_size == 4:
        return _("Hint: **{first}** and **{second}** both need {card}.", **_hinted_pairs(race))
    return _("Hint: look at **{letters}**.", letters=letters(race, race.hint))


def _hinted_pairs(race: Race) -> dict[str, str]:
    """Both pairs and the card that they need. A question mark is a card still to be found."""
    claim = race.hinted_claim()
    a, b, c, d = (letters(race, (card,)) if card in race.hint else "?" for card in claim)
    return {"first": f"{a} + {b}", "second": f"{c} + {d}", "card": name(third_card(*claim[:2]))}


def end_question() -> tuple[str, str]:
    return _("End this race for everyone?"), _("Nobody wins it, and it can't be taken up again.")


def ended() -> Reply:
    return Reply(_("You ended the race"), (_("The board shows the result."),))


def place_mark(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}\\.")


def letters(race: Race, cards: Cards) -> str:
    marks = {card: letter for letter, card in picture(race).lettered}
    return listing(marks[card] for card in cards)


def result(race: Race, ended_at: float) -> Reply:
    seconds, best = ended_at - race.started_at, winners(race)
    if race.ended_by:
        headline = _("{player} ended the race", player=mention(race.ended_by))
    elif race.called_off:
        headline = _("The race was ended early")
    elif len(best) == 1:
        headline = _("{player} wins", player=mention(best[0]))
    elif best:
        headline = _("A tie")
    else:
        headline = _("Finished in {time}", time=duration(seconds))
    notes = [f"{_title(race)} · {duration(seconds)}"]
    if reason := why_no_best_time(race):
        notes.append(say(reason))
    if takers := _hint_takers(race):
        notes.append(_("A hint was taken by {players}.", players=takers))
    lines = (*_why_over(race), *_ranking(race, seconds))
    return Reply(headline, lines, picture(race) if race.cards else None, tuple(notes), Tone.YES)


def _why_over(race: Race) -> list[str]:
    if race.called_off:
        return _overlooked(race)
    if race.is_at_target:
        winner, sets = race.scores[0]
        return [
            ngettext(
                "{player} was the first with {count} set.",
                "{player} was the first with {count} sets.",
                sets,
                player=mention(winner),
            )
        ]
    if race.mode.fixed:
        return [_("All six sets are found.")]
    if not race.cards:
        return [_("All cards are taken.")]
    if race.mode.chained:
        return [_("The cards that are left hold no set that goes on with the chain.")]
    return [_("The cards that are left hold no set.")]


def _overlooked(race: Race) -> list[str]:
    race = replace(race, hint=race.hinted_claim())
    if len(race.hint) == 4:
        pairs = _hinted_pairs(race)
        return [_("A set was still there: **{first}** and **{second}** both need {card}.", **pairs)]
    return [_("A set was still there: **{letters}**.", letters=letters(race, race.hint))]


def _ranking(race: Race, seconds: float) -> list[str]:
    lines, scores = [], dict(race.scores)
    for player, sets in race.scores[:_SHOWN_RANKS]:
        rank = 1 + sum(other > sets for other in scores.values())
        mark = f"{place_mark(rank)} " if sets and winners(race) else ""
        parts = [f"{mark}{mention(player)}", _sets(sets)]
        if sets:
            parts.append(_("{seconds:.1f} s a set", seconds=seconds / sets))
        lines.append(" · ".join(parts))
    return lines


def record_lines(records: Sequence[Record]) -> list[str]:
    if not records:
        return []
    games = _games(sum(record.games for record in records))
    wins = ngettext("{count:,} win", "{count:,} wins", sum(record.wins for record in records))
    sets = _sets(sum(record.sets for record in records))
    lines = [_("**SET races:** {games}, {wins}, {sets}", games=games, wins=wins, sets=sets)]
    for record in records:
        parts = [_games(record.games)]
        if record.best_alone is not None:
            parts.append(_("best {time} alone", time=duration(record.best_alone)))
        if record.best_together is not None:
            parts.append(_("best {time} in company", time=duration(record.best_together)))
        lines.append(f"- {say(MODE_NAMES[record.mode])}: {', '.join(parts)}")
    return lines


def _games(number: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", number)


def _sets(number: int) -> str:
    return ngettext("{count:,} set", "{count:,} sets", number)
