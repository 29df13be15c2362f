"""From lists of cards with their roles to turns: one table card and one hand each."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from solvers.errors import AmbiguousError, UnreadableError
from solvers.maumau.cards import Card, Rank, Suit
from solvers.reading.assembler import Piece
from solvers.reading.everyday import table
from solvers.reading.maumau.roles import Group, Role
from solvers.reading.outcome import left_out
from solvers.reading.words import Break, Words, quoted

HOW_TO_LABEL = "Write it like “Table: 9H Hand: 2C TD 9S”."

_JUDGES_TURN = 6
_VERDICTS = table("yes no")
_WHY_LEFT_OUT = {
    Role.NONE: "I can't tell whose it is",
    Role.TABLE: "only one card can be on top, and I took {top}",
    Role.PLAYED: "only one card can be on top, and I took {top}",
    Role.ASKED: "it is not in the hand that you gave",
    Role.THEIRS: "it seems to be someone else's",
    Role.DENIED: "you seem not to have it",
}


class Seen(NamedTuple):
    top: Card
    hand: list[Card]
    doubts: list[str]


def card_of(piece: Piece) -> Card:
    return Card(*cast("tuple[Rank, Suit]", piece.values))


def find_turns(words: Words, groups: Sequence[Group]) -> list[Seen]:
    return _in_pairs(groups) or _by_layout(words, groups) or [_OneTurn(words, groups).settle()]


def _in_pairs(groups: Sequence[Group]) -> list[Seen]:
    """Several turns, where a table card and a hand take turns."""
    if len(groups) < 4 or len(groups) % 2 or not all(group.is_sure for group in groups):
        return []
    tops, hands = groups[0::2], groups[1::2]
    if tops[0].role is not Role.TABLE:
        tops, hands = hands, tops
    are_tops = all(top.role is Role.TABLE and not top.cards[1:] for top in tops)
    if not are_tops or {hand.role for hand in hands} not in (
        {Role.HAND},
        {Role.ASKED},
        {Role.NONE},
    ):
        return []
    return [
        Seen(card_of(top.cards[0]), list(map(card_of, hand.cards)), [])
        for top, hand in zip(tops, hands, strict=True)
    ]


def _by_layout(words: Words, groups: Sequence[Group]) -> list[Seen]:
    """Where nothing is said of any card, the first of each turn is on the table."""
    pieces = [card for group in groups for card in group.cards]
    between = [words[left.last + 1 : right.first + 1] for left, right in pairwise(pieces)]
    if not all(group.role is Role.NONE and group.is_sure for group in groups) or any(
        word.key not in _VERDICTS
        for left, right in pairwise(groups)
        for word in words[left.cards[-1].last + 1 : right.cards[0].first]
    ):
        return []
    if groups[1:] and groups[0].lead:  # "What about KH? 9H 2C"
        return []
    cards = list(map(card_of, pieces))
    if between and between[0] and between[0][0].key in ("or", "oder"):
        raise _no_table()

    def cut_at(least: Break) -> list[list[Card]]:
        cuts = [
            place
            for place, gap in enumerate(between, start=1)
            if gap and (gap[-1].gap >= least or gap[0].key in _VERDICTS)
        ]
        return [cards[start:end] for start, end in pairwise([0, *cuts, len(cards)])]

    paragraphs, lines = cut_at(Break.PARAGRAPH), cut_at(Break.LINE)
    sizes = list(map(len, lines))
    doubts = []
    if paragraphs[1:] and all(each[1:] for each in paragraphs):
        turns = paragraphs
    elif set(sizes) == {_JUDGES_TURN}:
        turns = lines
    elif len(sizes) % 2 == 0 and set(sizes[0::2]) == {1} and 1 not in sizes[1::2]:
        turns = [top + hand for top, hand in zip(lines[0::2], lines[1::2], strict=True)]
    elif (lists := cut_at(Break.BRACKET))[0][1:] and [*map(len, lists[1:])] == [1]:
        raise _two_tops(cards[0], cards[-1])
    else:
        turns = [cards]
        if len(sizes) > 1 and max(sizes) > 1 and (sizes[0] > 1 or 1 in sizes[1:-1]):
            doubts = [f"I took all the lines after {cards[0].code} for one hand."]
    if not cards[1:]:
        raise _no_hand(cards[0])
    return [Seen(top, hand, doubts) for top, *hand in turns]


class _OneTurn:
    """Each choice takes its groups away. What remains at the end is left out."""

    def __init__(self, words: Words, groups: Sequence[Group]) -> None:
        self._words = words
        self._first = groups[0]
        self._rest = list(groups)
        self._doubts: list[str] = []

    def settle(self) -> Seen:
        table = self._table()
        top = card_of(table.cards[0])
        self._rest = [
            group
            for group in self._rest
            if group.role in (Role.HAND, Role.DENIED)
            or group.is_under_the_table
            or _cards(group) != [top]
        ]
        hand = self._hand(table)
        for group in self._rest:
            if group.role is Role.DENIED:
                hand = [card for card in hand if card not in _cards(group)]
        if not hand:
            raise _no_hand(top)
        return Seen(top, hand, [*self._doubts, *self._left_out(top, hand)])

    def _take(self, role: Role) -> list[Group]:
        taken = [group for group in self._rest if group.role is role]
        self._rest = [group for group in self._rest if group.role is not role]
        return taken

    def _table(self) -> Group:
        """The last that is surely said to be there, or else the first of which nothing is said."""
        said = [group for group in self._rest if group.role in (Role.TABLE, Role.PLAYED)]
        if said:
            table = max(reversed(said), key=lambda group: (group.is_sure, group.role is Role.TABLE))
            if table.cards[1:]:
                raise _two_tops(*_cards(table)[-2:])
            is_sure = table.is_sure
        else:
            unsaid = [group for group in self._rest if group.role in (Role.NONE, Role.ASKED)]
            if not unsaid:
                raise _no_table()
            table = max(unsaid, key=lambda group: (group.role is Role.NONE, group.is_sure))
            own = self._words[table.cards[0].first : table.cards[-1].last]
            if table.role is Role.ASKED and any(word.key in ("or", "oder") for word in own):
                raise _no_table()
            is_sure = table.is_sure and table.role is Role.NONE
            is_sure &= table is self._first or bool(table.cards[1:])
        place = self._rest.index(table)
        self._rest[place : place + 1] = (
            [Group(table.cards[1:], Role.HAND, True)] if table.cards[1:] else []
        )
        if not is_sure:
            self._doubts.append(f"I took {self._name(table.cards[:1])} for the table card.")
        return table

    def _hand(self, table: Group) -> list[Card]:
        """What is said to be in the hand, or asked about. Else the one list that could be it."""
        groups = self._take(Role.HAND) or self._take(Role.ASKED)
        for group in self._rest if groups else ():
            if group.is_under_the_table and group.cards[0].first > table.cards[0].first:
                raise _two_tops(_cards(table)[0], _cards(group)[0])
        if not groups and (guess := self._likeliest_hand(table)):
            self._rest.remove(guess)
            groups = [guess._replace(is_sure=self._stands_as_a_hand(guess, table))]
        # A column of single cards, each under the same label, is one hand.
        leads = {tuple(w.key for w in group.lead if not w.is_number) for group in groups}
        is_a_column = len(leads) == 1 and not any(group.cards[1:] for group in groups)
        for place, group in enumerate(groups):
            if not group.is_sure or (place and not is_a_column):
                part = "part of " if place else ""
                self._doubts.append(f"I took {self._name(group.cards)} for {part}your hand.")
        return [card for group in groups for card in _cards(group)]

    def _likeliest_hand(self, table: Group) -> Group | None:
        for role in (Role.NONE, Role.THEIRS, Role.PLAYED):
            groups = [group for group in self._rest if group.role is role]
            named = [group for group in groups if group.is_labelled and group.cards[1:]]
            if named[1:]:
                names = " and ".join(quoted(group.lead) for group in named[:2])
                raise AmbiguousError(f"I see two hands, {names}. Ask about one at a time.")
            if groups:
                return max(groups, key=lambda group: group.is_sure)
        return None

    def _stands_as_a_hand(self, group: Group, table: Group) -> bool:
        """It has a label, or follows "Table: 9H", or is the first half of "2C on 9H"."""
        is_named = table.role is Role.TABLE or (table.role is Role.PLAYED and table.is_labelled)
        follows = is_named and group.cards[0].first > table.cards[0].first
        leads = bool(table.lead) and not table.lead[0].starts_phrase
        has_a_label = group.is_labelled and (table.role is not Role.NONE or table.is_labelled)
        return group.role is not Role.PLAYED and group.is_sure and (follows or leads or has_a_label)

    def _left_out(self, top: Card, hand: Sequence[Card]) -> Iterator[str]:
        for group in self._rest:
            cards, name = set(_cards(group)), self._name(group.cards)
            if group.role in (Role.NONE, Role.ASKED) and cards <= set(hand):
                if cards != set(hand) or not group.is_sure:
                    yield f"You name {name} again. I checked the whole hand all the same."
            else:
                role = Role.THEIRS if group.role is Role.NONE and group.is_labelled else group.role
                yield left_out(name, _WHY_LEFT_OUT[role].format(top=top.code))

    def _name(self, cards: Sequence[Piece]) -> str:
        return quoted(self._words[cards[0].first : cards[-1].last + 1]).strip("“”")


def _cards(group: Group) -> list[Card]:
    return list(map(card_of, group.cards))


def _two_tops(first: Card, second: Card) -> AmbiguousError:
    return AmbiguousError(f"The table card could be {first.code} or {second.code}. {HOW_TO_LABEL}")


def _no_table() -> UnreadableError:
    return UnreadableError(f"I see a hand, but no table card. {HOW_TO_LABEL}")


def _no_hand(top: Card) -> UnreadableError:
    return UnreadableError(f"{top.code} is on the table, but there is no hand. {HOW_TO_LABEL}")
