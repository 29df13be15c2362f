"""Texts that hold no puzzle, but ask for help or about a rule. Only keywords are looked for."""

import re
from typing import Literal, NamedTuple

from solvers.errors import PuzzleError
from solvers.maumau.cards import Rank
from solvers.maumau.rules import Rules
from solvers.maumau.topics import Topic
from solvers.reading.assembler import assemble
from solvers.reading.clean import clean
from solvers.reading.fillers import FILLERS, word_set
from solvers.reading.flip import grammar as flip
from solvers.reading.maumau.cards import find_cards, may_all_be_plurals
from solvers.reading.maumau.conditions import Conditions
from solvers.reading.maumau.lexicon import LEXICON, RANK_OF_PLURAL
from solvers.reading.sets import codes
from solvers.reading.sets.lexicon import LEXICON as SET_LEXICON
from solvers.reading.source.lines import find_code
from solvers.reading.words import Word, Words, is_numbering, split_words

_Problem = Literal["set", "maumau", "flip"]

_LONGEST_REQUEST = 400
_LINK = re.compile(r"<?(?:https?://)?[\w.]+\.\w+/\S*>?")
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
    Topic.FINISHING: "finish last win wins winner end letzte letzten beenden gewinnt gewonnen",
    Topic.MAU: "mau uno",
    Topic.DECK: "deck pack kartenspiel skatblatt",
    Topic.DEALING: "deal deals dealt dealing start many austeilen ausgeteilt verteilt viele anfang",
}
_TOPIC_OF = {word: topic for topic, words in _WORDS_OF.items() for word in words.split()}
_ONLY_ABOUT_CARDS = word_set("""
    again can't end last many miss pass pick start letzte letzten nicht setzt viele
""")
"""Everyday words, which name a rule only in a text that speaks of cards or turns."""
_CARD_WORDS = word_set("card cards turn go play karte karten zug legen spielen")


class HelpRequest(NamedTuple):
    puzzle: _Problem | None
    """The puzzle that the text names or links to."""


class RuleQuestion(NamedTuple):
    """The ranks and topics that a question about Mau-Mau names, in their order, if any."""

    ranks: tuple[Rank, ...]
    topics: tuple[Topic, ...]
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
    said = Conditions(words)
    if not words or _holds_cards(words, said) or any(find_code(text)):
        return None
    return _request(words, said)


def _request(words: Words, said: Conditions) -> HelpRequest | RuleQuestion | None:
    keys = {word.key for word in words}
    own = [word for word in words if word.place not in said.game_places]
    ranks = [rank for word in own if (rank := _rank_of(word)) and not is_numbering(words, word)]
    is_about_cards = bool(ranks or said.rules) or not keys.isdisjoint(_CARD_WORDS)
    topics = [
        _TOPIC_OF[word.key]
        for word in own
        if word.key in _TOPIC_OF and (is_about_cards or word.key not in _ONLY_ABOUT_CARDS)
    ]
    if said.rules and not keys.isdisjoint(("say", "sagen", "sagt")):
        topics.append(Topic.MAU)  # "when do I say Mau-Mau?"
    puzzle = next((_PROBLEM_OF[word.key] for word in own if word.key in _PROBLEM_OF), None)
    others = {word.key for word in own} - FILLERS - _HELP_WORDS - _BESIDE_HELP - set(_PROBLEM_OF)
    if not others and not keys.isdisjoint(_HELP_WORDS):
        return HelpRequest("maumau" if said.rules else puzzle)
    if not (ranks or topics or said.rules) and keys.isdisjoint(_RULE_WORDS):
        return None
    if puzzle and not said.rules:
        return HelpRequest(puzzle)
    return RuleQuestion(tuple(dict.fromkeys(ranks)), tuple(dict.fromkeys(topics)), said.rules)


def _holds_cards(words: Words, said: Conditions) -> bool:
    """Whether it has a whole card of any puzzle, or what is mostly meant as some."""
    playing = find_cards(words, said.places).cards
    if playing and not may_all_be_plurals(words, playing):
        return True
    in_words = assemble(words, SET_LEXICON)
    if any(len(piece.atoms) > 2 for piece in (*in_words.cards, *in_words.parts)):
        return True
    typos = [word for word in words if word.text.isupper() and LEXICON.slip.fullmatch(word.text)]
    is_all_data = len(words) > 1 and all(_is_data(word) for word in words)
    is_a_flip_or_codes = flip.offer(words).fit.words > 0 or codes.offer(words).fit.words >= 1
    return is_all_data or is_a_flip_or_codes or any(word.has_digit for word in typos)


def _is_data(word: Word) -> bool:
    return word.has_digit or any(each.look_up(word.key) for each in (LEXICON, SET_LEXICON))


def _rank_of(word: Word) -> Rank | None:
    meaning = LEXICON.meanings.get(word.key)
    if meaning and isinstance(meaning.value, Rank) and word.text not in ("a", "A", "t", "unter"):
        return meaning.value
    return RANK_OF_PLURAL.get(word.key.replace("'", ""))
