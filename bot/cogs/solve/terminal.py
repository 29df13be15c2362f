"""`kibitz solve`: the same reading and wording as in Discord, printed."""

import json
import sys
from pathlib import Path

from bot.cogs.sets.words import Reveal
from bot.cogs.solve import words as solved
from bot.uploads.decoding import decode
from bot.vision import files, require_extra
from solvers.errors import UnreadableError
from solvers.records import record, records
from solvers.sets.solve import complete, search
from solvers.solve import Solved, doubts_of, is_an_excerpt, solve_text, warnings_of


def solve(text: str | None, file: str | None, *, as_json: bool) -> None:
    if text is None:
        data = _read(file)
        if files.is_photo(data):
            print(_photo_answer(data, as_json=as_json))
            return
        text = decode(data)
    samples = solve_text(text)
    if as_json:
        print(*map(json.dumps, records(samples)), sep="\n")
    else:
        print(*(solved.one(s).as_text() for s in samples if isinstance(s, Solved)), sep="\n\n")
        if len(samples) > 1:
            print(f"\n{solved.several(samples).headline}")
        if is_an_excerpt(samples):
            print(solved.EXCERPT)
    for doubt in [*warnings_of(samples), *doubts_of(samples)]:
        print(f"kibitz: {doubt}", file=sys.stderr)


def _photo_answer(data: bytes, *, as_json: bool) -> str:
    require_extra()
    from bot.cogs.sets import photo_words as words
    from bot.vision import worker

    sighting = worker.read_photo(data)
    board = sighting.board
    if as_json:
        result = complete(board) if len(board.cards) == 2 else search(board)
        columns, cells, _ = sighting.layout
        guessed = range(len(cells)) if sighting.is_unknown_deck else sighting.unsure
        unsure = [-1] * sighting.may_lack + list(guessed)
        grid = [divmod(cell, columns) for cell in cells]
        doubts = {"doubts": [words.UNKNOWN_DECK]} if sighting.is_unknown_deck else {}
        return json.dumps(record(result) | {"unsure": unsure, "grid": grid, **doubts})
    return words.search(search(board), sighting, Reveal.ALL, "Compare with the table.").as_text()


def _read(file: str | None) -> bytes:
    """One byte past the limit is enough to refuse a file, however large it is."""
    if file in (None, "-"):
        if sys.stdin.isatty():
            print(
                "Type or paste the cards, then press Ctrl-D (on Windows, Ctrl-Z).", file=sys.stderr
            )
        return sys.stdin.buffer.read(files.MAX_BYTES + 1)
    try:
        with Path(str(file)).open("rb") as stream:
            return stream.read(files.MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"Cannot read {file}: {error.strerror}.") from error
