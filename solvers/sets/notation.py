"""Read SET cards from text: a table, words or codes."""

from solvers.errors import UnreadableError, quote
from solvers.sets.board import Board, CodeBoard, check_count
from solvers.sets.cards import Card, Feature
from solvers.sets.code_finder import find_codes
from solvers.sets.codes import read_codes
from solvers.sets.parts import EXAMPLE, SPELLER, evidence, not_a
from solvers.sets.vocabulary import HEADINGS, MEANINGS
from solvers.sets.words import board_of, read_words
from solvers.text.clean import clean
from solvers.text.prose import significant_tokens
from solvers.text.spelling import misspelt
from solvers.text.tables import Table, read_table, without_zero_decimals
from solvers.text.tokens import Token, tokenize

_COLUMNS = {feature.label: headings for feature, headings in HEADINGS.items()}


def read_board(text: str) -> Board | CodeBoard:
    text = clean(text)
    if board := board_from_table(text):
        return board
    tokens = significant_tokens(text)
    if not evidence(tokens) and (codes := find_codes(tokens)):
        return read_codes(codes)
    board = read_words(tokens)
    if not board.cards:
        raise UnreadableError(
            f"I found no SET card in {quote(text)}. One is like {quote(EXAMPLE)}."
        )
    return board


def read_pair(first: str, second: str) -> Board:
    """Two cards given apart. They are read together, since codes explain each other."""
    for text in (first, second):
        tokens = tokenize(clean(text))
        if not tokens:
            raise UnreadableError(f"A card is missing. Write one like {quote(EXAMPLE)}.")
        if evidence(tokens) and (count := len(read_words(tokens).cards)) != 1:
            raise UnreadableError(f"{quote(text)} is {count} cards, and one is wanted.")
    board = read_board(f"{first}\n{second}")
    if isinstance(board, CodeBoard) or len(board.cards) != 2:
        raise UnreadableError(
            f"{quote(first)} and {quote(second)} should be one card each, like {quote(EXAMPLE)}."
        )
    return board


def read_three(text: str) -> Board | CodeBoard:
    board = read_board(text)
    if len(board.names) != 3:
        raise UnreadableError(f"A set is three cards, and I read {len(board.names)}.")
    return board


def read_layout(text: str) -> Board | CodeBoard:
    """A board large enough to hold a set."""
    board = read_board(text)
    if len(board.names) < 3:
        raise UnreadableError(f"A board needs at least three cards, and I read {len(board.names)}.")
    return board


def board_from_table(text: str) -> Board | CodeBoard | None:
    table = read_table(text, _COLUMNS)
    if table is None or evidence(tokenize(table.above)) >= 3:
        return None
    check_count(sum(any(row.values()) for row in table.rows))
    if all(len(cell) == 1 for row in table.rows for cell in row.values()) and table.rows:
        return read_codes(["".join(row.values()) for row in table.rows])
    return _read_rows(table)


def _read_rows(table: Table) -> Board:
    cards, used = [], []
    for row in table.rows:
        if not any(row.values()):
            continue
        cells = [_read_cell(feature, row) for feature in Feature]
        cards.append(Card.of(MEANINGS[cell.key][1] for cell in cells))
        used += cells
    if not cards:
        raise UnreadableError("The table has a header, but no cards under it.")
    return board_of(cards, used)


def _read_cell(feature: Feature, row: dict[str, str]) -> Token:
    cell = row[feature.label]
    tokens = tokenize(without_zero_decimals(cell))
    if not tokens:
        raise UnreadableError(f"The row {quote(' '.join(row.values()))} has no {feature.label}.")
    word, *others = tokens
    if word.key in ("ein", "eine"):
        word = word._replace(key="eins")
    if word.key not in MEANINGS:
        correction = SPELLER.correction([word])
        raise misspelt(*correction) if correction else not_a(feature, cell)
    says_more = [other.key for other in others] not in ([], ["in"])  # "filled in"
    if MEANINGS[word.key][0] is not feature or says_more or cell.startswith("-"):
        raise not_a(feature, cell)
    return word
