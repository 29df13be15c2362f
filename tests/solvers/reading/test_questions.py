"""A family's questions are answered at once or after one tap. The cases are model-labelled."""

import json
from pathlib import Path

import pytest

from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.rules import CRAZY8, MAUMAU, Owner
from solvers.maumau.solve import check
from solvers.maumau.topics import Topic
from solvers.reading import HelpRequest, RuleQuestion, read_request, read_turn
from solvers.solve import solve_samples
from tests.solvers.forms.summary import refusal, summary
from tests.solvers.records import sure_records

CASES = Path(__file__).parents[1] / "cases"
QUESTIONS = json.loads((CASES / "questions.json").read_text(encoding="utf-8"))
ACES_WILD = MAUMAU.changed_by(Owner.USER, effects={Rank.ACE: Effect.WILD})
card = PlayingCard.from_code


def codes(cards):
    return " ".join(each.code for each in cards)


def question_of(text, *usual):
    (solved,) = solve_samples(text, *usual)
    assert solved.doubts
    return solved.table_question


@pytest.mark.parametrize("case", QUESTIONS, ids=lambda case: case["text"])
def test_a_question_is_right_at_once_or_after_a_tap_on_the_table_card(case):
    assert read_request(case["text"]) is None
    (solved,) = solve_samples(case["text"])
    turn, doubts = solved.result.turn, solved.doubts
    if doubts:
        assert card(case["table"]) in solved.table_question.cards
        turn, doubts = solved.table_question.with_top(card(case["table"]))
    assert (turn.top.code, codes(turn.hand).split(), doubts) == (case["table"], case["hand"], [])


@pytest.mark.parametrize(
    "text",
    [
        "am I stuck? table 9H, hand 2C KH",
        "Table 9H, hand 2C KH. Do I have to draw?",
        "Table 7H, hand 7S. Do I have to draw 2 cards?",
        "table 7H hand 9H, do I have to draw 2",
        "Tisch Herz 7, Hand Herz 9, muss ich 2 ziehen",
        "I have 9H and TS, JS is on the table, wish hearts",
        "Muss ich ziehen? Tisch: Herz 9, Hand: Pik 9",
        "Is it wrong to play KH on 9H?",
        "Can I play 2C and KH?",
        "Darf ich Herz 9 und Pik 9 legen?",
        "2C, KS or 9H?",
        "I have 9H and KH, can I play 2C on the pile?",
        "Ich habe Pik 9, Herz 9 liegt auf Herz 7",
        "Ich habe Pik 10, Bube liegt",
        "Table: 9H 8H Hand: 2C",
        "can I put 7s on 8s",
    ],
)
def test_a_text_that_asks_the_other_way_or_has_no_table_card_is_not_sure(text):
    assert question_of(text)


def test_the_question_holds_all_that_the_text_says():
    question = question_of("Mau-Mau: ich hab Herz 9 und Pik 10, Papa legt Pik Bube, Herz gewünscht")
    assert codes(question.cards) == "9H TS JS"
    assert question.doubts == ("I don't understand “Papa legt”, so I left that out.",)
    turn, _ = question.with_top(card("JS"))
    assert (turn.rules, turn.wish, codes(check(turn).playable)) == (MAUMAU, Suit.HEARTS, "9H")


def test_without_anyone_to_ask_the_labelled_card_or_else_the_first_is_on_the_table():
    assert summary("2C KH and Dad says the table is 9H") == "9H: 2C KH ?"
    assert summary("I have 2C, 9H is on the table") == "9H: 2C ?"
    assert summary("my last card is JS, 9H") == "JS: 9H ?"


def test_a_card_that_is_named_twice_is_offered_once():
    assert codes(question_of("9H lies there. Does 2C beat 9H?").cards) == "9H 2C"
    assert codes(question_of("Does 9H beat 9H?").with_top(card("9H"))[0].hand) == "9H"


def test_a_wish_that_the_house_rules_forbid_is_left_out_with_a_doubt():
    question = question_of("9S after AH, wish spades", ACES_WILD)
    assert question.with_top(card("AH"))[1] == []
    (doubt,) = question.with_top(card("9S"))[1]
    assert "I left out the wish for spades" in doubt


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dad played 9H and I've got 2C and 11D", "Did you mean JD?"),
        ("Dad played 9H and I've got 2C and the quen of spades", "Did you mean “queen”?"),
        ("Oma legt Herz 9, ich habe Pik 9 und Kreutz Bube", "Did you mean “Kreuz”?"),
        ("Can I play a jack on 9H?", "“jack” has no suit"),
    ],
)
def test_a_mistyped_card_in_a_sentence_is_still_named(text, cause):
    assert read_request(text) is None
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("table KS, hand: the 9, 10 and king of hearts", "KS: 9H TH KH"),
        ("Tisch: Karo 10, Hand: Herz 9, 10 und Dame", "TD: 9H TH QH"),
        ("table KS hand 9 10 K hearts 2 3 of spades", "KS: 9H TH KH 2S 3S"),
        ("Tisch Karo 10 Hand Herz 9 10 Pik 7 8", "TD: 9H TH 7S 8S"),
        ("table 9S hand ♥9 10 K", "9S: 9H TH KH"),
        ("Tisch: Herz 7, 2 ziehen. Hand: Pik 7", "7H: 7S"),
    ],
)
def test_ranks_may_share_a_suit(text, cards):
    assert summary(text) == cards


