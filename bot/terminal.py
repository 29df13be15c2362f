"""`kibitz solve`: the same reading and wording as in Discord, printed."""

import json
import sys
from pathlib import Path

from bot.replies import records, solved
from solvers.detect import solve_text
from solvers.errors import UnreadableError
from solvers.text.decode import MAX_BYTES, decode


def solve(text: str | None, file: str | None, *, as_json: bool) -> None:
    samples = solve_text(decode(_read(file)) if text is None else text)
    if as_json:
        print(*(json.dumps(records.record(sample)) for sample in samples), sep="\n")
        return
    print(*(solved.one(sample).as_text() for sample in samples), sep="\n\n")
    if len(samples) > 1:
        print(f"\n{solved.several(samples).headline}")


def _read(file: str | None) -> bytes:
    """One byte past the limit is enough to refuse a file, however large it is."""
    if file in (None, "-"):
        if sys.stdin.isatty():
            print(
                "Type or paste the cards, then press Ctrl-D (on Windows, Ctrl-Z).", file=sys.stderr
            )
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(str(file)).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"Cannot read {file}: {error.strerror}.") from error
