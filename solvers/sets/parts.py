"""The words of a text that describe SET cards, told from the sentence around them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.errors import UnreadableError, listing, quote
from solvers.sets.cards import Feature
from solvers.sets.vocabulary import (
    FOREIGN,
    HEADINGS,
    MEANINGS,
    QUALIFIERS,
    SOUNDS_LIKE,
    value_names,
)
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.prose import is_aside, strip_list_marks, strip_titles
from solvers.text.spelling import Speller, unglue
from solvers.text.tokens import NOTHING, Token, at, lines, neighbours, quoted, without, words

EXAMPLE = "2 red striped ovals"
SPELLER = Speller(MEANINGS)

_FOREIGN = {word: feature for feature, group in FOREIGN.items() for word in group}
LABELS = frozenset().union(*HEADINGS.values())
_NUMBER_WORDS = {word for word, (feature, _) in MEANINGS.items() if feature is Feature.NUMBER}
_SYMBOL_WORDS = MEANINGS.keys() - _NUMBER_WORDS
_BEFORE_A_COUNT = _SYMBOL_WORDS | HEADINGS[Feature.NUMBER] | words("x times mal")
_AFTER_A_COUNT = SOUNDS_LIKE.keys() | words("of or oder")
_ALSO_SUITS = words(
    "diamond diamonds ♦ karo rot rote roter rotes gruen grun gruene gruener gruenes"
)
_ALSO_EVERYDAY = words("full clear open")
_GERMAN_ARTICLES = words("ein eine")


class Part(NamedTuple):
    """One word of a card."""

    place: int
    feature: Feature
    value: int


def card_tokens(tokens: Sequence[Token]) -> list[Token]:
    """One word a token, without titles, list marks and row numbers."""
    tokens = strip_titles(strip_list_marks(_unglued(tokens)), _may_hold_cards)
    return _strip_everyday_words(_strip_row_numbers(tokens))


def find_parts(tokens: Sequence[Token]) -> Iterator[Part]:
    for place, token in enumerate(tokens):
        if token.key in _SYMBOL_WORDS:
            yield Part(place, *MEANINGS[token.key])
            continue
        leads_a_card_word = _leads_a_card_word(tokens, place)
        if token.key in SOUNDS_LIKE and (leads_a_card_word or _is_a_bare_article(tokens, place)):
            yield Part(place, *SOUNDS_LIKE[token.key])
        elif token.key in QUALIFIERS and leads_a_card_word:
            word = tokens[place + 1]
            feature, _ = MEANINGS.get(word.key) or SOUNDS_LIKE[word.key]
            raise not_a(feature, f"{token.text} {word.text}")
        elif token.has_digit or token.key in MEANINGS or token.key in FOREIGN[Feature.NUMBER]:
            if leads_a_card_word or not _belongs_to_the_sentence(tokens, place):
                yield _count(tokens, place)
        elif token.key in _FOREIGN:
            raise not_a(_FOREIGN[token.key], token.text)


def evidence(tokens: Sequence[Token]) -> int:
    """How many words here could only describe a SET card."""
    return sum(
        word in _SYMBOL_WORDS and word not in _ALSO_SUITS
        for token in tokens
        for word in _pieces(token.key)
    )


def not_a(feature: Feature, word: str) -> UnreadableError:
    choices = listing(value_names(feature), "or")
    return UnreadableError(f"{quote(word)} is not a SET {feature.label}: a card has {choices}.")


def not_a_card(tokens: Sequence[Token]) -> UnreadableError:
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
        any(token.key in _SYMBOL_WORDS or token.key in LABELS for token in line)
        or (starts_like_a_card and not _belongs_to_the_sentence(line, 0))
        or sum(token.key in _FOREIGN or SPELLER.resembles(token) for token in line) >= 2
        or (first.key in SOUNDS_LIKE and at(line, 1).key in _FOREIGN)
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


def _strip_everyday_words(tokens: list[Token]) -> list[Token]:
    """Drop the "full" of "full stop" or "the full board", if every card has its shading besides."""
    doubtful = {
        place
        for place, token in enumerate(tokens)
        if token.key in _ALSO_EVERYDAY
        and is_filler(following := neighbours(tokens, place)[1])
        and following.key not in CONJUNCTIONS
    }
    counts = Counter(MEANINGS[token.key][0] for token in tokens if token.key in _SYMBOL_WORDS)
    is_surplus = counts[Feature.SHADING] - len(doubtful) == counts[Feature.SHAPE]
    return without(tokens, doubtful) if is_surplus else tokens


def _leads_a_card_word(tokens: Sequence[Token], place: int) -> bool:
    following = at(tokens, place + 1)
    if following.key == "read" and not following.ends_phrase:  # dictated for "red"
        following = at(tokens, place + 2)
    return following.key in _SYMBOL_WORDS and not tokens[place].ends_phrase


def _is_a_bare_article(tokens: Sequence[Token], place: int) -> bool:
    """The "ein" that is a cell of its own, or the last word of a card."""
    token = tokens[place]
    if token.key not in _GERMAN_ARTICLES or not token.ends_phrase:
        return False
    return token.starts_phrase or at(tokens, place - 1).key in _SYMBOL_WORDS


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


def _count(tokens: Sequence[Token], place: int) -> Part:
    token, following = tokens[place], at(tokens, place + 1)
    dashes_are_bullets = tokens[0].before.endswith("-")
    if token.before.endswith(("\n-", " -")) and not dashes_are_bullets:
        raise not_a(Feature.NUMBER, f"-{token.text}")
    if token.is_number and token.after == "." and following.is_number:
        raise not_a(Feature.NUMBER, f"{token.text}.{following.text}")
    if token.key in MEANINGS:
        return Part(place, *MEANINGS[token.key])
    if token.is_number or token.key.isalpha():
        raise not_a(Feature.NUMBER, token.text)
    raise not_a_card([token])
