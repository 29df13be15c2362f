"""SET cards written in words, in any order, with or without anything between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from solvers.errors import AmbiguousError, UnreadableError, listing, quote
from solvers.sets.board import Board, check_count
from solvers.sets.cards import Card, Feature
from solvers.sets.parts import EXAMPLE, LABELS, SPELLER, Part, card_tokens, find_parts, not_a_card
from solvers.sets.vocabulary import BLUE_WORDS, MEANINGS, PURPLE_WORDS, value_names, vocabulary_of
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.prose import is_aside
from solvers.text.spelling import Speller, misspelt
from solvers.text.tokens import Token, neighbours, quoted, split

_PHRASE_END = re.compile(r"[\n\t,;.!?|/+&()\[\]{}]|\b(?:and|or|plus|then|und|oder)\b", re.I)
_LINE_END = re.compile(r"[\n()\[\]{}]")


def read_words(tokens: Sequence[Token]) -> Board:
    tokens = card_tokens(tokens)
    parts = list(find_parts(tokens))
    check_count(len(parts) // len(Feature))
    cards = [_card(group, tokens) for group in _groups(parts, tokens)]
    _check_skipped_words(tokens, parts)
    return board_of(cards, [tokens[part.place] for part in parts])


def board_of(cards: Sequence[Card], used: Sequence[Token]) -> Board:
    """The cards, in the vocabulary of the words that spelled them."""
    keys = {token.key for token in used}
    if (blue := keys & BLUE_WORDS) and (purple := keys & PURPLE_WORDS):
        raise AmbiguousError(
            f"These cards use both {quote(min(blue))} and {quote(min(purple))}. A deck has red, "
            "green and one more colour, blue or purple: write one of the two throughout."
        )
    in_capitals = all(token.text.isupper() for token in used)
    in_brackets = bool(used) and not set("[{").isdisjoint(used[0].before)
    return Board(tuple(cards), vocabulary_of(keys, like_code=in_capitals or in_brackets))


def _groups(parts: list[Part], tokens: Sequence[Token]) -> Iterator[list[Part]]:
    """Cut the parts into cards: where a feature repeats, or punctuation says so."""
    gaps = [_between(tokens, left.place, right.place) for left, right in pairwise(parts)]
    walls = _walls(gaps, _PHRASE_END) | _walls(gaps, _LINE_END)
    group: dict[Feature, Part] = {}
    for index, part in enumerate(parts):
        if part.feature in group or index in walls:
            yield list(group.values())
            group = {}
        group[part.feature] = part
    if group:
        yield list(group.values())


def _between(tokens: Sequence[Token], left: int, right: int) -> str:
    skipped = "".join(token.before + token.text for token in tokens[left + 1 : right])
    return skipped + tokens[right].before


def _walls(gaps: list[str], separator: re.Pattern[str]) -> set[int]:
    """Where this separator stands between two cards, rather than between the words of one."""
    cuts = [index for index, gap in enumerate(gaps, start=1) if separator.search(gap)]
    sizes = [end - start for start, end in pairwise([0, *cuts, len(gaps) + 1])]
    return {
        cut
        for cut, beside in zip(cuts, pairwise(sizes), strict=True)
        if len(Feature) in beside or beside == (3, 3)
    }


def _card(group: list[Part], tokens: Sequence[Token]) -> Card:
    values = {part.feature: part.value for part in group}
    missing = [feature for feature in Feature if feature not in values]
    if not missing:
        return Card.of(values[feature] for feature in Feature)

    first, last = group[0].place, group[-1].place
    nearby = tokens[max(first - len(missing), 0) : last + len(missing) + 1][:30]
    wanted = Speller(word for word, (feature, _) in MEANINGS.items() if feature in missing)
    unknown = (token for token in nearby if token.key not in MEANINGS and token.key not in LABELS)
    if correction := wanted.correction(unknown):
        raise misspelt(*correction)
    following = neighbours(tokens, last)[1]
    if following.key.isalpha() and following.key not in MEANINGS and not is_filler(following):
        last += 1  # it may be meant as the missing feature
    piece = quoted(tokens[first : last + 1])
    if len(missing) == 1:
        choices = listing(value_names(missing[0]), "or")
        raise UnreadableError(f"{piece} has no {missing[0].label}. Add {choices}.")
    labels = listing((feature.label for feature in missing), "or")
    raise UnreadableError(f"{piece} has no {labels}. A whole card is like {quote(EXAMPLE)}.")


def _check_skipped_words(tokens: Sequence[Token], parts: list[Part]) -> None:
    """Refuse to skip what may have been a card in which every word went wrong."""
    used = {part.place for part in parts}
    if len(used) == len(tokens):
        return
    among_the_cards = range(min(used, default=0), max(used, default=0))
    start = 0
    for phrase in split(tokens, lambda token: token.starts_phrase or token.key in CONJUNCTIONS):
        places = range(start, start + len(phrase))
        start = places.stop
        skipped = [tokens[place] for place in places if place not in used]
        unknown = [token for token in skipped if not is_filler(token) and token.key not in LABELS]
        slips = [
            token for token in unknown if token.key not in MEANINGS and SPELLER.resembles(token)
        ]
        is_an_item = slips == phrase and len(slips[0].key) >= 5 and not slips[0].is_label
        if (len(slips) >= 2 or is_an_item) and (correction := SPELLER.correction(slips[:4])):
            raise misspelt(*correction)
        if glued := next(filter(SPELLER.is_glued_with_a_slip, unknown), None):
            raise not_a_card([glued])
        fills_a_cards_place = unknown == phrase and places[0] in among_the_cards
        if fills_a_cards_place and not phrase[-1].is_label and not is_aside(tokens, places[-1]):
            raise not_a_card(phrase)
