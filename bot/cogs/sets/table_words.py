"""The words for a real table: those for any board, with where its cards lie and any doubts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.sets import words as sets
from bot.locales import _, listing, ngettext, say
from bot.render.pictures import SetPicture
from bot.ui.questions import ask_about
from bot.ui.reply import Reply, Tone, mention
from solvers.messages import Message
from solvers.sets.arrangement import Arrangement
from solvers.sets.board import Board, letter
from solvers.sets.cards import Card
from solvers.sets.names import name
from solvers.sets.solve import Search, check, search, third_card
from solvers.sets.table import Reveal, Table

UNKNOWN_DECK = Message("I don't know this deck, so the cards are guesses.")
# Translators: The letters stay as they are. Discord allows this 100 characters.
SHORT_CODES = Message(
    "Like 2RTO 1GFD: number, Red/Green/Purple, Filled/sTriped/Open, Oval/Squiggle/Diamond"
)

_HOW_TO_CORRECT = Message("Tap **That's right** or **Edit board**.")
_MOST_NAMED = 3
"""Doubted cards that are spelled out. More would push the picture off a phone."""
_MOST_TAKERS = 8


def of_table(table: Table, result: Search, reveal: Reveal) -> Reply:
    arrangement = table.arrangement
    if table.is_a_photo_of_a_claim:
        return photo(arrangement, reveal, _HOW_TO_CORRECT)
    reply = with_doubts(_found(arrangement, result, reveal), arrangement)
    takers = Counter(table.takers).most_common(_MOST_TAKERS)
    lines = []
    if table.is_from_a_photo and (hinted := sets.hinted_places(result, reveal)):
        where = (_where(arrangement, arrangement.cards[number]) for number in hinted)
        lines.append(f"-# {' · '.join(where)}")
    if takers:
        scores = " · ".join(f"{mention(player)} **{count}**" for player, count in takers)
        lines.append(_("Sets taken: {scores}", scores=scores))
    if table.changed_by:
        lines.append(_("-# {player} changed the table last.", player=mention(table.changed_by)))
    return replace(reply, reason=(*reply.reason, *lines))


def unsaved(table: Table) -> Reply:
    """The answer for when the database is down."""
    reply = of_table(table, search(table.arrangement.board), table.reveal)
    why = _("My database is down, so there are no buttons. For a hint, use `/set find reveal`.")
    return replace(reply, footer=(*reply.footer, why))


def photo(seen: Arrangement, reveal: Reveal = Reveal.COUNT, how_to_correct: str = "") -> Reply:
    """Three cards are someone's claim, and fewer the start of one."""
    if len(seen.cards) == 3:
        reply = _laid_out(_hedged(sets.verdict(check(seen.board)), seen.has_doubts), seen)
    else:
        reply = _found(seen, search(seen.board), reveal)
    if len(seen.cards) == 2:
        third = name(third_card(*seen.cards), seen.vocabulary)
        reply = replace(reply, reason=(_("To complete the set: **{card}**.", card=third),))
    return with_doubts(reply, seen, how_to_correct)


def picking(arrangement: Arrangement, picks: Sequence[Card], news: str = "") -> Reply:
    headline = (_("Tap three letters"), _("Tap two more"), _("Tap one more"))[len(picks)]
    if picks:
        picked = " ".join(sorted(map(arrangement.letter_of, picks)))
        reason = _("So far: **{letters}**. Tap a letter again to take it back.", letters=picked)
    else:
        size = len(arrangement.cards)
        reason = news or _("Which three of these {size} cards shall I check?", size=size)
    framed = [arrangement.cards.index(card) for card in picks]
    reply = Reply(headline, (reason,))
    return _laid_out(
        sets.with_board(reply, arrangement.board, _letters(arrangement), framed), arrangement
    )


def claim(arrangement: Arrangement, picks: Sequence[Card]) -> Reply:
    """It names no card that would make the three a set, since that may lie on the table."""
    picks = sorted(picks, key=arrangement.places.index)
    marks = tuple(map(arrangement.letter_of, picks))
    verdict = replace(check(Board(tuple(picks), arrangement.vocabulary)), replacement=None)
    reply = replace(
        sets.verdict(verdict),
        picture=SetPicture(tuple(picks), arrangement.vocabulary, letters=marks),
    )
    # Of all the doubts, only those on the three cards bear on their verdict.
    unsure = tuple(place for place in arrangement.unsure if arrangement.places[place] in picks)
    relevant = arrangement._replace(unsure=unsure, may_lack=False)
    return _hedged(with_doubts(reply, relevant, ""), relevant.has_doubts)


