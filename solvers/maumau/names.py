"""What a playing card is called, in the words of the asker's own deck."""

from enum import Flag, auto

from solvers.maumau.cards import PlayingCard, Rank, Suit


class PlayingVocabulary(Flag):
    """How the asker's words differ from English. Button ids hold these values."""

    ENGLISH = 0
    GERMAN = auto()
    GERMAN_SUITS = auto()
    """The deck with acorns, leaves, hearts and bells."""
    LAUB = auto()
    BLATT = auto()
    GRAS = auto()
    ROT = auto()
    DAUS = auto()
    SAU = auto()


_GERMAN_RANKS = "Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König Ass"
_WORDS: dict[PlayingVocabulary, dict[Rank | Suit, str]] = {
    PlayingVocabulary.GERMAN: {
        **dict(zip(Rank, _GERMAN_RANKS.split(), strict=True)),
        **dict(zip(Suit, ("Karo", "Kreuz", "Pik", "Herz"), strict=True)),
    },
    PlayingVocabulary.GERMAN_SUITS: {
        Rank.JACK: "Unter",
        Rank.QUEEN: "Ober",
        Suit.DIAMONDS: "Schellen",
        Suit.CLUBS: "Eichel",
        Suit.SPADES: "Grün",
    },
    PlayingVocabulary.LAUB: {Suit.SPADES: "Laub"},
    PlayingVocabulary.BLATT: {Suit.SPADES: "Blatt"},
    PlayingVocabulary.GRAS: {Suit.SPADES: "Gras"},
    PlayingVocabulary.ROT: {Suit.HEARTS: "Rot"},
    PlayingVocabulary.DAUS: {Rank.ACE: "Daus"},
    PlayingVocabulary.SAU: {Rank.ACE: "Sau"},
}


def word(value: Rank | Suit, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    """Such as "jack", "clubs" or "Eichel". Of the flags that have a word, the last one counts."""
    said = value.label
    for flag in vocabulary:
        said = _WORDS[flag].get(value, said)
    return said


def name(card: PlayingCard, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    """The card as it is said: "jack of clubs" or "Eichel-Unter"."""
    if vocabulary:
        return f"{word(card.suit, vocabulary)}-{word(card.rank, vocabulary)}"
    return card.name


def index(rank: Rank, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH) -> str:
    """What the card shows in its corner."""
    return word(rank, vocabulary)[0].upper() if rank in (Rank.JACK, Rank.QUEEN) else rank.index
