"""The reader's rules, on seeded texts: sure means known, and nothing vanishes."""

import random
import re

import pytest

from solvers import PuzzleError
from solvers.maumau import names as card_names
from solvers.maumau.cards import DECK as PLAYING_CARDS
from solvers.sets.cards import DECK as SET_CARDS
from solvers.sets.names import judge_form, name
from tests.solvers.records import read, sure_records

UNKNOWN = """
    missing gone not never except but if would had yesterday Mia Bob's his they maybe lost
    without earlier zebra xq nicht gestern Oma wenn other deck 7x
""".split()  # noqa: SIM905
SENTENCES = [
    "{top} {a} {b}",
    "{top}\n{a} {b}",
    "Table: {top} Hand: {a} {b}",
    "Hand: {a}, {b}\nTable: {top}",
    "The top card is {top} and I have {a} and {b}. Can I go?",
    "Can I play {a} or {b} on {top}?",
    "Auf dem Tisch liegt {top}, ich habe {a} und {b}",
    "Mau-Mau: on the table is {top}, my cards are {a} and {b}",
    "Input: {top} {a} {b}",
    "What is the third card for {one} and {two}?",
    "Is this a set? {one}, {two}, {three}",
    "A: {one}\nB: {two}\nC: {three}",
    "Any sets? 2RTO 1GFD 3POS",
    "fronts = {fronts}, backs = {backs}",
    "The fronts are 3 5 8 and the backs are 3 6 8",
    "Please solve 3/3 5/6 8/8",
]
HEADINGS = [
    "Sample 2", "Example 2:", "Example", "Test case 2", "Input:", "Input 2", "Output:", "Note",
    "Explanation:", "Constraints", "Solution", "## Another one", "Round 2", "Puzzle", "Teil B",
    "Next", "And now this", "Expected", "---",
]  # fmt: skip
COMMENTS = ["# second", "// next one", "/* edge case */", "-- from the contest", "# Test 2"]
CODE = ["int n = 0;", "print(solve())", "def test():\n    pass", "import sys", "x = f(a, b)"]


def values(rng):
    spell = rng.choice([lambda card: card.code, card_names.short, card_names.name])
    top, a, b = map(spell, rng.sample(PLAYING_CARDS, 3))
    one, two, three = map(name, rng.sample(SET_CARDS, 3))
    fronts, backs = ([rng.randint(1, 99) for _ in range(3)] for _ in range(2))
    return locals()


def sample(rng):
    top, *hand = (card.code for card in rng.sample(PLAYING_CARDS, 6))
    cards, hand = rng.sample(SET_CARDS, 3), " ".join(hand)
    fronts, backs = ([rng.randint(1, 99) for _ in range(3)] for _ in range(2))
    return rng.choice(
        [
            f"{top}\n{hand}",
            f"{top} {hand}",
            f"Table: {top} Hand: {hand}",
            f"Input\n{top}\n{hand}\nOutput\nYES",
            f'assert play("{top}\\n{hand}") == "NO"',
            ", ".join(map(name, cards)),
            "\n".join(map(name, cards[:2])),
            " ".join(map(judge_form, cards[:2])),
            f"fronts = {fronts}, backs = {backs}",
            f"{fronts}\n{backs}",
            " ".join(f"{front}/{back}" for front, back in zip(fronts, backs, strict=True)),
            f"Input: fronts = {fronts}, backs = {backs}\nOutput: 1",
            f"console.log(flipgame({fronts}, {backs}));",
        ]
    )


def cards_of(records):
    return [[each.get(key) for key in ("table", "hand", "cards", "fronts")] for each in records]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_an_unknown_word_anywhere_never_leaves_a_sentence_sure(sentence):
    rng = random.Random(sentence)
    for _ in range(4):
        text = sentence.format(**values(rng))
        assert sure_records(text), text
        for place in [0, len(text), *(space.start() for space in re.finditer(r"\s", text))]:
            for word in rng.sample(UNKNOWN, 4):
                changed = f"{text[:place]} {word} {text[place:]}"
                assert not sure_records(changed), changed


@pytest.mark.parametrize("joint", HEADINGS + COMMENTS + CODE)
def test_two_samples_are_both_answered_or_the_reply_says_that_one_is_not(joint):
    rng = random.Random(joint)
    for _ in range(40):
        first, second, gap = sample(rng), sample(rng), rng.choice(["\n", "\n\n"])
        text = gap.join([first, joint, second])
        try:
            records = read(text)
        except PuzzleError:
            continue
        if not any("doubts" in each or "unread" in each for each in records):
            assert cards_of(records) == cards_of(read(first) + read(second)), text
