"""Training itself needs PyTorch. Its pictures do not."""

from itertools import islice
from random import Random

from bot.vision import models
from bot.vision.finder import centred
from bot.vision.frames import balanced
from bot.vision.namer import by_feature
from tools.training.examples import finder_examples, namer_examples


def test_the_shipped_namer_fits_the_examples_that_the_script_draws():
    cards = [each for each in islice(namer_examples(Random(7)), 200) if each[1][0] >= 0]
    outputs = (models.run("namer", balanced(cut)[None])[0, 0, 0, 1:] for cut, _ in cards)
    right = [
        [each.argmax() for each in by_feature(output)] == list(features)
        for output, (_, features) in zip(outputs, cards, strict=True)
    ]
    assert sum(right) > 0.85 * len(right)


def test_the_shipped_finder_fits_the_examples_that_the_script_draws():
    centres, elsewhere = [], []
    for picture, truth in islice(finder_examples(Random(7)), 20):
        scores = models.sigmoid(models.run("finder", centred(picture[None]))[0, ..., 0])
        centres += list(scores[truth[0] == 1])
        elsewhere += list(scores[truth[0] == 0])
    assert sum(centres) / len(centres) > 0.6 > 0.1 > sum(elsewhere) / len(elsewhere)
