import json
from pathlib import Path

import pytest

from solvers import (
    FlipResult,
    MauMauResult,
    PuzzleError,
    SetsResult,
    ThirdCardResult,
    can_play,
    find_match,
    find_sets,
    flipgame,
    is_set,
    solve_text,
)

EXAMPLES = json.loads((Path(__file__).parent / "cases/judges.json").read_text())
OVALS = ["1 red solid oval", "2 red solid ovals", "3 red solid ovals"]
ODD_ONE = "1 green open oval"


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
    assert find_match("2OTR", ["1DSG"]) == ["SQUIGGLE", "PURPLE", "OPEN", "THREE"]


@pytest.mark.parametrize(
    ("first", "second", "third"),
    [
        ("oval red solid one", "oval green striped one", "OVAL PURPLE OPEN ONE"),
        ("OVAL RED SOLID ONE", "OVAL GREEN STRIPED ONE", "OVAL PURPLE OPEN ONE"),
        ("rectangle red solid 1", "oval green open 1", "SQUIGGLE PURPLE SPECKLED ONE"),
        # Both decks have these words, and a list of them is how the judge asks.
        ("DIAMOND RED SOLID ONE", "SQUIGGLE GREEN STRIPED ONE", "CIRCLE BLUE EMPTY ONE"),
        ("diamond red solid one", "squiggle green striped one", "CIRCLE BLUE EMPTY ONE"),
    ],
)
def test_the_match_is_named_in_the_deck_that_it_was_asked_in(first, second, third):
    match = find_match(first.split(), second.split())
    assert match == third.split()
    assert is_set(first.split(), second.split(), match)


def test_sets_are_checked_and_found():
    assert (is_set(*OVALS), is_set(*OVALS[:2], ODD_ONE)) == (True, False)
    table = [OVALS[0], ODD_ONE, *OVALS[1:]]
    assert find_sets(table) == find_sets(", ".join(table)) == [(0, 2, 3)]
    assert find_sets(["0120", "1201", "2012"]) == [(0, 1, 2)]
    assert find_sets(table[:3]) == find_sets([]) == []


@pytest.mark.parametrize(
    ("table", "card", "options", "answer"),
    [
        ("9H", "JC", {}, False),
        ("9H", "JC", {"rules": "maumau"}, True),
        ("9H", "8C", {"rules": "crazy8"}, True),
        ("JH", "9H", {"rules": "maumau", "wish": "clubs"}, False),
        ("JH", "9C", {"wish": "♣️"}, True),
        ("8", "9C", {"rules": "crazy8", "wish": "C"}, True),
        ("7H", "9H", {"rules": "maumau", "penalty": 2}, False),
        ("7H", "7C", {"penalty": 4}, True),
    ],
)
def test_a_hand_is_checked_under_rules_a_wish_and_a_penalty(table, card, options, answer):
    assert can_play(table, [card], **options) is answer


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (", ".join(OVALS[:2]), ThirdCardResult(OVALS[2], OVALS[:2])),
        (", ".join(OVALS), SetsResult(True, OVALS, [(0, 1, 2)])),
        (", ".join([*OVALS[:2], ODD_ONE]), SetsResult(False, [*OVALS[:2], ODD_ONE], [])),
        (", ".join([ODD_ONE, *OVALS]), SetsResult(1, [ODD_ONE, *OVALS], [(1, 2, 3)])),
        ("[1,2] [1,3]", FlipResult(2, [1, 2], [1, 3], [1])),
        ("AS 10H AD", MauMauResult(True, "AS", ["TH", "AD"], ["AD"], "basic")),
    ],
)
def test_a_text_gives_the_result_of_its_puzzle(text, result):
    assert solve_text(text) == [result]


def test_a_text_is_solved_under_the_rules_that_are_given():
    assert [solve_text("9H JC", rules)[0].answer for rules in ("basic", "maumau")] == [False, True]


def test_a_result_tells_of_outputs_guesses_and_unread_samples():
    log = "Input\nAS\nAD\nOutput\nNO\nAnswer\nYES\nInput\nAS\n2H 11D\nOutput\nNO\nAnswer\nNO"
    (result,) = solve_text(log)
    assert (result.expected, result.agrees, result.is_accepted) == ("YES", True, False)
    assert result.unread[0].startswith("Sample 2: “11D”")
    assert "“threw”" in solve_text("I threw 9H and hold 2C")[0].doubts[0]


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
        (can_play, ("AS", ["2H"], "uno"), "“uno” is no rule set"),
        (can_play, ("JS", ["2H"], "maumau", "blue"), "“blue” is no suit"),
        (can_play, ("AS", ["2H"], "maumau", "hearts"), "needs a wild card"),
        (can_play, ("7S", ["2H"], "maumau", None, 3), "cannot be 3"),
        (is_set, (OVALS[0],) * 3, "twice"),
        (is_set, (*OVALS[:2], f"{OVALS[2]} please"), "please"),
        (is_set, (OVALS[0], " ".join(OVALS[1:]), ""), "exactly one"),
        (find_sets, ([", ".join(OVALS), ODD_ONE],), "exactly one"),
        (solve_text, ("hello",), "no cards"),
    ],
)
def test_bad_arguments_name_the_fault(function, arguments, named):
    with pytest.raises(PuzzleError, match=named):
        function(*arguments)
