"""The words, symbols and glyphs for playing cards, and the labels that say where they are."""

import re
from enum import Enum, auto

from solvers.maumau.cards import DECK, PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary
from solvers.messages import Message, Term
from solvers.reading.fillers import word_set
from solvers.reading.lexer import ContextualMeaning, Lexicon, Meaning, Slot
from solvers.reading.words import fold

RANK, SUIT = range(2)


class Label(Enum):
    """What a word says of the cards beside it."""

    TABLE = auto()
    HAND = auto()
    ON = auto()
    """The "on" of "2C on 9H"."""
    UNCLEAR = auto()
    """No word has this label. Cards get it where the labels around them do not add up."""


TABLE_WORDS = word_set("""
    table top pile discard stack upcard middle center centre lies lying
    tisch tischkarte ablage ablagestapel stapel oben oberste liegt mitte
""")
HAND_WORDS = word_set("hand hands handkarten mine")
_WORDS_OF_LABEL = {
    Label.TABLE: TABLE_WORDS | word_set("open offen offene"),
    Label.HAND: HAND_WORDS
    | word_set("have i've got hold holding my your our habe hab mein meine meinen deine"),
    Label.ON: word_set("on onto over auf"),
}
LABEL_OF = {word: label for label, words in _WORDS_OF_LABEL.items() for word in words}
PLAY_WORDS = word_set("i i'm play put lay go goes ich darf legen spielen passt geht")
"""As in "can I play". They label a hand only if cards follow in the same sentence."""

_RANKS = {
    Rank.TWO: "2 two deuce Zwei",
    Rank.THREE: "3 three Drei",
    Rank.FOUR: "4 four Vier",
    Rank.FIVE: "5 five Fünf",
    Rank.SIX: "6 six Sechs Sechser",
    Rank.SEVEN: "7 seven Sieben Siebener Siebner",
    Rank.EIGHT: "8 eight Acht Achter",
    Rank.NINE: "9 nine Neun Neuner",
    Rank.TEN: "10 t ten Zehn Zehner",
    Rank.JACK: "j jack knave Bube Bub Buben Bauer Unter Wenzel",
    Rank.QUEEN: "q queen Dame Königin Ober",
    Rank.KING: "k king König Konig",
    Rank.ACE: "a ace Ass Daus Sau",
    None: """
        0 1 11 12 13 14 zero one eleven twelve thirteen fourteen elf zwölf joker jokers knight
        sixes Damen Könige Asse
    """,
}
_SUITS = {
    Suit.DIAMONDS: "d ♦ diamonds diamond Karo Karos Schellen Schelle Schelln Schell",
    Suit.CLUBS: "c ♣ clubs club Kreuz Treff Eichel Eicheln acorns acorn",
    Suit.SPADES: "s ♠ spades spade Pik Schippe Schippen Grün grüne grüner grünes Grun Blatt Laub "
    "Gras",
    Suit.HEARTS: "h ♥ hearts heart Herz Herzen Rot rote roter rotes",
}
_GERMAN_SUITS = ("herz", "karo", "pik", "kreuz")
_SYMBOLS = tuple(suit.symbol for suit in Suit)
_WORDS = {
    **{word: Meaning(RANK, rank) for rank, words in _RANKS.items() for word in words.split()},
    **{word: Meaning(SUIT, suit) for suit, words in _SUITS.items() for word in words.split()},
}
_SPELLED_RANKS = [
    w for w, (slot, _) in _WORDS.items() if slot == RANK and len(w) > 1 and w.isalpha()
]
_SPELLED_PLURALS = [f"{fold(word)}s" for word in _SPELLED_RANKS]
_WORDS_THAT_SPELL_CARDS = word_set("""
    acts asks cask cast dada grunt hack haha hahaha honest rotten sack soften trot
    hast kreuzt saht trefft
""")
_GLYPH_SUITS = {Suit.SPADES: 0xA0, Suit.HEARTS: 0xB0, Suit.DIAMONDS: 0xC0, Suit.CLUBS: 0xD0}
_GLYPH_RANKS = " A23456789TJ QK"  # the second gap is the knight, which our decks lack
_MEANT_RANKS = {"0": "T", "1o": "T", "1": "A", "11": "J", "12": "Q", "13": "K", "14": "A"}


def glyph(card: PlayingCard) -> str:
    return chr(0x1F000 + _GLYPH_SUITS[card.suit] + _GLYPH_RANKS.index(card.rank.value))


def _is_no_card(card: str) -> str:
    return Message("{card} is not a playing card.", card=card)


def _has_a_foreign_word(card: str, word: str, feature: str) -> str:
    return Message(
        "{card} is not a playing card, since {word} is not a {feature}.",
        card=card,
        word=word,
        feature=feature,
    )


