"""Edit board: a board as lettered lines, and those lines as the board that follows it."""

import re
from collections.abc import Sequence
from itertools import count, islice
from typing import NamedTuple

from bot.cogs.sets.boards import ShownBoard
from bot.locales import say
from bot.runtime.workers import Workers
from bot.vision.sighting import Sighting
from solvers.errors import PuzzleError
from solvers.reading import read_board
from solvers.reading.lexer import Meaning
from solvers.reading.sets.lexicon import LEXICON, deck_of
from solvers.reading.words import fold
from solvers.sets.board import Board, CodeBoard, letter
from solvers.sets.cards import Feature
from solvers.sets.names import Vocabulary

_LETTERED = re.compile(r"(?P<letter>[A-Z]{1,2}|[a-z])(?P<sign> ?[-–—:.)=]| |$)(?P<rest>.*)")
_INITIALS = re.compile(r"\w(?:[ -]\w){3,}")
"""A code that is spelled out, as in "R S O 2"."""
_WORD = re.compile(r"(hal[fb])[ -](?:filled|full|shaded|voll|gefüllt)\w*|(\w+)", re.IGNORECASE)
"""A word, or the two of "half filled", of which the first has the meaning."""


class _Line(NamedTuple):
    letter: str
    card: str


def as_lines(shown: ShownBoard) -> str:
    return "\n".join(f"{letter(place)}: {name}" for place, name in enumerate(_names(shown.board)))


async def edited(
    old: ShownBoard, text: str, workers: Workers, user_id: int
) -> tuple[ShownBoard, Sequence[str]]:
    """The new board, and any doubts in reading it."""
    lines = [_split(line, old) for line in text.splitlines()]
    lines = [line for line in lines if line.card]
    cards = _in_the_boards_words("\n".join(line.card for line in lines), old.board)
    try:
        reading = await workers.run_on_text(user_id, read_board, cards)
    except PuzzleError as error:
        # The reader letters the cards as they come, which the form's own letters would belie.
        raise type(error)(error.unlettered) from error
    new = reading.puzzle
    marks = [line.letter for line in lines] if len(lines) == len(new.names) else []
    places = _places(old, new, marks)
    cells = tuple(sorted(places))
    board = new.only([places[cell] for cell in cells])
    if isinstance(board, CodeBoard):
        return ShownBoard(board), reading.doubts
    board = Board(board.cards, _vocabulary(old.board, board))
    if old.sighting is None:
        return ShownBoard(board, cells=cells), reading.doubts
    sighting = Sighting(board.cards, old.layout._replace(cells=cells), vocabulary=board.vocabulary)
    sighting = _with_doubts(sighting, old.sighting)
    return ShownBoard.of_photo(sighting, is_for_claims=old.is_for_claims), reading.doubts


def _names(board: Board | CodeBoard) -> list[str]:
    """As the form has them. A language may have one word for what two decks call differently."""
    return [say(name) for name in board.names]


def _split(line: str, old: ShownBoard) -> _Line:
    """A line may start with a letter, unless that is a part of its card."""
    line = " ".join(line.split())
    match = _LETTERED.fullmatch(line)
    if match is None or _INITIALS.fullmatch(line):
        return _Line("", line)
    mark, card = match["letter"].upper(), match["rest"].strip()
    if match["sign"].strip() not in (":", ".", ")"):
        is_an_article = mark == "A" and _lacks_its_number(card)  # "a red solid oval"
        is_a_word = len(mark) > 1 and mark not in map(letter, range(old.size))
        if is_an_article or is_a_word:
            return _Line("", line)
    return _Line(mark, card)


def _lacks_its_number(card: str) -> bool:
    features = {meaning.slot for meaning in _meanings(card).values()}
    return bool(features) and Feature.NUMBER not in features


def _in_the_boards_words(text: str, board: Board | CodeBoard) -> str:
    """The reader refuses two decks' words for one value, since it cannot know the deck. We do."""
    if isinstance(board, CodeBoard):
        return text
    meanings, on_the_board = _meanings(text), _meanings(" ".join(_names(board)))
    own_words = {meaning: word for word, meaning in meanings.items() if word in on_the_board}

    def reworded(match: re.Match[str]) -> str:
        word = _key(match)
        own = own_words.get(meanings[word]) if word in meanings else None
        return own if own and deck_of({own}) != deck_of({word}) else match[0]

    return _WORD.sub(reworded, text)


def _meanings(text: str) -> dict[str, Meaning]:
    """Of each word in the text that names a card's value."""
    words = (_key(match) for match in _WORD.finditer(text))
    return {word: LEXICON.meanings[word] for word in words if word in LEXICON.meanings}


def _key(word: re.Match[str]) -> str:
    return fold(word[1] or word[2])


def _with_doubts(new: Sighting, old: Sighting) -> Sighting:
    """A doubt stays until what it is about has changed. An unchanged form settles them all."""
    if new.cards == old.cards:
        return new
    guesses = {old.cards[place] for place in old.unsure}
    return new._replace(
        unsure=tuple(place for place, card in enumerate(new.cards) if card in guesses),
        may_lack=old.may_lack and len(new.cards) == len(old.cards),
        is_unknown_deck=old.is_unknown_deck and not set(new.cards).isdisjoint(old.cards),
    )


def _places(old: ShownBoard, new: Board | CodeBoard, marks: Sequence[str]) -> dict[int, int]:
    """For each cell, which of the new board's cards lies there.

    A card that stays keeps its cell. A new one takes the cell of its line's letter, or else one
    that a card has left, or else the first that is empty.
    """
    cells, cards = old.layout.cells, _identities(new)
    was_in = dict(zip(_identities(old.board), cells, strict=True))
    places = {was_in[card]: place for place, card in enumerate(cards) if card in was_in}
    lettered = {letter(place): cell for place, cell in enumerate(cells)}
    for place, mark in enumerate(marks):
        if mark in lettered and place not in places.values():
            places.setdefault(lettered[mark], place)
    never_used = islice((cell for cell in count() if cell not in cells), len(cards))
    free = [cell for cell in (*cells, *never_used) if cell not in places]
    others = [place for place in range(len(cards)) if place not in places.values()]
    return places | dict(zip(free, others, strict=False))


def _identities(board: Board | CodeBoard) -> Sequence[object]:
    return board.cards if isinstance(board, Board) else [code.upper() for code in board.names]


def _vocabulary(old: Board | CodeBoard, new: Board) -> Vocabulary:
    """The deck stays, even with no rectangle left, unless its cards were put in other words."""
    if isinstance(old, CodeBoard):
        return new.vocabulary
    both = old.vocabulary | new.vocabulary
    stayed = tuple(card for card in new.cards if card in old.cards)
    known = stayed or new.cards
    is_reworded = _names(Board(known, both)) != _names(Board(known, new.vocabulary))
    return new.vocabulary if is_reworded else both
