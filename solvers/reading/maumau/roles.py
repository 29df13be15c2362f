"""Whose a list of playing cards is, going by its own label or clause and by nothing else."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solvers.reading.assembler import Piece
from solvers.reading.clauses import Mention
from solvers.reading.everyday import ASKING, NEUTRAL, table
from solvers.reading.maumau.lexicon import CUES, SAYS_NOTHING, Cue
from solvers.reading.words import Break, Words

_CARD_WORDS = table("card cards karte karten dealt")
_AFTER_A_CARD = table("on in is are auf liegt ist")


class Role(Enum):
    NONE = auto()
    TABLE = auto()
    PLAYED = auto()
    """On the table, unless another card is said to be."""
    HAND = auto()
    ASKED = auto()
    """In the hand, unless other cards are said to be."""
    THEIRS = auto()
    DENIED = auto()


class Said(NamedTuple):
    role: Role = Role.NONE
    is_sure: bool = True
    """Whether every word of the clause was understood."""


class Group(NamedTuple):
    cards: list[Piece]
    role: Role
    is_sure: bool
    lead: Words = ()
    is_under_the_table: bool = False
    """Whether it goes on from a table card, with nothing said of it: "Table: 9H 2C"."""

    @property
    def is_labelled(self) -> bool:
        return bool(self.lead) and self.lead[-1].is_label


_ON_THE_TABLE = (Role.TABLE, Role.PLAYED)
_IN_THE_HAND = (Role.HAND, Role.ASKED)


def find_groups(words: Words, mentions: Sequence[Mention]) -> list[Group]:
    """A list with nothing said of it belongs to the one that it goes on from."""
    groups: list[Group] = []
    for group, is_bare in _each_with_its_role(mentions):
        previous = groups[-1] if is_bare else None
        if previous and _takes_more(words, previous, group):
            previous.cards.extend(group.cards)
        else:
            is_near = words[group.cards[0].first].gap is not Break.SENTENCE
            is_under = bool(previous and previous.role in _ON_THE_TABLE and is_near)
            groups.append(group._replace(is_under_the_table=is_under))
    return groups


def _takes_more(words: Words, previous: Group, group: Group) -> bool:
    if previous.role is Role.NONE and previous.lead:
        return words[group.cards[0].first].gap is not Break.SENTENCE
    return previous.role in (Role.NONE, *_IN_THE_HAND)


def _each_with_its_role(mentions: Sequence[Mention]) -> Iterator[tuple[Group, bool]]:
    """And whether it is bare: it goes on from the list before, and nothing is said of it."""
    taken: Words = ()
    for mention, following in zip(mentions, [*mentions[1:], None], strict=True):
        cards, lead, trail, headings, goes_on = mention
        lead = () if lead is taken else lead
        before = _said(lead) if lead else _headed(headings)
        if following and trail and trail is following.lead and not _points_back(following, before):
            trail = ()
        taken = trail
        if before.role in _ON_THE_TABLE and cards[1:]:  # it has room for one card
            yield Group(cards[:1], *before, lead), False
            cards, lead, before, goes_on = cards[1:], (), Said(), True
        said = _both(before, _said(trail), len(cards))
        yield Group(list(cards), *said, lead), goes_on and said == Said()


def _points_back(following: Mention, before: Said) -> bool:
    """Whether a list's lead is about the list before: "9H on the table 2C 3C"."""
    phrase, places = following.lead, (Cue.TABLE, Cue.HAND)
    has_its_own = any(CUES.get(word.key) in places for word in following.trail)
    looks_back = phrase[0].key in _AFTER_A_CARD or has_its_own
    return before.role is Role.NONE and CUES.get(phrase[-1].key) in places and looks_back


def _both(before: Said, after: Said, count: int) -> Said:
    is_sure = before.is_sure and after.is_sure
    only_asks = after.role is Role.ASKED and before.role is not Role.NONE
    if after.role in (Role.NONE, before.role) or only_asks:
        return Said(before.role, is_sure)
    if after.role in (Role.THEIRS, Role.DENIED) and (count > 1 or before.role is not Role.NONE):
        return Said(before.role, False)  # it may be said of the last card alone
    if before.role in (Role.THEIRS, Role.DENIED):
        return before
    agree = before.role is Role.NONE or any(
        before.role in roles and after.role in roles for roles in (_ON_THE_TABLE, _IN_THE_HAND)
    )
    return Said(after.role, is_sure and agree)


def _headed(headings: Sequence[Words]) -> Said:
    """A phrase that is set off from the cards may be any remark, so only a plain one counts."""
    for said in (_said(heading) for heading in headings if len(heading) <= 4):
        if said.role is Role.THEIRS or (said.is_sure and said.role in (Role.TABLE, Role.HAND)):
            return said
    return Said()


def _said(clause: Words) -> Said:
    keys = [word.key for word in clause]
    is_negated = any(CUES.get(key) is Cue.NOT for key in keys) and "why" not in keys
    subject = max((place for place, key in enumerate(keys) if key in ("i", "ich")), default=0)
    cues = [
        CUES.get(key)
        for key in keys[subject:]
        if key in CUES or not (key in NEUTRAL or key in SAYS_NOTHING or key.isdigit())
    ]
    if not ASKING.isdisjoint(set(keys) - _CARD_WORDS):  # "my problem", "I have a question"
        cues = [cue for cue in cues if cue not in (Cue.MY, Cue.HAND, Cue.PLAY, Cue.ONTO)]
    is_a_label = bool(clause) and clause[-1].is_label
    is_sure = None not in cues
    if is_a_label and cues[-1:] == [None]:
        return Said()  # a name or a title
    if is_negated and Cue.PLAY not in cues:
        return Said(Role.TABLE, False) if Cue.TABLE in cues else Said(Role.DENIED)
    if cues[-1:] == [Cue.ONTO] or (Cue.TABLE in cues and keys[-1] != "hand"):
        return Said(Role.TABLE, is_sure)
    if Cue.PLAYED in cues and cues[-1] is not Cue.HAND:
        return Said(Role.PLAYED, cues[-1] is not None)  # by whom does not matter
    is_anothers = Cue.THEY in cues or not is_sure or (Cue.HAS in cues and Cue.HAND not in cues)
    if Cue.HAND in cues or Cue.HAS in cues or (Cue.THEY in cues and is_a_label):
        is_named = is_a_label and Cue.THEY not in cues  # "Ravi's hand:" may be the asker's own
        return Said(Role.THEIRS, is_named) if is_anothers else Said(Role.HAND)
    if Cue.MY in cues and not is_anothers:
        return Said(Role.HAND)
    if Cue.PLAY in cues:
        return Said(Role.ASKED, not is_anothers)
    return Said(Role.NONE, is_sure and Cue.THEY not in cues)
