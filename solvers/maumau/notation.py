"""Read a turn from text: which cards there are, and which of them lies on the table."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.maumau.cards import Card
from solvers.maumau.rules import Position, Turn
from solvers.maumau.words import HOW, Found, find_cards, is_card_word
from solvers.text.clean import clean
from solvers.text.prose import (
    CONJUNCTIONS,
    is_aside,
    strip_dates,
    strip_list_marks,
    strip_titles,
    words,
)
from solvers.text.tables import read_table
from solvers.text.tokens import Token, at, tokenize

TABLE_WORDS = words("table top pile discard stack upcard tisch tischkarte ablage stapel oben liegt")
HAND_WORDS = words("hand hands hold holding handkarten mine")
_ONTO = words("on onto against vs versus after played auf")
_HAVING = HAND_WORDS | words("have got habe hab")
_ARTICLES = words("a an the of my this die den das der eine einen ein")
_CLAUSE_END = re.compile(r"[\n,;.!?]")
_HOW_TO_LABEL = "Write it like “Table: 9H Hand: 2C TD 9S”."


def read_hand(text: str) -> tuple[Card, ...]:
    cards = tuple(found.card for found in find_cards(_tokens(clean(text))))
    if not cards:
        raise UnreadableError(f"I found no playing card in {quote(text)}. {HOW}")
    return cards


def read_card(text: str) -> Card:
    card, *others = read_hand(text)
    if others:
        raise UnreadableError(f"{quote(text)} is {len(others) + 1} cards, and one is wanted.")
    return card


def turns_from_table(text: str) -> list[Turn]:
    """The rows under the headings "table" and "hand". A row without a table card goes on."""
    table = read_table(text, {"table": TABLE_WORDS, "hand": HAND_WORDS})
    if table is None or any(map(is_card_word, tokenize(table.above))):
        return []
    rows: list[list[str]] = []
    for row in table.rows:
        if row["table"] or not rows:
            rows.append([row["table"]])
        rows[-1].append(row["hand"])
    return [Turn(Position(read_card(top)), read_hand("\n".join(hand))) for top, *hand in rows]


def read_turns(text: str) -> list[Turn]:
    """One turn, or several where labels or the judge's pairs of lines repeat."""
    tokens = _tokens(text)
    found = find_cards(tokens)
    if not found:
        raise UnreadableError(f"I found no playing card in {quote(text)}. {HOW}")
    gaps = _gaps(tokens, found)
    tops = _labelled_tops(gaps, found) or _unlabelled_tops(gaps, found)
    cards = [each.card for each in found]
    if len(tops) == 1:
        hands = [cards[: tops[0]] + cards[tops[0] + 1 :]]
    elif tops[0] == 0:
        hands = [cards[top + 1 : end] for top, end in pairwise([*tops, len(cards)])]
    elif tops[-1] == len(cards) - 1:
        hands = [cards[start + 1 : top] for start, top in pairwise([-1, *tops])]
    else:
        raise _two_tops(cards[tops[0]], cards[tops[1]])
    for top, hand in zip(tops, hands, strict=True):
        if not hand:
            raise UnreadableError(
                f"{cards[top].code} is on the table, but there is no hand. {_HOW_TO_LABEL}"
            )
    return [Turn(Position(cards[top]), tuple(hand)) for top, hand in zip(tops, hands, strict=True)]


def _tokens(text: str) -> list[Token]:
    return strip_titles(strip_list_marks(tokenize(strip_dates(text))), _may_hold_cards)


def _may_hold_cards(line: list[Token]) -> bool:
    is_label = len(line) <= 3 and any(token.key in TABLE_WORDS | HAND_WORDS for token in line)
    has_a_rank = len(line) <= 3 and any(
        token.is_number and len(token.key) <= 2 and not is_aside(line, place)
        for place, token in enumerate(line)
    )
    has_an_ace = line[-1].key in ("as", "ah", "ad")
    return is_label or has_a_rank or has_an_ace or any(map(is_card_word, line))


