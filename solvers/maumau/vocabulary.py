"""The words, symbols and glyphs for playing cards."""

from solvers.maumau.cards import DECK, Card, Rank, Suit
from solvers.text.tokens import words

_RANK_WORDS = {
    Rank.TWO: "2 two deuce zwei",
    Rank.THREE: "3 three drei",
    Rank.FOUR: "4 four vier",
    Rank.FIVE: "5 five fuenf",
    Rank.SIX: "6 six sechs sechser",
    Rank.SEVEN: "7 seven sieben siebener siebner",
    Rank.EIGHT: "8 eight acht achter",
    Rank.NINE: "9 nine neun neuner",
    Rank.TEN: "10 t ten zehn zehner",
    Rank.JACK: "j jack knave bube buben bauer unter wenzel",
    Rank.QUEEN: "q queen dame ober",
    Rank.KING: "k king koenig konig",
    Rank.ACE: "a ace ass daus sau",
}
_SUIT_WORDS = {
    Suit.DIAMONDS: "d ♦ diamonds diamond karo schellen schelle schelln schell",
    Suit.CLUBS: "c ♣ clubs club kreuz treff eichel eicheln",
    Suit.SPADES: "s ♠ spades spade pik schippe gruen grun gruene gruener gruenes blatt laub gras",
    Suit.HEARTS: "h ♥ hearts heart herz herzen rot rote roter rotes",
}
MEANINGS: dict[str, Rank | Suit] = {
    **{word: rank for rank, synonyms in _RANK_WORDS.items() for word in synonyms.split()},
    **{word: suit for suit, synonyms in _SUIT_WORDS.items() for word in synonyms.split()},
}
# What dictation makes of ranks. They count only before "of".
SOUNDS_LIKE_A_RANK = {"to": Rank.TWO, "too": Rank.TWO, "for": Rank.FOUR, "ate": Rank.EIGHT}
# Meant as cards, so never skipped.
NO_SUCH_CARD = words("""
    joker jokers knight zero eleven twelve thirteen fourteen elf zwoelf
    twos threes fours fives sixes sevens eights nines tens jacks queens kings aces
    damen koenige asse oval ovals squiggle squiggles
""")

_GLYPH_SUITS = {
    Suit.SPADES: 0x1F0A0,
    Suit.HEARTS: 0x1F0B0,
    Suit.DIAMONDS: 0x1F0C0,
    Suit.CLUBS: 0x1F0D0,
}
_GLYPH_RANKS = " A23456789TJ QK"  # the second gap is the knight, which our decks lack


def glyph(card: Card) -> str:
    return chr(_GLYPH_SUITS[card.suit] + _GLYPH_RANKS.index(card.rank.value))


GLYPHS = {glyph(card): card for card in DECK}
