"""The words for the three SET questions."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from bot.locales import _, listing, ngettext, say
from bot.render.pictures import SetPicture
from bot.spoilers import Disclosure, Told
from bot.ui.reply import Reply, Tone, escape
from solvers.messages import Message, Term
from solvers.sets.board import Board, CodeBoard, letter
from solvers.sets.cards import Card, Feature
from solvers.sets.names import Vocabulary, judge_form, name, value_names
from solvers.sets.solve import Completion, Pattern, Search, Triple, Verdict

MAX_PICTURED = 21
_MAX_NAMED = 6
"""Sets whose cards are spelled out beside a picture. More would push it off a phone."""

_PATTERNS = {
    Pattern.ALL_SAME: Message("all the same"),
    Pattern.ALL_DIFFERENT: Message("all different"),
    Pattern.TWO_AND_ONE: Message("**two and one** ✗"),
}
_SUBJECTS = {
    Feature.NUMBER: Term("SET", "the number"),
    Feature.COLOUR: Term("SET", "the colour"),
    Feature.SHADING: Term("SET", "the shading"),
    Feature.SHAPE: Term("SET", "the shape"),
}


class Reveal(IntEnum):
    """How much of the answer to give away. Button ids hold these values."""

    COUNT = 0
    ONE_CARD = 1
    TWO_CARDS = 2
    ALL = 3


def completion(result: Completion) -> Reply:
    board, third = result.board, result.answer
    vocabulary = board.vocabulary
    reason = _feature_lines((*board.cards, third), result.patterns, vocabulary, " → ")
    if board.cards[0] == board.cards[1]:
        reason += (_("The same card twice is completed by itself, but a real deck has only one."),)
    return Reply(
        judge_form(third) if Vocabulary.BRACES in vocabulary else say(name(third, vocabulary)),
        reason,
        SetPicture((*board.cards, third), vocabulary, framed=frozenset({2})),
        _as_read(board),
        Tone.YES,
    )


def verdict(result: Verdict) -> Reply:
    board = result.board
    failing = [place for place, each in enumerate(result.patterns) if each is Pattern.TWO_AND_ONE]
    if isinstance(board, CodeBoard):
        subjects = [_("column {number}", number=n) for n in range(1, len(result.patterns) + 1)]
        reason = tuple(
            _pattern_line(subject, escape(", ".join(symbols)), pattern)
            for subject, pattern, *symbols in zip(
                subjects, result.patterns, *board.names, strict=True
            )
        )
        picture = None
    else:
        subjects = [_SUBJECTS[feature] for feature in Feature]
        reason = _feature_lines(board.cards, result.patterns, board.vocabulary, ", ")
        picture = SetPicture(board.cards, board.vocabulary)
        if result.mend:
            place, card = result.mend
            picture = replace(picture, framed=frozenset({place}))
            right = name(card, board.vocabulary)
            reason += (
                _("To mend it, swap {letter} for **{card}**.", letter=letter(place), card=right),
            )
    if result.answer:
        return Reply(_("YES, that is a set"), reason, picture, _as_read(board), Tone.YES)
    faults = listing(subjects[place] for place in failing)
    headline = ngettext(
        "NO, {features} fails", "NO, {features} fail", len(failing), features=faults
    )
    return Reply(headline, reason, picture, _as_read(board), Tone.NO)


def search(result: Search, reveal: Reveal) -> Reply:
    told = Told.COUNT if reveal is Reveal.COUNT else Told.SETS
    return replace(_found(result, reveal), disclosures=(Disclosure(result.board, told),))


def _found(result: Search, reveal: Reveal) -> Reply:
    board, sets = result.board, result.sets
    if not sets:
        reason = _("No three of these {size} cards make a set.", size=len(board.names))
        return _with_board(Reply(_("No set: deal three more"), (reason,), tone=Tone.NO), board, ())
    headline = ngettext("{count:,} set", "{count:,} sets", len(sets))
    if reveal is Reveal.ALL:
        return _with_board(Reply(headline, _set_lines(result), tone=Tone.YES), board, (), sets)
    hinted = hinted_places(result, reveal)
    reason = _hint(result, hinted) if hinted else _challenge(result)
    return _with_board(Reply(headline, (reason,), tone=Tone.YES), board, hinted)


def hinted_places(result: Search, reveal: Reveal) -> Sequence[int]:
    """The cards of the first set that a hint gives away."""
    how_many = {Reveal.ONE_CARD: 1, Reveal.TWO_CARDS: 2}.get(reveal, 0)
    return result.sets[0][:how_many] if result.sets else ()


def cards_read(board: Board | CodeBoard) -> list[str]:
    return ["; ".join(f"**{letter(place)}:** {card}" for place, card in enumerate(_names(board)))]


def picking(board: Board | CodeBoard, picks: Sequence[int]) -> Reply:
    headline = (_("Tap three letters"), _("Tap two more"), _("Tap one more"))[len(picks)]
    if picks:
        reason = _(
            "So far: **{letters}**. Tap a letter again to take it back.", letters=_letters(picks)
        )
    else:
        reason = _(
            "A set is three of these {size} cards. Which shall I check?", size=len(board.names)
        )
    reply = Reply(headline, (reason,), disclosures=(Disclosure(board, Told.CARDS),))
    return _with_board(reply, board, picks)


def board_updated() -> Reply:
    return Reply(_("The board above is updated"), tone=Tone.YES)


def board_posted() -> Reply:
    return Reply(_("The edited board follows below"), tone=Tone.YES)


def board_changed() -> Reply:
    reason = _("Go on with the buttons under the new one.")
    return Reply(_("The board has changed"), (reason,), tone=Tone.PROBLEM)


def board_out_of_reach() -> Reply:
    reason = _("I can no longer see it from here. Tap **Check a claim** under it.")
    return Reply(_("The board may have changed"), (reason,), tone=Tone.PROBLEM)


def after_a_change(reply: Reply) -> Reply:
    return replace(reply, reason=(_("**The board has changed.** This is how it lies now."),))


def edit_is_out_of_date(text: str) -> Reply:
    reason = _(
        "This edit would undo that, so I left the board as it is. Tap **Edit board** under it."
    )
    return Reply(_("The board has changed"), (reason,), tone=Tone.PROBLEM, typed=(("cards", text),))


def claim(board: Board | CodeBoard, picks: Sequence[int], result: Verdict) -> Reply:
    """It names no card that would mend the three, since that may lie on the table."""
    reply, letters = verdict(replace(result, mend=None)), tuple(map(letter, picks))
    cards = _("Cards {letters}", letters=listing(letters))
    reply = replace(reply, reason=(f"-# {cards}", *reply.reason), footer=())
    reply = replace(reply, disclosures=(Disclosure(board, Told.SETS),))
    if isinstance(reply.picture, SetPicture):
        return replace(reply, picture=replace(reply.picture, letters=letters))
    return _with_board(reply, board, picks)


def _with_board(
    reply: Reply, board: Board | CodeBoard, framed: Sequence[int], tagged: Sequence[Triple] = ()
) -> Reply:
    """Add the board as a picture, or else in words. Both together would not fit a phone."""
    if isinstance(board, CodeBoard):
        return replace(reply, footer=_as_read(board), typed=(("cards", " ".join(board.names)),))
    if not _is_pictured(board):
        return replace(reply, footer=_as_read(board))
    tags = _tags(tagged)
    picture = SetPicture(board.cards, board.vocabulary, frozenset(framed or tags), tags)
    return replace(reply, picture=picture)


def _feature_lines(
    cards: Sequence[Card], patterns: Sequence[Pattern], vocabulary: Vocabulary, before_last: str
) -> tuple[str, ...]:
    lines = []
    for feature, pattern in zip(Feature, patterns, strict=True):
        names = value_names(feature, vocabulary)
        first, second, third = (say(names[card.features[feature]]) for card in cards)
        if pattern is Pattern.ALL_SAME:
            heading = say(feature.label).capitalize()
            lines.append(_("**{feature}:** all {value}", feature=heading, value=first))
        else:
            values = f"{first}, {second}{before_last}{third}"
            lines.append(_pattern_line(feature.label, values, pattern))
    return tuple(lines)


def _pattern_line(heading: str, values: str, pattern: Pattern) -> str:
    return f"**{say(heading).capitalize()}:** {values} · {say(_PATTERNS[pattern])}"


def _challenge(result: Search) -> str:
    return ngettext(
        "Among these {size} cards. Can you find it?",
        "Among these {size} cards. Can you find them?",
        len(result.sets),
        size=len(result.board.names),
    )


def _hint(result: Search, hinted: Sequence[int]) -> str:
    names = _names(result.board)
    cards = listing(f"**{letter(place)}** ({names[place]})" for place in hinted)
    if len(result.sets) == 1:
        return _("The set has {cards}.", cards=cards)
    return _("One set has {cards}.", cards=cards)


def _set_lines(result: Search) -> tuple[str, ...]:
    numbered = enumerate(result.sets, start=1)
    if len(result.sets) > _MAX_NAMED and _is_pictured(result.board):
        return tuple(
            _("**Set {number}:** {letters}", number=number, letters=_letters(places))
            for number, places in numbered
        )
    names = _names(result.board)
    return tuple(
        _(
            "**Set {number}: {letters}** · {cards}",
            number=number,
            letters=_letters(places),
            cards=", ".join(names[place] for place in places),
        )
        for number, places in numbered
    )


def _is_pictured(board: Board | CodeBoard) -> bool:
    return isinstance(board, Board) and len(board.cards) <= MAX_PICTURED


def _letters(places: Sequence[int]) -> str:
    return " ".join(map(letter, places))


def _names(board: Board | CodeBoard) -> list[str]:
    return list(map(escape if isinstance(board, CodeBoard) else say, board.names))


def _tags(sets: Sequence[Triple]) -> dict[int, tuple[int, ...]]:
    tags: dict[int, tuple[int, ...]] = {}
    for number, places in enumerate(sets, start=1):
        for place in places:
            tags[place] = (*tags.get(place, ()), number)
    return tags


def _as_read(board: Board | CodeBoard) -> tuple[str, ...]:
    cards = "; ".join(f"{letter(place)}: {card}" for place, card in enumerate(_names(board)))
    reading = _("Read as {cards}", cards=cards)
    if isinstance(board, Board):
        return (reading,)
    why = escape(say(board.two_names)) or _("I can't tell what these symbols stand for.")
    so = _("So the codes are shown as typed, without a picture. The sets are the same.")
    return (reading, f"{why} {so}")
