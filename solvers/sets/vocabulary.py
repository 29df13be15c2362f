"""The words for SET cards: every one that we read, and the ones that we answer in."""

from collections.abc import Set
from enum import Flag, auto

from solvers.sets.cards import Card, Feature
from solvers.text.tokens import words


class Vocabulary(Flag):
    """How the asker's words differ from the retail deck's. Button ids hold these values."""

    RETAIL = 0
    BLUE = auto()
    EMPTY = auto()
    CIRCLE = auto()
    GERMAN = auto()
    BRACES = auto()
    JUDGE = BLUE | EMPTY | CIRCLE


def _inflected(stems: str) -> frozenset[str]:
    endings = ("", "e", "er", "es", "en", "em")
    return frozenset(stem + ending for stem in stems.split() for ending in endings)


def _with_plurals(nouns: str) -> frozenset[str]:
    return frozenset(noun + ending for noun in nouns.split() for ending in ("", "s"))


_ENGLISH = {
    Feature.NUMBER: (
        words("1 one single lone 1x x1"),
        words("2 two double pair 2x x2"),
        words("3 three triple 3x x3"),
    ),
    Feature.COLOUR: (
        words("red reds"),
        words("green greens"),
        words("purple purples violet lilac blue blues"),
    ),
    Feature.SHADING: (
        words("solid solids filled full"),
        words("striped stripe stripes stripy stripey stripped hatched shaded lined dashed"),
        words("open empty hollow outlined outline blank clear unfilled unshaded"),
    ),
    Feature.SHAPE: (
        _with_plurals("oval pill ellipse capsule stadium oblong circle"),
        _with_plurals("squiggle wave wiggle worm snake tilde peanut bean swirl")
        | words("squiggly squigglies wavy"),
        _with_plurals("diamond") | words("rhombus rhombuses rhombi ♦"),
    ),
}
_GERMAN = {
    Feature.NUMBER: (words("eins"), words("zwei zwo"), words("drei")),
    Feature.COLOUR: (
        _inflected("rot"),
        _inflected("gruen grun"),
        _inflected("lila lilan lilafarben violett blau") - {"lilae"},
    ),
    Feature.SHADING: (
        _inflected("voll gefuellt ausgefuellt ausgemalt"),
        _inflected("gestreift schraffiert liniert") | words("streifen"),
        _inflected("leer offen hohl umrandet"),
    ),
    Feature.SHAPE: (
        words("ovale ovalen ellipsen pille pillen kreis kreise kreisen"),
        words("welle wellen schlange schlangen schnoerkel kringel"),
        words("raute rauten rhomben karo karos diamant diamanten"),
    ),
}
MEANINGS = {
    word: (feature, value)
    for language in (_ENGLISH, _GERMAN)
    for feature, values in language.items()
    for value, synonyms in enumerate(values)
    for word in sorted(synonyms)
}
# Articles, and what dictation makes of a card's words. They count only right before another.
SOUNDS_LIKE = {
    **dict.fromkeys(words("a an won ein eine einer einen einem einmal"), MEANINGS["one"]),
    **dict.fromkeys(words("to too zweimal"), MEANINGS["two"]),
    **dict.fromkeys(words("tree free dreimal"), MEANINGS["three"]),
    "read": MEANINGS["red"],
}
# Skipping one of these would turn "half filled" into solid.
QUALIFIERS = words("no not non un without half semi partly partially nicht ohne halb")
FOREIGN = {
    Feature.NUMBER: words("""
        zero four five six seven eight nine ten eleven twelve twenty thirty hundred vier fuenf sechs
    """),
    Feature.COLOUR: words("yellow orange pink black brown grey gray") | _inflected("gelb schwarz"),
    Feature.SHADING: words("dotted spotted checkered") | _inflected("gepunktet kariert"),
    Feature.SHAPE: _with_plurals("square triangle star rectangle heart spade club")
    | words("quadrat quadrate dreieck dreiecke stern sterne ♥ ♠ ♣"),
}
HEADINGS = {
    Feature.NUMBER: words("number numbers num count quantity qty amount anzahl zahl"),
    Feature.COLOUR: words("colour color colours colors farbe"),
    Feature.SHADING: words(
        "shading shade fill filling pattern texture fuellung muster schattierung"
    ),
    Feature.SHAPE: words("shape shapes symbol form"),
}

