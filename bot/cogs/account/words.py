"""The words about a player: their settings and their data."""

import json
from collections.abc import Mapping, Sequence

from bot.locales import _, ngettext, pgettext
from bot.locales.catalogue import own_name
from bot.render.pictures import SetPicture
from bot.storage.settings import Choices
from bot.ui.reply import Reply, Tone, mention
from solvers.sets.cards import Card

_SAMPLE = (Card.of((0, 0, 0, 0)), Card.of((1, 1, 1, 1)), Card.of((2, 2, 2, 2)))


def settings(own: Choices, server: Choices | None) -> Reply:
    lines = [
        _own_language(own),
        _("**Your palette:** {palette}, in your own answers and race picks", palette=_palette(own)),
        _(
            "**Turn pings** (when it is your turn in Mau-Mau): {state}",
            state=on_or_off(own.turn_pings),
        ),
        _(
            "**Board as text** (a race's cards under your picks): {state}",
            state=on_or_off(own.board_text),
        ),
    ]
    if server:
        lines += [
            _server_language(server),
            _("**This server's palette:** {palette}, on shared boards", palette=_palette(server)),
        ]
    return Reply(_("Settings"), tuple(lines), SetPicture(_SAMPLE))


def language_name(language: str | None) -> str:
    return own_name(language) if language else pgettext("choice of language", "Automatic")


def on_or_off(is_on: bool) -> str:
    return pgettext("setting", "on") if is_on else pgettext("setting", "off")


def _own_language(own: Choices) -> str:
    if own.language:
        return _("**Your language:** {language}", language=own_name(own.language))
    return _("**Your language:** the one that your Discord is set to")


def _server_language(server: Choices) -> str:
    if server.language:
        return _(
            "**This server's language:** {language}, on shared boards and the daily post",
            language=own_name(server.language),
        )
    return _("**This server's language:** that of whoever starts a game or sets up the daily post")


def hidden_members(number: int, unnamed: Sequence[int]) -> Reply:
    """A button cannot hold a mention, so it shows the id of a member whose name is not known."""
    lines = [
        _(
            "A hidden member is left out of this server's standings, leaderboards and daily "
            "posts. They can still play, and their results return when you let them back."
        )
    ]
    for member in unnamed:
        lines.append(_("-# {id} is {member}", id=member, member=mention(member)))
    headline = ngettext("Hidden here: {count} member", "Hidden here: {count} members", number)
    return Reply(headline, tuple(lines))


def export(data: Mapping[str, object]) -> Reply:
    file = ("kibitz-data.json", json.dumps(data, indent=2, default=str))
    what = _(
        "That is ids, your names, results, settings, and the cards of your games and SET tables. "
        "Your photos and the text that you type are never stored."
    )
    return Reply(_("Everything I hold on you"), (what,), file=file)


def _palette(choices: Choices) -> str:
    if choices.colour_blind:
        return pgettext("palette", "colour-blind")
    return pgettext("palette", "standard")


def deletion_question() -> Reply:
    lines = (
        _(
            "Your names, statistics, streak, places in standings, settings and house rules go for "
            "good, and your id leaves every game."
        ),
        _(
            "You give up the games that are running: the computer takes your seat at Mau-Mau, your "
            "sets in a race are no longer yours, and an open daily run is lost."
        ),
        _(
            "Your SET tables go too, unless a game is being followed on them in public. Messages "
            "in a channel stay there."
        ),
        _what_stays(),
    )
    return Reply(_("Delete everything I hold on you?"), lines, tone=Tone.NO)


def deleted() -> Reply:
    return Reply(_("Deleted"), (_what_stays(),), tone=Tone.YES)


def _what_stays() -> str:
    return _(
        "To keep the leaderboards fair, I keep at most two facts: that you have seen a daily "
        "puzzle, until its date is over, and that a server has hidden you."
    )
