"""What is left when the playing cards have been found: prose to skip, or a card gone wrong."""

from collections.abc import Sequence

from solvers.errors import UnreadableError
from solvers.maumau.cards import Rank, Suit
from solvers.maumau.halves import ALSO_WORDS, JOINERS, SPELLER, Half, is_glyph, meanings
from solvers.maumau.vocabulary import MEANINGS, NO_SUCH_CARD
from solvers.text.filler import is_filler
from solvers.text.prose import is_aside
from solvers.text.spelling import Speller, misspelt
from solvers.text.tokens import Token, at, quoted

HOW = "A card is a rank (2-10, J, Q, K, A) and a suit (C, D, H, S), like 9H or “nine of hearts”."

_CODE_LETTERS = frozenset("tjqkacdhs")
_SENTENCE_ENDS = frozenset(".!?")


def check_strays(tokens: Sequence[Token], strays: Sequence[Half], halves: Sequence[Half]) -> None:
    """Refuse a rank without a suit, and a suit without a rank."""
    for stray in strays:
        if not _is_prose(tokens, stray.place):
            raise _no_such_rank(tokens, halves) or _half_a_card(tokens, stray)


def check_skipped_words(tokens: Sequence[Token], in_cards: set[int], read: set[int]) -> None:
    """Refuse to skip a word that looks like a card, or stands where one would."""
    for place, token in enumerate(tokens):
        if place in read or token.key in ALSO_WORDS or token.key in JOINERS:
            continue
        other_half = at(tokens, place + (2 if at(tokens, place + 1).key == "of" else 1))
        both_slipped = SPELLER.resembles(token) and SPELLER.resembles(other_half)
        if both_slipped and (correction := SPELLER.correction([token])):
            raise misspelt(*correction)
        if _is_an_unknown_name(tokens, place) and place - 1 in in_cards:
            raise _not_a_card(tokens[place : place + 3])
        if _is_botched_card(tokens, place, in_cards):
            raise _not_a_card([token], _guess(token))


def _not_a_card(tokens: Sequence[Token], guess: str = "") -> UnreadableError:
    return UnreadableError(f"{quoted(tokens)} is not a playing card.{guess} {HOW}")


def _is_prose(tokens: Sequence[Token], place: int) -> bool:
    token = tokens[place]
    if at(tokens, place + 1).key == "of":
        return False
    is_question_mark = token.key == "q" and token.after.startswith(":")
    return is_question_mark or (
        isinstance(MEANINGS.get(token.key), Rank) and is_aside(tokens, place)
    )


def _no_such_rank(tokens: Sequence[Token], halves: Sequence[Half]) -> UnreadableError | None:
    """Name the "1♦" of "9♥ 1♦ 9♠", whose suit would otherwise go to the next rank."""
    step = 1 if isinstance(halves[0].meaning, Suit) and halves[0].place == 0 else -1
    for half in halves:
        place = half.place + step * (2 if at(tokens, half.place + step).key == "of" else 1)
        token = at(tokens, place)
        is_glued = not (token.before if step > 0 else token.after)
        is_a_rank = token.is_number or token.key in NO_SUCH_CARD or is_glued
        is_a_suit = len(meanings(tokens[half.place].key)) == 1 and isinstance(half.meaning, Suit)
        if is_a_suit and is_a_rank and not meanings(token.key) and not is_aside(tokens, place):
            first, last = sorted((half.place, place))
            return _not_a_card(tokens[first : last + 1])
    return None


def _half_a_card(tokens: Sequence[Token], stray: Half) -> UnreadableError:
    lacking = Suit if isinstance(stray.meaning, Rank) else Rank
    wanted = Speller(word for word, meaning in MEANINGS.items() if isinstance(meaning, lacking))
    nearby = tokens[max(stray.place - 2, 0) : stray.place + 3]
    if correction := wanted.correction(token for token in nearby if not meanings(token.key)):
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


def _is_an_unknown_name(tokens: Sequence[Token], place: int) -> bool:
    """An item like "prince of cups", in which neither half is one of ours."""
    rank, joiner, suit = (at(tokens, place + step) for step in range(3))
    is_an_item = rank.starts_phrase and joiner.key == "of" and suit.ends_phrase
    return is_an_item and not any(is_filler(word) or meanings(word.key) for word in (rank, suit))


def _is_botched_card(tokens: Sequence[Token], place: int, in_cards: set[int]) -> bool:
    token = tokens[place]
    if token.is_number:
        return not is_aside(tokens, place)
    if token.is_label and len(token.key) > 3:
        return False
    if token.has_digit:
        return len(token.key) <= 3 or not is_aside(tokens, place)
    if token.key in NO_SUCH_CARD or is_glyph(token) or SPELLER.is_glued_with_a_slip(token):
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
    if nearly_a_code:  # and not the "Dad" that starts the next sentence
        if token.text.isupper() or among_cards:
            return after_a_card or before_a_card
        return (after_a_card and _SENTENCE_ENDS.isdisjoint(token.before)) or (
            before_a_card and _SENTENCE_ENDS.isdisjoint(token.after)
        )
    return among_cards and SPELLER.resembles(token)


def _guess(token: Token) -> str:
    rank, suit = token.key[:-1], token.key[-1].upper()
    meant = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A", "0": "T", "1o": "T"}.get(rank)
    return f" Did you mean {meant}{suit}?" if meant and suit in "CDHS" else ""
