"""Which of a text's playing cards lie on the table, going by its labels, sentences and lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.maumau.cards import Card
from solvers.maumau.words import Found
from solvers.text.filler import CONJUNCTIONS
from solvers.text.tokens import NOTHING, Token, at, words

TABLE_WORDS = words("""
    table top pile discard stack upcard middle center centre tisch tischkarte ablage ablagestapel
    stapel oben liegt mitte
""")
HAND_WORDS = words("hand hands hold holding handkarten mine")
HOW_TO_LABEL = "Write it like “Table: 9H Hand: 2C TD 9S”."

# Weaker signs of the table card: before it, as in "2C on 9H", and on either side of it.
_ONTO = words("on onto over against after beat beats match matches follow follows their open auf")
_SHOWN = words("vs versus played plays showing up down current last discarded laid gelegt gespielt")
_HAVING = HAND_WORDS | words("have got habe hab")
_NEW_SUBJECT = (
    _HAVING | CONJUNCTIONS | words("what which can could any anything if when welche kann wenn")
)
_OWN_MOVE = words("play put lay my spielen meine")
_NEGATIONS = words("not no without nicht kein keine keinen ohne")
_LINKS = words("a an the of my this card is was are die den das der eine einen ein")
_CLAUSE_END = re.compile(r"[\n,;.!?]")
_LIST_END = re.compile(r"[\n\[\]{}|/]")
_JUDGES_TURN = 6


class _Gap:
    """The words before a card, or after the last one."""

    def __init__(self, words: Sequence[Token], next_token: Token) -> None:
        self._words = words
        self._next = next_token
        self._telling = [place for place, word in enumerate(words) if word.key not in _LINKS]
        self.punctuation = "".join(token.before for token in (*words, next_token))
        self.cue = self._find_cue()
        """The place of the word that speaks of the table."""

    def _find_cue(self) -> int | None:
        for place in reversed(self._telling):
            if self._words[place].key in TABLE_WORDS:
                return place
        if self._telling and self._words[self._telling[-1]].key in _ONTO | _SHOWN:
            return self._telling[-1]
        if self._telling and self._words[self._telling[0]].key in _SHOWN:
            return self._telling[0]
        return None

    @property
    def separates(self) -> bool:
        """Whether the cards on either side are not simply neighbours in one list."""
        has_words = any(self._words[place].key not in CONJUNCTIONS for place in self._telling)
        return has_words or _LIST_END.search(self.punctuation) is not None

    @property
    def announces_hand(self) -> bool:
        return any(self._words[place].key in _HAVING for place in self._telling[-1:])

    @property
    def owner(self) -> str | None:
        """The label in front of the next card, unless it is the table's."""
        is_labelled = self._words and self._words[-1].is_label and self.cue is None
        return " ".join(word.text for word in self._words[-2:]) if is_labelled else None

    @property
    def announces_a_move(self) -> bool:
        """As "can I play the" does, so that the next card is hardly the table's."""
        return any(word.key in _OWN_MOVE for word in self._words[-3:])

    @property
    def ends_a_sample(self) -> bool:
        """With an empty line, or with the judge's answer at the end of a line."""
        answers = any(word.key in ("yes", "no") and "\n" in word.after for word in self._words)
        return answers or "\n\n" in self._next.before

    @property
    def negates(self) -> bool:
        """As "but not" does, and "why not" does not."""
        keys = [self._words[place].key for place in self._telling[-2:]]
        denies = bool(keys) and keys[-1] in _NEGATIONS and "why" not in keys
        return denies and not self._words[-1].ends_phrase

    @property
    def offers_a_choice(self) -> bool:
        return [word.key for word in self._words[:1]] in (["or"], ["oder"])

    @property
    def points_on(self) -> bool:
        """Whether the cue is about the next card, as in "the top card is 9H"."""
        if self.cue is None:
            return False
        rest = [*self._words[self.cue + 1 :], self._next]
        if any(token.key in _HAVING | CONJUNCTIONS for token in rest):
            return False
        return self._is_label(self.cue) or _in_one_clause(rest)

    @property
    def points_back(self) -> bool:
        """Whether the cue is about the previous card, as in "9H is on the table"."""
        if self.cue is None or self._words[self.cue].key in _ONTO or self._is_label(self.cue):
            return False
        if at(self._words, self.cue + 1).key == "of" and self.points_on:
            return False  # "2C on top of 9H"
        lead = self._words[: self.cue + 1]
        if any(token.key in _NEW_SUBJECT for token in lead):
            return False
        return (len(lead) == 1 and self.cue_ends_a_row) or _in_one_clause(lead)

    @property
    def cue_ends_a_row(self) -> bool:
        cue = NOTHING if self.cue is None else self._words[self.cue]
        return cue.before.strip('" ') in (",", ";", "\t") and "\n" in cue.after

    def _is_label(self, cue: int) -> bool:
        rest = self._words[cue:]
        return (rest[0].starts_line and len(rest) <= 2) or any(token.is_label for token in rest)


