"""Whose cards they are. Each list of cards takes the role of the nearest cue, from one table."""

from collections.abc import Iterator, Sequence, Set
from enum import Enum, Flag, auto
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.assembler import Piece
from solvers.reading.fillers import ARTICLES, CONJUNCTIONS, JOINERS, TOPICS, word_set
from solvers.reading.words import Break, Words, is_filler, is_numbering, quoted


class Role(Enum):
    TABLE = auto()
    HAND = auto()
    ASKED = auto()
    """In the hand, unless other cards are said to be."""
    SOMEONE_ELSES = auto()
    DENIED = auto()


class Stands(Flag):
    """On which side of its cards a cue may stand."""

    BEFORE = auto()
    AFTER = auto()
    EITHER = BEFORE | AFTER


class Cue(NamedTuple):
    role: Role
    stands: Stands


TABLE_WORDS = word_set("""
    table top pile discard stack upcard middle center centre lies lying
    tisch tischkarte ablage ablagestapel stapel oben oberste liegt mitte
""")
HAND_WORDS = word_set("hand hands handkarten mine")
_WORDS_OF = {
    Cue(Role.TABLE, Stands.EITHER): TABLE_WORDS | word_set("open offen offene"),
    Cue(Role.TABLE, Stands.BEFORE): word_set("""
        on onto over against given vs versus beat beats follow follows current last
        played plays laid down discarded auf legt spielt
    """),
    Cue(Role.HAND, Stands.EITHER): HAND_WORDS,
    Cue(Role.HAND, Stands.BEFORE): word_set("""
        have i've got hold holding my your our habe hab mein meine meinen deine
    """),
    Cue(Role.ASKED, Stands.BEFORE): word_set("play put lay"),
    Cue(Role.SOMEONE_ELSES, Stands.BEFORE): word_set("""
        he she they his her their has holds opponent opponent's other dealer computer deck stock
        er sie sein seine ihre hat gegner
    """),
    Cue(Role.DENIED, Stands.BEFORE): word_set("""
        not no never without except don't dont didn't haven't nicht kein keine keinen ohne ausser
    """),
    Cue(Role.DENIED, Stands.AFTER): word_set("missing gone weg fehlt"),
}
CUES = {word: cue for cue, words in _WORDS_OF.items() for word in words}
NOT_THE_ASKERS = (Role.SOMEONE_ELSES, Role.DENIED)
"""Such a cue guides the guess, but never leaves a reading sure."""

_POINTING_BACK = word_set("on in is are auf liegt ist")


class CardList(NamedTuple):
    cards: Sequence[Piece]
    role: Role | None = None
    said: Words = ()
    """The phrase that stands before the list, or after it if that gave the role."""

    def quoted(self, words: Words) -> str:
        return quoted(words[self.cards[0].first : self.cards[-1].last + 1])


def find_lists(
    words: Words, cards: Sequence[Piece], explained: Set[int], dividers: Set[int] = frozenset()
) -> list[CardList]:
    """The words at the `explained` places are no cues. Nor are `dividers`, which end a list."""
    groups = _side_by_side(words, cards, explained)
    no_cues = {*explained, *dividers, *(w.place for w in words if is_numbering(words, w))}
    ends = [-1, *(group[-1].last for group in groups)]
    starts = [*(group[0].first for group in groups), len(words)]
    gaps = [
        [word for word in words[end + 1 : start] if word.place not in no_cues]
        for end, start in zip(ends, starts, strict=True)
    ]
    leads = [*(_lead(words, gap, start) for gap, start in zip(gaps[:-1], starts, strict=False)), ()]
    trails = [*map(_trail, gaps[1:]), ()]
    lists: list[CardList] = []
    for index, group in enumerate(groups):
        lead, trail = leads[index], trails[index]
        if trail and trail[-1] in leads[index + 1]:  # one phrase between two lists
            if _role_before(words, lead) or not _points_back(words, trail, trails[index + 1]):
                trail = ()
            else:
                leads[index + 1] = ()
        lists += _with_roles(words, group, lead, trail)
    return lists


def heeded_cues(lists: Sequence[CardList]) -> set[int]:
    """The places of the cues that the reading follows. Any other is an unknown word."""
    return {
        word.place
        for each in lists
        for word in each.said
        if word.key in CUES and CUES[word.key].role is each.role and each.role not in NOT_THE_ASKERS
    }


