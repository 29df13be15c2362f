"""What a card is called, in the words of the asker's own deck."""

from enum import Flag, auto
from functools import cache, lru_cache

from solvers.sets.cards import Card, Feature


class Vocabulary(Flag):
    """How the asker's words differ from the retail deck's. Button ids hold these values."""

    RETAIL = 0
    BLUE = auto()
    EMPTY = auto()
    CIRCLE = auto()
    GERMAN = auto()
    BRACES = auto()
    RECTANGLE = auto()
    SPECKLED = auto()
    HALF = auto()
    LINES = auto()
    JUDGE = BLUE | EMPTY | CIRCLE
    RECTANGLES = RECTANGLE | SPECKLED


_RETAIL_WORDS = (
    ("1", "2", "3"),
    ("red", "green", "purple"),
    ("solid", "striped", "open"),
    ("oval", "squiggle", "diamond"),
)
_OTHER_WORDS = {
    Vocabulary.BLUE: ("purple", "blue"),
    Vocabulary.EMPTY: ("open", "empty"),
    Vocabulary.CIRCLE: ("oval", "circle"),
    Vocabulary.RECTANGLE: ("diamond", "rectangle"),
    Vocabulary.LINES: ("striped", "lines"),
    Vocabulary.HALF: ("striped", "half"),
    Vocabulary.SPECKLED: ("striped", "speckled"),
}
_GERMAN = {
    "red": "rot", "green": "grün", "purple": "lila", "blue": "blau",
    "solid": "voll", "striped": "gestreift", "open": "leer", "empty": "leer",
    "lines": "liniert", "half": "halb", "speckled": "gesprenkelt",
    "oval": "Oval", "circle": "Kreis", "squiggle": "Welle", "diamond": "Raute",
    "rectangle": "Rechteck",
}  # fmt: skip
JUDGE_WORDS = (
    ("ONE", "TWO", "THREE"),
    ("RED", "GREEN", "BLUE"),
    ("SOLID", "STRIPED", "EMPTY"),
    ("CIRCLE", "SQUIGGLE", "DIAMOND"),
)


@cache
def value_names(feature: Feature, vocabulary: Vocabulary = Vocabulary.RETAIL) -> tuple[str, ...]:
    instead = dict(words for flag, words in _OTHER_WORDS.items() if flag in vocabulary)
    names = tuple(instead.get(word, word) for word in _RETAIL_WORDS[feature])
    if Vocabulary.GERMAN in vocabulary:
        return tuple(_GERMAN.get(word, word) for word in names)
    return names


def spelling(card: Card) -> str:
    """The one fixed form, for JSON: "2 red striped oval"."""
    return " ".join(_value_words(card, Vocabulary.RETAIL))


@lru_cache(maxsize=1024)
def name(card: Card, vocabulary: Vocabulary = Vocabulary.RETAIL) -> str:
    """The card as it is said: "2 red striped ovals"."""
    number, colour, shading, shape = _value_words(card, vocabulary)
    if Vocabulary.GERMAN in vocabulary:
        return _german_name(number, colour, shading, shape)
    if number != "1":
        shape += "s"
    if shading == "lines":
        return f"{number} {colour} {shape} with lines"
    return f"{number} {colour} {shading} {shape}"


def judge_words(card: Card) -> list[str]:
    number, colour, shading, shape = (JUDGE_WORDS[f][card.features[f]] for f in Feature)
    return [shape, colour, shading, number]


def judge_form(card: Card) -> str:
    return "{" + ", ".join(f'"{word}"' for word in judge_words(card)) + "}"


def _german_name(number: str, colour: str, shading: str, shape: str) -> str:
    if number == "1":
        ending = {"Oval": "es", "Rechteck": "es", "Kreis": "er"}.get(shape, "e")
    else:
        ending = "e"
        shape += "n" if shape.endswith("e") else "e"
    if colour != "lila":  # which is never inflected
        colour += ending
    return f"{number} {colour} {shading}{ending} {shape}"


def _value_words(card: Card, vocabulary: Vocabulary) -> list[str]:
    return [value_names(feature, vocabulary)[card.features[feature]] for feature in Feature]
