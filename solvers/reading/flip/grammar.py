"""Flip cards from running text, as two lists or a card at a time, or from fields."""

from collections.abc import Iterator, Sequence
from functools import partial

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.flip.solve import Row, solve
from solvers.reading.assembler import Piece
from solvers.reading.clauses import find_mentions, one_list, words_around
from solvers.reading.everyday import table
from solvers.reading.flip.layouts import Group, Layout, find_layout
from solvers.reading.flip.lexicon import HINTS, SIDE_OF, SIDES
from solvers.reading.flip.numbers import Number, find_numbers, values
from solvers.reading.flip.runs import Named, Run, find_runs, is_a_list, named_lists, side_words
from solvers.reading.leftovers import corrections
from solvers.reading.outcome import Claim, Fields, Reading, left_out, maybe_chat
from solvers.reading.sheets import without_zero_decimals
from solvers.reading.spelling import Speller
from solvers.reading.words import Break, Word, Words, quoted, split_words

HOW = "Write it like “fronts = [1,2,4], backs = [1,3,4]”."

_IN_A_CARD = table("a and are face is on side the und").union(SIDE_OF)
_SPELLER = Speller(SIDES)


def claim(words: Words) -> Claim:
    runs, sides = find_runs(words, find_numbers(words)), side_words(words)
    named = named_lists(words, runs, sides)
    names_both = len({SIDE_OF[word.key] for word in sides}) == 2
    has_an_empty_list = any("[]" in word.after.replace(" ", "") for word in sides)
    # "fronts, backs = …" names both sides at once, and only says which comes first.
    if named[1:] or (named and (has_an_empty_list or not names_both)):
        weight = sum(len(each.numbers) + 1 for each in named)
        return Claim(weight, partial(_read_named, words, runs, named))
    numbers = [number for run in runs if is_a_list(words, run) for number in run]
    layout = find_layout(numbers, in_columns=_has_two_headings(words))
    plain = sum(number.text.isdigit() for number in numbers)
    if layout and plain * 2 > len(numbers) and not _is_a_sentence(words, numbers):
        return Claim(len(numbers), partial(_read_layout, words, runs, layout))
    is_nearly_one = names_both or len(numbers) == len(words) > 0
    return Claim(is_nearly_one / 2, partial(_refuse, words, numbers))


def read_fields(fields: Fields) -> Reading[Row]:
    """Each side is the text of one list, or has a cell for each card."""
    doubts: list[str] = []
    sides = []
    for side in SIDES:
        if isinstance(cells := fields[side], str):
            sides.append(_read_side(side, cells, doubts))
        else:
            sides.append(tuple(_read_cell(side, n, cell) for n, cell in enumerate(cells, start=1)))
    if not any(sides):
        raise UnreadableError(f"The fronts and the backs are empty. {HOW}")
    return Reading(Row(*sides), doubts)


def _read_side(side: str, text: str, doubts: list[str]) -> tuple[int, ...]:
    words = split_words(text)
    for word in words:
        if SIDE_OF.get(word.key, side) != side:
            raise UnreadableError(
                f"The {side} are labelled {quote(word.text)}. Give each side its own list."
            )
    if not (numbers := find_numbers(words)):
        raise UnreadableError(f"The {side} should be numbers, like 1 2 4, and not {quote(text)}.")
    result = values(words, numbers)
    doubts += one_list(words, [_span(numbers)])[1]
    return result


def _read_cell(side: str, card: int, cell: str) -> int:
    if (plain := without_zero_decimals(cell)).isdigit():
        return Number(plain, 0, 0).value
    words = split_words(cell)
    numbers = find_numbers(words)
    if len(numbers) != 1 or len(_span(numbers).places) != len(words):
        raise UnreadableError(
            f"The {side[:-1]} of card {card} is {quote(cell) if cell else 'empty'}. It should be "
            "one whole number in plain digits, without thousands separators."
        )
    return numbers[0].value


def _read_named(words: Words, runs: Sequence[Run], named: Sequence[Named]) -> list[Reading[Row]]:
    rows = []
    for start in range(0, len(named), 2):
        pair = dict(named[start : start + 2])
        if missing := SIDES.keys() - pair.keys():
            raise UnreadableError(f"The {missing.pop()} are missing. {HOW}")
        rows.append(Row(values(words, pair["fronts"]), values(words, pair["backs"])))
    lists = [numbers for _, numbers in named]
    doubts = list(_left_out(words, runs, lists))
    if all(not rest and not first.before.rstrip().endswith("[") for first, *rest in lists):
        rows = [Row(tuple(row.fronts[0] for row in rows), tuple(row.backs[0] for row in rows))]
        pieces = list(map(_span, lists))
        doubts += one_list(words, pieces, SIDE_OF.keys())[1] if lists[2:] else []
        if any(word.key not in _IN_A_CARD for word in words_around(words, pieces)):
            doubts.insert(0, maybe_chat(quoted(words[pieces[0].first : pieces[-1].last + 1])))
    return [Reading(row, doubts) for row in rows]