def find_tops(tokens: Sequence[Token], found: Sequence[Found]) -> list[int]:
    """The places, among the cards, of the table cards: one for each turn in the text."""
    cards, gaps = [each.card for each in found], _gaps(tokens, found)
    for card, gap in zip(cards[1:], gaps[1:], strict=False):
        if gap.negates:
            raise AmbiguousError(f"I can't tell whether {card.code} counts. {HOW_TO_LABEL}")
    tops = _named_tops(cards, gaps) or _tops_by_layout(cards, gaps)
    if len(tops) == 1:
        _check_one_hand(gaps)
    return tops


def two_tops(first: Card, second: Card) -> AmbiguousError:
    return AmbiguousError(f"The table card could be {first.code} or {second.code}. {HOW_TO_LABEL}")


def _check_one_hand(gaps: Sequence[_Gap]) -> None:
    """Refuse "North: 2C 3C, South: 9S KD", which would otherwise pass for one hand."""
    owners = [gap.owner for gap, after in pairwise(gaps[:-1]) if gap.owner and not after.separates]
    if len(set(owners)) > 1:
        names = f"{quote(owners[0])} and {quote(owners[1])}"
        raise AmbiguousError(f"I see two hands, {names}. Ask about one at a time.")


def _in_one_clause(tokens: Sequence[Token]) -> bool:
    return not any(_CLAUSE_END.search(token.before) for token in tokens)


def _gaps(tokens: Sequence[Token], found: Sequence[Found]) -> list[_Gap]:
    starts = [0, *(card.last + 1 for card in found)]
    ends = [*(card.first for card in found), len(tokens)]
    glued = Token("", "", "", "")
    return [
        _Gap(tokens[start:end], at(tokens, end) if start <= end else glued)
        for start, end in zip(starts, ends, strict=True)
    ]


def _named_tops(cards: Sequence[Card], gaps: Sequence[_Gap]) -> list[int]:
    def stands_alone(place: int) -> bool:
        starts_a_list = place == 0 or gaps[place].separates
        return starts_a_list and (place + 1 == len(cards) or gaps[place + 1].separates)

    tops: set[int] = set()
    for place, gap in enumerate(gaps):
        candidates = []
        if place > 0 and gap.points_back:
            candidates.append(place - 1)
        if place < len(cards) and gap.points_on:
            candidates.append(place)
        if len(candidates) == 2:
            candidates = list(filter(stands_alone, candidates))
            if len(candidates) != 1:
                raise two_tops(cards[place - 1], cards[place])
        tops.update(candidates)
    for top in tops:
        _check_only_one(top, cards, gaps)
    return sorted(tops)


def _check_only_one(top: int, cards: Sequence[Card], gaps: Sequence[_Gap]) -> None:
    """Refuse "Table: 9H 2C Hand: …", where a second card stands under the table's label."""
    if top + 1 == len(cards) or gaps[top + 1].separates or not gaps[top].points_on:
        return
    if top > 0 or gaps[top].cue_ends_a_row or any(gap.announces_hand for gap in gaps[1:-1]):
        raise two_tops(cards[top], cards[top + 1])


def _tops_by_layout(cards: Sequence[Card], gaps: Sequence[_Gap]) -> list[int]:
    """The table card comes first, unless the words or the lines suggest otherwise."""
    starts = [0, *(place for place in range(1, len(cards)) if gaps[place].separates)]
    sizes = [end - start for start, end in pairwise([*starts, len(cards)])]
    if len(sizes) > 1 and sizes[0] > 1:
        if sizes[1:] == [1]:
            raise two_tops(cards[0], cards[-1])
        if gaps[starts[1]].announces_hand:
            raise two_tops(cards[0], cards[1])
    if sizes == [1, 1] and gaps[0].announces_a_move and not gaps[1].announces_hand:
        raise two_tops(*cards)
    is_the_only_hand = gaps[0].announces_hand and not any(gap.announces_hand for gap in gaps[1:])
    if is_the_only_hand or gaps[1].offers_a_choice:
        raise UnreadableError(f"I see a hand, but no table card. {HOW_TO_LABEL}")
    samples = [0, *(place for place in starts[1:] if gaps[place].ends_a_sample)]
    if samples[1:] and all(end - start > 1 for start, end in pairwise([*samples, len(cards)])):
        return samples
    if set(sizes) == {_JUDGES_TURN}:
        return starts
    tops, hands = sizes[0::2], sizes[1::2]
    if len(tops) == len(hands) and set(tops) == {1} and 1 not in hands:
        return starts[0::2]
    return [0]
