"""The words for SET cards."""

import re
from collections.abc import Set
from functools import partial, reduce
from operator import or_

from solvers.messages import Listing, Message
from solvers.reading.fillers import word_set
from solvers.reading.lexer import ContextualMeaning, Lexicon, Meaning, Slot
from solvers.reading.words import Words, fold
from solvers.sets.cards import Feature
from solvers.sets.names import Vocabulary, value_names

# Translators: the reader must know the words of every example.
EXAMPLE = Message("“2 red striped ovals”")


def _inflected(stems: str) -> str:
    endings = ("", "e", "er", "es", "en", "em")
    return " ".join(stem + ending for ending in endings for stem in stems.split())


def _with_plurals(nouns: str) -> str:
    return " ".join(noun + ending for noun in nouns.split() for ending in ("", "s"))


def _keys(words: str) -> frozenset[str]:
    return word_set(fold(words))


# Each feature's three values, and last the words for it that are on no card.
_ENGLISH = {
    Feature.NUMBER: (
        "1 one single lone 1x x1",
        "2 two double pair 2x x2",
        "3 three triple 3x x3",
        "0 4 5 6 7 8 9 10 11 12 zero four five six seven eight nine ten eleven twelve twenty",
    ),
    Feature.COLOUR: (
        "red reds",
        "green greens",
        "purple purples violet lilac blue blues",
        "yellow orange pink black brown grey gray",
    ),
    Feature.SHADING: (
        "solid solids filled full",
        "striped stripe stripes stripy stripey stripped hatched shaded lined dashed lines half "
        "speckled dotted spotted",
        "open empty hollow outlined outline blank clear unfilled unshaded",
        "checkered semi partly partially un non",
    ),
    Feature.SHAPE: (
        _with_plurals("oval pill ellipse capsule stadium oblong circle"),
        _with_plurals("squiggle wave wiggle worm snake tilde peanut bean swirl")
        + " squiggly squigglies wavy",
        _with_plurals("diamond rectangle") + " rhombus rhombuses rhombi ♦",
        _with_plurals("square triangle star heart spade club") + " ♥ ♠ ♣",
    ),
}
_GERMAN = {
    Feature.NUMBER: ("eins ein eine", "zwei zwo", "drei", "vier fünf sechs"),
    Feature.COLOUR: (
        _inflected("rot"),
        _inflected("grün grun"),
        "lila " + _inflected("violett blau lilafarben lilan"),
        _inflected("gelb schwarz"),
    ),
    Feature.SHADING: (
        _inflected("voll gefüllt ausgefüllt ausgemalt"),
        _inflected("gestreift schraffiert liniert halb halbvoll halbgefüllt gesprenkelt gepunktet")
        + " Streifen Linien",
        _inflected("leer offen hohl umrandet ungefüllt"),
        _inflected("kariert"),
    ),
    Feature.SHAPE: (
        "Ovale Ovalen Ellipsen Pille Pillen Kreis Kreise Kreisen",
        "Welle Wellen Schlange Schlangen Schlangenlinie Schnörkel Kringel",
        "Raute Rauten Rhomben Karo Karos Diamant Diamanten Rechteck Rechtecke Rechtecken",
        "Quadrat Quadrate Dreieck Dreiecke Stern Sterne",
    ),
}
_WORDS = {
    word: Meaning(feature, value)
    for language in (_ENGLISH, _GERMAN)
    for feature, groups in language.items()
    for value, synonyms in zip((0, 1, 2, None), groups, strict=True)
    for word in synonyms.split()
}
_NUMBERS = frozenset(fold(word) for word, (slot, _) in _WORDS.items() if slot is Feature.NUMBER)
_SYMBOLS = frozenset(map(fold, _WORDS)) - _NUMBERS
# Articles, and what dictation makes of a card's words.
_SOUNDS_LIKE = {
    "one": "a an won einer einen einem einmal",
    "two": "to too zweimal",
    "three": "tree free dreimal",
    "red": "read",
}

HEADINGS = {
    "number": word_set("number numbers num count quantity qty amount anzahl zahl"),
    "colour": word_set("colour color colours colors farbe"),
    "shading": word_set("shading shade fill filling pattern texture fuellung muster schattierung"),
    "shape": word_set("shape shapes symbol form"),
}
DECK_WORDS = {
    Vocabulary.BLUE: _keys(f"blue blues {_inflected('blau')}"),
    Vocabulary.EMPTY: word_set("empty"),
    Vocabulary.CIRCLE: word_set("circle circles kreis kreise kreisen"),
    Vocabulary.RECTANGLE: word_set("rectangle rectangles rechteck rechtecke rechtecken"),
    Vocabulary.SPECKLED: _keys(f"speckled dotted spotted {_inflected('gesprenkelt gepunktet')}"),
    Vocabulary.HALF: _keys(f"half {_inflected('halb halbvoll halbgefüllt')}"),
    Vocabulary.LINES: word_set("lines linien"),
}
"""The words by which a deck differs from the retail one."""


def deck_of(keys: Set[str]) -> Vocabulary:
    flags = (flag for flag, words in DECK_WORDS.items() if not words.isdisjoint(keys))
    return reduce(or_, flags, Vocabulary.RETAIL)


def _choices(feature: Feature, text: Words) -> str:
    """In the text's own deck, since another deck's word beside them would be refused."""
    return Listing(value_names(feature, deck_of({word.key for word in text})), "or")


def _is_no_card(card: str) -> str:
    return Message("{card} is not a SET card.", card=card)


def _has_a_foreign_word(card: str, word: str, feature: str) -> str:
    return Message(
        "{card} is not a SET card, since {word} is not a SET {feature}.",
        card=card,
        word=word,
        feature=feature,
    )


LEXICON = Lexicon(
    is_no_card=_is_no_card,
    has_a_foreign_word=_has_a_foreign_word,
    example=EXAMPLE,
    slots=[Slot(feature.label, partial(_choices, feature)) for feature in Feature],
    words=_WORDS,
    contextual={
        **{
            word: ContextualMeaning(_WORDS[meant], before=_SYMBOLS | {"read"})
            for meant, words in _SOUNDS_LIKE.items()
            for word in words.split()
        },
        **dict.fromkeys(
            _keys(f"filled full shaded {_inflected('voll gefüllt ausgefüllt')}"),
            ContextualMeaning(None, after=("half", "halb")),
        ),
    },
    connectors=word_set("of with that that's which is are in x times mit mal").union(
        *HEADINGS.values(), word_set("filled full shaded voll volle gefuellt gefuellte symbols")
    ),
    labels=word_set("""
        set sets board table tisch code codes complete completes completing form pair triple
        compare mark stop
    """),
    everyday_words=_NUMBERS
    | word_set("full clear open half lines empty blank a an to too read ♥ un non"),
    typo_pattern=re.compile(
        r"(?!\d+(?:st|nd|rd|th)?$)(?:[123]\w{3,}|[^\W\d]{1,3}[123][^\W\d]{0,2}(?<=\w{4}))"
        r"|\w*(?i:striped|solid|squiggle|diamond|purple).*"
    ),
    allows_words_within=True,
    has_card_letters=True,
)
