"""The words for the sets in a photo: those for typed cards, with where they lie and any doubts."""

from dataclasses import replace

from bot.replies import sets
from bot.replies.pictures import SetPicture
from bot.replies.reply import Reply, Tone, count
from bot.replies.sets import Reveal
from bot.vision.sighting import Layout, Sighting
from solvers.errors import listing
from solvers.sets.board import letter
from solvers.sets.names import name
from solvers.sets.solve import Search, third_card


def search(result: Search, sighting: Sighting, reveal: Reveal, how_to_mend: str) -> Reply:
    reply, layout = sets.search(result, reveal), sighting.layout
    if len(sighting.cards) < 3:
        reply = _too_few(reply, sighting)
    elif sighting.has_doubts and not result.sets:
        reply = replace(reply, headline="No set as I read it, but check", tone=Tone.NEUTRAL)
    elif sighting.has_doubts:
        reply = replace(reply, headline=f"{reply.headline}, if I read it right")
    if result.sets and reveal in (Reveal.ONE_CARD, Reveal.TWO_CARDS):
        where = (f"{letter(p)}: {_where(p, layout)}" for p in result.sets[0][:reveal])
        reply = replace(reply, reason=(*reply.reason, f"-# {' · '.join(where)}"))
    if doubts := _doubts(sighting):
        reply = replace(reply, reason=(*reply.reason, f"⚠ {doubts} {how_to_mend}"))
    if not isinstance(picture := reply.picture, SetPicture):
        return reply
    columns, cells, upright = layout
    doubted = frozenset(sighting.unsure)
    picture = replace(picture, columns=columns, cells=cells, upright=upright, doubted=doubted)
    return replace(reply, picture=picture)


def _too_few(reply: Reply, sighting: Sighting) -> Reply:
    cards, reason = sighting.cards, "It takes three to make a set."
    if len(cards) == 2:
        reason = f"To complete the set: **{name(third_card(*cards))}**."
    headline = f"Only {count(len(cards), 'card')}"
    return replace(reply, headline=headline, reason=(reason,), tone=Tone.NEUTRAL)


def _where(place: int, layout: Layout) -> str:
    row, column = divmod(layout.cells[place], layout.columns)
    return f"row {row + 1}, column {column + 1}"


def _doubts(sighting: Sighting) -> str:
    doubts = []
    if sighting.unsure:
        doubts.append(f"I'm unsure of **{listing(map(letter, sighting.unsure))}**.")
    if sighting.may_lack:
        doubts.append(f"I see {count(len(sighting.cards), 'card')} and may have missed one.")
    return " ".join(doubts)
