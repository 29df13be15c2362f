"""From lists of cards with their roles to turns: one table card and one hand each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from solvers.errors import AmbiguousError, UnreadableError
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import code
from solvers.messages import Listing, Message, sentences
from solvers.reading.assembler import Piece
from solvers.reading.cues import CUES, TABLE_WORDS, CardList, Role
from solvers.reading.words import Break, Words, is_filler, quoted

JUDGES_TURN = 6
"""A table card and a hand of five."""

_HOW_TO_LABEL = Message("Write it like “Table: 9H Hand: 2C TD 9S”.")


class FoundTurn(NamedTuple):
    top: PlayingCard
    hand: list[PlayingCard]
    doubts: Sequence[str] = ()


def card_of(piece: Piece) -> PlayingCard:
    return PlayingCard(*cast("tuple[Rank, Suit]", piece.values))


def find_turns(words: Words, lists: Sequence[CardList]) -> list[FoundTurn]:
    has_cues = any(each.role for each in lists)
    are_apart = all(_gap(words, a.cards[-1], b.cards[0]) >= Break.LINE for a, b in pairwise(lists))
    if not has_cues and are_apart and all(len(each.cards) > 1 for each in lists):
        return [turn for each in lists for turn in _by_layout(words, each.cards)]
    return _in_pairs(lists) or [_one_turn(words, lists)]


def _by_layout(words: Words, cards: Sequence[Piece]) -> list[FoundTurn]:
    """Where nothing is said of any card, the first of each turn is on the table."""
    if _offers_a_choice(words, cards[:2]):
        raise _no_table()
    lines = _cut(words, cards, Break.LINE)
    sizes = [len(line) for line in lines]
    if set(sizes) == {JUDGES_TURN}:
        return [FoundTurn(top, hand) for top, *hand in lines]
    if len(sizes) % 2 == 0 and set(sizes[0::2]) == {1} and 1 not in sizes[1::2]:
        return [FoundTurn(top, hand) for (top,), hand in zip(lines[0::2], lines[1::2], strict=True)]
    first, *others = _cut(words, cards, Break.BRACKET)
    if len(first) > 1 and len(others) == 1 and len(others[0]) == 1:
        raise _two_tops(first[0], others[0][0])
    top, *hand = map(card_of, cards)
    may_be_several = len(sizes) > 1 and max(sizes) > 1 and (sizes[0] > 1 or 1 in sizes[1:-1])
    if may_be_several:
        doubt = Message("I took all the lines after {card} for one hand.", card=code(top))
        return [FoundTurn(top, hand, [doubt])]
    return [FoundTurn(top, hand)]


def _in_pairs(lists: Sequence[CardList]) -> list[FoundTurn]:
    """Several turns, where a table card and a hand take turns."""
    if len(lists) < 4 or len(lists) % 2:
        return []
    tops, hands = lists[0::2], lists[1::2]
    if hands[0].role is Role.TABLE:
        tops, hands = hands, tops
    are_tops = all(top.role in (Role.TABLE, None) and len(top.cards) == 1 for top in tops)
    are_hands = all(hand.role in (Role.HAND, Role.ASKED, None) for hand in hands)
    are_alike = len({(top.role, hand.role) for top, hand in zip(tops, hands, strict=True)}) == 1
    if not (are_tops and are_hands and are_alike):
        return []
    return [FoundTurn(_cards(top)[0], _cards(hand)) for top, hand in zip(tops, hands, strict=True)]


def _one_turn(words: Words, lists: Sequence[CardList]) -> FoundTurn:
    table, rest = _take_table(words, lists)
    (top,) = _cards(table)
    hands = _hands(words, table, rest)
    others = [each for each in rest if each not in hands]
    denied = {card for each in others if each.role is Role.DENIED for card in _cards(each)}
    hand = [card for each in hands for card in _cards(each) if card not in denied]
    if not hand:
        fault = Message("{card} is on the table, but there is no hand.", card=code(top))
        raise UnreadableError(sentences(fault, _HOW_TO_LABEL))
    doubts = []
    if _is_a_guess(words, table, hands[0], lists):
        doubts.append(Message("I took {card} for the table card.", card=table.quoted(words)))
    is_a_column = all(len(each.cards) == 1 and _cues(each) == ["hand"] for each in hands)
    if not is_a_column:
        doubts += [
            Message("I took {cards} for part of your hand.", cards=each.quoted(words))
            for each in hands[1:]
        ]
    for each in others:
        cards = _cards(each)
        if cards == [top] and each.role in (Role.TABLE, None):
            continue
        if each.role not in (Role.ASKED, None) or not set(cards) <= set(hand):
            doubts.append(_left_out(each.quoted(words), each.role))
        elif set(cards) != set(hand):
            doubts.append(
                Message(
                    "You name {cards} again. I checked the whole hand all the same.",
                    cards=each.quoted(words),
                )
            )
    return FoundTurn(top, hand, doubts)


def _take_table(words: Words, lists: Sequence[CardList]) -> tuple[CardList, list[CardList]]:
    """The last card that is said to be there, or else the first of which nothing is said."""
    if said := _plainest(words, [each for each in lists if each.role is Role.TABLE]):
        table = max(reversed(said), key=_has_a_places_name)
        if len(table.cards) > 1:
            raise _two_tops(*_cards(table)[-2:])
    elif unsaid := _with_role(lists, None, Role.ASKED, Role.SOMEONE_ELSES):
        table = unsaid[0]
        if _offers_a_choice(words, table.cards):
            raise _no_table()
    else:
        raise _no_table()
    rest = [each for each in lists if each is not table]
    if len(table.cards) > 1:
        rest.insert(0, CardList(table.cards[1:], Role.HAND))
    return table._replace(cards=table.cards[:1]), rest


def _hands(words: Words, table: CardList, rest: Sequence[CardList]) -> list[CardList]:
    """What is said to be in the hand, or asked about. Else the first list that could be it."""
    offered = _plainest(words, [each for each in rest if each.role in (Role.HAND, Role.ASKED)])
    if said := _with_role(offered, Role.HAND, Role.ASKED):
        for each in _with_role(rest, None):
            goes_on = each.cards[0].first == table.cards[0].last + 1
            if goes_on and table.role and words[each.cards[0].first].gap is not Break.SENTENCE:
                raise _two_tops(_cards(table)[0], _cards(each)[0])
        return said
    unsaid = _with_role(rest, None, Role.SOMEONE_ELSES)
    named = [
        each for each in unsaid if len(each.cards) > 1 and each.said and each.said[-1].is_label
    ]
    if len(named) > 1:
        names = Listing(quoted(each.said) for each in named[:2])
        raise AmbiguousError(
            Message("I see two hands, {hands}. Ask about one at a time.", hands=names)
        )
    new = [each for each in unsaid if _cards(each) != _cards(table)]
    return (new or unsaid)[:1]


def _is_a_guess(words: Words, table: CardList, hand: CardList, lists: Sequence[CardList]) -> bool:
    """With no cue, a card is surely on the table only if it comes first and the hand is plain."""
    if table.role is Role.TABLE:  # a whole column may stand under that heading
        cards = [*table.cards, *hand.cards]
        return hand.role is None and all(words[card.first].gap >= Break.LINE for card in cards)
    is_first = table.role is None and table.cards[0] == lists[0].cards[0]
    return not is_first or (hand.role is None and bool(hand.said))


def _plainest(words: Words, lists: Sequence[CardList]) -> list[CardList]:
    """Those of which nothing unknown is said, so that "Hand:" goes before "Bob's hand:"."""
    plain = [each for each in lists if all(w.key in CUES or is_filler(words, w) for w in each.said)]
    return plain or list(lists)


def _with_role(lists: Sequence[CardList], *roles: Role | None) -> list[CardList]:
    """Those with the first of these roles that any list has."""
    for role in roles:
        if found := [each for each in lists if each.role is role]:
            return found
    return []


def _has_a_places_name(card_list: CardList) -> bool:
    return not TABLE_WORDS.isdisjoint(_cues(card_list))


def _offers_a_choice(words: Words, cards: Sequence[Piece]) -> bool:
    return any(word.key in ("or", "oder") for word in words[cards[0].last : cards[-1].first])


def _gap(words: Words, left: Piece, right: Piece) -> Break:
    return max((word.gap for word in words[left.last + 1 : right.first + 1]), default=Break.NONE)


def _cut(words: Words, cards: Sequence[Piece], least: Break) -> list[list[PlayingCard]]:
    groups = [[card_of(cards[0])]]
    for previous, card in pairwise(cards):
        if _gap(words, previous, card) >= least:
            groups.append([])
        groups[-1].append(card_of(card))
    return groups


def _cards(card_list: CardList) -> list[PlayingCard]:
    return [card_of(card) for card in card_list.cards]


def _cues(card_list: CardList) -> list[str]:
    return [word.key for word in card_list.said if word.key in CUES]


def _left_out(cards: str, role: Role | None) -> Message:
    match role:
        case None:
            return Message("I left out {cards}: I can't tell whose it is.", cards=cards)
        case Role.TABLE:
            return Message("I left out {cards}: only one card can be on top.", cards=cards)
        case Role.HAND:
            return Message("I left out {cards}: I can't tell whose hand it is.", cards=cards)
        case Role.ASKED:
            return Message("I left out {cards}: it is not in the hand that you gave.", cards=cards)
        case Role.SOMEONE_ELSES:
            return Message("I left out {cards}: it seems to be someone else's.", cards=cards)
        case Role.DENIED:
            return Message("I left out {cards}: you seem not to have it.", cards=cards)


def _two_tops(first: PlayingCard, second: PlayingCard) -> AmbiguousError:
    fault = Message(
        "The table card could be {first} or {second}.", first=code(first), second=code(second)
    )
    return AmbiguousError(sentences(fault, _HOW_TO_LABEL))


def _no_table() -> UnreadableError:
    return UnreadableError(sentences(Message("I see a hand, but no table card."), _HOW_TO_LABEL))
