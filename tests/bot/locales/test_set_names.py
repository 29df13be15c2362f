"""SET in each language: the names of the cards, their pictures, and the buttons under a board."""

import pytest

from bot.locales import LANGUAGES, say, speaking
from solvers.reading import read_board
from solvers.sets.cards import DECK, Card
from solvers.sets.names import Vocabulary, name

DECKS = [Vocabulary.RETAIL, Vocabulary.JUDGE, Vocabulary.RECTANGLES, *Vocabulary]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deck", DECKS)
def test_every_name_is_read_as_its_card_and_in_its_deck(language, deck):
    with speaking(language):
        names = [say(name(card, deck)) for card in DECK]
        reading = read_board("\n".join(names))
        assert (reading.puzzle.cards, list(reading.doubts)) == (DECK, [])
        assert [say(each) for each in reading.puzzle.names] == names


@pytest.mark.parametrize(
    ("features", "deck", "german"),
    [
        ((0, 0, 1, 2), Vocabulary.RETAIL, "1 rote gestreifte Raute"),
        ((1, 0, 1, 0), Vocabulary.RETAIL, "2 rote gestreifte Ovale"),
        ((0, 2, 0, 0), Vocabulary.RETAIL, "1 lila gefülltes Oval"),
        ((0, 2, 2, 0), Vocabulary.JUDGE, "1 blauer leerer Kreis"),
        ((2, 1, 1, 1), Vocabulary.LINES, "3 grüne Wellen mit Linien"),
    ],
)
def test_the_words_of_a_german_name_agree(features, deck, german):
    with speaking("de"):
        assert say(name(Card.of(features), deck)) == german
