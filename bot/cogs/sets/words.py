"""The words for the three SET questions."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from bot.locales import listing
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply, Tone, count, escape
from solvers.sets.board import Board, CodeBoard, letter
from solvers.sets.cards import Card, Feature
from solvers.sets.names import Vocabulary, judge_form, name, value_names
from solvers.sets.solve import Completion, Pattern, Search, Triple, Verdict

MAX_PICTURED = 21
_MAX_NAMED = 6
"""Sets whose cards are spelled out beside a picture. More would push it off a phone."""

_PATTERNS = {
    Pattern.ALL_SAME: "all the same",
    Pattern.ALL_DIFFERENT: "all different",
    Pattern.TWO_AND_ONE: "**two and one** ✗",
}

BOARD_UPDATED = Reply("The board above is updated", tone=Tone.YES)
BOARD_POSTED = Reply("The edited board follows below", tone=Tone.YES)
BOARD_CHANGED = Reply(
    "The board has changed", ("Go on with the buttons under the new one.",), tone=Tone.PROBLEM
)
BOARD_OUT_OF_REACH = Reply(
    "The board may have changed",
    ("I can no longer see it from here. Tap **Check a claim** under it.",),
    tone=Tone.PROBLEM,
)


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
        reason += ("The same card twice is completed by itself, but a real deck has only one.",)
    return Reply(
        judge_form(third) if Vocabulary.BRACES in vocabulary else name(third, vocabulary),
        reason,
        SetPicture((*board.cards, third), vocabulary, framed=frozenset({2})),
        _as_read(board),
        Tone.YES,
    )


def verdict(result: Verdict) -> Reply:
    board = result.board
    failing = [place for place, each in enumerate(result.patterns) if each is Pattern.TWO_AND_ONE]
    if isinstance(board, CodeBoard):
        labels = [f"column {place + 1}" for place in range(len(result.patterns))]
        reason = tuple(
            f"**{label.capitalize()}:** {escape(', '.join(symbols))} · {_PATTERNS[pattern]}"
            for label, pattern, *symbols in zip(labels, result.patterns, *board.names, strict=True)
        )
        picture = None
    else:
        labels = [f"the {feature.label}" for feature in Feature]
        reason = _feature_lines(board.cards, result.patterns, board.vocabulary, ", ")
        picture = SetPicture(board.cards, board.vocabulary)
        if result.mend:
            place, card = result.mend
            picture = replace(picture, framed=frozenset({place}))
            reason += (f"To mend it, swap {letter(place)} for **{name(card, board.vocabulary)}**.",)
    if result.answer:
        return Reply("YES, that is a set", reason, picture, _as_read(board), Tone.YES)
    fault = listing(labels[place] for place in failing)
    headline = f"NO, {fault} fails" if len(failing) == 1 else f"NO, {fault} fail"
    return Reply(headline, reason, picture, _as_read(board), Tone.NO)


def search(result: Search, reveal: Reveal) -> Reply:
    board, sets = result.board, result.sets
    hinted = hinted_places(result, reveal)
    if not sets:
        reason: tuple[str, ...] = (f"No three of these {len(board.names)} cards make a set.",)
    elif reveal is Reveal.ALL and len(sets) > _MAX_NAMED and _is_pictured(board):
        reason = tuple(f"**Set {n}:** {_letters(each)}" for n, each in enumerate(sets, start=1))
    elif reveal is Reveal.ALL:
        names = _names(board)
        reason = tuple(_set_line(number, each, names) for number, each in enumerate(sets, start=1))
    elif hinted:
        cards = listing(f"**{letter(place)}** ({escape(board.names[place])})" for place in hinted)
        reason = (f"The set has {cards}." if len(sets) == 1 else f"One set has {cards}.",)
    elif len(sets) == 1:
        reason = (f"Among these {len(board.names)} cards. Can you find it?",)
    else:
        reason = (f"Among these {len(board.names)} cards. Can you find them?",)
    reply = Reply(
        count(len(sets), "set") if sets else "No set: deal three more",
        reason,
        tone=Tone.YES if sets else Tone.NO,
    )
    return _with_board(reply, board, hinted, sets if reveal is Reveal.ALL else ())


def hinted_places(result: Search, reveal: Reveal) -> Sequence[int]:
    """The cards of the first set that a hint gives away."""
    how_many = {Reveal.ONE_CARD: 1, Reveal.TWO_CARDS: 2}.get(reveal, 0)
    return result.sets[0][:how_many] if result.sets else ()


def cards_read(board: Board | CodeBoard) -> list[str]:
    return ["; ".join(f"**{letter(place)}:** {card}" for place, card in enumerate(_names(board)))]


def picking(board: Board | CodeBoard, picks: Sequence[int]) -> Reply:
    headline = ("Tap three letters", "Tap two more", "Tap one more")[len(picks)]
    if picks:
        reason = f"So far: **{_letters(picks)}**. Tap a letter again to take it back."
    else:
        reason = f"A set is three of these {len(board.names)} cards. Which shall I check?"
    return _with_board(Reply(headline, (reason,)), board, picks)


def after_a_change(reply: Reply) -> Reply:
    return replace(reply, reason=("**The board has changed.** This is how it lies now.",))


def edit_is_out_of_date(text: str) -> Reply:
    reason = "This edit would undo that, so I left the board as it is. Tap **Edit board** under it."
    return Reply("The board has changed", (reason,), tone=Tone.PROBLEM, typed=(("cards", text),))


def claim(board: Board | CodeBoard, picks: Sequence[int], result: Verdict) -> Reply:
    """It names no card that would mend the three, since that may lie on the table."""
    reply, letters = verdict(replace(result, mend=None)), tuple(map(letter, picks))
    reply = replace(reply, reason=(f"-# Cards {listing(letters)}", *reply.reason), footer=())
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
        first, second, third = (names[card.features[feature]] for card in cards)
        values = f"{first}, {second}{before_last}{third}"
        if pattern is Pattern.ALL_SAME:
            lines.append(f"**{feature.label.capitalize()}:** all {first}")
        else:
            lines.append(f"**{feature.label.capitalize()}:** {values} · {_PATTERNS[pattern]}")
    return tuple(lines)


def _is_pictured(board: Board | CodeBoard) -> bool:
    return isinstance(board, Board) and len(board.cards) <= MAX_PICTURED


def _letters(places: Sequence[int]) -> str:
    return " ".join(map(letter, places))


def _set_line(number: int, places: Triple, names: Sequence[str]) -> str:
    return f"**Set {number}: {_letters(places)}** · {', '.join(names[place] for place in places)}"


def _names(board: Board | CodeBoard) -> Sequence[str]:
    return list(map(escape, board.names)) if isinstance(board, CodeBoard) else board.names


def _tags(sets: Sequence[Triple]) -> dict[int, tuple[int, ...]]:
    tags: dict[int, tuple[int, ...]] = {}
    for number, places in enumerate(sets, start=1):
        for place in places:
            tags[place] = (*tags.get(place, ()), number)
    return tags


def _as_read(board: Board | CodeBoard) -> tuple[str, ...]:
    cards = "; ".join(f"{letter(place)}: {card}" for place, card in enumerate(_names(board)))
    if isinstance(board, Board):
        return (f"Read as {cards}",)
    why = escape(board.two_names) or "I can't tell what these symbols stand for."
    return (
        f"Read as {cards}",
        f"{why} So the codes are shown as typed, without a picture. The sets are the same.",
    )
