"""Texts that hold no puzzle, but ask for help or about a rule. Only keywords are looked for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from solvers.errors import PuzzleError
from solvers.maumau.cards import Rank
from solvers.maumau.rules import Rules
from solvers.maumau.topics import Topic
from solvers.reading.assembler import assemble
from solvers.reading.clean import clean
from solvers.reading.fillers import FILLERS, word_set
from solvers.reading.maumau.cards import find_cards, may_all_be_plurals
from solvers.reading.maumau.conditions import Conditions
from solvers.reading.maumau.lexicon import LEXICON, RANK_OF_PLURAL
from solvers.reading.pipeline import read
from solvers.reading.sets.lexicon import LEXICON as SET_LEXICON
from solvers.reading.words import Word, Words, is_numbering, split_words, word_at
from solvers.sets.cards import Feature

_Problem = Literal["set", "maumau", "flip"]

_LONGEST_REQUEST = 400
_LINK = re.compile(r"<?(?:https?://)?[\w.]+\.\w+/\S*>?")
_SIGN_OF_DATA = re.compile(r"(?i)[\[{=]|\w\(|\d\W+\d+\W+\d|\d\s*\n|\b(?:input|output|fronts?)\b")
"""Source code, a list of numbers, or a sample's label."""
_PATHS: dict[_Problem, str] = {
    "set": r"topcoder\.com/.*(?:\bpm[=/]|problem-details/)2249\b",
    "flip": r"leetcode[\w.-]*/problems/card-flipping-game\b",
    "maumau": r"codeforces\.\w+/.*/1097/(?:problem/)?a\b",
}
_PROBLEM_OF: dict[str, _Problem] = {
    **dict.fromkeys(word_set("set sets"), "set"),
    **dict.fromkeys(word_set("flip flipping wendekarten"), "flip"),
}
_HELP_WORDS = word_set("help hilfe hilf helfen")
_BESIDE_HELP = word_set("need some brauche bei game")
_RULE_WORDS = word_set("rule rules regel regeln spielregeln hausregeln")
_WORDS_OF = {
    Topic.MATCHING: "suit suits rank farbe bedienen",
    Topic.WILD: "wild wish wishes wished wishing joker wunsch wuenschen wuenscht wunschkarte",
    Topic.PENALTY: "penalty penalties strafe strafkarte strafkarten",
    Topic.STACKING: "stack stacks stacked stacking stapeln verlaengern kontern weitergeben",
    Topic.SKIPPING: "skip skips skipped skipping miss aussetzen aussetzt setzt",
    Topic.REVERSING: "reverse reverses direction richtung richtungswechsel",
    Topic.PLAYING_AGAIN: "again nochmal",
    Topic.DRAWING: "draw draws drawn drew drawing pick pass can't ziehen ziehe zieht gezogen nicht",
    Topic.FINISHING: """
        finish finishing last win wins winner end letzte letzten beenden aufhoeren schluss gewinnt
        gewonnen
    """,
    Topic.MAU: "mau uno",
    Topic.DECK: "deck pack kartenspiel skatblatt",
    Topic.DEALING: """
        deal deals dealt dealing start many austeilen ausgeteilt verteilt viele vielen wieviel
        wieviele wievielen anfang
    """,
}
_TOPIC_OF = {word: topic for topic, words in _WORDS_OF.items() for word in words.split()}
_ONLY_ABOUT_CARDS = word_set("""
    again can't end last many miss pass pick start letzte letzten nicht setzt viele vielen wieviel
""")
"""Everyday words, which name a rule only in a text that speaks of cards or turns."""
_SAYING = word_set("say sagen sagt")
_CARD_WORDS = word_set("card cards turn go play karte karten zug legen spielen")


class HelpRequest(NamedTuple):
    puzzle: _Problem | None
    """The puzzle that the text names or links to."""


class RuleQuestion(NamedTuple):
    subjects: tuple[Rank | Topic, ...]
    """The ranks, and then the topics, that a question about Mau-Mau names. There may be none."""
    rules: Rules | None
    """The game that it names."""


