"""Flip cards from running text, as two lists or a card at a time, or from fields."""

from collections.abc import Sequence
from functools import partial

from solvers.errors import AmbiguousError, UnreadableError
from solvers.flip.solve import Row, solve
from solvers.messages import Message, quote, sentences
from solvers.reading.assembler import Span
from solvers.reading.card_errors import error_on_card
from solvers.reading.flip.layouts import Group, Grouping, find_grouping
from solvers.reading.flip.lexicon import HINTS, LABELS, SIDE_OF, SIDES
from solvers.reading.flip.lists import LabelledList, find_runs, is_a_list, labelled_lists
from solvers.reading.flip.numbers import Number, find_numbers, values
from solvers.reading.outcome import Candidate, Fields, Reading, Score
from solvers.reading.sheets import without_zero_decimals
from solvers.reading.spelling import Speller
from solvers.reading.unknown_words import card_list_doubts, unknown_word_doubts
from solvers.reading.words import Break, Word, Words, quoted, split_words

_HOW = Message("Write it like “fronts = [1,2,4], backs = [1,3,4]”.")
_EMPTY = sentences(Message("The fronts and the backs are empty."), _HOW)
_MISSING = {
    "fronts": Message("The fronts are missing."),
    "backs": Message("The backs are missing."),
}

_SPELLER = Speller(SIDES)


def candidate(words: Words) -> Candidate:
    runs = find_runs(words, find_numbers(words))
    sides = [word for word in words if word.key in SIDE_OF]
    named = labelled_lists(words, runs, sides)
    names_both = len({SIDE_OF[word.key] for word in sides}) == 2
    has_an_empty_list = any("[]" in word.after.replace(" ", "") for word in sides)
    # "fronts, backs = …" names both sides at once, and only says which comes first.
    if len(named) > 1 or (named and (has_an_empty_list or not names_both)):
        count = sum(len(each.numbers) + 1 for each in named)
        return Candidate(Score(count, count), partial(_read_labelled, words, named))
    numbers = [number for run in runs if is_a_list(words, run) for number in run]
    grouping = find_grouping(numbers, in_columns=_has_two_headings(words))
    are_mostly_plain = sum(number.text.isdigit() for number in numbers) * 2 > len(numbers)
    if grouping and are_mostly_plain:
        score = Score(len(numbers), len(numbers))
        return Candidate(score, partial(_read_grouped, words, numbers, grouping))
    is_nearly_one = names_both or len(numbers) == len(words) > 0
    return Candidate(
        Score.last_resort() if is_nearly_one else Score(0), partial(_refuse, words, numbers)
    )


def read_fields(fields: Fields) -> Reading[Row]:
    """Each side is the text of one list, or has a cell for each card."""
    doubts: list[str] = []
    sides = []
    for side in SIDES:
        if isinstance(cells := fields[side], str):
            numbers, side_doubts = _read_side(side, cells)
            doubts += side_doubts
        else:
            numbers = tuple(_read_cell(side, card, cell) for card, cell in enumerate(cells, 1))
        sides.append(numbers)
    if not any(sides):
        raise UnreadableError(_EMPTY)
    return Reading(Row(*sides), doubts)


def _read_side(side: str, text: str) -> tuple[tuple[int, ...], list[str]]:
    words = split_words(text)
    if label := next((word for word in words if SIDE_OF.get(word.key, side) != side), None):
        fault = Message("{label} is the other side's label.", label=quote(label.text))
        raise UnreadableError(sentences(fault, Message("Give each side its own list.")))
    if not (numbers := find_numbers(words)):
        fault = Message("{text} has no numbers. Write each side like 1 2 4.", text=quote(text))
        raise UnreadableError(fault if words else _MISSING[side])
    return values(words, numbers), unknown_word_doubts(
        words, _places([numbers]), LABELS | SIDES[side]
    )


def _read_cell(side: str, card: int, cell: str) -> int:
    if (plain := without_zero_decimals(cell)).isdigit():
        return Number(plain, 0, 0).value
    words = split_words(cell)
    numbers = find_numbers(words)
    if len(numbers) != 1 or len(_span(numbers).places) != len(words):
        advice = Message(
            "It should be one whole number in plain digits, without thousands separators."
        )
        raise UnreadableError(sentences(_what_the_cell_holds(side, card, cell), advice))
    return numbers[0].value


