"""The words for the cards in a photo: those for typed cards, with where they lie and any doubts."""

from collections.abc import Collection
from dataclasses import replace

from bot.cogs.sets import words as sets
from bot.cogs.sets.words import Reveal
from bot.locales import _, listing, ngettext, say
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply, Tone
from bot.vision.sighting import Layout, Sighting
from solvers.messages import Message
from solvers.sets.board import letter
from solvers.sets.names import name
from solvers.sets.solve import Search, check, third_card

UNKNOWN_DECK = Message("I don't know this deck, so the cards are guesses.")
HOW_TO_MEND = Message("Tap **That's right** or **Edit board**.")

_MOST_NAMED = 3
"""Doubted cards that are spelled out. More would push the picture off a phone."""


def search(result: Search, sighting: Sighting, reveal: Reveal, how_to_mend: str) -> Reply:
    """Three cards are someone's claim, and fewer the start of one."""
    reply = sets.search(result, reveal)
    if len(sighting.cards) < 3:
        reply = _too_few(reply, sighting)
    elif len(sighting.cards) == 3:
        reply = _hedged(sets.verdict(check(result.board)), sighting.has_doubts)
    elif not result.sets and sighting.has_doubts:
        reply = replace(reply, headline=_("No set as I read it, but check"), tone=Tone.NEUTRAL)
    else:
        reply = _hedged(reply, sighting.has_doubts)
        if hinted := sets.hinted_places(result, reveal):
            where = (f"{letter(place)}: {_where(place, sighting.layout)}" for place in hinted)
            reply = replace(reply, reason=(*reply.reason, f"-# {' · '.join(where)}"))
    return laid_out(with_doubts(reply, sighting, how_to_mend), sighting.layout, sighting.doubted)


def with_doubts(reply: Reply, sighting: Sighting, how_to_mend: str) -> Reply:
    if not sighting.has_doubts:
        return reply
    return replace(reply, reason=(*reply.reason, f"⚠ {_doubts(sighting)} {say(how_to_mend)}"))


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
    # Translators: the answer is a headline, such as "3 sets" or "YES, that is a set".
    headline = _("{answer}, if I read it right", answer=reply.headline)
    return replace(reply, headline=headline, tone=Tone.NEUTRAL)


def _too_few(reply: Reply, sighting: Sighting) -> Reply:
    cards, reason = sighting.cards, _("It takes three to make a set.")
    if len(cards) == 2:
        third = name(third_card(*cards), sighting.vocabulary)
        reason = _("To complete the set: **{card}**.", card=third)
    headline = ngettext("Only {count} card", "Only {count} cards", len(cards))
    return replace(reply, headline=headline, reason=(reason,), tone=Tone.NEUTRAL)


def _where(place: int, layout: Layout) -> str:
    row, column = divmod(layout.cells[place], layout.columns)
    return _("row {row}, column {column}", row=row + 1, column=column + 1)


def _doubts(sighting: Sighting) -> str:
    if sighting.is_unknown_deck:
        return say(UNKNOWN_DECK)
    doubts = []
    if sighting.unsure:
        doubts.append(_doubt_on_cards(sighting))
    if sighting.may_lack:
        doubts.append(_doubt_on_count(len(sighting.cards)))
    return " ".join(doubts)


def _doubt_on_cards(sighting: Sighting) -> str:
    letters = listing(letter(place) for place in sighting.unsure)
    if len(sighting.unsure) > _MOST_NAMED:
        return _("I'm unsure of **{letters}**.", letters=letters)
    names = listing(sighting.board.names[place] for place in sighting.unsure)
    return _("I'm unsure of **{letters}**, which I read as {cards}.", letters=letters, cards=names)


def _doubt_on_count(size: int) -> str:
    if size > 3 and size % 3 != 0:
        return _(
            "I see {size} cards, but SET is dealt in threes. "
            "Some may be missing, or one may be the top of a pile.",
            size=size,
        )
    return ngettext(
        "I see {count} card, and the table may hold more.",
        "I see {count} cards, and the table may hold more.",
        size,
    )
