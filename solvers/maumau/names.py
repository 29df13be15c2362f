"""What a playing card is called. The asker's words choose the deck, and never the language."""

from enum import Flag, auto
from functools import cache
from typing import NamedTuple

from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.messages import Joined, Message, Term


class PlayingVocabulary(Flag):
    """Which deck the asker's words tell of. Button ids hold these values."""

    ENGLISH = 0
    GERMAN = auto()
    """Its jacks and queens show B and D."""
    GERMAN_SUITS = auto()
    """The deck with acorns, leaves, hearts and bells."""
    LAUB = auto()
    BLATT = auto()
    GRAS = auto()
    ROT = auto()
    DAUS = auto()
    SAU = auto()


class _Noun(NamedTuple):
    word: Term
    one: Term


_NOUNS: dict[Rank | Suit, _Noun] = {
    Rank.TWO: _Noun(Term("rank", "two"), Term("rank", "a two")),
    Rank.THREE: _Noun(Term("rank", "three"), Term("rank", "a three")),
    Rank.FOUR: _Noun(Term("rank", "four"), Term("rank", "a four")),
    Rank.FIVE: _Noun(Term("rank", "five"), Term("rank", "a five")),
    Rank.SIX: _Noun(Term("rank", "six"), Term("rank", "a six")),
    Rank.SEVEN: _Noun(Term("rank", "seven"), Term("rank", "a seven")),
    Rank.EIGHT: _Noun(Term("rank", "eight"), Term("rank", "an eight")),
    Rank.NINE: _Noun(Term("rank", "nine"), Term("rank", "a nine")),
    Rank.TEN: _Noun(Term("rank", "ten"), Term("rank", "a ten")),
    Rank.JACK: _Noun(Term("rank", "jack"), Term("rank", "a jack")),
    Rank.QUEEN: _Noun(Term("rank", "queen"), Term("rank", "a queen")),
    Rank.KING: _Noun(Term("rank", "king"), Term("rank", "a king")),
    Rank.ACE: _Noun(Term("rank", "ace"), Term("rank", "an ace")),
    Suit.DIAMONDS: _Noun(Term("suit", "diamonds"), Term("suit", "a diamond")),
    Suit.CLUBS: _Noun(Term("suit", "clubs"), Term("suit", "a club")),
    Suit.SPADES: _Noun(Term("suit", "spades"), Term("suit", "a spade")),
    Suit.HEARTS: _Noun(Term("suit", "hearts"), Term("suit", "a heart")),
}
_OTHER_NOUNS: dict[PlayingVocabulary, dict[Rank | Suit, _Noun]] = {
    PlayingVocabulary.GERMAN_SUITS: {
        Rank.JACK: _Noun(Term("Unter", "jack"), Term("Unter", "a jack")),
        Rank.QUEEN: _Noun(Term("Ober", "queen"), Term("Ober", "a queen")),
        Suit.DIAMONDS: _Noun(Term("Schellen", "bells"), Term("Schellen", "a bell")),
        Suit.CLUBS: _Noun(Term("Eichel", "acorns"), Term("Eichel", "an acorn")),
        Suit.SPADES: _Noun(Term("Grün", "leaves"), Term("Grün", "a leaf")),
    },
    PlayingVocabulary.LAUB: {Suit.SPADES: _Noun(Term("Laub", "leaves"), Term("Laub", "a leaf"))},
    PlayingVocabulary.BLATT: {Suit.SPADES: _Noun(Term("Blatt", "leaves"), Term("Blatt", "a leaf"))},
    PlayingVocabulary.GRAS: {Suit.SPADES: _Noun(Term("Gras", "leaves"), Term("Gras", "a leaf"))},
    PlayingVocabulary.ROT: {Suit.HEARTS: _Noun(Term("Rot", "hearts"), Term("Rot", "a heart"))},
    PlayingVocabulary.DAUS: {Rank.ACE: _Noun(Term("Daus", "ace"), Term("Daus", "an ace"))},
    PlayingVocabulary.SAU: {Rank.ACE: _Noun(Term("Sau", "ace"), Term("Sau", "an ace"))},
}
"""Each term has the German word as its context, since other languages have one for several."""
_PLURALS = {
    Rank.TWO: Term("rank", "twos"),
    Rank.THREE: Term("rank", "threes"),
    Rank.FOUR: Term("rank", "fours"),
    Rank.FIVE: Term("rank", "fives"),
    Rank.SIX: Term("rank", "sixes"),
    Rank.SEVEN: Term("rank", "sevens"),
    Rank.EIGHT: Term("rank", "eights"),
    Rank.NINE: Term("rank", "nines"),
    Rank.TEN: Term("rank", "tens"),
    Rank.JACK: Term("rank", "jacks"),
    Rank.QUEEN: Term("rank", "queens"),
    Rank.KING: Term("rank", "kings"),
    Rank.ACE: Term("rank", "aces"),
}
_INDICES = {
    Rank.JACK: Term("picture", "J"),
    Rank.QUEEN: Term("picture", "Q"),
    Rank.KING: Term("picture", "K"),
    Rank.ACE: Term("picture", "A"),
}
_CODE_LETTERS: dict[Rank | Suit, Term] = {
    Rank.TEN: Term("in a card's code", "T"),
    Rank.JACK: Term("in a card's code", "J"),
    Rank.QUEEN: Term("in a card's code", "Q"),
    Rank.KING: Term("in a card's code", "K"),
    Rank.ACE: Term("in a card's code", "A"),
    Suit.DIAMONDS: Term("in a card's code", "D"),
    Suit.CLUBS: Term("in a card's code", "C"),
    Suit.SPADES: Term("in a card's code", "S"),
    Suit.HEARTS: Term("in a card's code", "H"),
}
_PRINTED_INDICES = {
    PlayingVocabulary.GERMAN_SUITS: {Rank.JACK: "U", Rank.QUEEN: "O"},
    PlayingVocabulary.GERMAN: {Rank.JACK: "B", Rank.QUEEN: "D"},
}


