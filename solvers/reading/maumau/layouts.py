"""The three layouts of a turn: bare cards, labelled fields, and "HAND on TABLE"."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import pairwise, takewhile

from solvers.reading.assembler import Piece
from solvers.reading.fillers import ARTICLES, CONJUNCTIONS, JOINERS, word_set
from solvers.reading.maumau.lexicon import LABEL_OF, Label
from solvers.reading.words import Break, Word, Words, at

JUDGES_TURN = 6
"""A table card and a hand of five."""

_PLACES = (Label.TABLE, Label.HAND, Label.ON)
_VERBS_OF_PLACE = word_set("is are lies ist sind liegt")
_AROUND_A_LABEL = _VERBS_OF_PLACE | ARTICLES | word_set("on in of auf card cards karte karten")

TurnCards = Sequence[Piece]
"""The table card, and then the hand."""


@dataclass
class CardList:
    """Cards with nothing but words like "and" between them."""

    cards: list[Piece]
    label: Label | None


def find_lists(words: Words, cards: Sequence[Piece], skip: Set[int]) -> list[CardList]:
    """The cards under their labels. The words at the `skip` places are passed over."""
    runs: list[list[Piece]] = []
    for previous, card in pairwise([Piece(-1, -1), *cards]):
        between = words[previous.last + 1 : card.first]
        if not runs or any(w.key not in JOINERS and w.place not in skip for w in between):
            runs.append([])
        runs[-1].append(card)
    lists: list[CardList] = []
    start = 0
    for run, end in zip(runs, [*(run[0].first for run in runs[1:]), len(words)], strict=True):
        before = [word for word in words[start : run[0].first] if word.place not in skip]
        remark = _remark_on(words, run[-1], end)
        lists += _with_remark(words, CardList(run, _label_before(words, before)), remark)
        start = run[-1].last + 1 + len(remark)
    return lists


def find_turns(words: Words, lists: Sequence[CardList], skip: Set[int]) -> list[TurnCards]:
    """The turns, if the cards stand in one of the three layouts. Otherwise none."""
    if all(each.label is None for each in lists):
        others = [word.key for word in words if word.place not in skip]
        if any(key in ("or", "oder") or LABEL_OF.get(key) in _PLACES for key in others):
            return []
        return _bare_turns(words, lists)
    if len(lists) % 2:
        return []
    turns = [_labelled_turn(words, *pair) for pair in zip(lists[0::2], lists[1::2], strict=True)]
    are_alike = len({each.label for each in lists[0::2]}) == 1
    return turns if all(turns) and are_alike else []


def labelled_table_card(lists: Sequence[CardList]) -> Piece | None:
    """The last card that is said to be on the table, or else the last that follows "on"."""
    for label in (Label.TABLE, Label.ON):
        if labelled := [each for each in lists if each.label is label]:
            return labelled[-1].cards[0]
    return None


def _label_before(words: Words, before: Words) -> Label | None:
    """The nearest label counts. "On" must stand right before its card."""
    keys = [word.key for word in before if word.key not in ARTICLES]
    if keys[-3:] == ["on", "top", "of"] or (keys and LABEL_OF.get(keys[-1]) is Label.ON):
        return Label.ON
    is_in_one_sentence = True
    for word in reversed(before):
        is_in_one_sentence &= words[word.place + 1].gap < Break.SENTENCE
        match LABEL_OF.get(word.key):
            case Label.PLAY if is_in_one_sentence:
                return Label.HAND
            case Label.ON:
                return Label.UNCLEAR
            case Label.TABLE | Label.HAND as label:
                return label
    return None


def _remark_on(words: Words, card: Piece, end: int) -> Words:
    """The words that follow a card and say where it is, as in "9H is on the table"."""

    def goes_on(word: Word) -> bool:
        return word.gap < Break.COMMA and word.key not in CONJUNCTIONS

    phrase = list(takewhile(goes_on, words[card.last + 1 : end]))
    if not phrase or phrase[0].key in _VERBS_OF_PLACE:
        return phrase
    leads_to_a_card = goes_on(at(words, phrase[-1].place + 1)) or any(w.is_label for w in phrase)
    names_a_place = any(LABEL_OF.get(word.key) in (Label.TABLE, Label.HAND) for word in phrase)
    return phrase if names_a_place and not leads_to_a_card else ()


def _with_remark(words: Words, cards: CardList, remark: Words) -> list[CardList]:
    """A label may follow its cards. One for the table takes only the last, if that is set off."""
    if not remark:
        return [cards]
    labels = {LABEL_OF.get(word.key) for word in remark if word.key not in _AROUND_A_LABEL}
    labels = labels or {LABEL_OF.get(remark[0].key)}
    *others, last = cards.cards
    if labels == {Label.HAND} and cards.label in (None, Label.HAND):
        return [CardList(cards.cards, Label.HAND)]
    if labels == {Label.TABLE} and "?" not in remark[-1].after:
        if not others and cards.label in (None, Label.TABLE):
            return [CardList([last], Label.TABLE)]
        is_set_off = words[last.first].starts_phrase or at(words, last.first - 1).key in JOINERS
        if others and is_set_off and len(last.atoms) > 1:  # not a rank that shares a suit
            return [CardList(others, cards.label), CardList([last], Label.TABLE)]
    return [CardList(cards.cards, Label.UNCLEAR)]


def _labelled_turn(words: Words, first: CardList, second: CardList) -> TurnCards:
    """Empty unless one list is a table card and the other is a hand."""
    match first.label, second.label:
        case Label.TABLE | Label.ON, Label.HAND:
            table, hand = first, second
        case Label.HAND, Label.TABLE | Label.ON:
            table, hand = second, first
        case None, Label.ON if _gap(words, first.cards[-1], second.cards[0]) < Break.COMMA:
            table, hand = second, first
        case _:
            return ()
    return [*table.cards, *hand.cards] if len(table.cards) == 1 else ()


def _bare_turns(words: Words, lists: Sequence[CardList]) -> list[TurnCards]:
    """An empty line starts another turn, and so does a line with a title such as "Round 2:"."""
    if any(_gap(words, a.cards[-1], b.cards[0]) < Break.LINE for a, b in pairwise(lists)):
        return []
    blocks = [block for each in lists for block in _cut(words, each.cards, Break.PARAGRAPH)]
    if len(lists) == 1 and any(len(block) == 1 for block in blocks):
        blocks = [lists[0].cards]
    found = [_turns_by_line(words, block) for block in blocks]
    return [turn for turns in found for turn in turns] if all(found) else []


def _turns_by_line(words: Words, cards: list[Piece]) -> list[TurnCards]:
    """The first card of each turn is on the table, unless the lines suggest otherwise."""
    lines = _cut(words, cards, Break.LINE)
    sizes = [len(line) for line in lines]
    if set(sizes) == {JUDGES_TURN}:
        return list(lines)
    if len(sizes) % 2 == 0 and set(sizes[0::2]) == {1} and 1 not in sizes[1::2]:
        return [top + hand for top, hand in zip(lines[0::2], lines[1::2], strict=True)]
    may_be_several = len(sizes) > 1 and max(sizes) > 1 and (sizes[0] > 1 or 1 in sizes[1:-1])
    first, *others = _cut(words, cards, Break.COMMA if len(cards) > 3 else Break.BRACKET)
    may_end_with_the_table = len(first) > 1 and [len(group) for group in others] == [1]
    return [] if len(cards) == 1 or may_be_several or may_end_with_the_table else [cards]


def _gap(words: Words, left: Piece, right: Piece) -> Break:
    return max((word.gap for word in words[left.last + 1 : right.first + 1]), default=Break.NONE)


def _cut(words: Words, cards: Sequence[Piece], least: Break) -> list[list[Piece]]:
    """Start a new group of cards at each gap that is at least this wide."""
    groups = [[cards[0]]]
    for previous, card in pairwise(cards):
        if _gap(words, previous, card) >= least:
            groups.append([])
        groups[-1].append(card)
    return groups
