"""The words of a server's standings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.games.race.words import place_mark
from bot.locales import _, ngettext
from bot.storage.server_records import Total
from bot.ui.reply import Reply, mention
from solvers.messages import Message

NO_GAMES = Message("You have not finished a game yet. Try `/set play` or `/daily play`.")
GAME_NAMES = {"race": Message("SET races"), "maumau": Message("Mau-Mau")}

_PLACES_OF_ONE_GAME = 10
_PLACES_OF_EACH_GAME = 3


class Tables(NamedTuple):
    this_week: Sequence[Total]
    all_time: Sequence[Total]


def standings(games: Mapping[str, Tables], caller: int) -> Reply:
    places = _PLACES_OF_ONE_GAME if len(games) == 1 else _PLACES_OF_EACH_GAME
    lines = []
    for kind, tables in games.items():
        if tables.this_week:
            lines.append(_("**{game}, this week**", game=GAME_NAMES[kind]))
            lines += _table(tables.this_week, places, caller)
        if tables.all_time:
            lines.append(_("**{game}, all time**", game=GAME_NAMES[kind]))
            lines += _table(tables.all_time, places, caller)
    if not lines:
        lines.append(_("Nobody is here yet. Start a game with `/set play` or `/maumau play`."))
    rule = _("Only games that two or more people played here count. Most wins come first.")
    return Reply(_("The standings of this server"), tuple(lines), footer=(rule,))


def _table(totals: Sequence[Total], places: int, caller: int) -> list[str]:
    """The first places, and the caller's own. Equals share a rank."""
    lines = []
    ranks: dict[tuple[int, int], int] = {}
    for place, (player, games, wins) in enumerate(totals, start=1):
        rank = ranks.setdefault((games, wins), place)
        if place > places and player != caller:
            continue
        score = ngettext(
            "{wins} in {count:,} game",
            "{wins} in {count:,} games",
            games,
            wins=ngettext("{count:,} win", "{count:,} wins", wins),
        )
        if player == caller:
            score = f"**{score}** ◂"
        mark = place_mark(rank) if wins else f"{rank}\\."  # no medal without a win
        lines.append(f"{mark} {mention(player)} · {score}")
    return lines
