import json
from pathlib import Path

import pytest

from solvers import PuzzleError, can_play, find_match, flipgame

EXAMPLES = json.loads((Path(__file__).parent / "cases/judges.json").read_text())


@pytest.mark.parametrize("case", EXAMPLES["set"])
def test_topcoder_matching(case):
    assert find_match(case["first"], case["second"]) == case["answer"]


@pytest.mark.parametrize("case", EXAMPLES["flip"])
def test_leetcode_822(case):
    assert flipgame(case["fronts"], case["backs"]) == case["answer"]


@pytest.mark.parametrize("case", EXAMPLES["maumau"])
def test_codeforces_1097a(case):
    assert can_play(case["table"], case["hand"]) is (case["answer"] == "YES")


@pytest.mark.parametrize("hand", [[], ""])
def test_an_empty_hand_cannot_play(hand):
    assert can_play("AS", hand) is False


def test_the_functions_take_any_notation():
    assert can_play("the ace of spades", ["2♥ and 3♣", "Karo Ass"]) is True
    assert find_match("2OTR", ["1DSG"]) == ["SQUIGGLE", "BLUE", "EMPTY", "THREE"]


@pytest.mark.parametrize(
    ("function", "arguments", "named"),
    [
        (find_match, (["CIRCLE", "RED", "SOLID"], ["CIRCLE", "RED", "SOLID", "ONE"]), "number"),
        (find_match, ([], ["CIRCLE", "RED", "SOLID", "ONE"]), "missing"),
        (flipgame, ([1, 2], [1]), "2 fronts and 1 back"),
        (flipgame, ([1.5], [1]), "1.5"),
        (flipgame, ([True], [1]), "True"),
        (flipgame, ([10**9 + 1], [1]), "1000000001"),
        (flipgame, ([1] * 10_001, [1] * 10_001), "10,000"),
        (can_play, ("AS", ["2H", "1D"]), "1D"),
        (can_play, ("AS", ["2H", "hello"]), "hello"),
        (can_play, ("AS", ["2H hello"]), "hello"),
        (can_play, ("AS", ["2H", "not AD"]), "not"),
        (can_play, ("AS", ["2H ?? 3C"]), "not certain"),
        (find_match, (["CIRCLE", "RED", "SOLID", "ONE", "hi"], "2 red solid ovals"), "hi"),
        (can_play, ("AS KS", ["2H"]), "2 cards"),
        (can_play, ("AS", ["2H"] * 105), "104"),
    ],
)
def test_bad_arguments_name_the_fault(function, arguments, named):
    with pytest.raises(PuzzleError, match=named):
        function(*arguments)
