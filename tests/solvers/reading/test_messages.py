"""Every error and doubt keeps its parts, so that the bot can say it in any language."""

import pickle
import random
import re

import pytest

from solvers import PuzzleError
from solvers.messages import Joined, Listing, Message, PluralMessage, Term
from solvers.solve import doubts_of, solve_samples, unread
from tests.solvers.reading.test_cases import CASES, DOUBTFUL, GAPS, PIECES

TEXTS = [case["text"] for case in CASES + DOUBTFUL]


def complaints(text):
    """As they arrive from a worker."""
    try:
        samples = pickle.loads(pickle.dumps(solve_samples(text)))
    except PuzzleError as error:
        return [pickle.loads(pickle.dumps(error)).message]
    return [*doubts_of(samples), *unread(samples)]


def loose_words(text):
    """The words that no catalogue could reach. Codes and the user's own words need none."""
    match text:
        case Term():
            parts = []
        case Message(template="“{words}”", values={"words": words}) if type(words) is str:
            parts = []
        case Message() | PluralMessage():
            parts = text.values.values()
        case Listing():
            parts = text.items
        case Joined():
            parts = text.parts
        case _:
            return re.findall("[a-z]{2,}", str(text))
    return [word for part in parts for word in loose_words(part)]


def with_typos(text):
    rng = random.Random(text)
    yield text
    for _ in range(4):
        start = rng.randrange(len(text))
        inserted = rng.choice(["", *GAPS, *rng.sample(PIECES, 9)])
        yield text[:start] + inserted + text[start + rng.randrange(6) :]


def test_no_complaint_about_the_corpus_has_words_outside_a_message():
    found = {each for text in TEXTS for typo in with_typos(text) for each in complaints(typo)}
    assert len(found) > 300
    assert {each: words for each in found if (words := loose_words(each))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "Input: 9H 1X\nOutput: YES\nInput: 9H 2X\nOutput: NO",
        "Input: 9H 2C\nOutput: YES\nInput: 9H 2X\nOutput: NO",
        "Input: 9H 2C\nOutput: NO\nInput: 9H 2C, wish clubs\nOutput: NO",
    ],
    ids=["all refused", "one refused", "one doubted"],
)
def test_a_samples_number_leaves_its_complaint_whole(text):
    (complaint,) = complaints(text)
    assert complaint.startswith("Sample ")
    assert loose_words(complaint) == []