def photo_of_a_claim(seen: Arrangement, table: Arrangement) -> Reply:
    reply = photo(seen)
    if set(seen.cards) <= set(table.cards):
        return reply
    return replace(reply, reason=(_("⚠ Not all of these cards are on the table."), *reply.reason))


def changed_meanwhile() -> str:
    return _("**The table has changed.** This is how it lies now.")


def updated() -> str:
    return _("**The table is updated.** You can check the next claim here.")


def question(cards: Sequence[Card], doubts: Sequence[str]) -> Reply | None:
    return ask_about(["; ".join(say(name(card)) for card in cards)], doubts)


def as_lines(arrangement: Arrangement) -> str:
    """The text that Edit board opens with."""
    named = zip(_letters(arrangement), arrangement.board.names, strict=True)
    return "\n".join(f"{mark}: {say(card)}" for mark, card in named)


def with_doubts(
    reply: Reply, arrangement: Arrangement, how_to_correct: str = _HOW_TO_CORRECT
) -> Reply:
    if not arrangement.has_doubts:
        return reply
    warning = f"⚠ {_doubts(arrangement)} {say(how_to_correct)}".rstrip()
    return replace(reply, reason=(*reply.reason, warning))


def _found(arrangement: Arrangement, result: Search, reveal: Reveal) -> Reply:
    size = len(arrangement.cards)
    if size == 0:
        return Reply(_("All cards are taken"), tone=Tone.YES)
    reply = _laid_out(sets.search(result, reveal, _letters(arrangement)), arrangement)
    if size < 3:
        headline = ngettext("Only {count} card", "Only {count} cards", size)
        reason = _("It takes three to make a set.")
        return replace(reply, headline=headline, reason=(reason,), tone=Tone.NEUTRAL)
    if not result.sets and arrangement.has_doubts:
        return replace(reply, headline=_("No set as I read it, but check"), tone=Tone.NEUTRAL)
    return _hedged(reply, arrangement.has_doubts)


def _letters(arrangement: Arrangement) -> list[str]:
    return [letter(place) for place, card in enumerate(arrangement.places) if card is not None]


def _where(arrangement: Arrangement, card: Card) -> str:
    place, layout = arrangement.places.index(card), arrangement.layout
    row, column = divmod(layout.cells[place], layout.columns)
    return f"{letter(place)}: " + _("row {row}, column {column}", row=row + 1, column=column + 1)


def _laid_out(reply: Reply, arrangement: Arrangement) -> Reply:
    """Move the picture's cards, with their frames and tags, to where they lie on the table."""
    if not isinstance(picture := reply.picture, SetPicture):
        return reply
    places = [arrangement.places.index(card) for card in arrangement.cards]
    columns, cells, upright = arrangement.layout
    picture = SetPicture(
        arrangement.places,
        arrangement.vocabulary,
        framed=frozenset(places[number] for number in picture.framed),
        tags={places[number]: tags for number, tags in picture.tags.items()},
        columns=columns,
        cells=cells,
        upright=upright,
        doubted=frozenset(arrangement.doubted),
    )
    return replace(reply, picture=picture)


def _hedged(reply: Reply, has_doubts: bool) -> Reply:
    if not has_doubts:
        return reply
    # Translators: the answer is a headline, such as "3 sets" or "YES, that is a set".
    headline = _("{answer}, if I read it right", answer=reply.headline)
    return replace(reply, headline=headline, tone=Tone.NEUTRAL)


def _doubts(arrangement: Arrangement) -> str:
    if arrangement.is_unknown_deck:
        return say(UNKNOWN_DECK)
    doubts = []
    if arrangement.unsure:
        doubts.append(_doubt_on_cards(arrangement))
    if arrangement.may_lack:
        doubts.append(_doubt_on_count(len(arrangement.cards)))
    return " ".join(doubts)


def _doubt_on_cards(arrangement: Arrangement) -> str:
    letters = listing(letter(place) for place in arrangement.unsure)
    if len(arrangement.unsure) > _MOST_NAMED:
        return _("I'm unsure of **{letters}**.", letters=letters)
    cards = [arrangement.places[place] for place in arrangement.unsure]
    names = listing(name(card, arrangement.vocabulary) for card in cards if card is not None)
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
