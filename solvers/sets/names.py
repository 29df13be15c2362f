"""What a card is called, in the words of the asker's own deck."""

from enum import Flag, auto
from functools import cache, lru_cache
from itertools import product

from solvers.messages import PluralMessage, Term
from solvers.sets.cards import Card, Feature


class Vocabulary(Flag):
    """How the asker's words differ from the retail deck's. A saved table holds these names."""

    RETAIL = 0
    BLUE = auto()
    EMPTY = auto()
    CIRCLE = auto()
    BRACES = auto()
    RECTANGLE = auto()
    SPECKLED = auto()
    HALF = auto()
    LINES = auto()
    JUDGE = BLUE | EMPTY | CIRCLE
    RECTANGLES = RECTANGLE | SPECKLED


_RETAIL_WORDS = (
    ("1", "2", "3"),
    (Term("SET", "red"), Term("SET", "green"), Term("SET", "purple")),
    (Term("SET", "solid"), Term("SET", "striped"), Term("SET", "open")),
    (Term("SET", "oval"), Term("SET", "squiggle"), Term("SET", "diamond")),
)
_OTHER_WORDS = {
    Vocabulary.BLUE: ("purple", Term("SET", "blue")),
    Vocabulary.EMPTY: ("open", Term("SET", "empty")),
    Vocabulary.CIRCLE: ("oval", Term("SET", "circle")),
    Vocabulary.RECTANGLE: ("diamond", Term("SET", "rectangle")),
    Vocabulary.LINES: ("striped", Term("SET", "lines")),
    Vocabulary.HALF: ("striped", Term("SET", "half")),
    Vocabulary.SPECKLED: ("striped", Term("SET", "speckled")),
}
JUDGE_WORDS = (
    ("ONE", "TWO", "THREE"),
    ("RED", "GREEN", "BLUE"),
    ("SOLID", "STRIPED", "EMPTY"),
    ("CIRCLE", "SQUIGGLE", "DIAMOND"),
)


@cache
def value_names(feature: Feature, vocabulary: Vocabulary = Vocabulary.RETAIL) -> tuple[str, ...]:
    instead = dict(words for flag, words in _OTHER_WORDS.items() if flag in vocabulary)
    return tuple(instead.get(word, word) for word in _RETAIL_WORDS[feature])


def spelling(card: Card) -> str:
    """The one fixed form, for JSON: "2 red striped oval"."""
    return " ".join(_value_words(card, Vocabulary.RETAIL))


@lru_cache(maxsize=1024)
def name(card: Card, vocabulary: Vocabulary = Vocabulary.RETAIL) -> str:
    """The card as it is said: "2 red striped ovals"."""
    number, colour, shading, shape = _value_words(card, vocabulary)
    return PluralMessage(*_templates(colour, shading, shape), int(number))


def name_templates() -> list[tuple[str, str]]:
    """The singular and plural of every name in every deck, for the catalogues."""
    decks = (Vocabulary.RETAIL, *_OTHER_WORDS)
    colours, shadings, shapes = (
        dict.fromkeys(word for deck in decks for word in value_names(feature, deck))
        for feature in (Feature.COLOUR, Feature.SHADING, Feature.SHAPE)
    )
    return [_templates(*words) for words in product(colours, shadings, shapes)]


def judge_words(card: Card, vocabulary: Vocabulary = Vocabulary.JUDGE) -> list[str]:
    """In the judge's order and capitals, and by default in the words of the judge's deck."""
    _, colour, shading, shape = (word.upper() for word in _value_words(card, vocabulary))
    return [shape, colour, shading, JUDGE_WORDS[Feature.NUMBER][card.features[Feature.NUMBER]]]


def judge_form(card: Card) -> str:
    return "{" + ", ".join(f'"{word}"' for word in judge_words(card)) + "}"


def _templates(colour: str, shading: str, shape: str) -> tuple[str, str]:
    """Each name is translated whole, since in other languages its words have to agree."""
    if shading == "lines":
        return f"{{count}} {colour} {shape} with lines", f"{{count}} {colour} {shape}s with lines"
    return f"{{count}} {colour} {shading} {shape}", f"{{count}} {colour} {shading} {shape}s"


def _value_words(card: Card, vocabulary: Vocabulary) -> list[str]:
    return [value_names(feature, vocabulary)[card.features[feature]] for feature in Feature]
