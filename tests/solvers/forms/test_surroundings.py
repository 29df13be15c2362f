"""What stands around the cards changes nothing, whichever puzzle they are."""

import pytest

from tests.solvers.forms.summary import summary

PUZZLES = {
    "2 red striped ovals, 1 green solid diamond": "2RTO 1GFD",
    "oval red striped two\ndiamond green solid one\nsquiggle purple open three": "2RTO 1GFD 3POS",
    "eine grüne volle Raute, zwei rote volle Rauten": "1GFD 2RFD",
    "2RTO 1GFD 3POS": "2RTO 1GFD 3POS",
    "0000 1111 2222 0120": "0000 1111 2222 0120",
    "9H\n2C TD 9S KH": "9H: 2C TD 9S KH",
    "ace of spades, two of hearts, ace of diamonds": "AS: 2H AD",
    "Herz 9, Pik Ass, Karo König": "9H: AS KD",
    "9♥ 10♦ A♠": "9H: TD AS",
    "fronts = [3,5,8], backs = [3,6,8]": "3 5 8/3 6 8",
    "3 5 8\n3 6 8": "3 5 8/3 6 8",
    "3/3 5/6 8/8": "3 5 8/3 6 8",
    "[3,5,8] [3,6,8]": "3 5 8/3 6 8",
}
SURROUNDINGS = [
    "Can you solve {}?",
    "Hi all, quick one for you: {}",
    "{}\nAny ideas?",
    "{} - what do you think?",
    "Could someone help me with this one please\n{}",
    "Kannst du das bitte lösen? {} Danke!",
    "I'm stuck on my homework: {}. Thanks in advance",
    "Grandma dealt these, what's the verdict? {}",
    "```python\n{}\n```",
    "```Text\n{}\n```",
    "```cs\n{}\n```",
    "`{}`",
    "||{}||",
    "_{}_",
    "*{}*",
    '"{}"',
    "({})",
    "<@123456789> {}",
    "{} <:pepe_think:12345678901>",
    "Tuesday's game, 24 Dec 2026\n\n{}",
    "Puzzle #12\n{}",
    "Round 3: {}",
    "Question 4) {}",
    "Input:\n{}",
    "Example 1:\n{}",
    "Input: {}\nConstraints:\n1 <= n <= 1000",
    "{}\n\n-- \nAnna",
    "Good morning! {} Have a nice day",
    "{} (edited)",
    "Bob — Yesterday at 9:15 PM\n{}",
    "Bob — 24.12.2026 21:15\n{}",
    "[21:15] Bob: {}",
    "What is the result of {}",
    "As you can see: {}",
    "Ah, I had it wrong. {}",
    "Sorry, back again. {}",
    "{}\nIs that right or am I wrong?",
    "We are 3 players. {}",
    "I asked twice, does it work now? {}",
    "Was ist die Lösung für {}?",
]


@pytest.mark.parametrize("surrounding", SURROUNDINGS)
def test_chat_and_titles(surrounding):
    assert {
        text: summary(surrounding.format(text)).removesuffix(" ?") for text in PUZZLES
    } == PUZZLES


@pytest.mark.parametrize(
    "surrounding",
    ["Can you solve {}?", "{}\nAny ideas?", "Round 3: {}", "Was ist die Lösung für {}?", "`{}`"],
)
def test_fillers_leave_the_reading_sure(surrounding):
    assert {text: summary(surrounding.format(text)) for text in PUZZLES} == PUZZLES


@pytest.mark.parametrize(("text", "cards"), PUZZLES.items())
def test_capitals(text, cards):
    assert summary(f"Can you solve this? {text}".upper()) == cards
