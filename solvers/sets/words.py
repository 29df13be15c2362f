"""SET cards written in words, in any order, with or without anything between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError, listing, quote
from solvers.sets.board import Board
from solvers.sets.cards import Card, Feature
from solvers.sets.vocabulary import (
    BLUE_WORDS,
    FOREIGN,
    HEADINGS,
    MEANINGS,
    PURPLE_WORDS,
    SOUNDS_LIKE_A_NUMBER,
    value_names,
    vocabulary_of,
)
from solvers.text.prose import CONJUNCTIONS, is_aside, is_filler, strip_list_marks, strip_titles
from solvers.text.spelling import Speller, misspelt, unglue
from solvers.text.tokens import Token, at, quoted, split

EXAMPLE = "2 red striped ovals"
SPELLER = Speller(MEANINGS)

_FOREIGN = {word: feature for feature, group in FOREIGN.items() for word in group}
_LABELS = frozenset().union(*HEADINGS.values())
_PHRASE_END = re.compile(r"[\n\t,;.!?|/+&()\[\]{}]")
_LINE_END = re.compile(r"[\n()\[\]{}]")


class _Part(NamedTuple):
    """One word of a card."""

    place: int
    feature: Feature
    value: int


def read_words(tokens: Sequence[Token]) -> Board:
    tokens = strip_titles(strip_list_marks(unglued(tokens)), _may_hold_cards)
    parts = list(_parts(tokens))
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


def unglued(tokens: Sequence[Token]) -> list[Token]:
    """Cut up words such as "2RedStripedOvals"."""
    result = []
    for token in tokens:
        glued = len(token.key) > 3 and token.key not in MEANINGS and not token.is_number
        pieces = unglue(token.key, MEANINGS) if glued else []
        if not pieces:
            result.append(token)
        for index, piece in enumerate(pieces):
            before = "" if index else token.before
            result.append(
                Token(piece, piece, before, "" if pieces[index + 1 : index + 2] else token.after)
            )
    return result


def not_a(feature: Feature, word: str) -> UnreadableError:
    choices = listing(value_names(feature), "or")
    return UnreadableError(f"{quote(word)} is not a SET {feature.label}: a card has {choices}.")


def _is_number_word(token: Token) -> bool:
    return token.key in MEANINGS and MEANINGS[token.key][0] is Feature.NUMBER


def _describes_symbols(token: Token) -> bool:
    return token.key in MEANINGS and not _is_number_word(token)


def _may_hold_cards(line: list[Token]) -> bool:
    starts_with_a_count = line[0].key in MEANINGS or (line[0].is_number and len(line[0].key) == 1)
    return (
        (starts_with_a_count and not is_aside(line, 0))
        or any(_describes_symbols(token) or token.key in _LABELS - {"form"} for token in line)
        or any(
            token.has_digit and not token.is_number and len(token.key) <= 4 for token in line[:1]
        )
        or sum(token.key in _FOREIGN or SPELLER.resembles(token) for token in line) >= 2
    )


def _parts(tokens: Sequence[Token]) -> Iterator[_Part]:
    for place, token in enumerate(tokens):
        opens_card = _describes_symbols(at(tokens, place + 1)) and not token.ends_phrase
        if token.key in SOUNDS_LIKE_A_NUMBER:
            if opens_card:
                yield _Part(place, Feature.NUMBER, SOUNDS_LIKE_A_NUMBER[token.key])
        elif _describes_symbols(token):
            yield _Part(place, *MEANINGS[token.key])
        elif token.has_digit or token.key in MEANINGS or token.key in FOREIGN[Feature.NUMBER]:
            if is_aside(tokens, place) and not opens_card:
                continue
            if token.key not in MEANINGS:
                raise _not_a_count(token)
            if (
                token.before.endswith(("\n-", " -"))
                and place
                and not tokens[0].before.endswith("-")
            ):
                raise not_a(Feature.NUMBER, f"-{token.text}")
            yield _Part(place, *MEANINGS[token.key])
        elif token.key in _FOREIGN:
            raise not_a(_FOREIGN[token.key], token.text)


def _not_a_count(token: Token) -> UnreadableError:
    if token.is_number or token.key.isalpha():
        return not_a(Feature.NUMBER, token.text)
    return UnreadableError(f"{quote(token.text)} is not a SET card like {quote(EXAMPLE)}.")


def _groups(parts: list[_Part], tokens: Sequence[Token]) -> Iterator[list[_Part]]:
    """Cut the parts into cards: where one is whole, a feature repeats, or punctuation says so."""
    walls = _walls(parts, tokens, _PHRASE_END) | _walls(parts, tokens, _LINE_END)
    group: list[_Part] = []
    for index, part in enumerate(parts):
        repeats = any(part.feature is other.feature for other in group)
        if group and (repeats or index in walls):
            yield group
            group = []
        group.append(part)
    if group:
        yield group


def _walls(parts: list[_Part], tokens: Sequence[Token], separator: re.Pattern[str]) -> set[int]:
    """Where this separator stands between two cards, rather than between the words of one."""
    cuts = [
        index
        for index, (left, right) in enumerate(pairwise(parts), start=1)
        if any(
            separator.search(token.before)
            or (separator is _PHRASE_END and token.key in CONJUNCTIONS)
            for token in tokens[left.place + 1 : right.place + 1]
        )
    ]
    sizes = [end - start for start, end in pairwise([0, *cuts, len(parts)])]
    return {
        cut
        for cut, (left, right) in zip(accumulate(sizes), pairwise(sizes), strict=False)
        if 4 in (left, right) or (left, right) == (3, 3)
    }


def _card(group: list[_Part], tokens: Sequence[Token]) -> Card:
    values = {part.feature: part.value for part in group}
    missing = [feature for feature in Feature if feature not in values]
    if not missing:
        return Card.of(values[feature] for feature in Feature)

    first, last = group[0].place, group[-1].place
    nearby = tokens[max(first - len(missing), 0) : last + len(missing) + 1][:30]
    wanted = Speller(word for word, (feature, _) in MEANINGS.items() if feature in missing)
    if correction := wanted.correction(token for token in nearby if token.key not in MEANINGS):
        raise misspelt(*correction)
    piece = quoted(tokens[first : last + 1])
    if len(missing) == 1:
        choices = listing(value_names(missing[0]), "or")
        raise UnreadableError(f"{piece} has no {missing[0].label}. Add {choices}.")
    labels = listing((feature.label for feature in missing), "or")
    raise UnreadableError(f"{piece} has no {labels}. A whole card is like {quote(EXAMPLE)}.")


def _check_skipped_words(tokens: Sequence[Token], parts: list[_Part]) -> None:
    """Refuse to skip what may have been a card in which every word went wrong."""
    used = {part.place for part in parts}
    first, last = min(used, default=0), max(used, default=0)
    start = 0
    for phrase in split(tokens, lambda token: token.starts_phrase or token.key in CONJUNCTIONS):
        places = range(start, start + len(phrase))
        start += len(phrase)
        skipped = [tokens[place] for place in places if place not in used]
        slips = [
            token for token in skipped if SPELLER.resembles(token) and token.key not in _LABELS
        ]
        if len(slips) >= 2 and (correction := SPELLER.correction(slips[:4])):
            raise misspelt(*correction)
        stands_alone = len(skipped) == len(phrase) and first < places[0] < last
        is_label = phrase[-1].after.lstrip("\"'").startswith((":", "="))
        is_known = any(is_filler(token) or token.key in _LABELS for token in phrase)
        if stands_alone and not is_label and not is_known and not is_aside(tokens, places[-1]):
            raise UnreadableError(f"{quoted(phrase)} is not a SET card like {quote(EXAMPLE)}.")