def test_a_rank_that_could_share_either_of_two_suits_is_refused():
    assert "“10” has no suit" in refusal("Herz 9, 10, king of spades")


@pytest.mark.parametrize(
    ("text", "table", "rules", "playable"),
    [
        ("B♠, Herz gewünscht, 9♥ 10♠", "JS", "maumau", ["9H"]),
        ("Pik Bube Herz gewünscht Herz 9 Pik 10", "JS", "maumau", ["9H"]),
        ("table jack of spades wish hearts hand 9H TS", "JS", "maumau", ["9H"]),
        ("Oben liegt ein Bube, Herz gewünscht, ich habe Herz 9 und Pik 10", "J", "maumau", ["9H"]),
        ("Bube Herz gewünscht, Herz 9, Herz Bube", "J", "maumau", ["9H"]),
        ("table: an eight, wish clubs, hand: 2C 9H", "8", "crazy8", ["2C"]),
        ("Herz gewünscht, ich habe Herz 9 und Pik 10", "J", "maumau", ["9H"]),
        ("Herz gewünscht, darf ich Pik 9 legen?", "J", "maumau", []),
        ("crazy eights: clubs called, I have 2C 9H", "8", "crazy8", ["2C"]),
        ('{"table": "jack", "hand": ["9H", "TS"], "wish": "spades"}', "J", "maumau", ["TS"]),
    ],
)
def test_a_wish_needs_no_suit_for_the_wild_card(text, table, rules, playable):
    (found,) = sure_records(text)
    assert (found["table"], found["rules"], found["playable"]) == (table, rules, playable)


def test_the_unnamed_wild_card_is_that_of_the_house_rules():
    (solved,) = solve_samples("hearts wished, I have 9H TS", ACES_WILD)
    assert (solved.result.position.top.rank, solved.result.turn.top_has_suit) == (Rank.ACE, False)


def test_a_wild_card_without_a_suit_is_never_in_the_hand():
    assert summary("Papa hat einen Buben gelegt und Herz gewünscht, geht Pik 9?") == "J: 9S ?"
    assert "“jack” has no suit" in refusal("table JS, wish hearts, hand 9S and a jack")


def test_the_fields_of_a_command_take_a_wish_too():
    assert read_turn("B♠, Herz gewünscht", "9H").puzzle.wish is Suit.HEARTS
    turn = read_turn("jack", "9H", Suit.HEARTS).exactly()
    assert (turn.top.rank, turn.top_has_suit) == (Rank.JACK, False)


@pytest.mark.parametrize(
    ("text", "ranks", "topics"),
    [
        ("Darf man Bube auf Bube legen?", "J", ""),
        ("Can you play a jack on a jack?", "J", ""),
        ("red jack on a black jack", "J", ""),
        ("can two red jacks go on a seven", "J7", ""),
        ("what does a seven do", "7", ""),
        ("Can you play an 8 on an 8", "8", ""),
        ("can you play 8s on 8s", "8", ""),
        ("are 7's and 8s special?", "78", ""),
        ("7 auf 7?", "7", ""),
        ("jack", "J", ""),
        ("Was machen Asse und Damen?", "AQ", ""),
        ("Was macht das Ass?", "A", ""),
        ("Was macht der Unter?", "J", ""),
        ("Hat das As eine Funktion?", "A", ""),
        ("roter Bube auf schwarzen Buben?", "J", ""),
        ("Mit wie vielen Karten spielt man", "", "DEALING"),
        ("can I stack sevens?", "7", "STACKING"),
        ("does a red 2 make you draw", "2", "DRAWING"),
        ("is a 2 a special card", "2", ""),
        ("Kann man 7er stapeln?", "7", "STACKING"),
        ("Darf man Siebenen verlängern?", "7", "STACKING"),
        ("can I finish on a jack", "J", "FINISHING"),
        ("Darf ich mit einem Buben aufhören?", "J", "FINISHING"),
        ("Muss man bei der Acht aussetzen?", "8", "SKIPPING"),
        ("how many cards do we deal?", "", "DEALING"),
        ("how many cards each with 3 players", "", "DEALING"),
        ("Wie viele Karten bekommt jeder?", "", "DEALING"),
        ("Wann muss man Mau sagen?", "", "MAU"),
        ("what if I forget to say mau mau", "", "MAU"),
        ("which card is wild", "", "WILD"),
        ("can I play the card I just drew", "", "DRAWING"),
        ("Was ist, wenn ich nicht legen kann?", "", "DRAWING"),
        ("what happens if I can't go", "", "DRAWING"),
        ("what are the rules?", "", ""),
        ("Wie geht Mau-Mau?", "", ""),
    ],
)
def test_a_text_with_no_whole_card_names_its_ranks_and_rules(text, ranks, topics):
    subjects = (*map(Rank, ranks), *(Topic[name] for name in topics.split()))
    assert read_request(text).subjects == subjects


