"""What is typed into a real table's forms."""

import pytest

from solvers.errors import PuzzleError
from solvers.reading.sets.table_lines import read_table_lines
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.tables import short_codes


def names(text):
    return [name(card) for card in read_table_lines(text).cards]


def test_every_short_code_names_its_card_by_itself():
    assert [read_table_lines(short_codes([card]).lower()).cards for card in DECK] == [
        [card] for card in DECK
    ]
    assert names("1ROS, 2RTO.") == ["1 red open squiggle", "2 red striped ovals"]


@pytest.mark.parametrize("start", ["K ", "k ", "K - ", "K-", "K – ", "K : ", "K:", "K. ", "K\t"])
def test_a_letter_needs_no_colon(start):
    typed = read_table_lines(f"{start}3 green open ovals\nB:\n\na green open oval")
    assert [(name(card), typed.letters[card]) for card in typed.cards] == [
        ("3 green open ovals", "K"),
        ("1 green open oval", ""),
    ]


def test_the_letter_a_is_no_number():
    assert names("A 3 green open ovals") == ["3 green open ovals"]


def test_each_line_may_have_its_own_deck_and_way_of_writing():
    lines = [
        "3 blue striped diamonds",
        "1 purple half-filled circle",
        "2OTR",
        "zwei rote volle Rauten",
    ]
    assert names("\n".join(lines)) == [
        "3 purple striped diamonds",
        "1 purple striped oval",
        "2 red striped ovals",
        "2 red solid diamonds",
    ]


@pytest.mark.parametrize("line", ["???", "hello", "2 red ovals", "9H 2C", "B: ,", "2RTO\n" * 82])
def test_a_line_that_is_no_card_is_refused(line):
    with pytest.raises(PuzzleError):
        read_table_lines(line)
