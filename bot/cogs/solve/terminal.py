"""`kibitz solve`: the same reading and wording as in Discord, printed."""

import json
import sys
from pathlib import Path

from bot.cogs.help.words import TOPICS
from bot.cogs.maumau.question_words import rule_answer
from bot.cogs.sets import table_words
from bot.cogs.solve import words as solved
from bot.ui.reply import Reply
from bot.uploads.decoding import decode
from bot.vision import files, require_extra
from solvers.errors import UnreadableError
from solvers.reading import HelpRequest, RuleQuestion, read_request
from solvers.records import JsonObject, record, records
from solvers.sets.arrangement import Arrangement
from solvers.sets.solve import complete, search
from solvers.sets.table import Reveal
from solvers.solve import Solved, doubts_of, is_an_excerpt, solve_samples, unread

_A_MISSING_CARD = -1
"""Among the places of the unsure cards, this says that one may have been overlooked."""


def solve(text: str | None, file: str | None, *, as_json: bool) -> None:
    if text is None:
        data = _read(file)
        if files.is_photo(data):
            print(_photo_answer(data, as_json=as_json))
            return
        text = decode(data)
    if not as_json and (request := read_request(text)):
        print(_answer_request(request).as_text())
        return
    samples = solve_samples(text)
    if as_json:
        for each in records(samples):
            print(json.dumps(each))
    else:
        replies = [solved.one(sample) for sample in samples if isinstance(sample, Solved)]
        print("\n\n".join(reply.as_text() for reply in replies))
        if len(samples) > 1:
            print(f"\n{solved.several(samples).headline}")
        if is_an_excerpt(samples):
            print(solved.EXCERPT)
    for doubt in [*unread(samples), *doubts_of(samples)]:
        print(f"kibitz: {doubt}", file=sys.stderr)


def _answer_request(request: HelpRequest | RuleQuestion) -> Reply:
    if isinstance(request, RuleQuestion):
        return rule_answer(request, request.rules)
    return TOPICS[request.puzzle or "solve"]()


def _photo_answer(data: bytes, *, as_json: bool) -> str:
    require_extra()
    from bot.vision import worker  # it loads OpenCV, which only a photo needs

    arrangement = worker.read_photo(data)
    if as_json:
        return json.dumps(_photo_record(arrangement))
    return table_words.photo(arrangement, Reveal.ALL, "Compare with the table.").as_text()


def _photo_record(arrangement: Arrangement) -> JsonObject:
    board = arrangement.board
    found = record(complete(board) if len(board.cards) == 2 else search(board))
    columns, cells, _ = arrangement.layout
    unsure = list(range(len(cells)) if arrangement.is_unknown_deck else arrangement.unsure)
    if arrangement.may_lack:
        unsure.insert(0, _A_MISSING_CARD)
    found["unsure"] = unsure
    found["grid"] = [divmod(cell, columns) for cell in cells]
    if arrangement.is_unknown_deck:
        found["doubts"] = [table_words.UNKNOWN_DECK]
    return found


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
