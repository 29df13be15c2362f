"""A reading that may be wrong says so, and one that is plain does not."""

import random

import pytest

from solvers.maumau import names as card_names
from solvers.maumau.cards import DECK as PLAYING_CARDS
from solvers.sets.cards import DECK as SET_CARDS
from solvers.sets.names import name
from tests.solvers.forms.summary import refusal, summary
from tests.solvers.records import doubts, read, sure_records

CHAT = """
as soon as 2h have passed
ping me in 2h or 3h
the train is 2h late, maybe 3h
ETA 2d 4h
it took 5s, then 10s
ha ha
ah ha
HA HA
as far as I know it's an ad
the AC is broken as usual
my seat is 7C and yours is 7D
stickers are 5c and 10c each
the S8 and S9 trains are cancelled
I love my sofa, it is soft
are you free on 11/14 or 11/15?
see you on 11/14, 11/15
we won 3-2
we won 3-1 and then lost 2-4
Final scores: 3-2, 4-1, 2-2
open 24/7, split 50/50
call me at 10:15 or 11:20
I got 8/10 and she got 9/10
back in 5, front router closes at 6
rooms 12, 14 and floors 3, 4
kostet 3,50 oder 4,20 Euro
bin in 2h da, spätestens 3h
USD EUR GBP
NBA NFL NHL
HTML JSON YAML
PS3 PS4 PS5
2021 2022 2023
100 200 300
cat dog pig
one red wine and two green teas
the king and queen are at the club
my heart says yes, my head says no
she wants a diamond ring
three cheers for the purple team
""".strip().split("\n")

QUESTIONS = [
    "{top} {a} {b}",
    "{top}\n{a} {b}",
    "Table: {top} Hand: {a} {b}",
    "Hand: {a}, {b}\nTable: {top}",
    "The top card is {top} and I have {a} and {b}",
    "I hold {a} {b}, and on the table is {top}",
    "Can I play {a} or {b} on {top}?",
    "Auf dem Tisch liegt {top}, ich habe {a} und {b}",
]
CLAUSES = [
    "Mia has {}", "my brother is holding {}", "Opponent: {}", "his hand is {}", "Bob's hand: {}",
    "I don't have {}", "I no longer have {}", "I never had {}", "but not {}", "except {}",
    "I wish I had {}", "if I had {} I would win", "I need {}", "I gave {} to Bob", "I lost {}",
    "I played {} last round", "I have seen {}", "earlier the table card was {}", "I could draw {}",
    "the deck has {}", "next comes {}", "{} is gone", "{} is Mia's", "{} was played before",
    "{} fell under the table", "{} is not in my hand", "I have {} in my pocket", "what about {}?",
    "Oma hat {}", "ich habe kein {}", "{} ist weg",
]  # fmt: skip
JOINS = ["{0}. {1}", "{0}, {1}", "{0}\n{1}", "{0} ({1})", "{1}. {0}", "{1}\n{0}"]


def answers(records):
    return [[record.get(key) for key in ("table", "hand", "cards", "fronts")] for record in records]


def assert_unchanged_or_doubted(question, card, rng):
    sure = answers(sure_records(question))
    assert sure, question
    for clause in CLAUSES:
        text = rng.choice(JOINS).format(question, clause.format(card))
        assert answers(sure_records(text)) in (sure, []), text


@pytest.mark.parametrize("text", CHAT)
def test_chat_gets_no_sure_answer(text):
    assert sure_records(text) == []


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_clause_with_a_further_playing_card_changes_nothing_without_a_doubt(question):
    rng = random.Random(question)
    for _ in range(12):
        spell = rng.choice([lambda card: card.code, card_names.short, card_names.name])
        top, a, b, further = map(spell, rng.sample(PLAYING_CARDS, 4))
        assert_unchanged_or_doubted(question.format(top=top, a=a, b=b), further, rng)


@pytest.mark.parametrize("separator", [", ", "\n", " and "])
def test_nor_does_one_with_a_further_set_card(separator):
    rng = random.Random(separator)
    for _ in range(12):
        further, *cards = map(name, rng.sample(SET_CARDS, rng.randint(3, 6)))
        assert_unchanged_or_doubted(separator.join(cards), further, rng)


@pytest.mark.parametrize("question", ["3/3 5/6 8/8", "fronts 3 5 backs 3 6", "[3,5] [3,6]"])
def test_nor_does_one_with_a_further_flip_card(question):
    rng = random.Random(question)
    for _ in range(12):
        assert_unchanged_or_doubted(question, f"{rng.randint(1, 9)}/{rng.randint(1, 9)}", rng)


