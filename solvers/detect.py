"""One door for all three puzzles: work out which a text holds, and solve it."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import PuzzleError, TooLargeError, UnreadableError, quote
from solvers.flip import layouts
from solvers.flip import notation as flip_notation
from solvers.flip import solve as flip
from solvers.flip import words as flip_words
from solvers.maumau import halves, roles
from solvers.maumau import notation as maumau_notation
from solvers.maumau import rules as maumau
from solvers.maumau import words as maumau_words
from solvers.sets import code_finder, codes
from solvers.sets import notation as set_notation
from solvers.sets import parts as set_parts
from solvers.sets import solve as sets
from solvers.sets import vocabulary as set_vocabulary
from solvers.sets import words as set_words
from solvers.sets.board import MAX_CARDS, Board, CodeBoard
from solvers.sets.cards import Card
from solvers.text.clean import clean
from solvers.text.filler import is_filler
from solvers.text.prose import significant_tokens
from solvers.text.samples import Sample, check_sample_count, split_samples
from solvers.text.tokens import Token, count_tokens, tokenize, words

Puzzle = Board | CodeBoard | flip.Row | maumau.Turn
Result = sets.Completion | sets.Verdict | sets.Search | flip.Solution | maumau.Check

_DATA_WORDS = frozenset().union(
    set_vocabulary.MEANINGS,
    *set_vocabulary.HEADINGS.values(),
    *flip_words.SIDES.values(),
    roles.TABLE_WORDS,
    roles.HAND_WORDS,
    words("of as"),
)
_SET_LETTERS = words("r g p v b f l o e w")
_MOST_TOKENS = 6 * flip.MAX_CARDS
"""Enough for "card 1: front 3, back 5" at the limit."""
_LONG_TEXT = 32 * 1024
"""More letters and digits than any SET board or any hands, so only a flip has as many."""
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
        answer, written = self.result.answer, self.expected.strip("\"'").lower().removesuffix(".0")
        if isinstance(self.result, sets.Completion):
            return _names_the_card(written, self.result.answer)
        if written in _YES_OR_NO and not isinstance(self.result, flip.Solution):
            return _YES_OR_NO[written] == bool(answer)
        return written == str(int(answer))


def solve_text(text: str) -> list[Solved]:
    samples = split_samples(clean(text), _is_data)
    check_sample_count(len(samples))
    solved = []
    for number, sample in enumerate(samples, start=1):
        try:
            solved += _solve_sample(sample)
        except PuzzleError as error:
            if len(samples) == 1:
                raise
            raise type(error)(f"Sample {number}: {error}") from error
    check_sample_count(len(solved))
    return solved


def read_puzzles(text: str) -> Sequence[Puzzle]:
    """Read cleaned text as the first kind that it resembles; a near miss is that kind's error."""
    if row := flip_notation.row_from_table(text):
        return [row]
    if len(text) > _LONG_TEXT and count_tokens(text) > _MOST_TOKENS:
        raise _too_many_cards()
    tokens = significant_tokens(text)
    if sum(len(token.key) for token in tokens if not is_filler(token)) > _LONG_TEXT:
        return _read_long_flip(text, tokens)
    if board := set_notation.board_from_table(text):
        return [board]
    return maumau_notation.turns_from_table(text) or _read_running_text(text, tokens)


def solve(puzzle: Puzzle) -> Result:
    match puzzle:
        case flip.Row():
            return flip.solve(puzzle)
        case maumau.Turn(position, hand):
            return maumau.check(position, hand)
        case Board(cards=[_]):
            raise _one_card(puzzle.names[0])
        case Board(cards=[_, _]):
            return sets.complete(puzzle)
        case _:
            return sets.check(puzzle) if len(puzzle.names) == 3 else sets.search(puzzle)


def _solve_sample(sample: Sample) -> list[Solved]:
    puzzles = read_puzzles(sample.text)
    check_sample_count(len(puzzles))
    expected = None if puzzles[1:] else sample.expected
    return [Solved(solve(puzzle), expected) for puzzle in puzzles]


