import pytest

from tests.solvers.forms.summary import refusal, summary


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9H\n5\n2C TD 9S KH 4D", "“5” has no suit"),
        ("10H 10D 10X", "“10X” is not a playing card"),
        ("♥V ♠D ♦K", "“♥V” has no rank"),
        ("Herz 9, Kreuz, Pik 7", "“Kreuz” has no rank"),
        ("Herz 9, Kreutz Bube", "“Kreutz”. Did you mean “Kreuz”?"),
        ("9H 2C 11D", "“11D” is not a playing card. Did you mean JD?"),
        ("9H 2C 0D", "“0D” is not a playing card. Did you mean TD?"),
        ("9H 2C 1OD", "“1OD” is not a playing card. Did you mean TD?"),
        ("9H 2C ZD", "“ZD” is not a playing card"),
        ("9H 2C KX", "“KX” is not a playing card"),
        ("9H 2C K", "“K” has no suit"),
        ("9H 2C 9", "“9” has no suit"),
        ("9H 2C ♠", "“♠” has no rank"),
        ("9H 2C joker", "“joker” is not a playing card"),
        ("9H 2C 🃏", "“🃏” is not a playing card"),
        ("9H 2C 🂬", "“🂬” is not a playing card"),
        ("9H 2C 9SS", "“9SS” is not a playing card"),
        ("9H 2C 99S", "“99S” is not a playing card"),
        ("9H 2C KHH", "“KHH” is not a playing card"),
        ("9H2C1D", "“9H2C1D” is not a playing card"),
        ("nine of hearts, two of clubs and a king", "“king” has no suit"),
        ("nine of hearts, two of clovers", "“two of clovers” has no suit"),
        ("nine of hearts, quean of spades", "“quean”. Did you mean “queen”?"),
        ("nine of hearts, two of clubs, two kings", "“two kings” has no suit"),
        ("nine of hearts, two of clubs and kings", "“kings” is not a playing card"),
        ("Table: 9H Hand:", "I need both the table card and a hand"),
        ("9H 2C a", "“a” has no suit"),
        ("9H A 2C", "“A” has no suit"),
        ("1H 1D 1S", "“1H” is not a playing card. Did you mean AH?"),
        ("7X 8X 9H", "“7X” is not a playing card"),
        ("9H 2X 3Y 4Z", "“2X” is not a playing card"),
        ("10H 11H 12H", "“11H” is not a playing card. Did you mean JH?"),
        ("11H 12H 13H", "“11H” is not a playing card. Did you mean JH?"),
        ("9H\n2C TD\n7X", "“7X” is not a playing card"),
        ("9H 2C 9💙", "“9” has no suit"),
        ("9H 2C 2.5D", "“2” has no suit"),
        ("9H 2C 2xKH", "“2xKH” is not a playing card"),
        ("9H 2C KH x2", "“x2” is not a playing card"),
        ("9H 2C КН", "“КН” is not a playing card"),
        ("9♥ X♦ 9♠", "“X♦” has no rank"),
        ("♥9 ♦1 ♠9", "“♦1” is not a playing card"),
        ("9 hearts 1 diamonds 9 spades", "“1 diamonds” is not a playing card"),
        ("Herz 9 Kreuz 1 Pik 7", "“Kreuz 1” is not a playing card"),
        ("10H 10X 10Y", "“10X” is not a playing card"),
        ("H10 H11 H12", "“H11” is not a playing card"),
        ("9H2C TD9X KH4D", "“TD9X” is not a playing card"),
        ("2H 3H 4X", "“4X” is not a playing card"),
        ("1H 2H 3H", "“1H” is not a playing card. Did you mean AH?"),
        ("AH AX AY", "“AX” is not a playing card"),
        ("9H 2C 7x 9s", "“7x” is not a playing card"),
        ("9♥ 1♦ 9♠", "“1♦” is not a playing card"),
        ("9♥ 2♣ X♦", "“X♦” has no rank"),
        (
            "one of hearts, two of clubs",
            "“one of hearts” is not a playing card, since “one” is not a rank",
        ),
        ("nine of hearts, eleven of clubs", "“eleven of clubs” is not a playing card"),
        ("Herz 9, Kreuz 1", "“Kreuz 1” is not a playing card"),
        ("9H 2C TD\nking", "“king” has no suit"),
        ("9H 2C TD\n7", "“7” has no suit"),
        ("7X\n2C TD 9S", "“7X” is not a playing card"),
        ("ZZ\n2C TD 9S", "“ZZ” is not a playing card"),
        ("nien of hearst\n2C TD 9S", "“nien”. Did you mean “nine”?"),
        ("9H\n2C\nKPH", "“KPH” is not a playing card"),
        ("Herzneun\nKreuzbube\nPkass", "“Pkass” is not a playing card"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("table 9H, North: 2C 3C, South: 9S KD", "9H: 2C 3C 9S KD ?"),
        ("The table is clear except for 9H. I hold 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("Hand: 2C TD 9S", "2C: TD 9S ?"),
        ("Table: 9H 8H Hand: 2C", "9H: 8H 2C ?"),
        ("9h 2c zz 9s", "9H: 2C 9S ?"),
        ("🂹\n🃒 🃊 xx", "9H: 2C TD ?"),
        ("Table: ??\nHand: 2C TD 9S", "2C: TD 9S ?"),
        ("Table: xyz\nHand: 2C TD 9S", "2C: TD 9S ?"),
        ("Thanks ❤️\n9H 2C TD 9S KH", "9H: 2C TD 9S KH ?"),
        ("I play 9H, he has 2C", "9H: 2C ?"),
        ("T: 9H H: 2C TD", "9H: 2C TD ?"),
        ("nine of hearts, two of clubs, prince of cups", "9H: 2C ?"),
        ("I have 2C TD but not KH, table 9H", "9H: 2C TD KH ?"),
        ("table,hand\n9H,\n3S,2C", "3S: 2C !"),
    ],
)
def test_what_is_answered_in_spite_of_an_odd_piece(text, cards):
    assert summary(text) == cards


def test_a_column_of_table_cards_is_not_surely_a_table_card_and_a_hand():
    assert summary("Table\n9H\nAS\n3D") == "9H: AS 3D ?"
    assert summary("Table\n9H\nHand\nAS\n3D") == "9H: AS 3D"