BLUE_WORDS = words("blue blues") | _inflected("blau")
PURPLE_WORDS = (_ENGLISH[Feature.COLOUR][2] | _GERMAN[Feature.COLOUR][2]) - BLUE_WORDS
_CIRCLE_WORDS = words("circle circles kreis kreise kreisen")
_GERMAN_WORDS = frozenset().union(*(group for values in _GERMAN.values() for group in values))
_JUDGE_WORDS = (
    ("ONE", "TWO", "THREE"),
    ("RED", "GREEN", "BLUE"),
    ("SOLID", "STRIPED", "EMPTY"),
    ("CIRCLE", "SQUIGGLE", "DIAMOND"),
)
_ALL_JUDGE_WORDS = {word.lower() for values in _JUDGE_WORDS for word in values}


def vocabulary_of(used: Set[str], *, like_code: bool = False) -> Vocabulary:
    """The vocabulary of someone who wrote these words, in brackets or capitals if `like_code`."""
    if like_code and used <= _ALL_JUDGE_WORDS:
        return Vocabulary.JUDGE | Vocabulary.BRACES
    vocabulary = Vocabulary.RETAIL
    if used & BLUE_WORDS:
        vocabulary |= Vocabulary.BLUE
    if used & _CIRCLE_WORDS:
        vocabulary |= Vocabulary.CIRCLE
    if vocabulary and {word.removesuffix("s") for word in used} <= _ALL_JUDGE_WORDS | set("123"):
        return Vocabulary.JUDGE
    if "empty" in used:
        vocabulary |= Vocabulary.EMPTY
    if (german := used & _GERMAN_WORDS) and len(german) * 2 >= len(used - set("123")):
        vocabulary |= Vocabulary.GERMAN
    return vocabulary


def value_names(feature: Feature, vocabulary: Vocabulary = Vocabulary.RETAIL) -> tuple[str, ...]:
    blue, circle = Vocabulary.BLUE in vocabulary, Vocabulary.CIRCLE in vocabulary
    if Vocabulary.GERMAN in vocabulary:
        return (
            ("1", "2", "3"),
            ("rot", "grün", "blau" if blue else "lila"),
            ("voll", "gestreift", "leer"),
            ("Kreis" if circle else "Oval", "Welle", "Raute"),
        )[feature]
    return (
        ("1", "2", "3"),
        ("red", "green", "blue" if blue else "purple"),
        ("solid", "striped", "empty" if Vocabulary.EMPTY in vocabulary else "open"),
        ("circle" if circle else "oval", "squiggle", "diamond"),
    )[feature]


def spelling(card: Card) -> str:
    """The one fixed form, for JSON: "2 red striped oval"."""
    return " ".join(_value_words(card, Vocabulary.RETAIL))


def name(card: Card, vocabulary: Vocabulary = Vocabulary.RETAIL) -> str:
    """The card as it is said: "2 red striped ovals"."""
    number, colour, shading, shape = _value_words(card, vocabulary)
    if Vocabulary.GERMAN not in vocabulary:
        return f"{number} {colour} {shading} {shape}{'' if number == '1' else 's'}"
    if number == "1":
        ending = {"Oval": "es", "Kreis": "er"}.get(shape, "e")
    else:
        ending, shape = "e", shape + ("n" if shape.endswith("e") else "e")
    return f"{number} {colour}{'' if colour == 'lila' else ending} {shading}{ending} {shape}"


def judge_words(card: Card) -> list[str]:
    number, colour, shading, shape = (_JUDGE_WORDS[f][card.features[f]] for f in Feature)
    return [shape, colour, shading, number]


def judge_form(card: Card) -> str:
    return "{" + ", ".join(f'"{word}"' for word in judge_words(card)) + "}"


def _value_words(card: Card, vocabulary: Vocabulary) -> list[str]:
    return [value_names(feature, vocabulary)[card.features[feature]] for feature in Feature]
