"""What light, lens and compression do to a scene."""

from functools import cache
from random import Random

import cv2
import numpy as np

from bot.vision.frames import Array
from tools.training.clutter import mottle


def photograph(scene: Array, rng: Random, card_length: float) -> Array:
    picture = _lit(scene.astype(np.float32), rng, card_length)
    picture = _through_lens(picture, rng, card_length)
    return compressed(_developed(np.clip(picture, 0, 255).astype(np.uint8), rng), rng)


def compressed(picture: Array, rng: Random) -> Array:
    if rng.random() < 0.15:
        return picture
    _, data = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(28, 95)])
    decoded = cv2.imdecode(data, cv2.IMREAD_COLOR)
    assert decoded is not None
    return decoded


def _lit(picture: Array, rng: Random, card_length: float) -> Array:
    between = rng.uniform
    size = picture.shape[1], picture.shape[0]

    def blotches(cards_wide: float) -> Array:
        across, down = (round(side / card_length / cards_wide) + 1 for side in size)
        return mottle(rng, size, (across, down))

    exposure = between(0.18, 0.45) if rng.random() < 0.12 else between(0.42, 1.15)
    light = np.exp(blotches(2.5) * between(0, 0.22)) * exposure
    warmth, tint = rng.gauss(0.04, 0.15), rng.gauss(0, 0.05)
    picture *= cv2.merge([light * float(np.exp(gain)) for gain in (warmth, tint, -1.3 * warmth)])
    if rng.random() < 0.4:  # a hand's or a phone's shadow, lit by something of another colour
        shadow = np.clip((blotches(between(0.7, 2)) - 0.3) * between(1, 25), 0, 1)
        depth, blueness = between(0.15, 0.62), rng.gauss(0, 0.05)
        picture *= cv2.merge([1 - shadow * (depth + side * blueness) for side in (1, 0, -1)])
    if rng.random() < 0.33:  # a lamp's reflection, which washes out the ink
        glare = np.clip((blotches(between(0.4, 2)) - 0.5) * between(0.2, 0.8), 0, between(0.2, 0.7))
        brightness, warmth = between(220, 280), rng.choice([0, rng.gauss(0.1, 0.12)])
        lamp = brightness * (1 + warmth / 2), brightness, brightness * (1 - 1.5 * warmth), 0
        picture -= cv2.merge([glare] * 3) * cv2.subtract(picture, np.array(lamp))
    return picture


def _through_lens(picture: Array, rng: Random, card_length: float) -> Array:
    between = rng.uniform
    blur = between(0.3, 0.7) + card_length * rng.choice([0, 0, 0.004, 0.008, 0.015]) * rng.random()
    picture = cv2.GaussianBlur(picture, (0, 0), blur, sigmaY=blur * between(0.6, 1.5))
    picture = cv2.scaleAdd(_noise(rng, picture), rng.choice([1, 2, 4, 8]) * rng.random(), picture)
    if rng.random() < 0.25:  # a small sensor's colours are blotchy, and bleed out of thin lines
        brightness = _grey(picture)
        tints = cv2.scaleAdd(_noise(rng, picture), between(0, 14), picture - brightness)
        picture = brightness + cv2.GaussianBlur(tints, (0, 0), between(0.6, 0.8 + card_length / 80))
    if rng.random() < 0.4:  # phones sharpen, which leaves a halo beside each line
        soft, amount = cv2.GaussianBlur(picture, (0, 0), between(0.8, 2.2)), between(0.2, 1.3)
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    return picture


def _developed(picture: Array, rng: Random) -> Array:
    between = rng.uniform
    black = between(-0.08, 0.12)
    curve = black + (1 - black) * np.linspace(0, 1, 256) ** between(0.7, 1.5)
    picture = cv2.LUT(picture, (np.clip(curve, 0, 1) * 255).astype(np.uint8))
    saturation = between(0.5, 1.3)
    return cv2.addWeighted(picture, saturation, _grey(picture), 1 - saturation, 0)


def _grey(picture: Array) -> Array:
    return cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)


def _noise(rng: Random, picture: Array) -> Array:
    """Cut from one long stretch, since new noise costs more than the rest of the camera."""
    start = rng.randrange(len(_stretch()) - picture.size)
    return _stretch()[start : start + picture.size].reshape(picture.shape)


@cache
def _stretch() -> Array:
    return np.random.default_rng(0).standard_normal(2**22, np.float32)