LEXICON = Lexicon(
    is_no_card=_is_no_card,
    has_a_foreign_word=_has_a_foreign_word,
    example=Message("9H or “nine of hearts”"),
    slots=[
        Slot(Term("of a playing card", "rank"), lambda text: Message("2 to 10, J, Q, K or A")),
        Slot(Term("of a playing card", "suit"), lambda text: Message("C, D, H or S")),
    ],
    words=_WORDS,
    contextual={
        "a": ContextualMeaning(None, before=word_set("heart diamond club spade")),
        "as": ContextualMeaning(_WORDS["a"], after=_GERMAN_SUITS),
        "b": ContextualMeaning(_WORDS["j"], before=_SYMBOLS, after=_GERMAN_SUITS + _SYMBOLS),
        "d": ContextualMeaning(_WORDS["q"], before=_SYMBOLS, after=_GERMAN_SUITS + _SYMBOLS),
        # Elsewhere these are a verb, or one typo away from "tell" and "cells".
        **dict.fromkeys(("leaves", "leaf"), ContextualMeaning(_WORDS["spades"], after=("of",))),
        **dict.fromkeys(("bells", "bell"), ContextualMeaning(_WORDS["diamonds"], after=("of",))),
        # What dictation makes of ranks.
        **{
            word: ContextualMeaning(_WORDS[rank], before=("of",))
            for word, rank in {"to": "2", "too": "2", "for": "4", "ate": "8"}.items()
        },
    },
    connectors=word_set("of rank suit value wert farbe"),
    labels=word_set("or oder legal allowed").union(LABEL_OF, PLAY_WORDS),
    everyday_words=word_set("a one 1 0 s t c d to too for"),
    typo_pattern=re.compile(
        r"(?!\d+(?:st|nd|rd|th)$)(?:(?=.*\d)\w{1,3}(?<!\d\d\d)|(?i:\w*\d[cdhs].*|\d\w+[cdhs]))"
        r"|[TJQKA][A-Z]|\w[CDHS]|(?i:[^\Waeiouy]{2}|[tjqk][^\Waeiouy]{2})"
        r"|(?i:\w{1,5}(?<!cl|[pm]a|gr|gl)ass)|[^\x00-\x7f]{1,2}(?<![äöüß])"
    ),
    allows_words_within=False,
    has_card_letters=False,
    whole_cards={
        **{glyph(card): (Meaning(RANK, card.rank), Meaning(SUIT, card.suit)) for card in DECK},
        **{f"{suit}as": (_WORDS[suit.title()], _WORDS["a"]) for suit in _GERMAN_SUITS},
        **{suit + fold(word): () for suit in "cdhs" for word in _SPELLED_RANKS},  # dass, sober
        **{fold(word) + suit: () for suit in "cdh" for word in _SPELLED_RANKS},  # eighth, tend
        **dict.fromkeys(_SPELLED_PLURALS, (Meaning(RANK, None),)),  # "kings" is no king of spades
        **{f"{suit}of{rank}": () for suit in "cdhs" for rank in "tjqka"},  # soft, sofa
        **dict.fromkeys(_WORDS_THAT_SPELL_CARDS, ()),
    },
    corrections={
        rank + suit.lower(): meant + suit for rank, meant in _MEANT_RANKS.items() for suit in "CDHS"
    },
)

RANK_OF_PLURAL = {
    fold(word) + ending: rank
    for rank, words in _RANKS.items()
    for word in words.split()
    for ending in (("s", "er", "ern") if word.isdigit() else ("s", "es", "e", "n", "en"))
    if rank and (word.isdigit() or len(word) > 2) and word != "Unter"
}
"""Such as "sevens", "7s", "Damen" and "7er", for a question about a rule."""

_GERMAN_DECK = PlayingVocabulary.GERMAN | PlayingVocabulary.GERMAN_SUITS
_SIGNS_OF = {
    PlayingVocabulary.GERMAN: "karo karos kreuz treff pik schippe schippen herz herzen",
    _GERMAN_DECK: """
        unter ober wenzel schellen schelle schelln schell eichel eicheln grün grüne grüner grünes
        grun acorns acorn bells bell leaves leaf
    """,
    _GERMAN_DECK | PlayingVocabulary.LAUB: "laub",
    _GERMAN_DECK | PlayingVocabulary.BLATT: "blatt",
    _GERMAN_DECK | PlayingVocabulary.GRAS: "gras",
    _GERMAN_DECK | PlayingVocabulary.ROT: "rot rote roter rotes",
    _GERMAN_DECK | PlayingVocabulary.DAUS: "daus",
    _GERMAN_DECK | PlayingVocabulary.SAU: "sau",
}
VOCABULARY = {fold(word): flags for flags, words in _SIGNS_OF.items() for word in words.split()}
"""The words that tell which deck the asker has."""


WISH_WORDS = word_set("""
    wish wished wishes wishing wants wanted named names called calls chose chosen picked declared
    changed asked suit wunsch wuenscht wuenschte gewuenscht wunschfarbe
""")
PENALTY_WORDS = word_set("draw take pick penalty pending ziehen ziehe strafe strafkarten")
GAME_NAMES = {
    "maumau": "maumau",
    **dict.fromkeys(word_set("crazy8 crazy8s crazy8's crazyeight crazyeights"), "crazy8"),
}
