import pytest

from tests.solvers.forms.summary import summary


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("What's the third card for 2 red striped ovals and 1 green solid diamond?", "2RTO 1GFD"),
        ("Which one goes with two red striped ovals and one green solid diamond", "2RTO 1GFD"),
        (
            (
                "hey @Kibitz I have these 3: 2 red striped ovals, 1 green solid diamond, 3 purple "
                "open squiggles. set?"
            ),
            "2RTO 1GFD 3POS",
        ),
        (
            (
                "My 7 year old says this is a set: 2 red striped ovals, 1 green solid diamond, 3 "
                "purple open squiggles"
            ),
            "2RTO 1GFD 3POS ?",
        ),
        (
            (
                "My 7 year old says 2 red striped ovals, 1 green solid diamond and 3 purple open "
                "squiggles is a set"
            ),
            "2RTO 1GFD 3POS ?",
        ),
        (
            (
                "Do 2 red striped ovals, 1 green solid diamond and 3 purple open squiggles make a "
                "set or not?"
            ),
            "2RTO 1GFD 3POS ?",
        ),
        (
            "2 red striped ovals, 1 green solid diamond, 3 purple open squiggles - is that one?",
            "2RTO 1GFD 3POS",
        ),
        ("2 red striped ovals, 1 green solid diamond. What's the 3rd one?", "2RTO 1GFD"),
        (
            (
                "I need to find the card that completes 2 red striped ovals & 1 green solid "
                "diamond, thanks a lot!"
            ),
            "2RTO 1GFD ?",
        ),
        (
            (
                "The first card has two red striped ovals. The second one has one green solid "
                "diamond."
            ),
            "2RTO 1GFD ?",
        ),
        ("first one is 2 red striped ovals, second one is 1 green solid diamond", "2RTO 1GFD"),
        ("Card one: two red striped ovals. Card two: one green solid diamond.", "2RTO 1GFD"),
        ("Card 1 - 2 red striped ovals\nCard 2 - 1 green solid diamond", "2RTO 1GFD"),
        ("two ovals that are red and striped, one diamond that is green and solid", "2RTO 1GFD"),
        ("two red ovals with stripes and one green diamond filled in", "2RTO 1GFD"),
        ("2 ovals (red, striped), 1 diamond (green, solid)", "2RTO 1GFD"),
        ("I'm not clear on this: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD ?"),
        (
            (
                "Here is the full board: 2 red striped ovals, 1 green solid diamond, 3 purple open "
                "squiggles"
            ),
            "2RTO 1GFD 3POS",
        ),
        (
            (
                "Can you double check 2 red striped ovals, 1 green solid diamond, 3 purple open "
                "squiggles"
            ),
            "2RTO 1GFD 3POS ?",
        ),
        ("Complete this pair: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        (
            (
                "Is this triple a set? 2 red striped ovals, 1 green solid diamond, 3 purple open "
                "squiggles"
            ),
            "2RTO 1GFD 3POS",
        ),
        ("2 red striped ovals, 1 green solid diamond 🤔🙏", "2RTO 1GFD"),
        ("2 red striped ovals, 1 green solid diamond :thinking:", "2RTO 1GFD ?"),
        ("2 red striped ovals\n1 green solid diamond\n\nSent from my iPhone 15", "2RTO 1GFD ?"),
        (
            (
                "We've been staring for 10 minutes. 2 red striped ovals, 1 green solid diamond, 3 "
                "purple open squiggles"
            ),
            "2RTO 1GFD 3POS ?",
        ),
        (
            (
                "top row: 2 red striped ovals, 1 green solid diamond\nbottom row: 3 purple open "
                "squiggles"
            ),
            "2RTO 1GFD 3POS",
        ),
        (
            "Row 1: 2 red striped ovals, 1 green solid diamond\nRow 2: 3 purple open squiggles",
            "2RTO 1GFD 3POS",
        ),
        ("Anna — Today at 18:42\n2 red striped ovals, 1 green solid diamond", "2RTO 1GFD ?"),
        (
            (
                "[18:42, 24/12/2026] Anna: 2 red striped ovals\n[18:43, 24/12/2026] Anna: 1 green "
                "solid diamond"
            ),
            "2RTO 1GFD ?",
        ),
        ("12/24/26, 6:42 PM - Anna: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD ?"),
        ("/solve text: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        ("!set 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        ("Note: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD ?"),
        ("2 red striped ovals, 1 green solid diamond, what is the answer: ?", "2RTO 1GFD"),
        ("1st card: 2 red striped ovals 2nd card: 1 green solid diamond", "2RTO 1GFD"),
    ],
)
def test_a_sentence_around_the_cards(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Too red striped ovals comma won green solid diamond period", "2RTO 1GFD"),
        (
            (
                "Um two red striped ovals next card one green solid diamond next three purple open "
                "squiggles question mark"
            ),
            "2RTO 1GFD 3POS",
        ),
        ("two red striped ovals full stop one green solid diamond full stop", "2RTO 1GFD"),
        ("To read striped ovals. One green solid diamond.", "2RTO 1GFD"),
        ("Two red striped ovals new line one green solid diamond", "2RTO 1GFD"),
        ("red striped ovals two green solid diamond one", "2RTO 1GFD"),
        ("Two. Red. Striped. Ovals. One. Green. Solid. Diamond.", "2RTO 1GFD"),
        ("a pair of red striped ovals and a lone green solid diamond", "2RTO 1GFD"),
        ("2 x red striped oval, 1 x green solid diamond", "2RTO 1GFD"),
        ("red striped oval ×2, green solid diamond ×1", "2RTO 1GFD"),
        ("2× red striped oval; 1× green solid diamond", "2RTO 1GFD"),
        ("two striped red ovals and an open green diamond", "2RTO 1GOD"),
        ("two striped red ovals and a diamond that's green and solid", "2RTO 1GFD"),
        ("2 red striped ovals with 1 green solid diamond", "2RTO 1GFD"),
        (
            "won green solid diamond too red striped ovals tree purple open squiggles",
            "1GFD 2RTO 3POS",
        ),
        ("three purple open squiggles to red striped ovals", "3POS 2RTO"),
        ("add 2 red striped ovals to a green solid diamond", "2RTO 1GFD ?"),
        ("compare 2 red striped ovals to one green solid diamond", "2RTO 1GFD"),
    ],
)
def test_dictation(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            (
                "Ist das ein Set? Zwei rote gestreifte Ovale, eine grüne ausgefüllte Raute und "
                "drei violette offene Wellen"
            ),
            "2RTO 1GFD 3POS",
        ),
        ("Welche Karte fehlt: 2 rot schraffiert Oval / 1 grün voll Raute", "2RTO 1GFD ?"),
        ("ZWEI ROTE GESTREIFTE OVALE, EINE GRÜNE VOLLE RAUTE", "2RTO 1GFD"),
        ("zwei rote gestreifte ovale eine gruene volle raute", "2RTO 1GFD"),
        ("zwei rote Ovale mit Streifen, eine grüne Raute gefüllt", "2RTO 1GFD"),
        ("zweimal rot gestreift Oval, einmal grün voll Raute", "2RTO 1GFD"),
        ("Raute grün voll ein, Oval rot gestreift zwei", "1GFD 2RTO"),
        ("eine grüne volle Raute, zwei rote gestreifte Ovale", "1GFD 2RTO"),
        ("Karte 1: zwei rote gestreifte Ovale\nKarte 2: ein grünes volles Karo", "2RTO 1GFD"),
        ("Anzahl;Farbe;Füllung;Form\n2;rot;gestreift;Oval\n1;grün;voll;Raute", "2RTO 1GFD"),
        (
            "Anzahl;Farbe;Schattierung;Symbol\nzwei;rot;gestreift;Oval\nein;grün;voll;Raute",
            "2RTO 1GFD",
        ),
        ("eine grüne volle Raute und eine rote volle Raute", "1GFD 1RFD"),
        ("1 grün voll Karo, 2 rot voll Karo, 3 rot leer Karo", "1GFD 2RFD 3ROD"),
    ],
)
def test_german(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("1 red solid diamond, 2 green solid diamonds", "1RFD 2GFD"),
        ("1 red open diamond 2 red solid diamonds 3 red striped diamonds", "1ROD 2RFD 3RTD"),
        ("diamond 1 red open, diamond 2 red solid", "1ROD 2RFD"),
    ],
)
def test_words_that_are_also_suits(text, cards):
    assert summary(text) == cards