@pytest.mark.parametrize(
    ("text", "cards", "doubt"),
    [
        ("Table: 9H Hand: 2C 3C Opponent: KH", "9H: 2C 3C KH", "“Opponent”"),
        ("table 9H hand 2C 3C, I don't have KH", "9H: 2C 3C KH", "“don't”"),
        ("table 9H hand 2C. Is KH playable?", "9H: 2C KH", "the other cards for your hand"),
        ("the table card was 9H, I have 2C", "9H: 2C", "“was”"),
        ("table 9H, Mia has 2C 3C", "9H: 2C 3C", "“Mia has”"),
        ("9H 2C KH\n3S 2C", "9H: 2C KH 3S", "I took 9H for the table card"),
        ("9H 2C ?? 4D 5D", "9H: 2C 4D 5D", "“??”"),
        ("table 9H hand 2C, and I still need a king", "9H: 2C", "“still need a king”"),
        ("table 9H hand 2C KH, oops, the last one is wrong", "9H: 2C KH", "“oops”"),
        ("table 9h hand 2c as my last card", "9H: 2C", "“as my last”"),
        ("9H 2C ** 4D", "9H: 2C 4D", "“**”"),
        ("table 2C, I have two hearts, 5H and KH", "2C: 2H 5H KH", "“two hearts” for one card"),
        ("table 9H hand 2C ~~KH~~", "9H: 2C KH", "“~~”"),
        ("table 9H hand 2C <@1234> KH", "9H: 2C KH", "“someone”"),
        ("2C 9H. The second card is on the table", "2C: 9H", "“second”"),
        ("Input: 9H 2C KH\nbut the last is not mine", "9H: 2C KH", "“but the last is not mine”"),
        ("Ah, 9H 2C", "AH: 9H 2C", "“Ah”"),
        ("table 9H, wish spades, hand 2S", "9H: 2S", "the wish for spades"),
        ("table 9H hand 2S, I have to draw 2", "9H: 2S", "drawing 2"),
        ("table 7H hand 2H. Do I have to draw 2?", "7H: 2H", "whether you have to draw 2"),
        ("This is not crazy eights. 9H 8S", "9H: 8S", "“not”"),
        ("Mau-Mau or Crazy Eights. 9H 8S", "9H: 8S", "more than one game"),
        ("1 red open oval, 2 red open ovals, not 3 red open ovals", "1ROO 2ROO 3ROO", "“not”"),
        ("1 dark red open oval, 2 red open ovals", "1ROO 2ROO", "“dark”"),
        ("1 red open oval, 2 red open ovals, Bob", "1ROO 2ROO", "“Bob”"),
        ("2RT0 1GFO 3POO", "2RT0 1GFO 3POO", "“0” and “O”"),
        ("2RTO 1GFD 3PXS", "2RTO 1GFD 3PXS", "“3PXS”"),
        ("3/3 5/6 but not 1/2", "3 5 1/3 6 2", "“but not”"),
        ("fronts 3 5 backs 3 6, sorry, the last one is 7", "3 5/3 6", "“last one is 7”"),
        ('{"table": "9H", "hand": ["2C"], "gone": ["KH"]}', "9H: 2C", "KH"),
    ],
)
def test_a_doubt_quotes_what_was_left_out_or_guessed(text, cards, doubt):
    assert summary(text) == f"{cards} ?"
    assert doubt in " ".join(doubts(text))


@pytest.mark.parametrize(
    ("text", "rules", "playable"),
    [
        ("crazy eights: table 9H hand 8S 2C", "crazy8", ["8S"]),
        ("Crazy 8s\nTop card: 9H\nYour hand: 8S 2C", "crazy8", ["8S"]),
        ("Wir spielen Mau-Mau. Oben liegt Herz 9, ich habe Pik Bube", "maumau", ["JS"]),
        ("table JH, wish spades, hand 9H TS", "maumau", ["TS"]),
        ("table 8H, clubs called, I have 9H 2C", "crazy8", ["2C"]),
        ("Oben liegt Herz Bube, Pik gewünscht. Ich habe Herz 9 und Pik 10", "maumau", ["TS"]),
        ("table: 7H penalty: 4 hand: 7S 9H", "maumau", ["7S"]),
        ("table 7H +2 hand 7S 9H", "maumau", ["7S"]),
        ('{"table": "JH", "hand": ["9H", "TS"], "wish": "spades"}', "maumau", ["TS"]),
        ("Mau-Mau: table 4D hand JS 5C", "maumau", ["JS"]),
        ("Mau-Mau\n4D\nJS 5C 6C 7C 9C", "basic", []),
        ("We play Mau-Mau.\nInput\n9D\nJS 7C\nOutput\nNO", "basic", []),
    ],
)
def test_a_question_is_answered_under_the_rules_that_it_names(text, rules, playable):
    (found,) = sure_records(text)
    assert (found["rules"], found["playable"]) == (rules, playable)


def test_our_own_json_reads_back_as_it_was():
    (first,) = read("crazy eights: table 9H hand 8S 2C")
    (again,) = sure_records(str(first).replace("'", '"'))
    assert again.items() >= first.items()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 red open oval 1 green diamond 3 purple open ovals", "Card B: “1 green diamond” has no"),
        ("1 red open oval green solid diamond 3 red open ovals", "Card B: “green solid diamond”"),
        ("1 green solid diamond, 2 red ovals. Is that clear?", "Card B: “2 red ovals” has no"),
        ("1 red open oval, 1 grееn open oval", "“е” in “grееn” is a Greek or Cyrillic letter"),
        ("9H 2C 6с", "“с” in “6с” is a Greek or Cyrillic letter"),
        ("2RТO 1GFD 3POS", "“Т” in “2RТO” is a Greek or Cyrillic letter"),
        ("9S 2H JA 4C", "“JA” is not a playing card"),
        ("9S 2H AT 4C", "“AT” is not a playing card"),
        ("Herz 9, Pik Prinz", "“Pik Prinz” has no rank"),
        ("Herz 9, Pik Könog", "Did you mean “König”?"),
        ("1 red open diamond, 1 red open rectangle", "both “rectangle” and “diamond”"),
        ("fronts = [about 4, 5], backs = [3, 6]", "cannot carry “about”"),
        ('{"table": "9H", "hand": ["2C", "hello"]}', "“hello” is not a playing card"),
    ],
)
def test_a_refusal_says_which_card_is_meant(text, cause):
    assert cause in refusal(text)


def test_a_word_is_suggested_only_if_it_is_one_typo_away():
    assert "Did you mean" not in refusal("Herz 9, Pik kain")
    assert "Did you mean “king”" in refusal("Herz 9, Pik kinf")