def _read_running_text(text: str, tokens: Sequence[Token]) -> Sequence[Puzzle]:
    set_evidence, playing_evidence = set_parts.evidence(tokens), maumau_words.evidence(tokens)
    numbers = sum(token.is_number for token in tokens)
    if set_evidence > playing_evidence / 2 and set_evidence * 3 >= numbers:
        return [set_words.read_words(tokens)]
    names_a_side = flip_words.names_a_side(tokens)
    if not names_a_side and _are_nearly_playing_cards(tokens):
        return maumau_notation.read_turns(text)
    if names_a_side or not _are_set_codes(tokens):
        if playing_evidence and not names_a_side:
            return maumau_notation.read_turns(text)
        if rows := flip_notation.read_rows(text):
            return rows
    if not names_a_side and (found := code_finder.find_codes(tokens)):
        return [codes.read_codes(found)]
    return _nearest_kind(text, tokens)


def _read_long_flip(text: str, tokens: Sequence[Token]) -> Sequence[Puzzle]:
    opening = tokens[:200]
    is_another_kind = max(set_parts.evidence(opening), maumau_words.evidence(opening)) > 10
    if not is_another_kind and (rows := flip_notation.read_rows(text)):
        return rows
    raise _too_many_cards()


def _one_card(name: str) -> UnreadableError:
    return UnreadableError(
        f"{quote(name)} is one SET card. Give two for the card that completes them, three to "
        "check them, or more to find the sets."
    )


def _too_many_cards() -> TooLargeError:
    return TooLargeError(
        f"That is too much for one puzzle. The limits are {MAX_CARDS} SET cards, a hand of "
        f"{maumau.MAX_HAND} playing cards and {flip.MAX_CARDS:,} flip cards."
    )


def _names_the_card(text: str, card: Card) -> bool:
    try:
        return codes.may_stand_for(text, card) or set_words.read_words(tokenize(text)).cards == (
            card,
        )
    except PuzzleError:
        return False


def _is_data(token: Token) -> bool:
    return (
        token.has_digit
        or token.key in _DATA_WORDS
        or halves.is_card_word(token)
        or (token.text.isupper() and len(token.key) in code_finder.WIDTHS)
    )


def _are_nearly_playing_cards(tokens: Sequence[Token]) -> bool:
    """As "11H 12H 13H" are, although their columns line up."""
    coded = [token for token in tokens if token.has_digit]
    return any(map(halves.is_nearly_a_code, coded)) and all(
        halves.is_nearly_a_code(token) or halves.is_cards(token) for token in coded
    )


def _are_set_codes(tokens: Sequence[Token]) -> bool:
    """Mostly words like 2RTO or 2-R-T-O, among which a 2D3S is not two playing cards."""
    coded = [token for token in tokens if token.has_digit or token.text.isupper()]
    if all(len(token.key) == 1 for token in coded):
        return sum(token.key in _SET_LETTERS and not token.is_label for token in coded) >= 3
    coded = [token for token in coded if token.has_digit or len(token.key) > 1]
    coded = [token for token in coded if not is_filler(token) and not _may_count_rows(token)]
    long = sum(
        len(token.key) >= 3 and not token.is_number and not halves.meanings(token.key)
        for token in coded
    )
    return long >= 2 and long * 2 > len(coded)


def _may_count_rows(token: Token) -> bool:
    return token.is_number and len(token.key) <= 2 and token.starts_line


def _nearest_kind(text: str, tokens: Sequence[Token]) -> Sequence[Puzzle]:
    """Nothing fits, so let the likeliest reader say what is wrong."""
    if not tokens:
        raise UnreadableError("There are no cards in that.")
    is_a_flip = flip_words.names_a_side(tokens) or all(token.is_number for token in tokens)
    if not is_a_flip and flip_words.names_both_sides(tokens):
        raise UnreadableError(f"The fronts and the backs are empty. {layouts.HOW}")
    if is_a_flip:
        raise UnreadableError(f"{quote(text)} is not two lists of numbers. {layouts.HOW}")
    if len(tokens) == 1 and codes.has_a_name(tokens[0].key):
        raise _one_card(tokens[0].text)
    nearly_set_words = sum(map(set_parts.SPELLER.resembles, tokens))
    if nearly_set_words >= 3 and (board := set_words.read_words(tokens)).cards:
        return [board]
    if sum(map(halves.is_card_word, tokens)) * 2 >= len(tokens):
        return maumau_notation.read_turns(text)
    raise UnreadableError(
        f"I found no cards in {quote(text)}. Try SET cards (“2 red striped ovals, 1 green solid "
        "diamond”), playing cards (“9H 2C TD 9S”) or two lists of numbers (“[1,2,4] [1,3,4]”)."
    )
