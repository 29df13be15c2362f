"""Find the playing cards in a text: each is a rank beside a suit, in either order."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.maumau.cards import Card, Rank, Suit
from solvers.maumau.vocabulary import GLYPHS, MEANINGS, SOUNDS_LIKE_A_RANK
from solvers.text.filler import CONJUNCTIONS, is_filler
from solvers.text.prose import is_aside
from solvers.text.spelling import Speller, misspelt, unglue
from solvers.text.tokens import Token, at, quoted, words

HOW = "A card is a rank (2-10, J, Q, K, A) and a suit (C, D, H, S), like 9H or “nine of hearts”."

_SPELLER = Speller(MEANINGS)
_GLUE = {*MEANINGS, "of"}
_JOINERS = words("of rank suit value wert farbe")
_ALSO_WORDS = words("as ah ad ha da")
_BEFORE_A_CARD = words("on is the table top play have hold and")
_AFTER_A_CARD = CONJUNCTIONS | _ALSO_WORDS | words("is on in hand please")
_GERMAN_SUITS = words("herz karo pik kreuz")
_GERMAN_RANKS = {"as": Rank.ACE, "b": Rank.JACK, "d": Rank.QUEEN}
_NO_SUCH_CARD = words(
    "joker jokers knight eleven twelve thirteen zero oval ovals squiggle squiggles"
)
_CODE_LETTERS = frozenset("tjqkacdhs")
_SEPARATOR = re.compile(r"[\n,;.!?|/+&()\[\]{}]")
_ROW_END = re.compile(r"[\n)\]}]")


class Found(NamedTuple):
    """A card, and the places of its first and last token."""

    card: Card
    first: int
    last: int


class _Half(NamedTuple):
    place: int
    meaning: Rank | Suit


def find_cards(tokens: Sequence[Token]) -> list[Found]:
    """Every card, in order. Anything that may be part of one and is left over is an error."""
    halves = list(_halves(tokens))
    found, strays = _pair(halves, tokens, _SEPARATOR)
    if not found:  # rank and suit may be two cells of a row
        found, strays = _pair(halves, tokens, _ROW_END)
    for stray in strays:
        if not _is_prose(tokens, stray.place):
            raise _half_a_card(tokens, stray)
    _check_skipped_words(tokens, found, {half.place for half in halves})
    return found


def evidence(tokens: Sequence[Token]) -> int:
    """How many cards there seem to be, not counting those that may be words of a sentence."""
    keys = {token.key for token in tokens}
    if not any(isinstance(half, Suit) for key in keys for half in _meanings(key)):
        return 0
    halves = [half for half in _halves(tokens) if not _may_be_a_word(tokens[half.place])]
    return len(_pair(halves, tokens, _ROW_END if "suit" in keys else _SEPARATOR)[0])


def is_cards(token: Token) -> bool:
    """Whether this one word is a whole card, or several glued together."""
    return len(_meanings(token.key)) >= 2


def is_card_word(token: Token) -> bool:
    """Whether the word is, or is nearly, a card or a name in one. Bare numbers do not tell."""
    if token.is_number:
        return False
    if is_filler(token):
        return token.text.isupper() and len(token.key) == 2 and is_cards(token)
    return (
        bool(_meanings(token.key))
        or token.key in _NO_SUCH_CARD
        or (token.has_digit and len(token.key) <= 3)
        or (len(token.key) == 2 and token.text.isupper())
        or _is_glyph(token)
        or _SPELLER.resembles(token)
        or _SPELLER.is_glued_with_a_slip(token)
    )


def _is_glyph(token: Token) -> bool:
    return "\U0001f0a0" <= token.text <= "\U0001f0ff"


def _may_be_a_word(token: Token) -> bool:
    return token.key == "a" or (token.key in _ALSO_WORDS and not token.text.isupper())


@lru_cache(maxsize=1024)
def _meanings(word: str) -> tuple[Rank | Suit, ...]:
    """One half of a card, or the halves of whole cards that are glued together."""
    if word in MEANINGS:
        return (MEANINGS[word],)
    if word in GLYPHS:
        return GLYPHS[word]
    pieces = [] if word.isdigit() else [piece for piece in unglue(word, _GLUE) if piece != "of"]
    if len(pieces) == 2 and pieces[0].isalpha() and len(pieces[0]) > 1 and pieces[1] == "s":
        return ()  # "kings" is a plural, not the king of spades
    meanings = tuple(MEANINGS[piece] for piece in pieces)
    ranks_first = [isinstance(meaning, Rank) for meaning in meanings]
    whole_cards = len(meanings) // 2
    alternates = ranks_first in ([True, False] * whole_cards, [False, True] * whole_cards)
    return meanings if alternates else ()


def _as_card(left: Rank | Suit, right: Rank | Suit) -> Card | None:
    match left, right:
        case (Rank() as rank, Suit() as suit) | (Suit() as suit, Rank() as rank):
            return Card(rank, suit)
    return None


def _halves(tokens: Sequence[Token]) -> Iterator[_Half]:
    small_codes = any(map(_is_small_code, tokens))
    for place, token in enumerate(tokens):
        if token.key in _GERMAN_RANKS and _follows_a_german_suit(tokens, place):
            yield _Half(place, _GERMAN_RANKS[token.key])
        elif token.key in SOUNDS_LIKE_A_RANK and at(tokens, place + 1).key == "of":
            yield _Half(place, SOUNDS_LIKE_A_RANK[token.key])
        elif not _reads_as_a_word(tokens, place):
            for meaning in _meanings(token.key):
                yield _Half(place, meaning)
        elif small_codes and token.key in _ALSO_WORDS:
            raise _word_or_card(token)


def _is_small_code(token: Token) -> bool:
    is_code = len(token.key) == 2 and token.key not in _ALSO_WORDS and is_cards(token)
    return is_code and not token.text.isupper()


def _follows_a_german_suit(tokens: Sequence[Token], place: int) -> bool:
    return at(tokens, place - 1).key in _GERMAN_SUITS and not tokens[place].starts_phrase


def _reads_as_a_word(tokens: Sequence[Token], place: int) -> bool:
    """Tell "9H as the table card" from the ace of spades, and "asks" from AS KS."""
    token = tokens[place]
    if token.key == "a":
        return _is_article(token, at(tokens, place + 1))
    if token.key not in _ALSO_WORDS:
        return len(token.key) > 2 and is_filler(token) and token.key not in MEANINGS
    previous, following = at(tokens, place - 1), at(tokens, place + 1)
    if token.text.isupper() or previous.key in _BEFORE_A_CARD or following.starts_line:
        return False
    return is_filler(following) and following.key not in _AFTER_A_CARD


def _is_article(token: Token, following: Token) -> bool:
    if token.ends_phrase or following.key == "of":
        return False
    if isinstance(MEANINGS.get(following.key), Suit):
        is_singular = len(following.key) > 1 and not following.key.endswith("s")
        return token.text == "a" and is_singular
    if _meanings(following.key):
        return token.text == "a"
    return not is_card_word(following)


def _word_or_card(token: Token) -> AmbiguousError:
    card = Card.from_code(token.key.upper() if token.key[0] == "a" else token.key[::-1].upper())
    return AmbiguousError(
        f"{quote(token.text)} could be a word or the {card.name}. "
        f"Write {card.code} for the card, or leave the word out."
    )


def _pair(
    halves: Sequence[_Half], tokens: Sequence[Token], separator: re.Pattern[str]
) -> tuple[list[Found], list[_Half]]:
    found, strays = [], []
    index = 0
    while index < len(halves):
        card = _join(halves[index : index + 3], tokens, separator)
        if card:
            found.append(Found(card, halves[index].place, halves[index + 1].place))
        else:
            strays.append(halves[index])
        index += 2 if card else 1
    return found, strays


def _join(
    halves: Sequence[_Half], tokens: Sequence[Token], separator: re.Pattern[str]
) -> Card | None:
    """The card that the first two halves make, unless the second is glued to the third."""
    if len(halves) < 2:
        return None
    left, right = halves[:2]
    if left.place != right.place:
        between = tokens[left.place + 1 : right.place + 1]
        if (
            any(third.place == right.place for third in halves[2:])
            or any(separator.search(token.before) for token in between)
            or any(token.key not in _JOINERS for token in between[:-1])
        ):
            return None
    return _as_card(left.meaning, right.meaning)


def _is_prose(tokens: Sequence[Token], place: int) -> bool:
    token = tokens[place]
    if at(tokens, place + 1).key == "of":
        return False
    is_question_mark = token.key == "q" and token.after.startswith(":")
    return is_question_mark or (
        isinstance(MEANINGS.get(token.key), Rank) and is_aside(tokens, place)
    )


def _half_a_card(tokens: Sequence[Token], stray: _Half) -> UnreadableError:
    lacking = Suit if isinstance(stray.meaning, Rank) else Rank
    wanted = Speller(word for word, meaning in MEANINGS.items() if isinstance(meaning, lacking))
    nearby = tokens[max(stray.place - 2, 0) : stray.place + 3]
    if correction := wanted.correction(token for token in nearby if not _meanings(token.key)):
        return misspelt(*correction)
    first = last = stray.place
    step = 1 if lacking is Suit else -1
    if at(tokens, stray.place + step).key == "of":
        first, last = sorted((stray.place, max(stray.place + 2 * step, 0)))
    elif not tokens[first].before:
        first -= 1
    elif not tokens[last].after:
        last += 1
    piece = quoted(tokens[first : last + 1])
    return UnreadableError(f"{piece} has no {lacking.__name__.lower()} that I know. {HOW}")


def _check_skipped_words(tokens: Sequence[Token], found: list[Found], read: set[int]) -> None:
    in_cards = {place for card in found for place in range(card.first, card.last + 1)}
    for place, token in enumerate(tokens):
        if place in read or token.key in _ALSO_WORDS or token.key in _JOINERS:
            continue
        other_half = at(tokens, place + (2 if at(tokens, place + 1).key == "of" else 1))
        both_slipped = _SPELLER.resembles(token) and _SPELLER.resembles(other_half)
        if both_slipped and (correction := _SPELLER.correction([token])):
            raise misspelt(*correction)
        if _is_botched_card(tokens, place, in_cards):
            raise UnreadableError(
                f"{quote(token.text)} is not a playing card.{_guess(token)} {HOW}"
            )


def _is_botched_card(tokens: Sequence[Token], place: int, in_cards: set[int]) -> bool:
    token = tokens[place]
    if token.is_number:
        return not is_aside(tokens, place)
    if token.is_label and len(token.key) > 3:
        return False
    if token.has_digit:
        return len(token.key) <= 3 or not is_aside(tokens, place)
    if token.key in _NO_SUCH_CARD or _is_glyph(token) or _SPELLER.is_glued_with_a_slip(token):
        return True
    if token.is_label:
        return False

    after_a_card, before_a_card = place - 1 in in_cards, place + 1 in in_cards
    among_cards = (after_a_card or token.starts_line) and (before_a_card or "\n" in token.after)
    nearly_a_code = sum(letter not in _CODE_LETTERS for letter in token.key) <= 1
    if is_filler(token):  # OH may be 0H
        in_capitals = len(token.key) == 2 and token.text.isupper() and token.key != "vs"
        return in_capitals and token.key[-1] in "cdhs" and among_cards
    if len(token.key) <= 2:
        return nearly_a_code or after_a_card or before_a_card
    if after_a_card and before_a_card and token.starts_phrase and token.ends_phrase:
        return True  # an item of the list
    if nearly_a_code:
        return after_a_card or before_a_card
    return among_cards and _SPELLER.resembles(token)


def _guess(token: Token) -> str:
    rank, suit = token.key[:-1], token.key[-1].upper()
    meant = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A", "0": "T", "1o": "T"}.get(rank)
    return f" Did you mean {meant}{suit}?" if meant and suit in "CDHS" else ""