def _read_layout(words: Words, runs: Sequence[Run], layout: Layout) -> list[Reading[Row]]:
    groups, pieces = layout.groups, list(map(_span, layout.groups))
    if layout.in_pairs:
        rows = [_from_pairs(groups)]
    else:
        lists = [values(words, group) for group in groups]
        rows = list(map(Row, lists[0::2], lists[1::2]))
    if layout.may_be_pairs and solve(rows[0]).answer != solve(_from_pairs(groups)).answer:
        raise AmbiguousError(
            f"That could be two lists (the fronts, then the backs) or two cards. {HOW}"
        )
    doubts = list(_left_out(words, runs, groups))
    if layout.in_pairs or groups[2:]:
        kept, remarks = one_list(words, pieces)
        doubts += remarks
        if layout.in_pairs and len(starts := {piece.first for piece in kept}) < len(pieces):
            rows = [_from_pairs([group for group in groups if group[0].first in starts])]
    if list(filter(None, map(_hinted_side, words))) == ["backs", "fronts"]:
        rows = [Row(row.backs, row.fronts) for row in rows]
    everything = quoted(words[pieces[0].first : pieces[-1].last + 1])
    if _may_be_chat(words, pieces):
        doubts.insert(0, maybe_chat(everything))
    elif _may_be_set_codes(groups):
        doubts.append(f"I took {everything} for flip cards, but they could be SET codes.")
    return [Reading(row, doubts) for row in rows]


def _refuse(words: Words, numbers: Sequence[Number]) -> list[Reading[Row]]:
    if not numbers:
        raise UnreadableError(f"The fronts and the backs are empty. {HOW}")
    text = words[0].before + "".join(word.text + word.after for word in words[:40])
    raise UnreadableError(f"{quote(text)} is not two lists of numbers. {HOW}")


def _from_pairs(pairs: Sequence[Group]) -> Row:
    for card, pair in enumerate(pairs, start=1):
        if len(pair) != 2:
            piece = quote(" ".join(number.text for number in pair[:20]))
            raise UnreadableError(
                f"Card {card}: {piece} is not a card, which has one front and one back."
            )
    return Row(tuple(front.value for front, _ in pairs), tuple(back.value for _, back in pairs))


def _left_out(words: Words, runs: Sequence[Run], used: Sequence[Group]) -> Iterator[str]:
    """A number before the cards is a title's or their count, and 1 2 3 there is a header."""
    taken = {number.first for group in used for number in group}
    start = min(taken)
    for run in runs:
        rest = [number for number in run if number.first not in taken]
        counts = [number.text for number in rest] == list(map(str, range(1, len(rest) + 1)))
        is_a_title = run[0].first < start and (counts or not rest[1:])
        if rest and not is_a_title and words[rest[0].first].key != "one":
            yield left_out(
                quoted(_span(rest).of(words)), "it is in neither the fronts nor the backs"
            )
    yield from corrections(words, [_span(used[0])])


def _span(numbers: Sequence[Number]) -> Piece:
    return Piece(numbers[0].first, numbers[-1].last)


def _hinted_side(word: Word) -> str | None:
    """The side that a word suggests, even a mistyped label."""
    near = _SPELLER.near(word.key) if word.key.isalpha() and word.is_label else []
    return SIDE_OF.get(word.key) or HINTS.get(word.key) or next(iter(near), None)


def _has_two_headings(words: Words) -> bool:
    """Whether a header like "A;B" stands over the rows of a spreadsheet."""
    first = next((w.place for w in words[:20] if w.is_number and w.gap >= Break.LINE), 0)
    return sum(word.before in (",", ";", "\t") for word in words[:first]) == 1


def _may_be_chat(words: Words, pieces: Sequence[Piece]) -> bool:
    is_bracketed = not set("[({").isdisjoint(words[pieces[0].first].before[-2:])
    around = words_around(words, pieces)
    names_both = len(set(filter(None, map(_hinted_side, around)))) == 2
    return not (is_bracketed or names_both) and any(word.key != "and" for word in around)


def _is_a_sentence(words: Words, numbers: Sequence[Number]) -> bool:
    """Whether the numbers only happen to look like cards, as in "we won 3-2"."""
    pieces = [_span([number]) for number in numbers]
    if not _may_be_chat(words, pieces):
        return False
    said = {w for each in find_mentions(words, pieces) for w in (*each.lead, *each.trail)}
    return sum(not word.is_label for word in said) * 2 > len(numbers) + 2 or len(numbers) == 2


def _may_be_set_codes(groups: Sequence[Group]) -> bool:
    texts = [number.text for group in groups for number in group]
    are_alike = all(len(text) == 4 and set(text) <= set("123") for text in texts)
    return are_alike and len(set(texts)) == len(texts) > 4
