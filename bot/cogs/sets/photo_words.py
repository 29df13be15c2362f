"""The words for the cards in a photo: those for typed cards, with where they lie and any doubts."""

from collections.abc import Collection
from dataclasses import replace

from bot.cogs.sets import words as sets
from bot.cogs.sets.words import Reveal
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply, Tone, count
from bot.vision.sighting import Layout, Sighting
from solvers.errors import listing
from solvers.sets.board import letter
from solvers.sets.names import name
from solvers.sets.solve import Search, check, third_card

UNKNOWN_DECK = "I don't know this deck, so the cards are guesses."


def search(result: Search, sighting: Sighting, reveal: Reveal, how_to_mend: str) -> Reply:
    """Three cards are someone's claim, and fewer the start of one."""
    reply = sets.search(result, reveal)
    if len(sighting.cards) < 3:
        reply = _too_few(reply, sighting)
    elif len(sighting.cards) == 3:
        reply = _hedged(sets.verdict(check(result.board)), sighting.has_doubts)
    elif not result.sets and sighting.has_doubts:
        reply = replace(reply, headline="No set as I read it, but check", tone=Tone.NEUTRAL)
    else:
        reply = _hedged(reply, sighting.has_doubts)
        if result.sets and reveal in (Reveal.ONE_CARD, Reveal.TWO_CARDS):
            where = (f"{letter(p)}: {_where(p, sighting.layout)}" for p in result.sets[0][:reveal])
            reply = replace(reply, reason=(*reply.reason, f"-# {' · '.join(where)}"))
    if doubts := _doubts(sighting):
        reply = replace(reply, reason=(*reply.reason, f"⚠ {doubts} {how_to_mend}"))
    return laid_out(reply, sighting.layout, sighting.doubted)


def claim(reply: Reply, sighting: Sighting, picks: Collection[int]) -> Reply:
    """Of all the doubts, only those on the three cards bear on their verdict."""
    unsure = tuple(place for place in sighting.unsure if place in picks)
    if doubts := _doubts(sighting._replace(unsure=unsure, may_lack=False)):
        reply = replace(reply, reason=(*reply.reason, f"⚠ {doubts}"))
    return _hedged(reply, bool(doubts))


def laid_out(reply: Reply, layout: Layout, doubted: Collection[int] = ()) -> Reply:
    if not isinstance(picture := reply.picture, SetPicture):
        return reply
    columns, cells, upright = layout
    picture = replace(picture, columns=columns, cells=cells, upright=upright)
    return replace(reply, picture=replace(picture, doubted=frozenset(doubted)))


def _hedged(reply: Reply, has_doubts: bool) -> Reply:
    if not has_doubts:
        return reply
    return replace(reply, headline=f"{reply.headline}, if I read it right", tone=Tone.NEUTRAL)


def _too_few(reply: Reply, sighting: Sighting) -> Reply:
    cards, reason = sighting.cards, "It takes three to make a set."
    if len(cards) == 2:
        reason = f"To complete the set: **{name(third_card(*cards), sighting.vocabulary)}**."
    headline = f"Only {count(len(cards), 'card')}"
    return replace(reply, headline=headline, reason=(reason,), tone=Tone.NEUTRAL)


def _where(place: int, layout: Layout) -> str:
    row, column = divmod(layout.cells[place], layout.columns)
    return f"row {row + 1}, column {column + 1}"


def _doubts(sighting: Sighting) -> str:
    if sighting.is_unknown_deck:
        return UNKNOWN_DECK
    doubts = []
    if sighting.unsure:
        doubts.append(f"I'm unsure of **{listing(map(letter, sighting.unsure))}**.")
    if sighting.may_lack:
        doubts.append(f"I see {count(len(sighting.cards), 'card')} and may have missed one.")
    return " ".join(doubts)
