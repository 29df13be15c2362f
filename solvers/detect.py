"""One door for all three puzzles: work out which a text holds, and solve it."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import PuzzleError, TooLargeError, UnreadableError, quote
from solvers.flip import notation as flip_notation
from solvers.flip import solve as flip
from solvers.maumau import notation as maumau_notation
from solvers.maumau import rules as maumau
from solvers.maumau import words as maumau_words
from solvers.sets import codes
from solvers.sets import notation as set_notation
from solvers.sets import solve as sets
from solvers.sets import vocabulary as set_vocabulary
from solvers.sets import words as set_words
from solvers.sets.board import Board, CodeBoard
from solvers.text.clean import clean
from solvers.text.prose import strip_dates
from solvers.text.samples import Sample, split_samples
from solvers.text.tokens import Token, tokenize

MAX_SAMPLES = 50

Puzzle = Board | CodeBoard | flip.Row | maumau.Turn
Result = sets.Completion | sets.Verdict | sets.Search | flip.Solution | maumau.Check

_LABELS = frozenset().union(
    *flip_notation.SIDES.values(),
    *set_vocabulary.HEADINGS.values(),
    maumau_notation.TABLE_WORDS,
    maumau_notation.HAND_WORDS,
    ("of", "first", "second"),
)
_YES_OR_NO = {"yes": True, "true": True, "ja": True, "no": False, "false": False, "nein": False}


@dataclass(frozen=True, slots=True)
class Solved:
    result: Result
    expected: str | None = None
    """The output that the paste gives for this sample, as written."""

    @property
    def agrees(self) -> bool | None:
        """None where the paste gives no output."""
        if self.expected is None:
            return None
        answer, written = self.result.answer, self.expected.strip("\"'").lower()
        if isinstance(self.result, sets.Completion):
            try:
                return set_words.read_words(tokenize(written)).cards == (answer,)
            except PuzzleError:
                return False
        if written in _YES_OR_NO and not isinstance(self.result, flip.Solution):
            return _YES_OR_NO[written] == bool(answer)
        return written == str(int(answer))


def solve_text(text: str) -> list[Solved]:
    samples = split_samples(clean(text), _is_data)
    _check_count(len(samples))
    solved = []
    for number, sample in enumerate(samples, start=1):
        try:
            solved += _solve_sample(sample)
        except PuzzleError as error:
            if len(samples) == 1:
                raise
            raise type(error)(f"Sample {number}: {error}") from error
    _check_count(len(solved))
    return solved


def read_puzzles(text: str) -> Sequence[Puzzle]:
    """Read cleaned text as the first kind that it resembles; a near miss is that kind's error."""
    if board := set_notation.board_from_table(text):
        return [board]
    if row := flip_notation.row_from_table(text):
        return [row]
    if turns := maumau_notation.turns_from_table(text):
        return turns

    tokens = tokenize(strip_dates(text))
    names_a_side = flip_notation.names_a_side(tokens)
    set_evidence, playing_evidence = set_notation.evidence(tokens), maumau_words.evidence(tokens)
    numbers = sum(token.is_number for token in tokens)
    if set_evidence > playing_evidence / 2 and set_evidence * 3 >= numbers:
        return [set_words.read_words(tokens)]
    if playing_evidence and not names_a_side and not _are_long_codes(tokens):
        return maumau_notation.read_turns(text)
    if not _are_long_codes(tokens) and (rows := flip_notation.read_rows(text)):
        return rows
    if not names_a_side and (found := codes.find_codes(tokens)):
        return [codes.read_codes(found)]
    return _nearest_kind(text, tokens)


def solve(puzzle: Puzzle) -> Result:
    match puzzle:
        case flip.Row():
            return flip.solve(puzzle)
        case maumau.Turn(position, hand):
            return maumau.check(position, hand)
        case Board(cards=[_]):
            raise UnreadableError(
                f"{quote(puzzle.names[0])} is one SET card. Give two for the card that completes "
                "them, three to check them, or more to find the sets."
            )
        case Board(cards=[_, _]):
            return sets.complete(puzzle)
        case _:
            return sets.check(puzzle) if len(puzzle.names) == 3 else sets.search(puzzle)


def _solve_sample(sample: Sample) -> list[Solved]:
    puzzles = read_puzzles(sample.text)
    _check_count(len(puzzles))
    *earlier, last = map(solve, puzzles)
    return [*map(Solved, earlier), Solved(last, sample.expected)]


def _check_count(count: int) -> None:
    if count > MAX_SAMPLES:
        raise TooLargeError(f"That is {count:,} samples, and the limit is {MAX_SAMPLES} at a time.")


def _is_data(token: Token) -> bool:
    return (
        token.has_digit
        or token.key in _LABELS
        or token.key in set_vocabulary.MEANINGS
        or maumau_words.is_card_word(token)
        or token.key in ("as", "ah", "ad")
        or (token.text.isupper() and len(token.key) in codes.WIDTHS)
    )


def _are_long_codes(tokens: Sequence[Token]) -> bool:
    """Mostly words like 2RTO, among which a 2D3S is a SET code and not two playing cards."""
    coded = [t for t in tokens if t.has_digit or (t.text.isupper() and len(t.key) > 1)]
    long = [
        t for t in coded if len(t.key) >= 3 and not t.is_number and not maumau_words.evidence([t])
    ]
    return len(long) >= 2 and len(long) * 2 > len(coded)


def _nearest_kind(text: str, tokens: Sequence[Token]) -> Sequence[Puzzle]:
    """Nothing fits, so let the likeliest reader say what is wrong."""
    if not tokens:
        raise UnreadableError("There are no cards in that.")
    if all(token.is_number for token in tokens) or flip_notation.names_a_side(tokens):
        raise UnreadableError(f"{quote(text)} is not two lists of numbers. {flip_notation.HOW}")
    if (
        sum(map(set_words.SPELLER.resembles, tokens)) >= 3
        and (board := set_words.read_words(tokens)).cards
    ):
        return [board]
    if sum(map(maumau_words.is_card_word, tokens)) * 2 >= len(tokens):
        return maumau_notation.read_turns(text)
    raise UnreadableError(
        f"I found no cards in {quote(text)}. Try SET cards (“2 red striped ovals, 1 green solid "
        "diamond”), playing cards (“9H 2C TD 9S”) or two lists of numbers (“[1,2,4] [1,3,4]”)."
    )
