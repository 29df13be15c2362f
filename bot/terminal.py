"""`kibitz solve`: the same reading and wording as in Discord, printed."""

import json
import os
import sys
from pathlib import Path

from bot.replies import records, solved
from bot.replies.sets import Reveal
from bot.vision import ONE_THREAD, files, require_extra
from solvers.detect import solve_text
from solvers.errors import UnreadableError
from solvers.sets.board import Board
from solvers.sets.solve import complete, search
from solvers.text.decode import decode


def solve(text: str | None, file: str | None, *, as_json: bool) -> None:
    if text is None:
        data = _read(file)
        if files.is_photo(data):
            print(_photo_answer(data, as_json=as_json))
            return
        text = decode(data)
    samples = solve_text(text)
    if as_json:
        print(*(json.dumps(records.record(sample)) for sample in samples), sep="\n")
        return
    print(*(solved.one(sample).as_text() for sample in samples), sep="\n\n")
    if len(samples) > 1:
        print(f"\n{solved.several(samples).headline}")


def _photo_answer(data: bytes, *, as_json: bool) -> str:
    require_extra()
    os.environ.update(ONE_THREAD)
    from bot.replies import photo
    from bot.vision import reader

    sighting = reader.read(data)
    board = Board(sighting.cards)
    if as_json:
        result = complete(board) if len(board.cards) == 2 else search(board)
        return json.dumps(records.of_photo(result, sighting))
    return photo.search(search(board), sighting, Reveal.ALL, "Compare with the table.").as_text()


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
