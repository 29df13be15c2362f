"""Cards in their clauses: which stand in one list, and what is said before and after it."""

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from solvers.reading.assembler import Piece
from solvers.reading.everyday import (
    ARTICLES,
    ASKING,
    CONJUNCTIONS,
    LINKING,
    NEGATIONS,
    NEUTRAL,
    table,
)
from solvers.reading.outcome import left_out
from solvers.reading.words import NOTHING, Break, Word, Words, at, is_aside, phrases, quoted

_IN_A_LIST = ARTICLES | CONJUNCTIONS
_OPENERS = CONJUNCTIONS | table("but if when while because so can which what aber wenn weil kann")
_SINGULAR_VERBS = table("is was isn't wasn't lies ist war liegt")


class Mention(NamedTuple):
    """A list of cards. One phrase between two lists is the one's trail and the other's lead."""

    cards: list[Piece]
    lead: Words
    trail: Words
    headings: tuple[Words, Words]
    """The phrases that are set off before the list, and after it at the end of its line."""
    goes_on: bool
    """Whether only punctuation parts it from the list before."""

    def quoted(self, words: Words) -> str:
        return quoted(words[self.cards[0].first : self.cards[-1].last + 1])


def find_mentions(
    words: Words, cards: Sequence[Piece], explained: Set[int] = frozenset()
) -> list[Mention]:
    ends = [-1, *(card.last for card in cards)]
    starts = [*(card.first for card in cards), len(words)]
    gaps = [
        _Gap(words, end, start, explained) if start > end + 1 else _NO_WORDS
        for end, start in zip(ends, starts, strict=True)
    ]
    cuts = [
        index
        for index in range(1, len(cards))
        if gaps[index].phrases
        or words[cards[index].first].gap >= Break.SENTENCE
        or _is_a_subject(words, cards[index - 1], cards[index], gaps[index + 1])
    ]
    return [
        Mention(
            list(cards[start:end]),
            gaps[start].lead,
            gaps[end].trail,
            (gaps[start].heading, gaps[end].caption),
            goes_on=start > 0 and not gaps[start].phrases,
        )
        for start, end in pairwise([0, *cuts, len(cards)] if cards else [])
    ]


def one_list(
    words: Words, cards: Sequence[Piece], known: Set[str] = frozenset()
) -> tuple[list[Piece], list[str]]:
    """The cards of a puzzle that has no roles, less those that are denied, and any doubts."""
    if sum(card.last - card.first + 1 for card in cards) == len(words):
        return list(cards), []
    mentions = find_mentions(words, cards)
    kept = [mention for mention in mentions if not _is_denied(mention)]
    denied = list(filter(_is_denied, mentions)) if kept else []  # else "isn't this a set?"
    kept = kept or mentions
    doubts = [left_out(mention.quoted(words), "it seems not to count") for mention in denied]
    for mention, remark in _remarks(words, kept):
        odd = [word for word in remark if not _is_linking(words, word) and word.key not in known]
        if odd:
            doubts.append(
                f"I counted {mention.quoted(words)}, though I can't tell what "
                f"{quoted(words[odd[0].place : odd[-1].place + 1])} says about it."
            )
    return [card for each in kept for card in each.cards], doubts


def words_around(words: Words, cards: Sequence[Piece]) -> list[Word]:
    """The other words on the cards' lines, unless any word of the text speaks of cards."""
    if not cards or any(word.key in ASKING for word in words):
        return []
    first, last = cards[0].first, cards[-1].last
    while words[first].gap < Break.LINE:
        first -= 1
    while at(words, last + 1).gap < Break.LINE:
        last += 1
    in_cards = {place for card in cards for place in card.places}
    return [word for word in words[first : last + 1] if word.place not in in_cards]


def _remarks(words: Words, mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Words]]:
    """What is said of some cards and not of all. A title or a question is about all."""
    if not mentions:
        return
    first, last = mentions[0], mentions[-1]
    leads = [tuple(word.key for word in each.lead) for each in mentions if each.lead]
    is_one_speaker = leads[1:] and len(set(leads)) == 1  # as in a pasted chat
    if mentions[1:] and not is_one_speaker:
        asks = not ASKING.isdisjoint(word.key for word in first.lead)
        yield first, [word for word in first.lead if not (asks and word.key in NEUTRAL)]
    for before, mention in pairwise(mentions):
        between = words[before.cards[-1].last + 1 : mention.cards[0].first]
        yield mention, [word for word in between if not (is_one_speaker and word.is_label)]
    if ASKING.isdisjoint(word.key for word in last.trail):
        yield last._replace(cards=last.cards[-1:]), [w for w in last.trail if w.key not in NEUTRAL]


def _is_denied(mention: Mention) -> bool:
    telling = [
        word.key for word in mention.lead if not (word.key in LINKING or word.key in NEUTRAL)
    ]
    is_a_question = any(word.key in ("set", "sets") for word in mention.lead)
    return bool(telling) and telling[-1] in NEGATIONS and not is_a_question


def _is_linking(words: Words, word: Word) -> bool:
    is_a_place = word.has_digit or len(word.key) <= 2  # A1, 2nd, or a row's own number
    return (word.key in LINKING or is_a_place or is_aside(words, word.place)) and (
        word.key not in NEGATIONS
    )


def _is_a_subject(words: Words, previous: Piece, card: Piece, after: "_Gap") -> bool:
    """As KH is in "2C 3C, KH is gone", where it only seems to go on with the list."""
    verb = after.trail[0].key if after.trail else ""
    is_set_off = words[card.first].starts_phrase or card.first > previous.last + 1
    says_more = any(word.key not in NEUTRAL for word in after.trail)
    return verb in _SINGULAR_VERBS and is_set_off and says_more


class _Gap:
    """The words between two cards, or between a card and the text's end."""

    phrases: Sequence[Words] = ()
    lead: Words = ()
    trail: Words = ()
    heading: Words = ()
    caption: Words = ()

    def __init__(self, words: Words, end: int, start: int, explained: Set[int]) -> None:
        between = [word for word in words[end + 1 : start] if word.place not in explained]
        if all(word.key in _IN_A_LIST for word in between):
            return
        self.phrases = phrases(between, _OPENERS)
        while all(word.key in ARTICLES for word in self.phrases[-1]):
            start = self.phrases.pop()[0].place
        first, last, card = self.phrases[0], self.phrases[-1], at(words, start)
        if card is not NOTHING:
            if last[-1].is_label or card.gap <= Break.COLON:
                self.lead = last
            elif set("?!.").isdisjoint(card.before):
                self.heading = last
        if end >= 0 and first[0].key not in _OPENERS and first[0].gap < Break.SENTENCE:
            if first[0].gap <= Break.SPACE or first[0].before.endswith("("):
                self.trail = () if first[-1].is_label else first
            elif "\n" in first[-1].after:
                self.caption = first
        if self.heading and self.heading in (self.trail, self.caption):
            self.heading = ()


_NO_WORDS = _Gap((), -1, 0, frozenset())