def _read_labelled(words: Words, named: Sequence[LabelledList]) -> list[Reading[Row]]:
    rows = []
    for start in range(0, len(named), 2):
        pair = {each.side: each.numbers for each in named[start : start + 2]}
        if missing := SIDES.keys() - pair.keys():
            raise UnreadableError(sentences(_MISSING[missing.pop()], _HOW))
        rows.append(Row(values(words, pair["fronts"]), values(words, pair["backs"])))
    lists = [each.numbers for each in named]
    is_card_by_card = all(len(each) == 1 and "[" not in each[0].before[-2:] for each in lists)
    if is_card_by_card:
        rows = [Row(tuple(row.fronts[0] for row in rows), tuple(row.backs[0] for row in rows))]
    known = _places(lists) | {each.label.place for each in named} | _column_numbers(words)
    doubts = unknown_word_doubts(words, known, LABELS)
    return [Reading(row, doubts) for row in rows]


def _read_grouped(
    words: Words, numbers: Sequence[Number], grouping: Grouping
) -> list[Reading[Row]]:
    groups, hints = grouping.groups, [word for word in words if _hinted_side(word)]
    sides = [_hinted_side(word) for word in hints]
    known = _places([numbers])
    if sides in (["fronts", "backs"], ["backs", "fronts"]):
        known |= {word.place for word in hints if word.key in SIDE_OF or word.key in HINTS}
    if grouping.in_pairs:
        doubts = card_list_doubts(words, [_span(group) for group in groups], known, LABELS)
        rows = [_from_pairs(groups)]
    else:
        doubts = unknown_word_doubts(words, known, LABELS)
        lists = [values(words, group) for group in groups]
        rows = list(map(Row, lists[0::2], lists[1::2]))
    if grouping.may_be_pairs and solve(rows[0]).answer != solve(_from_pairs(groups)).answer:
        either = Message("That could be two lists (the fronts, then the backs) or two cards.")
        raise AmbiguousError(sentences(either, _HOW))
    if sides == ["backs", "fronts"]:
        rows = [Row(row.backs, row.fronts) for row in rows]
    if _may_be_set_codes(groups):
        everything = quoted(_span(numbers).of(words))
        doubts.append(
            Message(
                "I took {numbers} for flip cards, but they could be SET codes.", numbers=everything
            )
        )
    return [Reading(row, doubts) for row in rows]


def _refuse(words: Words, numbers: Sequence[Number]) -> list[Reading[Row]]:
    if not numbers:
        raise UnreadableError(_EMPTY)
    text = words[0].before + "".join(word.text + word.after for word in words[:40])
    fault = Message("{text} is not two lists of numbers.", text=quote(text))
    raise UnreadableError(sentences(fault, _HOW))


def _what_the_cell_holds(side: str, card: int, cell: str) -> Message:
    if side == "fronts":
        if cell:
            return Message("The front of card {card} is {cell}.", card=card, cell=quote(cell))
        return Message("The front of card {card} is empty.", card=card)
    if cell:
        return Message("The back of card {card} is {cell}.", card=card, cell=quote(cell))
    return Message("The back of card {card} is empty.", card=card)


def _from_pairs(pairs: Sequence[Group]) -> Row:
    for card, pair in enumerate(pairs, start=1):
        if len(pair) != 2:
            piece = quote(" ".join(number.text for number in pair[:20]))
            fault = Message(
                "{numbers} is not a card, which has one front and one back.", numbers=piece
            )
            raise error_on_card(card, fault)
    return Row(tuple(front.value for front, _ in pairs), tuple(back.value for _, back in pairs))


def _span(numbers: Sequence[Number]) -> Span:
    return Span(numbers[0].first, numbers[-1].last)


def _places(lists: Sequence[Sequence[Number]]) -> set[int]:
    numbers = (number for each in lists for number in each)
    return {place for number in numbers for place in range(number.first, number.last + 1)}


def _column_numbers(words: Words) -> set[int]:
    """The places of a first row that counts the cards, as a spreadsheet's header does."""
    places: list[int] = []
    for word in words:
        if word.key in SIDE_OF:
            break
        if word.key == str(len(places) + 1):
            places.append(word.place)
    return set(places) if len(places) > 1 else set()


def _hinted_side(word: Word) -> str | None:
    """The side that a word suggests, even a mistyped label."""
    near = _SPELLER.suggestions(word.key) if word.key.isalpha() and word.is_label else []
    return SIDE_OF.get(word.key) or HINTS.get(word.key) or next(iter(near), None)


def _has_two_headings(words: Words) -> bool:
    """Whether a header like "A;B" stands over the rows of a spreadsheet."""
    first = next((w.place for w in words[:20] if w.is_number and w.gap >= Break.LINE), 0)
    return sum(word.before in (",", ";", "\t") for word in words[:first]) == 1


def _may_be_set_codes(groups: Sequence[Group]) -> bool:
    texts = [number.text for group in groups for number in group]
    are_alike = all(len(text) == 4 and set(text) <= set("123") for text in texts)
    return are_alike and len(set(texts)) == len(texts) > 4
