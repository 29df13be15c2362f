"""Against a table that was written without sight of the lexicons, so that a typo in one shows."""

import json
from pathlib import Path

import pytest

from solvers.reading import read_pair
from solvers.sets.names import name
from tests.solvers.records import sure_records

TABLE = json.loads((Path(__file__).parents[1] / "cases/synonyms.json").read_text(encoding="utf-8"))
FEATURES = ["1 2 3", "red green purple", "solid striped open", "oval squiggle diamond"]
SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}


@pytest.mark.parametrize(("value", "synonyms"), TABLE["set"].items())
def test_each_word_for_a_set_card(value, synonyms):
    card = " ".join("{}" if value in values.split() else values.split()[0] for values in FEATURES)
    for word in synonyms.split():
        (found,) = sure_records(f"{card.format(word)}, {card.format(word)}")
        assert found["cards"][0] == card.format(value), word


@pytest.mark.parametrize(("value", "synonyms"), TABLE["playing"].items())
def test_each_word_for_a_playing_card(value, synonyms):
    card, code = ("9 {}", "9" + SUITS[value]) if value in SUITS else ("{} ♥", f"{value}H")
    for word in synonyms.split():
        (found,) = sure_records(f"Table: {card.format(word)}\nHand: 2C")
        assert found["table"] == code, word


@pytest.mark.parametrize(
    ("first", "said"),
    [
        ("2 red speckled rectangles", "2 red speckled rectangles"),
        ("2 red half-filled ovals", "2 red half ovals"),
        ("oval red lines 2", "2 red ovals with lines"),
        ("ein rotes gesprenkeltes Rechteck", "1 red speckled rectangle"),
        ("zwei rote halbe Rechtecke", "2 red half rectangles"),
    ],
)
def test_a_card_is_said_in_the_words_of_its_deck(first, said):
    board = read_pair(first, first).exactly()
    assert name(board.cards[0], board.vocabulary) == said
