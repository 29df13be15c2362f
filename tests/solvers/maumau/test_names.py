import pytest

from bot.locales import LANGUAGES, say, speaking
from solvers.maumau.cards import DECK, PlayingCard, Rank
from solvers.maumau.names import PlayingVocabulary, index, name, short
from solvers.reading import read_turn
from solvers.reading.maumau.cards import one_card
from solvers.reading.maumau.lexicon import VOCABULARY

DECKS = [PlayingVocabulary.ENGLISH, *dict.fromkeys(VOCABULARY.values())]


def assert_read_back(names, separator):
    assert tuple(map(one_card, names)) == DECK
    reading = read_turn(names[0], separator.join(names[1:]))
    assert (reading.puzzle.top, *reading.puzzle.hand) == DECK
    assert not reading.doubts


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deck", DECKS)
def test_every_name_is_read_back(language, deck):
    with speaking(language):
        assert_read_back([say(name(card, deck)) for card in DECK], ", ")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("selector", ["", "\ufe0e"])
def test_every_short_name_is_read_back(language, selector):
    with speaking(language):
        assert_read_back([say(short(card)) + selector for card in DECK], " ")


@pytest.mark.parametrize(
    ("typed", "english", "corner"),
    [
        ("JC", "jack of clubs", "J"),
        ("Kreuz Bube", "jack of clubs", "B"),
        ("Eichel Unter", "jack of acorns", "U"),
        ("Laub Unter", "jack of leaves", "U"),
        ("jack of leaves", "jack of leaves", "U"),
        ("jack of bells", "jack of bells", "U"),
    ],
)
def test_the_askers_words_choose_the_deck_and_not_the_language(typed, english, corner):
    turn = read_turn(typed, "9H").puzzle
    assert name(turn.top, turn.vocabulary) == english
    assert index(Rank.JACK, turn.vocabulary) == corner


def test_leaves_is_no_suit_where_it_is_a_verb():
    turn = read_turn("9H", "that leaves 2C").puzzle
    assert turn.hand == (PlayingCard.from_code("2C"),)
