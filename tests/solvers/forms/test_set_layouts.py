import pytest

from tests.solvers.forms.summary import summary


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
        ("**2** *red* __striped__ ~~ovals~~, ||1 green solid diamond||", "2RTO 1GFD ?"),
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
        ("No.,Colour,Shading,Shape\n2,red,striped,oval\n1,green,solid,diamond", "2RTO 1GFD ?"),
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
