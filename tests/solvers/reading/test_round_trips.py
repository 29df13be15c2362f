"""Every card in every notation, written and then read."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.maumau import cards as playing
from solvers.maumau import names as card_names
from solvers.reading import read_board, read_turn
from solvers.reading.maumau.lexicon import glyph
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, judge_form, name, spelling
from solvers.sets.solve import find_sets
from tests.solvers.records import read


def code(card, letters=("123", "RGP", "FTO", "OSD")):
    return "".join(values[value] for values, value in zip(letters, card.features, strict=True))


def json_object(card):
    return json.dumps(
        dict(zip(("number", "color", "fill", "shape"), spelling(card).split(), strict=True))
    )


SET_WRITERS = {
    "plain": name,
    "judge's words": lambda card: name(card, Vocabulary.JUDGE),
    "rectangles": lambda card: name(card, Vocabulary.RECTANGLE | Vocabulary.SPECKLED),
    "with lines": lambda card: name(card, Vocabulary.LINES),
    "braces": judge_form,
    "backwards": lambda card: " ".join(reversed(name(card).split())),
    "glued": lambda card: name(card).title().replace(" ", ""),
    "file name": lambda card: spelling(card).replace(" ", "_"),
    "JSON": json_object,
    "code": code,
    "code, other order": lambda card: code(card)[::-1].lower(),
}
GERMAN_RANKS = (
    "2",
    "3",
    "4",
    "Fünf",
    "Sechs",
    "Sieben",
    "Acht",
    "9",
    "Zehn",
    "Bube",
    "Dame",
    "König",
    "Ass",
)
GERMAN_SUITS = ("Karo", "Kreuz", "Pik", "Herz")


def in_german(card):
    suit, rank = list(playing.Suit).index(card.suit), list(playing.Rank).index(card.rank)
    return f"{GERMAN_SUITS[suit]}-{GERMAN_RANKS[rank]}"


PLAYING_WRITERS = {
    "code": lambda card: card.code,
    "small": lambda card: card.code.lower(),
    "poker": lambda card: card.code.capitalize(),
    "suit first": lambda card: card.code[::-1],
    "symbol": card_names.short,
    "emoji first": lambda card: f"{card.suit.symbol}\ufe0f{card.rank.index}",
    "shortcode": lambda card: f"{card.rank.index}:{card.suit.label}:",
    "glyph": glyph,
    "English": card_names.name,
    "glued": lambda card: card_names.name(card).title().replace(" ", ""),
    "full width": lambda card: "".join(chr(ord(symbol) + 0xFEE0) for symbol in card.code),
    "German": in_german,
}
separators = st.sampled_from([" ", ", ", "\n", "; ", "\r\n", " and ", "\t"])


@pytest.mark.parametrize("write", SET_WRITERS.values(), ids=SET_WRITERS)
def test_every_set_card(write):
    assert read_board(" ".join(map(write, DECK))).exactly().cards == DECK


@pytest.mark.parametrize("write", PLAYING_WRITERS.values(), ids=PLAYING_WRITERS)
def test_every_playing_card(write):
    assert read_turn("9H", list(map(write, playing.DECK))).exactly().hand == playing.DECK


@given(
    st.lists(st.sampled_from(DECK), min_size=3, max_size=15, unique=True),
    st.sampled_from(list(SET_WRITERS.values())),
    separators,
)
def test_respelling_a_board_does_not_change_its_sets(cards, write, separator):
    (found,) = read(separator.join(map(write, cards)))
    assert "doubts" not in found
    assert found["sets"] == list(map(list, find_sets(cards)))


@given(
    st.lists(st.sampled_from(playing.DECK), min_size=2, max_size=8),
    st.sampled_from(list(PLAYING_WRITERS.values())),
    separators,
)
def test_respelling_a_hand_does_not_change_it(cards, write, separator):
    (found,) = read(separator.join(map(write, cards)))
    assert "doubts" not in found or {card.code for card in cards} <= {"AH", "AD"}  # "ah ah"
    assert [found["table"], *found["hand"]] == [card.code for card in cards]


@given(
    st.lists(st.tuples(st.integers(1, 10**9), st.integers(1, 2000)), min_size=3, max_size=8),
    st.sampled_from(
        [
            lambda f, b, _: f"fronts = {f}, backs = {b}",
            lambda f, b, _: f"{' '.join(map(str, f))}\n{' '.join(map(str, b))}",
            lambda f, b, _: json.dumps({"backs": b, "fronts": f}, indent=2),
            lambda f, b, cards: str(cards),
            lambda f, b, cards: " ".join(f"{front}/{back}" for front, back in cards),
            lambda f, b, cards: (
                "Back,Front\n" + "\n".join(f"{back},{front}" for front, back in cards)
            ),
            lambda f, b, cards: json.dumps(
                [{"front": front, "back": back} for front, back in cards]
            ),
        ]
    ),
)
def test_respelling_a_flip_does_not_change_it(cards, write):
    fronts, backs = map(list, zip(*cards, strict=True))
    (found,) = read(write(fronts, backs, cards))
    assert (found["fronts"], found["backs"]) == (fronts, backs)
