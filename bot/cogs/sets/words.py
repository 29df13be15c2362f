"""The words for the three SET questions."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locales import _, listing, ngettext, say
from bot.render.pictures import SetPicture
from bot.ui.reply import Reply, Tone, escape
from solvers.messages import Message, Term
from solvers.sets.board import MAX_CARDS, Board, CodeBoard, letter
from solvers.sets.cards import Card, Feature
from solvers.sets.names import Vocabulary, judge_form, name, value_names
from solvers.sets.solve import Completion, Pattern, Search, Triple, Verdict
from solvers.sets.table import Reveal

MAX_PICTURED = 21
_MAX_NAMED = 6
"""Sets whose cards are spelled out beside a picture. More would push it off a phone."""

_LETTERS = tuple(letter(place) for place in range(MAX_CARDS))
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
        tone=Tone.YES,
        read_as=_read_as(board),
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
        if result.replacement:
            place, card = result.replacement
            picture = replace(picture, framed=frozenset({place}))
            right = name(card, board.vocabulary)
            reason += (
                _(
                    "To make it a set, swap {letter} for **{card}**.",
                    letter=letter(place),
                    card=right,
                ),
            )
    headline, tone = _("YES, that is a set"), Tone.YES
    if failing:
        faults, tone = listing(subjects[place] for place in failing), Tone.NO
        headline = ngettext(
            "NO, {features} fails", "NO, {features} fail", len(failing), features=faults
        )
    if picture:
        return Reply(headline, reason, picture, tone=tone)
    return Reply(headline, reason, footer=_in_words(board), tone=tone)


def search(result: Search, reveal: Reveal, letters: Sequence[str] = _LETTERS) -> Reply:
    """`letters` are those of the cards, where a table has gaps."""
    board, sets = result.board, result.sets
    if not sets:
        reason = _(
            "No three of these {size} cards make a set. If the deck is empty, the game is over.",
            size=len(board.names),
        )
        reply = Reply(_("No set: deal three more"), (reason,), tone=Tone.NO)
        return with_board(reply, board, letters)
    headline = ngettext("{count:,} set", "{count:,} sets", len(sets))
    if reveal is Reveal.ALL:
        reply = Reply(headline, _set_lines(result, letters), tone=Tone.YES)
        return with_board(reply, board, letters, tagged=sets)
    hinted = hinted_places(result, reveal)
    reason = _hint(result, letters, hinted) if hinted else _challenge(result)
    return with_board(Reply(headline, (reason,), tone=Tone.YES), board, letters, hinted)


def of_codes(result: Search, reveal: Reveal) -> Reply:
    """Codes that name no cards make no table, so there are no buttons for hints."""
    reply = search(result, reveal)
    if reveal is Reveal.ALL or not result.sets:
        return reply
    return replace(reply, reason=(*reply.reason, _("To see every set, add `reveal: all`.")))


def hinted_places(result: Search, reveal: Reveal) -> Sequence[int]:
    """The cards of the first set that a hint gives away."""
    how_many = {Reveal.ONE_CARD: 1, Reveal.TWO_CARDS: 2}.get(reveal, 0)
    return result.sets[0][:how_many] if result.sets else ()


def cards_read(board: Board | CodeBoard) -> list[str]:
    return ["; ".join(f"**{letter(place)}:** {card}" for place, card in enumerate(_names(board)))]


def with_board(
    reply: Reply,
    board: Board | CodeBoard,
    letters: Sequence[str],
    framed: Sequence[int] = (),
    tagged: Sequence[Triple] = (),
) -> Reply:
    """Add the board as a picture, or else in words. Both together would not fit a phone."""
    if not (isinstance(board, Board) and _is_pictured(board)):
        return replace(reply, footer=_in_words(board, letters))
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
        "Can you find it among these {size} cards?",
        "Can you find them among these {size} cards?",
        len(result.sets),
        size=len(result.board.names),
    )


def _hint(result: Search, letters: Sequence[str], hinted: Sequence[int]) -> str:
    names = _names(result.board)
    cards = listing(f"**{letters[place]}** ({names[place]})" for place in hinted)
    if len(result.sets) == 1:
        return _("The set has {cards}.", cards=cards)
    return _("One set has {cards}.", cards=cards)


def _set_lines(result: Search, letters: Sequence[str]) -> tuple[str, ...]:
    names, lines = _names(result.board), []
    is_brief = len(result.sets) > _MAX_NAMED and _is_pictured(result.board)
    for number, places in enumerate(result.sets, start=1):
        marks = " ".join(letters[place] for place in places)
        if is_brief:
            lines.append(_("**Set {number}:** {letters}", number=number, letters=marks))
        else:
            cards = ", ".join(names[place] for place in places)
            lines.append(
                _(
                    "**Set {number}: {letters}** · {cards}",
                    number=number,
                    letters=marks,
                    cards=cards,
                )
            )
    return tuple(lines)


def _is_pictured(board: Board | CodeBoard) -> bool:
    return isinstance(board, Board) and len(board.cards) <= MAX_PICTURED


def _names(board: Board | CodeBoard) -> list[str]:
    return list(map(escape if isinstance(board, CodeBoard) else say, board.names))


def _tags(sets: Sequence[Triple]) -> dict[int, tuple[int, ...]]:
    tags: dict[int, tuple[int, ...]] = {}
    for number, places in enumerate(sets, start=1):
        for place in places:
            tags[place] = (*tags.get(place, ()), number)
    return tags


def _read_as(board: Board | CodeBoard, letters: Sequence[str] = _LETTERS) -> str:
    cards = "; ".join(f"{letters[place]}: {card}" for place, card in enumerate(_names(board)))
    return _("Read as {cards}", cards=cards)


def _in_words(board: Board | CodeBoard, letters: Sequence[str] = _LETTERS) -> tuple[str, ...]:
    """The footer of a board that has no picture."""
    reading = _read_as(board, letters)
    if isinstance(board, Board):
        return (reading,)
    why = escape(say(board.two_names)) or _("I can't tell what these symbols stand for.")
    so = _("So the codes are shown as typed, without a picture. The sets are the same.")
    return (reading, f"{why} {so}")
