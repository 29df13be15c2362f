import pytest

from tests.solvers.forms.summary import refusal, summary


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
            "2RTO 1GFD 3POS",
        ),
        (
            (
                "My 7 year old says 2 red striped ovals, 1 green solid diamond and 3 purple open "
                "squiggles is a set"
            ),
            "2RTO 1GFD 3POS",
        ),
        (
            (
                "Do 2 red striped ovals, 1 green solid diamond and 3 purple open squiggles make a "
                "set or not?"
            ),
            "2RTO 1GFD 3POS",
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
            "2RTO 1GFD",
        ),
        (
            (
                "The first card has two red striped ovals. The second one has one green solid "
                "diamond."
            ),
            "2RTO 1GFD",
        ),
        ("first one is 2 red striped ovals, second one is 1 green solid diamond", "2RTO 1GFD"),
        ("Card one: two red striped ovals. Card two: one green solid diamond.", "2RTO 1GFD"),
        ("Card 1 - 2 red striped ovals\nCard 2 - 1 green solid diamond", "2RTO 1GFD"),
        ("two ovals that are red and striped, one diamond that is green and solid", "2RTO 1GFD"),
        ("two red ovals with stripes and one green diamond filled in", "2RTO 1GFD"),
        ("2 ovals (red, striped), 1 diamond (green, solid)", "2RTO 1GFD"),
        ("I'm not clear on this: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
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
            "2RTO 1GFD 3POS",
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
        ("2 red striped ovals, 1 green solid diamond :thinking:", "2RTO 1GFD"),
        ("2 red striped ovals\n1 green solid diamond\n\nSent from my iPhone 15", "2RTO 1GFD"),
        (
            (
                "We've been staring for 10 minutes. 2 red striped ovals, 1 green solid diamond, 3 "
                "purple open squiggles"
            ),
            "2RTO 1GFD 3POS",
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
        ("Anna — Today at 18:42\n2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        (
            (
                "[18:42, 24/12/2026] Anna: 2 red striped ovals\n[18:43, 24/12/2026] Anna: 1 green "
                "solid diamond"
            ),
            "2RTO 1GFD",
        ),
        ("12/24/26, 6:42 PM - Anna: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        ("/solve text: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        ("!set 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
        ("Note: 2 red striped ovals, 1 green solid diamond", "2RTO 1GFD"),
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
        ("Welche Karte fehlt: 2 rot schraffiert Oval / 1 grün voll Raute", "2RTO 1GFD"),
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
        (
            "a) 2 red striped ovals b) 1 green solid diamond c) 3 purple open squiggles",
            "2RTO 1GFD 3POS",
        ),
        ("(1) 2 red striped ovals (2) 1 green solid diamond", "2RTO 1GFD"),
        ("1) two red striped ovals 2) one green solid diamond", "2RTO 1GFD"),
        (
            "1. 2 red striped ovals\n1. 1 green solid diamond\n1. 3 purple open squiggles",
            "2RTO 1GFD 3POS",
        ),
        (
            "A1: 2 red striped ovals\nA2: 1 green solid diamond\nB1: 3 purple open squiggles",
            "2RTO 1GFD 3POS",
        ),
        (
            "A 2 red striped ovals\nB 1 green solid diamond\nC 3 purple open squiggles",
            "2RTO 1GFD 3POS",
        ),
        ("- [ ] 2 red striped ovals\n- [x] 1 green solid diamond", "2RTO 1GFD"),
        ("• 2 red striped ovals • 1 green solid diamond", "2RTO 1GFD"),
        ("2 red striped ovals - 1 green solid diamond - 3 purple open squiggles", "2RTO 1GFD 3POS"),
        ("2️⃣ red striped ovals, 1️⃣ green solid diamond", "2RTO 1GFD"),
        (":two: red striped ovals :one: green solid diamond", "2RTO 1GFD"),
        (
            "２\u3000ｒｅｄ\u3000ｓｔｒｉｐｅｄ\u3000ｏｖａｌｓ，１\u3000ｇｒｅｅｎ\u3000ｓｏｌｉｄ\u3000ｄｉａｍｏｎｄ",
            "2RTO 1GFD",
        ),
        ("**2** *red* __striped__ ~~ovals~~, ||1 green solid diamond||", "2RTO 1GFD"),
        ("> 2 red striped ovals\n> 1 green solid diamond", "2RTO 1GFD"),
        ("TwoRedStripedOvals OneGreenSolidDiamond", "2RTO 1GFD"),
        ("red-striped-oval-2.png green-solid-diamond-1.png", "2RTO 1GFD"),
        ("cards/2_red_striped_oval.jpg\ncards/1_green_solid_diamond.jpg", "2RTO 1GFD"),
        ("2\nred\nstriped\noval\n\n1\ngreen\nsolid\ndiamond", "2RTO 1GFD"),
        (
            (
                "2 red striped ovals 1 green solid diamond 3 purple open squiggles 1 red solid "
                "oval 2 green open ovals 3 red striped diamonds"
            ),
            "2RTO 1GFD 3POS 1RFO 2GOO 3RTD",
        ),
        ("2 red striped ovals\t1 green solid diamond", "2RTO 1GFD"),
        ("2 red striped ovals\\n1 green solid diamond", "2RTO 1GFD"),
        ("2red striped ovals,1green solid diamond", "2RTO 1GFD"),
    ],
)
def test_lists_and_markup(text, cards):
    assert summary(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            (
                '[{"number":2,"color":"red","shading":"striped","shape":"oval"},{"number":1,'
                '"color":"green","shading":"solid","shape":"diamond"}]'
            ),
            "2RTO 1GFD",
        ),
        (
            (
                '{"cards":[{"id":7,"count":2,"colour":"red","fill":"striped","shape":"oval"},'
                '{"id":12,"count":1,"colour":"green","fill":"solid","shape":"diamond"}]}'
            ),
            "2RTO 1GFD",
        ),
        (
            (
                '{"first":["CIRCLE","RED","STRIPED","TWO"],"second":["DIAMOND","GREEN","SOLID",'
                '"ONE"]}'
            ),
            "2RTO 1GFD",
        ),
        ("[('oval', 'red', 'striped', 2), ('diamond', 'green', 'solid', 1)]", "2RTO 1GFD"),
        (
            (
                "Card(number=2, color=Color.RED, shading=Shading.STRIPED, shape=Shape.OVAL), "
                "Card(number=1, color=Color.GREEN, shading=Shading.SOLID, shape=Shape.DIAMOND)"
            ),
            "2RTO 1GFD",
        ),
        (
            (
                'String[] first = {"CIRCLE","RED","STRIPED","TWO"};\nString[] second = {"DIAMOND",'
                '"GREEN","SOLID","ONE"};'
            ),
            "2RTO 1GFD",
        ),
        (
            "findMatch({“CIRCLE”, “RED”, “STRIPED”, “TWO”}, {“DIAMOND”, “GREEN”, “SOLID”, “ONE”})",
            "2RTO 1GFD",
        ),
        (
            (
                "- number: 2\n  color: red\n  shading: striped\n  shape: oval\n- number: 1\n  "
                "color: green\n  shading: solid\n  shape: diamond"
            ),
            "2RTO 1GFD",
        ),
        (
            (
                '{"puzzle": "set", "cards": ["2 red striped oval", "1 green solid diamond"], '
                '"sets": [], "third": "3 purple open squiggle"}'
            ),
            "2RTO 1GFD ✓",
        ),
        (
            (
                '[{"number":1,"color":"gr\\u00fcn","shading":"voll","shape":"Raute"},{"number":2,'
                '"color":"rot","shading":"gestreift","shape":"Oval"}]'
            ),
            "1GFD 2RTO",
        ),
        (
            (
                "| # | Shape | Color | Number | Fill |\n|---|---|---|---|---|\n| 1 | oval | red | "
                "2 | striped |\n| 2 | diamond | green | 1 | solid |"
            ),
            "2RTO 1GFD",
        ),
        (
            (
                "Card\tShape\tColour\tShading\tNumber\tNotes\nA\toval\tred\tstriped\t2\tby the "
                "green mug\nB\tdiamond\tgreen\tsolid\t1\t"
            ),
            "2RTO 1GFD",
        ),
        (
            (
                'sep=;\n"Number";"Colour";"Shading";"Shape"\n"2";"red";"striped";"oval"\n'
                '"1";"green";"solid";"diamond"'
            ),
            "2RTO 1GFD",
        ),
        (
            (
                "Board 3,,,\nExported 2026-12-24,,,\n,,,\nshape,number,color,shading\noval,2,red,"
                "striped\n,,,\ndiamond,1,green,solid"
            ),
            "2RTO 1GFD",
        ),
        (
            (
                "Card No,Number of symbols,Colour,Shading,Shape\n1,2,red,striped,oval\n2,1,green,"
                "solid,diamond"
            ),
            "2RTO 1GFD",
        ),
        ("No.,Colour,Shading,Shape\n2,red,striped,oval\n1,green,solid,diamond", "2RTO 1GFD"),
        (",number,color,shading,shape\n0,2,red,striped,oval\n1,1,green,solid,diamond", "2RTO 1GFD"),
        (
            (
                "   number  color  shading    shape\n0       2    red  striped     oval\n1       "
                "1  green    solid  diamond"
            ),
            "2RTO 1GFD",
        ),
        ("2,red,striped,oval\n1,green,solid,diamond", "2RTO 1GFD"),
        ("1,2,red,striped,oval\n2,1,green,solid,diamond", "2RTO 1GFD"),
        ("id,card\n1,2 red striped ovals\n2,1 green solid diamond", "2RTO 1GFD"),
        ("number,color,shading,shape\n2,R,T,O\n1,G,F,D", "2RTO 1GFD"),
        ("number,color,shading,shape\n2,red,striped,oval\n1,green,filled in,diamond", "2RTO 1GFD"),
    ],
)
def test_json_code_and_tables(text, cards):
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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "two blew striped ovals, one green solid diamond",
            "Card A: “two blew striped ovals” has no colour",
        ),
        ("for red striped ovals one green solid diamond", "“green solid diamond” has no number"),
        ("2 red stripy lozenges, 1 green solid diamond", "“2 red stripy lozenges” has no shape"),
        (
            "II red striped ovals, I green solid diamond",
            "Card A: “II red striped ovals” has no number",
        ),
        (
            "oval red striped to diamond green solid won",
            "Card B: “diamond green solid won” has no number",
        ),
        ("zwei gelbe gestreifte Ovale, eine grüne volle Raute", "“gelbe” is not a SET colour"),
        ("zwei rote Ovale, eine grüne volle Raute", "“zwei rote Ovale” has no shading"),
        ("1. red striped oval\n2. green solid diamond", "“red striped oval” has no number"),
        (
            "number,color,shading,shape\n2,red,striped,oval\n1,green,,diamond",
            "Card B: “1 green diamond” has no shading",
        ),
        (
            "number,color,shading,shape\n2,red,striped,oval\n1,gren,solid,diamond",
            "“gren”. Did you mean “green”?",
        ),
        ("number,color,shape\n2,red,oval\n1,green,diamond", "“2,red,oval” has no shading"),
        ("red diamond, two green diamonds", "Card A: “red diamond” has no number or shading"),
        ("1 red diamond, 2 red diamonds", "“1 red diamond” has no shading"),
        (
            "one green diamond, three red diamonds, two purple diamonds",
            "“one green diamond” has no shading",
        ),
        ("zwei rote Rauten, eine grüne Raute", "“zwei rote Rauten” has no shading"),
        (
            "2 red striped ovals, 1 green solid diamond, 3 purple",
            "“3 purple” has no shading or shape",
        ),
        ("2 red striped ovals, 1 green solid diamond, 3", "“3” has no colour, shading or shape"),
        ("2 red striped ovals, 1 green solid diamond and 3", "“3” has no colour, shading or shape"),
        (
            "2 red striped ovals, 1 green solid diamond, squiggles",
            "“squiggles” has no number, colour or shading",
        ),
        ("2 red striped ovals, 1 green solid diamond, 3POS", "“3POS” is not a SET card"),
        (
            "2 red striped ovals\n1 green solid diamond\nthre purpel opne squigles",
            "“thre”. Did you mean “three”?",
        ),
        ("2 red green striped ovals, 1 green solid diamond", "“2 red” has no shading or shape"),
        ("2 red striped, 1 green solid diamond oval", "“2 red striped” has no shape"),
        ("2 red ovals, 1 green solid striped diamond", "“2 red ovals” has no shading"),
        ("red striped ovals, 1 green solid diamond", "“red striped ovals” has no number"),
        ("12 red striped ovals, 1 green solid diamond", "“12” is not a SET number"),
        ("0 red striped ovals, 1 green solid diamond", "“0” is not a SET number"),
        (
            "twenty two red striped ovals, 1 green solid diamond",
            "Card A: “twenty” is not a SET card",
        ),
        ("2 red striped triangles, 1 green solid diamond", "“triangles” is not a SET shape"),
        ("2 teal striped ovals, 1 green solid diamond", "“2 teal striped ovals” has no colour"),
        ("2 red no fill ovals, 1 green solid diamond", "Card A: “2 red” has no shading or shape"),
        (
            "2 red ovals without stripes, 1 green solid diamond",
            "Card A: “2 red ovals” has no shading",
        ),
        (
            "2 rote Ovale ohne Streifen, 1 grüne volle Raute",
            "Card A: “2 rote Ovale” has no shading",
        ),
        ("2 red striped ovals", "“2 red striped ovals” is one SET card"),
        ("2 rde striped ovals, 1 green solid diamond", "“rde”. Did you mean “red”?"),
        ("tow red striped ovals, one green solid diamond", "“tow”. Did you mean “two”?"),
        (
            (
                "2 red striped ovals, 1 green solid diamond, 3 purple open squiggles, two striped "
                "red pills"
            ),
            "“2 red striped ovals” is there twice, as cards A and D",
        ),
        (
            (
                "2 red striped ovals, 1 green solid diamond, 3 blue open squiggles, 1 violet open "
                "oval"
            ),
            "These cards use both “blue” and “violet”",
        ),
        ("2 or 3 red striped ovals, 1 green solid diamond", "“2” has no colour, shading or shape"),
        (
            (
                "3 purple open squiggles, 2 red striped ovals, 1 green solid diamond, 1 pruple "
                "sloid oavl"
            ),
            "“pruple”. Did you mean “purple”?",
        ),
        ("2 red striped ovals, 1 green solid diamnod", "“diamnod”. Did you mean “diamond”?"),
        ("2 red stirped ovals, 1 green solid diamond", "“stirped”. Did you mean “striped”?"),
        (
            "2 red striped ovals, 1 green solid diamond, 2 more red ones",
            "Card C: “2 more red” has no shading or shape",
        ),
        ("five red striped ovals, 1 green solid diamond", "“five” is not a SET number"),
        ("vier rote gestreifte Ovale, eine grüne volle Raute", "“vier” is not a SET number"),
        (
            "2 red striped ovals, 1 green solid diamond, and an open one",
            "“an open” has no colour or shape",
        ),
        (
            "2 red striped ovals, 1 green solid diamond, open thing",
            "“open thing” has no number, colour or shape",
        ),
        (
            "2 red striped ovals, 1 green solid diamond\n3 lavender wide zigzags",
            "“3 lavender” has no colour, shading or shape",
        ),
        (
            "2 red striped ovals\n1 green solid diamond\nthree pink dotted stars",
            "“pink” is not a SET colour",
        ),
        (
            "2 red striped ovals\n1 green solid diamond\na yellow blob",
            "“yellow” is not a SET colour",
        ),
        (
            "four yellow stars\n2 red striped ovals\n1 green solid diamond",
            "“four” is not a SET number",
        ),
        (
            "2 red striped ovals, 1 green solid diamond, squigle",
            "“squigle”. Did you mean “squiggle”?",
        ),
        (
            "Is it a set? 2redtripedovals\n1greensoliddiamond\n3purpleopensquiggles",
            "“2redtripedovals” is not a SET card",
        ),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2 red striped ovals, 1 green solid diamond, 9H", "2RTO 1GFD ?"),
        ("2 red half filled ovals, 1 green solid diamond", "2RTO 1GFD"),
        ("2 red striped ovals, 1 green solid diamond, same in purple", "2RTO 1GFD ?"),
    ],
)
def test_what_is_answered_in_spite_of_an_odd_piece(text, cards):
    assert summary(text) == cards
