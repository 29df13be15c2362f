"""SET cards written in words, in any order, with or without anything between them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError, listing, quote
from solvers.sets.board import Board, check_count
from solvers.sets.cards import Card, Feature
from solvers.sets.vocabulary import (
    BLUE_WORDS,
    FOREIGN,
    HEADINGS,
    MEANINGS,
    PURPLE_WORDS,
    QUALIFIERS,
    SOUNDS_LIKE,
    value_names,
    vocabulary_of,
)
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.prose import is_aside, strip_list_marks, strip_titles
from solvers.text.spelling import Speller, misspelt, unglue
from solvers.text.tokens import NOTHING, Token, at, lines, neighbours, quoted, split, without, words

EXAMPLE = "2 red striped ovals"
SPELLER = Speller(MEANINGS)

_FOREIGN = {word: feature for feature, group in FOREIGN.items() for word in group}
_LABELS = frozenset().union(*HEADINGS.values())
_NUMBER_WORDS = {word for word, (feature, _) in MEANINGS.items() if feature is Feature.NUMBER}
_SYMBOL_WORDS = MEANINGS.keys() - _NUMBER_WORDS
_BEFORE_A_COUNT = _SYMBOL_WORDS | HEADINGS[Feature.NUMBER] | words("x times mal")
_AFTER_A_COUNT = SOUNDS_LIKE.keys() | words("of or oder")
_ALSO_SUITS = words(
    "diamond diamonds ♦ karo rot rote roter rotes gruen grun gruene gruener gruenes"
)
_PHRASE_END = re.compile(r"[\n\t,;.!?|/+&()\[\]{}]|\b(?:and|or|plus|then|und|oder)\b", re.I)
_LINE_END = re.compile(r"[\n()\[\]{}]")


class _Part(NamedTuple):
    """One word of a card."""

    place: int
    feature: Feature
    value: int


def read_words(tokens: Sequence[Token]) -> Board:
    tokens = _strip_row_numbers(strip_titles(strip_list_marks(_unglued(tokens)), _may_hold_cards))
    parts = list(_parts(tokens))
    check_count(len(parts) // len(Feature))
    cards = [_card(group, tokens) for group in _groups(parts, tokens)]
    _check_skipped_words(tokens, parts)
    return board_of(cards, [tokens[part.place] for part in parts])


def evidence(tokens: Sequence[Token]) -> int:
    """How many words here could only describe a SET card."""
    return sum(
        word in _SYMBOL_WORDS and word not in _ALSO_SUITS
        for token in tokens
        for word in _pieces(token.key)
    )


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


def not_a(feature: Feature, word: str) -> UnreadableError:
    choices = listing(value_names(feature), "or")
    return UnreadableError(f"{quote(word)} is not a SET {feature.label}: a card has {choices}.")


def _not_a_card(tokens: Sequence[Token]) -> UnreadableError:
    return UnreadableError(f"{quoted(tokens)} is not a SET card like {quote(EXAMPLE)}.")


@lru_cache(maxsize=1024)
def _pieces(word: str) -> tuple[str, ...]:
    may_be_glued = len(word) > 3 and word not in MEANINGS and not word.isdigit()
    return tuple(unglue(word, MEANINGS) if may_be_glued else ()) or (word,)


def _unglued(tokens: Sequence[Token]) -> list[Token]:
    """Cut up words such as "2redstripedovals"."""
    result = []
    for token in tokens:
        pieces = _pieces(token.key)
        if len(pieces) == 1:
            result.append(token)
        else:
            gaps = [token.before, *[""] * (len(pieces) - 1), token.after]
            result += map(Token, pieces, pieces, gaps, gaps[1:])
    return result


def _may_hold_cards(line: list[Token]) -> bool:
    first = line[0]
    starts_like_a_card = first.key in MEANINGS or (first.has_digit and len(first.key) <= 4)
    return (
        any(token.key in _SYMBOL_WORDS or token.key in _LABELS for token in line)
        or (starts_like_a_card and not _belongs_to_the_sentence(line, 0))
        or sum(token.key in _FOREIGN or SPELLER.resembles(token) for token in line) >= 2
        or any(map(SPELLER.is_glued_with_a_slip, line))
    )


def _strip_row_numbers(tokens: list[Token]) -> list[Token]:
    """Drop a first column that counts the rows, where each row has a number besides."""
    rows = lines(tokens)
    if len(rows) < 2 or not all(
        first.key == str(number) and sum(token.key in _NUMBER_WORDS for token in others) == 1
        for number, (first, *others) in enumerate(rows, start=1)
    ):
        return tokens
    return without(tokens, {place for place, token in enumerate(tokens) if token.starts_line})


def _parts(tokens: Sequence[Token]) -> Iterator[_Part]:
    for place, token in enumerate(tokens):
        leads_a_card_word = at(tokens, place + 1).key in _SYMBOL_WORDS and not token.ends_phrase
        if token.key in _SYMBOL_WORDS:
            yield _Part(place, *MEANINGS[token.key])
        elif token.key in SOUNDS_LIKE and leads_a_card_word:
            yield _Part(place, *SOUNDS_LIKE[token.key])
        elif token.key in QUALIFIERS and leads_a_card_word:
            raise not_a(
                MEANINGS[tokens[place + 1].key][0], f"{token.text} {tokens[place + 1].text}"
            )
        elif token.has_digit or token.key in MEANINGS or token.key in FOREIGN[Feature.NUMBER]:
            if leads_a_card_word or not _belongs_to_the_sentence(tokens, place):
                yield _count(tokens, place)
        elif token.key in _FOREIGN:
            raise not_a(_FOREIGN[token.key], token.text)


def _belongs_to_the_sentence(tokens: Sequence[Token], place: int) -> bool:
    """Whether this number counts no symbols: "round 3", "card1 =", "a quick one for you"."""
    token = tokens[place]
    if is_aside(tokens, place) or token.key in ("1st", "2nd", "3rd"):
        return True
    if token.has_digit:
        return token.key[0].isalpha() and token.is_label
    previous, following = neighbours(tokens, place)
    if previous.key not in CONJUNCTIONS and previous is not NOTHING:
        if not _BEFORE_A_COUNT.isdisjoint((previous.key, at(tokens, place - 2).key)):
            return False
        if following is NOTHING:
            return True
    return is_filler(following) and following.key not in _AFTER_A_COUNT


def _count(tokens: Sequence[Token], place: int) -> _Part:
    token, following = tokens[place], at(tokens, place + 1)
    dashes_are_bullets = tokens[0].before.endswith("-")
    if token.before.endswith(("\n-", " -")) and not dashes_are_bullets:
        raise not_a(Feature.NUMBER, f"-{token.text}")
    if token.is_number and token.after == "." and following.is_number:
        raise not_a(Feature.NUMBER, f"{token.text}.{following.text}")
    if token.key in MEANINGS:
        return _Part(place, *MEANINGS[token.key])
    if token.is_number or token.key.isalpha():
        raise not_a(Feature.NUMBER, token.text)
    raise _not_a_card([token])


def _groups(parts: list[_Part], tokens: Sequence[Token]) -> Iterator[list[_Part]]:
    """Cut the parts into cards: where a feature repeats, or punctuation says so."""
    gaps = [_between(tokens, left.place, right.place) for left, right in pairwise(parts)]
    walls = _walls(gaps, _PHRASE_END) | _walls(gaps, _LINE_END)
    group: dict[Feature, _Part] = {}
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
    if len(used) == len(tokens):
        return
    among_the_cards = range(min(used, default=0), max(used, default=0))
    start = 0
    for phrase in split(tokens, lambda token: token.starts_phrase or token.key in CONJUNCTIONS):
        places = range(start, start + len(phrase))
        start = places.stop
        skipped = [tokens[place] for place in places if place not in used]
        unknown = [token for token in skipped if not is_filler(token) and token.key not in _LABELS]
        slips = list(filter(SPELLER.resembles, unknown))
        if len(slips) >= 2 and (correction := SPELLER.correction(slips[:4])):
            raise misspelt(*correction)
        if glued := next(filter(SPELLER.is_glued_with_a_slip, unknown), None):
            raise _not_a_card([glued])
        fills_a_cards_place = unknown == phrase and places[0] in among_the_cards
        if fills_a_cards_place and not phrase[-1].is_label and not is_aside(tokens, places[-1]):
            raise _not_a_card(phrase)
