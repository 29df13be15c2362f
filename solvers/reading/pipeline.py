"""From a text to its readings: cut it into samples, and read each as the puzzle that fits best."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn, cast

from solvers.errors import (
    AmbiguousError,
    NoPuzzleError,
    PuzzleError,
    TooLargeError,
    UnreadableError,
)
from solvers.flip.solve import MAX_CARDS as MAX_FLIP_CARDS
from solvers.maumau.questions import with_rules
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import MAX_HAND, Turn
from solvers.messages import Listing, Message, Term, quote
from solvers.reading.expected import normalized
from solvers.reading.flip import grammar as flip
from solvers.reading.lexer import Lexicon
from solvers.reading.maumau import fields as maumau_fields
from solvers.reading.maumau import grammar as maumau
from solvers.reading.maumau.lexicon import LEXICON as PLAYING_WORDS
from solvers.reading.outcome import (
    MAX_SAMPLES,
    Candidate,
    Fields,
    Page,
    Puzzle,
    Reading,
    Refusal,
    Sample,
    Score,
    in_sample,
    not_compared,
)
from solvers.reading.samples import find_samples
from solvers.reading.sets import codes
from solvers.reading.sets import grammar as sets
from solvers.reading.sets.lexicon import LEXICON as SET_WORDS
from solvers.reading.unknown_words import unknown_word_doubts
from solvers.reading.words import Words, split_words
from solvers.sets.board import MAX_CARDS, Board

Grammar = Callable[[Words], Candidate]

_SET_CARDS = Term("kind of puzzle", "SET cards")
_SET_CODES = Term("kind of puzzle", "SET codes")
_PLAYING_CARDS = Term("kind of puzzle", "playing cards")
_FLIP_CARDS = Term("kind of puzzle", "flip cards")

_MOST_WORDS = 6 * MAX_FLIP_CARDS
"""Enough for "card 1: front 3, back 5" at the limit."""
_LEXICONS: dict[str, Lexicon] = {_SET_CARDS: SET_WORDS, _PLAYING_CARDS: PLAYING_WORDS}
_EXAMPLES = {
    _SET_CARDS: Message("SET cards (“2 red striped ovals, 1 green solid diamond”)"),
    _PLAYING_CARDS: Message("playing cards (“9H 2C TD 9S”)"),
    _FLIP_CARDS: Message("flip cards (“[1,2,4] [1,3,4]”)"),
}


def read(
    text: str, *, usual: Rules = BASIC, only_set_cards: bool = False
) -> list[Reading[Puzzle] | Refusal]:
    """Raises if no sample can be read. `usual` is for playing cards that come with no rules."""
    page = find_samples(text, is_one_question=only_set_cards)
    outcomes: list[Reading[Puzzle] | Refusal] = []
    _check_count(sum(not sample.is_code for sample in page.samples))
    for sample in page.samples:
        try:
            readings = _read_sample(sample, usual, only_set_cards=only_set_cards)
        except PuzzleError as error:
            if len(page.samples) == 1:
                raise
            outcomes.append(Refusal(error))
        else:
            for reading in readings:
                if not (sample.is_code and _merge_duplicate(reading, outcomes)):
                    outcomes.append(reading)
        _check_count(len(outcomes))
    if all(isinstance(outcome, Refusal) for outcome in outcomes):
        first = cast(Refusal, outcomes[0]).error
        raise type(first)(in_sample(1, first.message))
    grammars = _grammars(BASIC, only_set_cards=only_set_cards)
    doubts = [*page.doubts, *_left_out(page, outcomes, grammars)]
    is_an_excerpt = bool(page.skipped and unknown_word_doubts(split_words(page.skipped), set()))
    return [
        outcome.with_doubts(doubts)._replace(is_an_excerpt=is_an_excerpt)
        if isinstance(outcome, Reading)
        else outcome
        for outcome in outcomes
    ]


def _merge_duplicate(case: Reading[Puzzle], outcomes: list[Reading[Puzzle] | Refusal]) -> bool:
    """Whether a case of the code repeats an earlier sample, which then gets its output."""
    for place, earlier in enumerate(outcomes):
        if not (isinstance(earlier, Reading) and _is_the_same(earlier.puzzle, case.puzzle)):
            continue
        if earlier.expected is None:
            outcomes[place] = earlier._replace(expected=case.expected)
            return True
        if case.expected is None or normalized(case.expected) == normalized(earlier.expected):
            return True
    return False


def _is_the_same(one: Puzzle, other: Puzzle) -> bool:
    if isinstance(one, Turn) and isinstance(other, Turn):
        return (one.top, one.hand) == (other.top, other.hand)
    if isinstance(one, Board) and isinstance(other, Board):
        return one.cards == other.cards
    return one == other


def _left_out(
    page: Page, outcomes: Sequence[Reading[Puzzle] | Refusal], grammars: dict[str, Grammar]
) -> Iterator[str]:
    """A doubt for each puzzle outside the samples, unless it repeats one that is answered."""
    answered = [outcome.puzzle for outcome in outcomes if isinstance(outcome, Reading)]
    for text in page.left_out:
        with suppress(PuzzleError):
            puzzles = [reading.puzzle for reading in _read_text(text, grammars)]
            if all(any(_is_the_same(each, other) for other in answered) for each in puzzles):
                continue
        yield Message("I left out {text}: it stands outside the samples.", text=quote(text))


def _grammars(usual: Rules, *, only_set_cards: bool) -> dict[str, Grammar]:
    if only_set_cards:
        return {_SET_CARDS: sets.candidate, _SET_CODES: codes.candidate}
    return {
        _SET_CARDS: sets.candidate,
        _PLAYING_CARDS: partial(maumau.candidate, usual=usual),
        _FLIP_CARDS: flip.candidate,
        _SET_CODES: codes.candidate,
    }


def _read_fields(fields: Fields, usual: Rules) -> Reading[Puzzle]:
    if "shape" in fields:
        return sets.read_columns(fields)
    if "first" in fields:
        return sets.read_pair(fields)
    if "table" in fields:
        reading = maumau_fields.read_fields(fields, usual=usual)
        turn, left_out = with_rules(reading.puzzle, usual)
        return reading._replace(puzzle=turn).with_doubts(left_out)
    return flip.read_fields(fields)


def _read_sample(
    sample: Sample, usual: Rules, *, only_set_cards: bool
) -> Sequence[Reading[Puzzle]]:
    if sample.is_on_a_page or sample.expected:
        usual = BASIC  # a judge knows no house rules
    if isinstance(sample.content, str):
        readings = _read_text(sample.content, _grammars(usual, only_set_cards=only_set_cards))
    else:
        readings = [_read_fields(sample.content, usual)]
    for reading in readings:
        _check_is_a_question(reading.puzzle)
    if len(readings) > 1:
        doubts = [not_compared(sample.expected)] if sample.expected else []
        return [reading.with_doubts(doubts) for reading in readings]
    return [readings[0]._replace(expected=sample.expected, own_output=sample.own_output)]


def _read_text(text: str, grammars: dict[str, Grammar]) -> Sequence[Reading[Puzzle]]:
    """The puzzle that explains the most words reads the text, or says what is wrong with it."""
    words = split_words(text)
    if len(words) > _MOST_WORDS:
        _refuse_as_too_large()
    candidates = {}
    for name, grammar in grammars.items():
        if name in _LEXICONS and not _LEXICONS[name].may_be_in(words):
            continue
        candidates[name] = _candidate(grammar, words)
        if candidates[name].score.in_whole_cards == len(words):
            break  # no other can do better
    best = max(candidate.score for candidate in candidates.values())
    if not best.words:
        examples = Listing((_EXAMPLES[name] for name in _EXAMPLES if name in grammars), "or")
        raise NoPuzzleError(Message("I found no cards in that. Try {examples}.", examples=examples))
    readings, errors = {}, []
    for name, candidate in candidates.items():
        if candidate.score == best:
            try:
                readings[name] = candidate.read()
            except PuzzleError as error:
                errors.append(error)
    if len(readings) > 1:
        raise AmbiguousError(
            Message(
                "That could be {kinds}. Ask about one at a time.", kinds=Listing(readings, "or")
            )
        )
    if not readings:
        raise errors[0]
    return readings.popitem()[1]


def _candidate(grammar: Grammar, words: Words) -> Candidate:
    """A text that is too large for one kind of puzzle may still be another kind."""
    try:
        return grammar(words)
    except TooLargeError:
        return Candidate(Score.last_resort(), _refuse_as_too_large)


def _refuse_as_too_large() -> NoReturn:
    raise TooLargeError(
        Message(
            "That is too much for one puzzle. The limits are {board} SET cards, a hand of "
            "{hand} playing cards and {row:,} flip cards.",
            board=MAX_CARDS,
            hand=MAX_HAND,
            row=MAX_FLIP_CARDS,
        )
    )


def _check_is_a_question(puzzle: Puzzle) -> None:
    if isinstance(puzzle, Board) and len(puzzle.cards) == 1:
        raise UnreadableError(
            Message(
                "{card} is one SET card. Give two for the card that completes "
                "them, three to check them, or more to find the sets.",
                card=quote(puzzle.names[0]),
            )
        )


def _check_count(count: int) -> None:
    if count > MAX_SAMPLES:
        raise TooLargeError(
            Message(
                "That is {count:,} samples, and the limit is {most} at a time.",
                count=count,
                most=MAX_SAMPLES,
            )
        )
