"""The three layouts of a turn: bare cards, labelled fields, and "HAND on TABLE"."""

from collections.abc import Sequence, Set
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from solvers.reading.assembler import Span
from solvers.reading.fillers import CONJUNCTIONS, JOINERS
from solvers.reading.maumau.lexicon import LABEL_OF, PLAY_WORDS, TABLE_WORDS, Label
from solvers.reading.words import Break, Words

JUDGES_TURN = 6
"""A table card and a hand of five."""

_LONGEST_REMARK = 4
"""The words of "is on the table"."""

TurnCards = Sequence[Span]
"""The table card, and then the hand."""


class CardList(NamedTuple):
    """Cards with nothing but words like "and" between them, and the label before them."""

    cards: list[Span]
    label: Label | None


def find_lists(words: Words, cards: Sequence[Span], skip: Set[int]) -> list[CardList]:
    """The words at the `skip` places are passed over."""
    lists: list[CardList] = []
    for previous, card in pairwise([Span(-1, -1), *cards]):
        between = words[previous.last + 1 : max(card.first, 0)]
        between = [word for word in between if word.key not in JOINERS and word.place not in skip]
        if between or not lists:
            lists.append(CardList([], _label(words, between, previous, card)))
        lists[-1].cards.append(card)
    return lists


def find_turns(words: Words, lists: Sequence[CardList], skip: Set[int]) -> list[TurnCards]:
    """Empty unless the cards stand in one of the three layouts, with no label after the last."""
    if any(w.key in LABEL_OF and w.place not in skip for w in words[lists[-1].cards[-1].last :]):
        return []
    labels = [each.label for each in lists]
    if not any(labels):
        is_a_choice = any(word.key in ("or", "oder") for word in words)
        return [] if is_a_choice else _bare_turns(words, lists)
    count = len(lists) // 2
    if labels in ([Label.HAND, Label.TABLE] * count, [Label.HAND, Label.ON], [None, Label.ON]):
        hands, tables = lists[0::2], lists[1::2]
    elif labels == [Label.TABLE, Label.HAND] * count:
        hands, tables = lists[1::2], lists[0::2]
    else:
        return []
    if any(len(table.cards) > 1 for table in tables):
        return []
    return [table.cards + hand.cards for table, hand in zip(tables, hands, strict=True)]


def likeliest_table_card(words: Words, lists: Sequence[CardList]) -> Span:
    """The last card with a label for the table before it, or one after it, or else the first."""
    labelled = [each.cards[0] for each in lists if each.label in (Label.TABLE, Label.ON)]
    for card in (each.cards[-1] for each in lists if not labelled):
        phrase = takewhile(lambda word: not word.starts_phrase, words[card.last + 1 :])
        if any(word.key in TABLE_WORDS for word in islice(phrase, _LONGEST_REMARK)):
            return card
    return labelled[-1] if labelled else lists[0].cards[0]


def _label(words: Words, between: Words, previous: Span, card: Span) -> Label | None:
    """The last label among the words `between` two cards counts, as in "my table card"."""
    if card.first < 0:
        return Label.TABLE  # the wild card that a wish implies
    labels = [word for word in between if word.key in LABEL_OF]
    if not labels:
        verbs = [word.place for word in between if word.key in PLAY_WORDS]
        is_played = verbs and _widest_break(words, verbs[-1], card.first) < Break.SENTENCE
        return Label.HAND if is_played else None
    word = labels[-1]
    label = LABEL_OF[word.key]
    is_cut_off = _widest_break(words, word.place, card.first) >= Break.COMMA or any(
        each.key in CONJUNCTIONS for each in words[word.place : card.first]
    )
    is_attached = _widest_break(words, previous.last, word.place) < Break.COMMA
    if is_attached and is_cut_off and not word.is_label:
        return Label.UNCLEAR  # as in "9H on the table, 2C"
    if [each.key for each in between[-3:]] == ["on", "top", "of"]:
        return Label.ON
    if label is Label.ON and (labels != between[-1:] or not is_attached):
        return Label.UNCLEAR
    return label


def _bare_turns(words: Words, lists: Sequence[CardList]) -> list[TurnCards]:
    """An empty line starts another turn, and so does a line with a title such as "Round 2:"."""
    for before, after in pairwise(lists):
        if _widest_break(words, before.cards[-1].last, after.cards[0].first) < Break.LINE:
            return []
    blocks = [block for each in lists for block in _split(words, each.cards, Break.PARAGRAPH)]
    if len(lists) == 1 and any(len(block) == 1 for block in blocks):
        blocks = [lists[0].cards]
    found = [_turns_by_line(words, block) for block in blocks]
    return [turn for turns in found for turn in turns] if all(found) else []


def _turns_by_line(words: Words, cards: list[Span]) -> list[TurnCards]:
    """The first card of each turn is on the table, unless the lines suggest otherwise."""
    lines = _split(words, cards, Break.LINE)
    sizes = [len(line) for line in lines]
    if set(sizes) == {JUDGES_TURN}:
        return list(lines)
    if len(sizes) % 2 == 0 and set(sizes[0::2]) == {1} and 1 not in sizes[1::2]:
        return [top + hand for top, hand in zip(lines[0::2], lines[1::2], strict=True)]
    may_be_several = len(sizes) > 1 and max(sizes) > 1 and (sizes[0] > 1 or 1 in sizes[1:-1])
    first, *others = _split(words, cards, Break.COMMA if len(cards) > 3 else Break.BRACKET)
    may_end_with_the_table = len(first) > 1 and [len(group) for group in others] == [1]
    return [] if len(cards) == 1 or may_be_several or may_end_with_the_table else [cards]


def _widest_break(words: Words, first: int, last: int) -> Break:
    return max((word.gap for word in words[first + 1 : last + 1]), default=Break.NONE)


def _split(words: Words, cards: Sequence[Span], least: Break) -> list[list[Span]]:
    """Start a new group of cards at each break that is at least this wide."""
    groups = [[cards[0]]]
    for previous, card in pairwise(cards):
        if _widest_break(words, previous.last, card.first) >= least:
            groups.append([])
        groups[-1].append(card)
    return groups