def _side_by_side(words: Words, cards: Sequence[Piece], explained: Set[int]) -> list[list[Piece]]:
    """A list ends at a word, and at a full stop or an empty line unless each card has one."""
    ends = (Break.SENTENCE, Break.PARAGRAPH)
    all_stand_apart = all(words[card.first].gap in ends for card in cards[1:])
    groups = [[card] for card in cards[:1]]
    for previous, card in pairwise(cards):
        between = words[previous.last + 1 : card.first]
        has_words = any(w.key not in JOINERS and w.place not in explained for w in between)
        has_an_end = any(word.gap in ends for word in words[previous.last + 1 : card.first + 1])
        if has_words or (has_an_end and not all_stand_apart):
            groups.append([])
        groups[-1].append(card)
    return groups


def _lead(words: Words, gap: Words, card: int) -> Words:
    """The last phrase before the card at this place, if it is in the same sentence."""
    end = len(gap)
    while end and gap[end - 1].key in ARTICLES:
        end -= 1
    if not end or gap[end - 1].key in CONJUNCTIONS:
        return ()
    signs = "".join(word.after for word in words[gap[end - 1].place : card])
    if any(sign in signs for sign in "?!."):
        return ()
    start = end - 1
    while start and gap[start].gap < Break.COMMA and gap[start - 1].key not in CONJUNCTIONS:
        start -= 1
    return gap[start:end]


def _trail(gap: Words) -> Words:
    """The first phrase after the cards, if it hangs on them or closes their line."""
    end = 0
    while end < len(gap) and gap[end].key not in CONJUNCTIONS:
        end += 1
        if gap[end - 1].ends_phrase:
            break
    if not end or gap[0].gap >= Break.SENTENCE or gap[end - 1].is_label:
        return ()
    hangs_on = gap[0].gap <= Break.SPACE or gap[0].before.endswith("(")
    return gap[:end] if hangs_on or "\n" in gap[end - 1].after else ()


def _points_back(words: Words, phrase: Words, next_trail: Words) -> bool:
    """As in "9H on the table 2C 3C" and "9H table 2C 3C hand", but not "2C on top of 9H"."""
    if not _role_after(words, phrase[-1:]):
        return False
    closes_the_line = "\n" in phrase[-1].after
    return (
        closes_the_line or phrase[0].key in _POINTING_BACK or bool(_role_after(words, next_trail))
    )


def _with_roles(
    words: Words, cards: Sequence[Piece], lead: Words, trail: Words
) -> Iterator[CardList]:
    """The table has room for one card, so its cue takes only the nearest."""
    before, after = _role_before(words, lead), _role_after(words, trail)
    if before is Role.TABLE and len(cards) > 1:
        yield CardList(cards[:1], before, lead)
        cards, before, lead = cards[1:], None, ()
    if after in (Role.TABLE, Role.DENIED) and len(cards) > 1 and _is_set_off(words, cards):
        yield CardList(cards[:-1], before, lead)
        cards, before, lead = cards[-1:], None, ()
    if after and after is before:
        yield CardList(cards, after, [*lead, *trail])
    elif after and (before is None or (before is Role.HAND and len(cards) == 1)):
        yield CardList(cards, after, trail)
    else:
        yield CardList(cards, before, lead)


def _is_set_off(words: Words, cards: Sequence[Piece]) -> bool:
    """Whether more than a space stands before the last card, as in "2C 3C, KH is gone"."""
    previous, last = cards[-2:]
    return words[last.first].starts_phrase or last.first > previous.last + 1


def _role_before(words: Words, lead: Words) -> Role | None:
    return _unless_disowned(_nearest_role(words, lead), words, lead)


def _role_after(words: Words, trail: Words) -> Role | None:
    cues = (CUES[word.key] for word in trail if word.key in CUES)
    nearest = next((cue.role for cue in cues if Stands.AFTER in cue.stands), None)
    return _unless_disowned(nearest, words, trail)


def _unless_disowned(role: Role | None, words: Words, phrase: Words) -> Role | None:
    """A hand is not the asker's after "I don't have" or "his hand", whichever word is nearer."""
    if role is not Role.HAND:
        return role
    roles = (CUES[w.key].role for w in phrase if w.key in CUES and not is_filler(words, w))
    return next((other for other in roles if other in NOT_THE_ASKERS), role)


def _nearest_role(words: Words, lead: Words) -> Role | None:
    """A place's name holds for its whole phrase. Another cue does not reach over other talk."""
    is_in_reach = True
    for word in reversed(lead):
        cue = CUES.get(word.key)
        if cue and cue.role in NOT_THE_ASKERS and is_filler(words, word):
            continue
        if cue and (cue.stands is Stands.EITHER or (cue.stands is Stands.BEFORE and is_in_reach)):
            return cue.role
        if word.key in TOPICS or not is_filler(words, word):
            is_in_reach = False
    return None
