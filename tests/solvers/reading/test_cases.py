import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import PuzzleError
from solvers.errors import TooLargeError
from solvers.reading.fillers import FILLERS
from solvers.reading.maumau import lexicon as playing_words
from solvers.reading.sets import lexicon as set_words
from tests.solvers.records import assert_reads, doubts, read, sure_records

FOLDER = Path(__file__).parents[1] / "cases"
CASES, DOUBTS, PASTES, LOGS = (
    json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("notation", "doubts", "pastes", "logs")
)
DOUBTFUL = DOUBTS + PASTES + LOGS
PIECES = [
    *set_words.LEXICON.meanings, *playing_words.LEXICON.meanings, *playing_words.LABEL_OF,
    *sorted(FILLERS)[::4], "assert f(", "==", "def f(", "print(", ")", "wish", "draw", "crazy 8s",
    "9H", "as", "10d", "0120", "2RSO", "fronts", "backs", "table", "hand", "on", "number",
    "Input", "Output", "Returns", "Example", "YES", "1.", "A:", "0", "-4", "2.5", "²", "٣", "🃏",
]  # fmt: skip
GAPS = [
    " ",
    " ",
    " ",
    "",
    ", ",
    ",",
    "\n",
    "\n",
    ": ",
    ";",
    "\t",
    "/",
    " [",
    "] ",
    "{",
    "}",
    '"',
    " = ",
]


def result_or_refusal(text):
    try:
        return read(text)
    except PuzzleError as refusal:
        return str(refusal)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["form"])
def test_each_form_is_read_or_refused(case):
    if "expect" in case:
        assert_reads(case["text"], case["expect"])
        assert doubts(case["text"]) == []
        return
    with pytest.raises(PuzzleError) as refusal:
        read(case["text"])
    assert [name for name in case["error_names"] if name not in str(refusal.value)] == []


@pytest.mark.parametrize("case", DOUBTFUL, ids=lambda case: case["form"])
def test_each_doubtful_form_is_right_or_says_that_it_may_not_be(case):
    if sure_records(case["text"]) or not case.get("may_ask"):
        assert_reads(case["text"], case["expect"])
    if not case.get("may_ask"):
        questions = ("I don't understand", "I took")
        assert all(doubt.startswith(questions) for doubt in doubts(case["text"]))


@given(st.text())
def test_any_text_gives_a_result_or_one_of_our_errors(text):
    assert result_or_refusal(text)


@settings(max_examples=1500)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(GAPS)), max_size=12))
def test_any_heap_of_card_words_gives_a_result_or_one_of_our_errors(pieces):
    assert result_or_refusal("".join(word + gap for word, gap in pieces))


@pytest.mark.parametrize("case", CASES + DOUBTFUL, ids=lambda case: case["form"])
def test_any_typo_in_a_sample_gives_a_result_or_one_of_our_errors(case):
    rng, text = random.Random(case["form"]), case["text"]
    for _ in range(60):
        start = rng.randrange(len(text))
        inserted = rng.choice(["", *GAPS, *rng.sample(PIECES, 9)])
        assert result_or_refusal(text[:start] + inserted + text[start + rng.randrange(6) :])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1 " * 132_000, "256 KiB"),
        ("[" * 100_000, "nested"),
        ("Input: [1] [2] Output: 1\n" * 51, "51 samples"),
        ("1 red solid oval " * 82, "81"),
        ("9H " * 106, "104"),
        ("1/2 " * 10_001, "10,000"),
    ],
    ids=lambda value: value[:12],
)
def test_limits(text, named):
    with pytest.raises(TooLargeError, match=named):
        read(text)


def test_the_largest_flip_is_read():
    numbers = list(range(10**9 - 9_999, 10**9 + 1))
    assert read(f"fronts = {numbers}, backs = {numbers[::-1]}")[0]["answer"] == numbers[0]


@pytest.mark.parametrize("spaces", range(485, 500))
def test_an_accent_stays_with_its_letter_anywhere_in_a_long_text(spaces):
    assert sure_records(" " * spaces + "Herz Ko\u0308nig, Pik 9")[0]["table"] == "KH"