def word(value: Rank | Suit, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> Term:
    """Such as "jack", "clubs" or "acorns"."""
    return _noun(value, vocabulary).word


def one(value: Rank | Suit, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> Term:
    """Any card of this rank or suit: "an ace", "a heart"."""
    return _noun(value, vocabulary).one


def plural(rank: Rank) -> Term:
    return _PLURALS[rank]


def name(card: PlayingCard, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> Message:
    """The card as it is said: "jack of clubs" or "jack of acorns"."""
    rank, suit = word(card.rank, vocabulary), word(card.suit, vocabulary)
    return Message("{rank} of {suit}", rank=rank, suit=suit)


@cache
def short(card: PlayingCard) -> Joined:
    """Such as "J♣"."""
    return Joined("", (index(card.rank), card.suit.symbol))


def code(card: PlayingCard) -> Message:
    """Such as "JC", for a sentence. A language that has no such codes spells the card out."""
    rank, suit = _CODE_LETTERS.get(card.rank, card.rank.value), _CODE_LETTERS[card.suit]
    # Translators: a card as a user would type it.
    return Message("{rank}{suit}", rank=rank, suit=suit)


def index(rank: Rank, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    """What the card shows in its corner: on the asker's deck, or else on the language's."""
    for deck, printed in _PRINTED_INDICES.items():
        if deck in vocabulary:
            return printed.get(rank, rank.index)
    return _INDICES.get(rank, rank.index)


def _noun(value: Rank | Suit, vocabulary: PlayingVocabulary) -> _Noun:
    """Of the flags that have a noun, the last one counts."""
    noun = _NOUNS[value]
    for flag in vocabulary:
        noun = _OTHER_NOUNS.get(flag, {}).get(value, noun)
    return noun