class _Gap:
    """The words before a card, or after the last one."""

    def __init__(self, words: Sequence[Token], next_token: Token) -> None:
        self.words = words
        self.text = "".join(token.before for token in (*words, next_token))
        self._next = next_token

    @property
    def separates(self) -> bool:
        """Whether the cards on either side are not simply neighbours in one list."""
        has_words = any(token.key not in CONJUNCTIONS | _ARTICLES for token in self.words)
        return has_words or re.search(r"[\n\[\]{}|/]", self.text) is not None

    def cue(self) -> int | None:
        """The place of the word that speaks of the table."""
        places = [place for place, token in enumerate(self.words) if token.key in TABLE_WORDS]
        if places:
            return places[-1]
        telling = [place for place, token in enumerate(self.words) if token.key not in _ARTICLES]
        return telling[-1] if telling and self.words[telling[-1]].key in _ONTO else None

    def leads_on(self, cue: int) -> bool:
        """Whether the cue and the next card stand in one clause."""
        rest = [*self.words[cue + 1 :], self._next]
        if any(token.key in _HAVING | CONJUNCTIONS for token in rest):
            return False
        if self.is_label(cue):
            return True
        return not any(_CLAUSE_END.search(token.before) for token in rest)

    def leads_back(self, cue: int) -> bool:
        """Whether the previous card and the cue stand in one clause, as in "9H is on the table"."""
        lead = self.words[: cue + 1]
        if self.words[cue].key in _ONTO or self.is_label(cue):
            return False
        return not any(
            _CLAUSE_END.search(t.before) or t.key in _HAVING | CONJUNCTIONS for t in lead
        )

    def is_label(self, cue: int) -> bool:
        rest = self.words[cue:]
        heads_line = self.words[cue].starts_line and len(rest) <= 2
        return heads_line or any(re.match(r"[\"' ]*[:=]", token.after) for token in rest)

    @property
    def announces_hand(self) -> bool:
        return any(token.key in HAND_WORDS for token in self.words[-2:])


def _gaps(tokens: Sequence[Token], found: Sequence[Found]) -> list[_Gap]:
    starts = [0, *(card.last + 1 for card in found)]
    ends = [*(card.first for card in found), len(tokens)]
    glued = Token("", "", "", "")
    return [
        _Gap(tokens[start:end], at(tokens, end) if start <= end else glued)
        for start, end in zip(starts, ends, strict=True)
    ]


def _labelled_tops(gaps: Sequence[_Gap], found: Sequence[Found]) -> list[int]:
    def stands_alone(index: int) -> bool:
        ends_before = index == 0 or gaps[index].separates
        return ends_before and (index + 1 == len(found) or gaps[index + 1].separates)

    tops = []
    for index, gap in enumerate(gaps):
        if (cue := gap.cue()) is None:
            continue
        candidates = []
        if index > 0 and gap.leads_back(cue):
            candidates.append(index - 1)
        if index < len(found) and gap.leads_on(cue):
            candidates.append(index)
        if len(candidates) == 2:
            candidates = [place for place in candidates if stands_alone(place)] or candidates
        if len(candidates) == 2:
            raise _two_tops(found[index - 1].card, found[index].card)
        tops += candidates
    tops = sorted(set(tops))
    for top in tops:
        _check_only_one(top, gaps, found)
    return tops


def _check_only_one(top: int, gaps: Sequence[_Gap], found: Sequence[Found]) -> None:
    """Refuse "Table: 9H 2C Hand: …", where a second card stands under the table's label."""
    if top + 1 == len(found) or gaps[top + 1].separates or gaps[top].cue() is None:
        return
    end = next((i for i in range(top + 1, len(found)) if gaps[i].separates), None)
    if top > 0 or (end is not None and gaps[end].announces_hand):
        raise _two_tops(found[top].card, found[top + 1].card)


def _unlabelled_tops(gaps: Sequence[_Gap], found: Sequence[Found]) -> list[int]:
    """The table card comes first, unless the words or the layout suggest otherwise."""
    starts = [0, *(index for index in range(1, len(found)) if gaps[index].separates)]
    sizes = [end - start for start, end in pairwise([*starts, len(found)])]
    only_a_hand = gaps[0].announces_hand and not any(gap.announces_hand for gap in gaps[1:])
    if only_a_hand and (sizes[0] > 1 or "\n" not in gaps[0].text[1:]):
        raise UnreadableError(f"I see a hand, but no table card. {_HOW_TO_LABEL}")
    if len(sizes) == 2 and sizes[0] > 1 and sizes[1] == 1:
        raise _two_tops(found[0].card, found[-1].card)
    if sizes[0] > 1 and len(sizes) > 1 and gaps[starts[1]].announces_hand:
        raise _two_tops(found[0].card, found[1].card)
    runs = [(alone, len(list(run))) for alone, run in groupby(size == 1 for size in sizes)]
    if runs == [(True, 1), (False, 1)] * (len(sizes) // 2):
        return starts[::2]
    return [0]


def _two_tops(first: Card, second: Card) -> AmbiguousError:
    return AmbiguousError(f"The table card could be {first.code} or {second.code}. {_HOW_TO_LABEL}")
