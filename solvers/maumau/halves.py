"""The ranks and suits in a text, told from the everyday words that are spelled like them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.errors import AmbiguousError, quote
from solvers.maumau.cards import Card, Rank, Suit
from solvers.maumau.vocabulary import GLYPHS, MEANINGS, NO_SUCH_CARD, SOUNDS_LIKE_A_RANK
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.spelling import Speller, unglue
from solvers.text.tokens import Token, at, words

SPELLER = Speller(MEANINGS)
ALSO_WORDS = words("as ah ad ha da")
JOINERS = words("of rank suit value wert farbe")

_NEARLY_A_CODE = r"1[0-4][cdhs]|[cdhs]1[0-4]|10[a-z]|[a-z]10"
_GLUE = {*MEANINGS, "of"}
_BEFORE_A_CARD = words("on is the table top play have hold and")
_AFTER_A_CARD = CONJUNCTIONS | ALSO_WORDS | words("is on in hand please")
_GERMAN_SUITS = words("herz karo pik kreuz")
_GERMAN_RANKS = {"as": Rank.ACE, "b": Rank.JACK, "d": Rank.QUEEN}


class Half(NamedTuple):
    place: int
    meaning: Rank | Suit


def find_halves(tokens: Sequence[Token]) -> Iterator[Half]:
    small_codes = any(map(_is_small_code, tokens))
    for place, token in enumerate(tokens):
        if token.key in _GERMAN_RANKS and _follows_a_german_suit(tokens, place):
            yield Half(place, _GERMAN_RANKS[token.key])
        elif token.key in SOUNDS_LIKE_A_RANK and at(tokens, place + 1).key == "of":
            yield Half(place, SOUNDS_LIKE_A_RANK[token.key])
        elif not _reads_as_a_word(tokens, place):
            for meaning in meanings(token.key):
                yield Half(place, meaning)
        elif small_codes and token.key in ALSO_WORDS:
            raise _word_or_card(token)


@lru_cache(maxsize=1024)
def meanings(word: str) -> tuple[Rank | Suit, ...]:
    """One half of a card, or the halves of whole cards that are glued together."""
    if word in MEANINGS:
        return (MEANINGS[word],)
    if word in GLYPHS:
        return GLYPHS[word]
    if word[1:-1] == "of" and word[0] in "cdhs":
        return ()  # the rank comes before "of", so "soft" is no ten of spades
    if word.endswith("as") and word[:-2] in _GERMAN_SUITS:
        return MEANINGS[word[:-2]], Rank.ACE
    pieces = [] if word.isdigit() else [piece for piece in unglue(word, _GLUE) if piece != "of"]
    if len(pieces) == 2 and pieces[0].isalpha() and len(pieces[0]) > 1 and pieces[1] == "s":
        return ()  # "kings" is a plural, not the king of spades
    halves = tuple(MEANINGS[piece] for piece in pieces)
    ranks_first = [isinstance(meaning, Rank) for meaning in halves]
    whole_cards = len(halves) // 2
    alternates = ranks_first in ([True, False] * whole_cards, [False, True] * whole_cards)
    return halves if alternates else ()


def is_cards(token: Token) -> bool:
    """Whether this one word is a whole card, or several glued together."""
    return len(meanings(token.key)) >= 2


def is_nearly_a_code(token: Token) -> bool:
    """Whether this is a card like 10H in all but its rank or its suit: 11H, 10X."""
    return re.fullmatch(_NEARLY_A_CODE, token.key) is not None


def _has_a_symbol_too_many(token: Token) -> bool:
    """As KPH and "qsx" have. With a vowel, three letters are more likely a word."""
    key = token.key
    if len(key) != 3 or is_filler(token) or not set(key).isdisjoint("aeiouy"):
        return False
    return any(len(meanings(key[:place] + key[place + 1 :])) == 2 for place in range(3))


def is_card_word(token: Token) -> bool:
    """Whether the word is, or is nearly, a card or a name in one. Bare numbers do not tell."""
    if token.is_number:
        return False
    if is_filler(token):
        return token.text.isupper() and len(token.key) == 2 and is_cards(token)
    return (
        bool(meanings(token.key))
        or token.key in NO_SUCH_CARD
        or (token.has_digit and len(token.key) <= 3)
        or (len(token.key) == 2 and token.text.isupper())
        or (token.key[:1].isdigit() and len(meanings(token.key[:2])) == 2)
        or _has_a_symbol_too_many(token)
        or is_glyph(token)
        or SPELLER.resembles(token)
        or SPELLER.is_glued_with_a_slip(token)
    )


def is_glyph(token: Token) -> bool:
    return "\U0001f0a0" <= token.text <= "\U0001f0ff"


def may_be_a_word(token: Token) -> bool:
    return token.key == "a" or (token.key in ALSO_WORDS and not token.text.isupper())


def _is_small_code(token: Token) -> bool:
    is_code = len(token.key) == 2 and token.key not in ALSO_WORDS and is_cards(token)
    return is_code and not token.text.isupper()


def _follows_a_german_suit(tokens: Sequence[Token], place: int) -> bool:
    return at(tokens, place - 1).key in _GERMAN_SUITS and not tokens[place].starts_phrase


def _reads_as_a_word(tokens: Sequence[Token], place: int) -> bool:
    """Tell "9H as the table card" from the ace of spades, and "asks" from AS KS."""
    token = tokens[place]
    if token.key == "a":
        return _is_article(token, at(tokens, place + 1))
    if token.key not in ALSO_WORDS:
        return len(token.key) > 2 and is_filler(token) and token.key not in MEANINGS
    previous, following = at(tokens, place - 1), at(tokens, place + 1)
    if token.text.isupper() or previous.key in _BEFORE_A_CARD or following.starts_line:
        return False
    if is_cards(previous) and not token.starts_phrase and token.after != " ":
        return False  # the last of a list, and then a new sentence
    return is_filler(following) and following.key not in _AFTER_A_CARD


def _is_article(token: Token, following: Token) -> bool:
    if token.ends_phrase or following.key == "of":
        return False
    if isinstance(MEANINGS.get(following.key), Suit):
        is_singular = len(following.key) > 1 and not following.key.endswith("s")
        return token.text == "a" and is_singular
    if meanings(following.key):
        return token.text == "a"
    return not is_card_word(following)


def _word_or_card(token: Token) -> AmbiguousError:
    card = Card.from_code(token.key.upper() if token.key[0] == "a" else token.key[::-1].upper())
    return AmbiguousError(
        f"{quote(token.text)} could be a word or the {card.name}. "
        f"Write {card.code} for the card, or leave the word out."
    )