def test_the_games_name_is_no_rank():
    assert read_request("what does a 2 do in crazy 8s") == RuleQuestion((Rank.TWO,), CRAZY8)


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("help", None),
        ("Hilfe!", None),
        ("can you help me please", None),
        ("help with SET", "set"),
        ("what are the rules of set?", "set"),
        ("Hilfe bei Mau-Mau", "maumau"),
        ("https://leetcode.com/problems/card-flipping-game/description/", "flip"),
        ("<https://codeforces.com/problemset/problem/1097/A>", "maumau"),
        ("codeforces.com/contest/1097/problem/A?locale=en", "maumau"),
        ("https://community.topcoder.com/stat?c=problem_statement&pm=2249", "set"),
    ],
)
def test_help_or_a_link_to_a_problem(text, puzzle):
    assert read_request(text) == HelpRequest(puzzle)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "good morning",
        "see you again at last",
        "https://codeforces.com/contest/1097/problem/B",
        "help: 9H 2C KH",
        "9H",
        "7s 8s",
        "9 10 K",
        "7X on a 7",
        "2 red ovals",
        "2 red strpd",
        "3 purple",
        "two striped",
        "zwei gestreifte",
        "is 2 red striped ovals the one that we need here?",
        "2RTO 1GFD and 3",
        "3 5 8",
        "2\n0\n1",
        "fronts 3 5 and no backs",
        "3/3 5/6 8/8",
        "Input: [1] [2] Output: 1 Input: [3] [4]",
        "Input 7 9 Output 7",
        "3 on the front and 3 on the back, 5 on the front and 6 on the back",
        "2 R T O, 1 G F D, 3 P O S",
        "3 4\nSET\nETS\nTSE",
        "3 red green ovals",
        "for i in range(5): print(deck[i])",
        "\x00 jack",
    ],
)
def test_a_puzzle_or_other_talk_is_no_request(text):
    assert read_request(text) is None


@pytest.mark.parametrize(
    ("text", "playable"),
    [("Mau-Mau rules: table 5H hand JS", "JS"), ("Mau-Mau: can I play JS or 2C on JH?", "")],
)
def test_a_named_game_holds_for_cards_that_its_deck_lacks(text, playable):
    (solved,) = solve_samples(text)
    assert (solved.result.position.rules, codes(solved.result.playable)) == (MAUMAU, playable)


def test_a_named_game_holds_after_a_tap():
    question = question_of("Mau-Mau: Dad played 5H, I have JS 2C 3C 4C 6C")
    assert codes(check(question.with_top(card("5H"))[0]).playable) == "JS"


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Tisch Herz 9, ich habe Pik 7 und eine Dame", "I took “Dame” for QS."),
        ("table 9 of hearts, I have a king and the 2 of clubs", "I took “king” for KC."),
        ("Mau-Mau: can I play JS and wish hearts?", "whether “hearts” was wished for"),
        ("Mau-Mau: I have JS, can I wish hearts?", "whether “hearts” was wished for"),
    ],
)
def test_a_card_that_was_only_inferred_is_a_doubt(text, doubt):
    (solved,) = solve_samples(text)
    assert doubt in " ".join(solved.doubts)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Tisch Pik 2, ich habe Herz 7 und zwei Karten", "2S 7H"),
        ("Herz 7 liegt, ich habe Pik 7 und Karo 9. Darf ich die 7 drauflegen?", "7H 7S 9D"),
        ("Mau-Mau table JH I want spades hand 2C 9S", "JH 2C 9S"),
    ],
)
def test_a_rank_or_suit_in_a_sentence_is_neither_a_card_nor_refused(text, cards):
    assert codes(question_of(text).cards) == cards