def read_request(text: str) -> HelpRequest | RuleQuestion | None:
    """None for a text that holds a puzzle, even a mistyped one, or that asks for neither."""
    if len(text) > _LONGEST_REQUEST:
        return None
    if _LINK.fullmatch(text.strip()):
        linked = (name for name, path in _PATHS.items() if re.search(path, text.lower()))
        return next(map(HelpRequest, linked), None)
    try:
        text = clean(text)
    except PuzzleError:
        return None
    words = split_words(text)
    conditions = Conditions(words)
    if _SIGN_OF_DATA.search(text) or _holds_cards(text, words, conditions):
        return None
    own = [word for word in words if word.place not in conditions.game_places]
    return _request(own, _subjects(words, own, conditions.rules), conditions.rules)


def _request(
    words: Words, subjects: Sequence[Rank | Topic], game: Rules | None
) -> HelpRequest | RuleQuestion | None:
    keys = {word.key for word in words}
    puzzle = next((_PROBLEM_OF[word.key] for word in words if word.key in _PROBLEM_OF), None)
    if keys & _HELP_WORDS and keys <= FILLERS.union(_HELP_WORDS, _BESIDE_HELP, _PROBLEM_OF):
        return HelpRequest("maumau" if game else puzzle)
    if not (subjects or game or keys & _RULE_WORDS):
        return None
    if puzzle and not game:
        return HelpRequest(puzzle)
    return RuleQuestion(tuple(dict.fromkeys(subjects)), game)


def _subjects(words: Words, own: Words, game: Rules | None) -> list[Rank | Topic]:
    """`own` are the words apart from the game's name."""
    keys = [word.key for word in own]
    ranks = [rank for word in own if (rank := _rank_of(word)) and not _is_a_count(words, word)]
    if not (ranks or game or _CARD_WORDS.intersection(keys)):
        keys = [key for key in keys if key not in _ONLY_ABOUT_CARDS]
    if game and not _SAYING.isdisjoint(keys):
        keys.append("mau")  # as in "when do I say Mau-Mau?"
    return [*ranks, *(_TOPIC_OF[key] for key in keys if key in _TOPIC_OF)]


def _is_a_count(words: Words, word: Word) -> bool:
    """As in "3 players", and in "2 red", which is the start of a SET card."""
    described = word_at(words, word.place + 1)
    return is_numbering(words, word) or (
        Feature.NUMBER in _features_of(word.key)
        and bool(_features_of(described.key) - {Feature.NUMBER})
    )


def _features_of(key: str) -> set[Feature]:
    meanings = SET_LEXICON.look_up(key)
    return {meaning.slot for meaning in meanings if isinstance(meaning.slot, Feature)}


def _holds_cards(text: str, words: Words, conditions: Conditions) -> bool:
    """Whether it has a whole card of any puzzle, or what is meant as one, such as "7X"."""
    playing = find_cards(words, conditions.places).cards
    # "Rot" is a German suit, but beside "schwarz" it is only a colour.
    names_colours = len(playing) == 1 and any(word.key.startswith("schwarz") for word in words)
    if playing:
        return not (names_colours or may_all_be_plurals(words, playing))
    with suppress(PuzzleError):
        return bool(read(text))
    keys = (word.key for word in words if not LEXICON.look_up(word.key))
    has_a_shape = any(Feature.SHAPE in _features_of(key) for key in keys)
    found = assemble(words, SET_LEXICON)
    if has_a_shape or any(len(span.tokens) > 2 for span in (*found.cards, *found.parts)):
        return True
    is_all_card_words = all(w.is_number or LEXICON.look_up(w.key) for w in words)
    has_a_code = any(word.has_digit and word.text.isupper() for word in words)
    return has_a_code or (len(words) > 1 and is_all_card_words)


def _rank_of(word: Word) -> Rank | None:
    meaning = LEXICON.meanings.get(word.key)
    if meaning and isinstance(meaning.value, Rank) and word.text not in ("a", "A", "t", "unter"):
        return meaning.value
    if word.text == "As" and not word.starts_phrase:
        return Rank.ACE
    return RANK_OF_PLURAL.get(word.key.replace("'", ""))
