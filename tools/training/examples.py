"""Scenes as inputs and right answers for each network."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from bot.vision.finder import STRIDE, encode
from bot.vision.frames import Array, Frame, cut
from tools.training.scenes import Scene, endless_scenes

Example = tuple[Array, Array]
NO_CARD = np.full(4, -1)
_SIDE = 192


def finder_examples(rng: Random) -> Iterator[Example]:
    """A picture, and for each cell of it: how near a card's centre it is, and that card's frame."""
    cells = _SIDE // STRIDE
    y, x = (np.mgrid[:cells, :cells] * STRIDE).astype(float)
    for scene in endless_scenes(rng, [(_SIDE, length) for length in (38, 50, 56, 62, 70, 88)]):
        truth = np.zeros((9, cells, cells), np.float32)
        for frame, _ in scene.cards:
            offsets = np.stack([frame.centre[0] - x, frame.centre[1] - y])
            spread = max(0.55 * STRIDE, frame.size * 0.13)
            nearness = np.exp(-np.square(offsets).sum(axis=0) / (2 * spread**2))
            if frame.centre.min() > 0 and frame.centre.max() < _SIDE:
                nearness /= nearness.max()
            mine = nearness > np.maximum(truth[0], 0.01)
            truth[0, mine] = nearness[mine]
            truth[1:3, mine] = offsets[:, mine] / STRIDE
            truth[3:, mine] = encode(frame)[:, None]
        yield scene.picture, truth


def namer_examples(rng: Random) -> Iterator[Example]:
    """A cut-out as roughly framed as the finder leaves it, and the values of its four features."""
    sizes = [(round(length * 3), float(length)) for length in (46, 60, 75, 90, 110, 130, 170)]
    for scene in endless_scenes(rng, sizes):
        side = len(scene.picture)
        for frame, answers in scene.cards:
            symbols = frame.corners(0.8, 0.55)
            if symbols.min() > 0 and symbols.max() < side:
                yield cut(scene.picture, _nudged(frame, rng)), answers
        for frame in [*scene.impostors[:2], *_wrong_frame(scene, rng)]:
            if frame.centre.min() > 0 and frame.centre.max() < side:
                yield cut(scene.picture, _nudged(frame, rng)), NO_CARD


def _nudged(frame: Frame, rng: Random) -> Frame:
    error = rng.choice([0.02, 0.04, 0.07])
    noise = np.clip([[rng.gauss(0, error) for _ in range(2)] for _ in range(3)], -0.14, 0.14)
    axes = np.array([frame.along, frame.across])
    shift, along, across = noise @ axes
    return Frame(frame.centre + shift, frame.along + along, frame.across + across)


def _wrong_frame(scene: Scene, rng: Random) -> Iterator[Frame]:
    """One that lies between cards, around several, or around a single symbol."""
    if not scene.cards:
        return
    frame, _ = rng.choice(scene.cards)
    turn = rng.uniform(0, 2 * math.pi)
    aside = frame.along * math.cos(turn) + frame.across * math.sin(turn)
    anywhere = np.array([rng.uniform(0, len(scene.picture)) for _ in range(2)])
    wrong = rng.choice(
        [
            Frame(frame.centre + aside * rng.uniform(0.7, 1.4), frame.along, frame.across),
            Frame(anywhere, frame.along, frame.across),
            Frame(anywhere, frame.along, frame.across),
            Frame(frame.centre + aside * rng.random(), frame.along * 2.2, frame.across * 2.2),
            Frame(frame.centre + frame.along * 0.3, frame.across * 0.8, frame.along * 0.35),
        ]
    )
    if not any(
        wrong.overlap(real) > 0.68 and 0.65 < wrong.size / real.size < 1.5
        for real, _ in scene.cards
    ):
        yield wrong
