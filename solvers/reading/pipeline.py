"""From a text to its readings: cut it into samples, and read each as the puzzle that fits best."""

from collections.abc import Callable, Sequence
from typing import NoReturn, cast

from solvers.errors import (
    AmbiguousError,
    PuzzleError,
    TooLargeError,
    UnreadableError,
    listing,
    quote,
)
from solvers.flip.solve import MAX_CARDS as MAX_FLIP_CARDS
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import MAX_HAND, Turn
from solvers.reading.clean import clean
from solvers.reading.flip import grammar as flip
from solvers.reading.maumau import grammar as maumau
from solvers.reading.maumau import terms
from solvers.reading.maumau.lexicon import LEXICON as PLAYING_WORDS
from solvers.reading.outcome import MAX_SAMPLES, Claim, Fields, Puzzle, Reading, Refusal, Sample
from solvers.reading.pages import read_page
from solvers.reading.records import read_records
from solvers.reading.sets import codes
from solvers.reading.sets import grammar as sets
from solvers.reading.sets.lexicon import LEXICON as SET_WORDS
from solvers.reading.words import Words, split_words
from solvers.sets.board import MAX_CARDS, Board

Grammar = Callable[[Words], Claim]

SET_GRAMMARS: dict[str, Grammar] = {"SET cards": sets.claim, "SET codes": codes.claim}
GRAMMARS: dict[str, Grammar] = {
    "SET cards": sets.claim,
    "playing cards": maumau.claim,
    "flip cards": flip.claim,
    "SET codes": codes.claim,
}
_MOST_WORDS = 6 * MAX_FLIP_CARDS
"""Enough for "card 1: front 3, back 5" at the limit."""
_LEXICONS = {"SET cards": SET_WORDS, "playing cards": PLAYING_WORDS}
_FIELD_READERS: dict[str, Callable[[Fields], Reading[Puzzle]]] = {
    "shape": sets.read_columns,
    "first": sets.read_pair,
    "table": maumau.read_fields,
    "fronts": flip.read_fields,
}
_EXAMPLES = {
    "SET cards": "“2 red striped ovals, 1 green solid diamond”",
    "playing cards": "“9H 2C TD 9S”",
    "flip cards": "“[1,2,4] [1,3,4]”",
}


def read(
    text: str, grammars: dict[str, Grammar] = GRAMMARS, *, usual: Rules = BASIC
) -> list[Reading[Puzzle] | Refusal]:
    """Raises if no sample can be read. `usual` is for playing cards that come with no rules."""
    text = clean(text)
    samples = read_records(text) or read_page(text)
    _check_count(len(samples))
    outcomes: list[Reading[Puzzle] | Refusal] = []
    for sample in samples:
        try:
            is_a_problems = sample.is_on_a_page or sample.expected
            outcomes += _read_sample(sample, grammars, BASIC if is_a_problems else usual)
        except PuzzleError as error:
            if not samples[1:]:
                raise
            outcomes.append(Refusal(error))
    _check_count(len(outcomes))
    if isinstance(first := outcomes[0], Refusal) and all(isinstance(o, Refusal) for o in outcomes):
        raise type(first.error)(f"Sample 1: {first.error}")
    return outcomes


def _read_sample(
    sample: Sample, grammars: dict[str, Grammar], usual: Rules
) -> Sequence[Reading[Puzzle]]:
    content = sample.content
    if isinstance(content, str):
        readings = _read_text(content, grammars)
    else:
        readings = [next(read(content) for key, read in _FIELD_READERS.items() if key in content)]
    for reading in readings:
        _check_is_a_question(reading.puzzle)
    readings = [
        terms.settle(cast("Reading[Turn]", each), usual) if isinstance(each.puzzle, Turn) else each
        for each in readings
    ]
    if readings[1:]:
        return readings
    return [readings[0]._replace(expected=sample.expected, own_output=sample.own_output)]


def _read_text(text: str, grammars: dict[str, Grammar]) -> Sequence[Reading[Puzzle]]:
    """The puzzle that explains the most words reads the text, or says what is wrong with it."""
    words = split_words(text)
    if len(words) > _MOST_WORDS:
        _refuse_as_too_large()
    claims = {}
    for name, grammar in grammars.items():
        if name in _LEXICONS and not _LEXICONS[name].may_be_in(words):
            continue
        claims[name] = claim = _claim(grammar, words)
        if claim.weight > len(words):
            break  # no other can do better
    most = max(claim.weight for claim in claims.values())
    if not most:
        examples = [f"{name} ({_EXAMPLES[name]})" for name in _EXAMPLES if name in grammars]
        where = quote(text) if words else "that"
        raise UnreadableError(f"I found no cards in {where}. Try {listing(examples, 'or')}.")
    readings, errors = {}, []
    for name, claim in claims.items():
        if claim.weight == most:
            try:
                readings[name] = claim.read()
            except PuzzleError as error:
                errors.append(error)
    if len(readings) > 1:
        raise AmbiguousError(f"That could be {' or '.join(readings)}. Ask about one at a time.")
    if not readings:
        raise errors[0]
    return readings.popitem()[1]


def _claim(grammar: Grammar, words: Words) -> Claim:
    """Too many small numbers for a hand may still be a flip, which then explains more."""
    try:
        return grammar(words)
    except TooLargeError:
        return Claim(len(words) / 4, _refuse_as_too_large)


def _refuse_as_too_large() -> NoReturn:
    raise TooLargeError(
        f"That is too much for one puzzle. The limits are {MAX_CARDS} SET cards, a hand of "
        f"{MAX_HAND} playing cards and {MAX_FLIP_CARDS:,} flip cards."
    )


def _check_is_a_question(puzzle: Puzzle) -> None:
    if isinstance(puzzle, Board) and len(puzzle.cards) == 1:
        raise UnreadableError(
            f"{quote(puzzle.names[0])} is one SET card. Give two for the card that completes "
            "them, three to check them, or more to find the sets."
        )


def _check_count(count: int) -> None:
    if count > MAX_SAMPLES:
        raise TooLargeError(f"That is {count:,} samples, and the limit is {MAX_SAMPLES} at a time.")
