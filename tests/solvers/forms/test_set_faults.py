import pytest

from tests.solvers.forms.summary import refusal, summary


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
            "Card A: “red striped ovals” has no number",
        ),
        (
            "oval red striped to diamond green solid won",
            "Card B: “diamond green solid won” has no number",
        ),
        ("zwei gelbe gestreifte Ovale, eine grüne volle Raute", "“gelbe” is not a SET colour"),
        ("2 red open rectangles, 1 green solid", "Add oval, squiggle or rectangle."),
        ("2 blue open ovals, 1 pink solid oval", "Use red, green or blue."),
        ("number,color,shading,shape\n2,red,speckled,oval\n1,red,,oval", "solid, speckled or open"),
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
        ("3 red green ovals", "“3 red green ovals” has more than one colour: “red” and “green”"),
        ("3 red and green ovals, 1 red open oval", "more than one colour"),
        ("2 red green striped ovals, 1 green solid diamond", "more than one colour"),
        ("1 red open oval 3 red green ovals 2 red open ovals", "Card B: “3 red green ovals” has m"),
        ("1 red open oval, 2 red solid striped diamonds", "more than one shading"),
        ("1 red open oval diamond, 2 red open ovals", "Card A: “1 red open oval diamond” has more"),
        ("2 red striped, 1 green solid diamond oval", "“2 red striped” has no shape"),
        ("2 red ovals, 1 green solid striped diamond", "“2 red ovals” has no shading"),
        ("red striped ovals, 1 green solid diamond", "“red striped ovals” has no number"),
        ("12 red striped ovals, 1 green solid diamond", "“12” is not a SET number"),
        ("0 red striped ovals, 1 green solid diamond", "“0” is not a SET number"),
        (
            "twenty two red striped ovals, 1 green solid diamond",
            "“twenty” is not a SET number",
        ),
        ("2 red striped triangles, 1 green solid diamond", "“triangles” is not a SET shape"),
        ("2 teal striped ovals, 1 green solid diamond", "“2 teal striped ovals” has no colour"),
        ("2 red no fill ovals, 1 green solid diamond", "“2 red no fill ovals” has no shading."),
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
            "Card C: “2 more red ones” has no shading or shape",
        ),
        ("five red striped ovals, 1 green solid diamond", "“five” is not a SET number"),
        ("vier rote gestreifte Ovale, eine grüne volle Raute", "“vier” is not a SET number"),
        (
            "2 red striped ovals, 1 green solid diamond, same in purple",
            "“same in purple” has no number, shading or shape",
        ),
        (
            "2 red striped ovals, 1 green solid diamond, one",
            "“one” has no colour, shading or shape",
        ),
        (
            "2 red striped ovals, 1 green solid diamond\n3 lavender wide zigzags",
            "“3 lavender wide zigzags” has no colour, shading or shape",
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
        ("2 red striped ovals, 1 green solid diamond, and an open one", "2RTO 1GFD ?"),
    ],
)
def test_what_is_answered_in_spite_of_an_odd_piece(text, cards):
    assert summary(text) == cards
