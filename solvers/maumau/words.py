"""Find the playing cards in a text: each is a rank beside a suit, in either order."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.errors import AmbiguousError, UnreadableError, quote
from solvers.maumau.cards import Card, Rank, Suit
from solvers.maumau.vocabulary import GLYPHS, MEANINGS, SOUNDS_LIKE_A_RANK
from solvers.text.prose import CONJUNCTIONS, is_aside, is_filler, words
from solvers.text.spelling import Speller, misspelt, unglue
from solvers.text.tokens import Token, at, quoted

HOW = "A card is a rank (2-10, J, Q, K, A) and a suit (C, D, H, S), like 9H or “nine of hearts”."

_SPELLER = Speller(MEANINGS)
_GLUE = {*MEANINGS, "of"}
_JOINERS = words("of rank suit value wert farbe")
_ALSO_WORDS = words("as ah ad ha da")
_GERMAN_SUITS = words("herz karo pik kreuz")
_GERMAN_RANKS = {"as": Rank.ACE, "b": Rank.JACK, "d": Rank.QUEEN}
_NO_SUCH_CARD = words(
    "joker jokers knight one eleven twelve thirteen zero oval ovals squiggle squiggles"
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
    halves = [half for half in _halves(tokens) if not _may_be_a_word(tokens[half.place])]
    return len(_pair(halves, tokens, _SEPARATOR)[0])


def is_card_word(token: Token) -> bool:
    """Whether the word is, or is nearly, a card or a name in one. Bare numbers do not tell."""
    if token.is_number or is_filler(token):
        return token.text.isupper() and len(token.key) == 2 and bool(_meanings(token.key))
    return (
        bool(_meanings(token.key))
        or token.key in _NO_SUCH_CARD - {"one"}
        or (token.has_digit and len(token.key) <= 3)
        or _is_glyph(token)
        or _SPELLER.resembles(token)
        or (len(token.key) == 2 and token.text.isupper())
    )


def _is_glyph(token: Token) -> bool:
    return "\U0001f0a0" <= token.text <= "\U0001f0ff"


def _may_be_a_word(token: Token) -> bool:
    return token.key == "a" or (token.key in _ALSO_WORDS and not token.text.isupper())


def _meanings(word: str) -> list[Rank | Suit]:
    if word in MEANINGS:
        return [MEANINGS[word]]
    if word in GLYPHS:
        return list(GLYPHS[word])
    meanings = [MEANINGS[piece] for piece in unglue(word, _GLUE) if piece != "of"]
    ranks_first = [isinstance(meaning, Rank) for meaning in meanings]
    whole_cards = len(meanings) // 2
    alternates = ranks_first in ([True, False] * whole_cards, [False, True] * whole_cards)
    return meanings if alternates else []


def _halves(tokens: Sequence[Token]) -> Iterator[_Half]:
    codes = [t for t in tokens if len(t.key) == 2 and t.key not in _ALSO_WORDS and _meanings(t.key)]
    small_codes = any(not code.text.isupper() and not code.is_number for code in codes)
    for place, token in enumerate(tokens):
        previous, following = at(tokens, place - 1), at(tokens, place + 1)
        if token.key in _GERMAN_RANKS and previous.key in _GERMAN_SUITS and not token.starts_phrase:
            yield _Half(place, _GERMAN_RANKS[token.key])
        elif token.key in SOUNDS_LIKE_A_RANK and following.key == "of":
            yield _Half(place, SOUNDS_LIKE_A_RANK[token.key])
        elif token.key in _ALSO_WORDS and _reads_as_a_word(tokens, place, small_codes=small_codes):
            continue
        elif len(token.key) > 2 and is_filler(token) and token.key not in MEANINGS:
            continue  # "asks" is not AS KS
        elif token.key == "a" and _is_article(token, following):
            continue
        else:
            for meaning in _meanings(token.key):
                yield _Half(place, meaning)


def _is_article(token: Token, following: Token) -> bool:
    if token.ends_phrase or following.key == "of":
        return False
    names_a_suit = isinstance(MEANINGS.get(following.key), Suit)
    if not names_a_suit:
        return token.text == "a" or is_filler(following)
    return token.text == "a" and len(following.key) > 1 and not following.key.endswith("s")


def _reads_as_a_word(tokens: Sequence[Token], place: int, *, small_codes: bool) -> bool:
    """Tell "9H as the table card" from the ace of spades."""
    previous, token, following = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
    in_a_sentence = (
        is_filler(following)
        and following.key not in CONJUNCTIONS | _ALSO_WORDS | {"is", "on", "in", "hand", "please"}
        and not following.starts_line
    )
    announced = previous.key in ("on", "is", "the", "table", "top", "play", "have", "hold", "and")
    if token.text.isupper() or announced or not in_a_sentence:
        return False
    if small_codes:
        card = Card(*sorted(_meanings(token.key), key=lambda half: isinstance(half, Suit)))  # type: ignore[arg-type]
        raise AmbiguousError(
            f"{quote(token.text)} could be a word or the {card.name}. "
            f"Write {card.code} for the card, or leave the word out."
        )
    return True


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
    if left.place != right.place and right.place in (half.place for half in halves[2:]):
        return None
    between = tokens[left.place + 1 : right.place + 1]
    if any(separator.search(token.before) for token in between):
        return None
    if any(token.key not in _JOINERS for token in between[:-1]):
        return None
    match left.meaning, right.meaning:
        case (Rank() as rank, Suit() as suit) | (Suit() as suit, Rank() as rank):
            return Card(rank, suit)
    return None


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
        if place in read or is_filler(token) or token.key in _ALSO_WORDS or token.key in _JOINERS:
            continue
        following = at(tokens, place + (2 if at(tokens, place + 1).key == "of" else 1))
        both_slipped = _SPELLER.resembles(token) and _SPELLER.resembles(following)
        if both_slipped and (correction := _SPELLER.correction([token])):
            raise misspelt(*correction)
        beside = (place - 1 in in_cards, place + 1 in in_cards)
        if token.is_number or token.key == "one":
            suspect = not is_aside(tokens, place)
        elif token.has_digit:
            suspect = len(token.key) <= 3 or not is_aside(tokens, place)
        else:
            suspect = (
                token.key in _NO_SUCH_CARD or _is_glyph(token) or _is_botched_code(token, beside)
            )
        if suspect:
            raise UnreadableError(
                f"{quote(token.text)} is not a playing card.{_guess(token)} {HOW}"
            )


def _is_botched_code(token: Token, beside_cards: tuple[bool, bool]) -> bool:
    if token.after.lstrip("\"'").startswith((":", "=")):
        return False  # a label
    foreign_letters = sum(letter not in _CODE_LETTERS for letter in token.key)
    if len(token.key) <= 2:
        return foreign_letters <= 1 or any(beside_cards)
    in_a_list = all(beside_cards) and token.starts_phrase and token.ends_phrase
    return in_a_list or (foreign_letters <= 1 and any(beside_cards) and token.key != "mau")


def _guess(token: Token) -> str:
    rank, suit = token.key[:-1], token.key[-1].upper()
    meant = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A", "0": "T", "1o": "T"}.get(rank)
    return f" Did you mean {meant}{suit}?" if meant and suit in "CDHS" else ""
