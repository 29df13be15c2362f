"""A table with cards on it, seen from somewhere, together with the truth about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

import cv2
import numpy as np

from bot.vision.frames import Array, Frame
from solvers.sets.cards import DECK
from tools.training import camera, clutter
from tools.training.faces import LENGTH, Style, colour, draw_card, random_style


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Array
    cards: list[tuple[Frame, Array]]  # each with what the namer is to say of it
    impostors: list[Frame]


def random_scene(rng: Random, style: Style, side: int, card_length: float) -> Scene:
    is_screen = not style.is_printed and rng.random() < 0.6
    picture = clutter.table(rng, (side, side), style.paper, is_screen)
    clutter.litter(picture, rng, rng.choice([0, 0, 3, 10, 30]), card_length * 1.3)
    scene = Scene(picture, [], [])
    filled, fakes = rng.choice([1, 1, 0.9, 0.6, 0.3]), rng.choice([0, 0, 0.1, 0.1, 0.3, 0.8])
    mask = _card_mask(style)
    impostor = cache(lambda _: clutter.impostor(style, rng))  # they are slow to draw
    for frame in _frames(rng, side, card_length, style.width / LENGTH, is_screen):
        if rng.random() > filled:
            continue
        if rng.random() < fakes:
            face = impostor(len(scene.impostors) % 2)
            scene.impostors.append(frame)
        else:
            card = rng.choice(DECK)
            face = draw_card(card, style, rng)
            scene.cards.append((frame, style.answers(card)))
        _lay(picture, face, mask, frame, shadow=rng.uniform(0, 0.5))
    if is_screen:
        picture[:] = camera.compressed(picture, rng)
    else:
        if rng.random() < 0.1:
            _finger(picture, rng, card_length)
        picture[:] = camera.photograph(picture, rng, card_length)
    return scene


def endless_scenes(rng: Random, sizes: list[tuple[int, float]]) -> Iterator[Scene]:
    """Scenes whose side and card length, in pixels, are near one of `sizes`."""
    while True:
        style = random_style(rng)
        for side, length in rng.choices(sizes, k=2):
            yield random_scene(rng, style, side, length * rng.uniform(0.85, 1.18))


def _turn(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _frames(
    rng: Random, side: int, length: float, width_ratio: float, is_screen: bool
) -> list[Frame]:
    """A grid of cards, tidy or not, some of them touching, seen at a slant."""
    between = rng.uniform
    untidiness = 0 if is_screen else rng.choice([0.02, 0.04, 0.08, 0.15, 0.3, 2, 2])
    half = np.diag([length / 2, length * width_ratio / 2])
    gaps = [length * rng.choice([0.01, 0.05, 0.1, 0.2, 0.4]) * between(0.5, 1.3) for _ in range(2)]
    pitch = 2 * half.diagonal() + gaps + length * min(untidiness, 0.4) * 0.5
    view = _turn(rng.choice([0, np.pi / 2]))
    recession = np.zeros(2)
    if not is_screen:
        view = view @ _turn(rng.choice([rng.gauss(0, 0.08), between(0, np.pi)]))
        squash = rng.choice([between(0.88, 1), between(0.88, 1), between(0.48, 0.9)])
        lean = _turn(rng.choice([0, np.pi / 2]) + rng.gauss(0, 0.3))
        view = lean @ np.diag([squash**-0.3, squash**0.7]) @ lean.T @ view
        recession = lean[:, 1] * between(-1, 1) * (1.05 - squash) * 0.7 / side

    def seen(points: Array) -> Array:
        points = points @ view.T
        return points / np.maximum(0.4, 1 + points @ recession)[:, None] + side / 2

    frames: list[Frame] = []
    reach, offset = int(side / pitch.min()) + 1, np.array([rng.random(), rng.random()])
    places = (np.mgrid[-reach:reach, -reach:reach].reshape(2, -1).T + offset) * pitch
    places = places[np.hypot(*places.T) < side]
    places += [
        [rng.gauss(0, length * min(untidiness, 0.3) * 0.3) for _ in range(2)] for _ in places
    ]
    for place in places[abs(seen(places) - side / 2).max(axis=1) < side / 2 + length / 3]:
        axes = (_turn(rng.gauss(0, untidiness)) @ half).T
        frame = Frame(seen(place[None])[0], *(seen(place + axes) - seen(place - axes)) / 2)
        if untidiness < 0.05 or all(frame.overlap(other) < 0.1 for other in frames[-2 * reach :]):
            frames.append(frame)
    rng.shuffle(frames)
    return frames


def _card_mask(style: Style) -> Array:
    mask = np.zeros((style.width, LENGTH), np.uint8)
    radius = int(style.corner) + 1
    corner = LENGTH - radius, style.width - radius
    for pen in (-1, 2 * radius):
        cv2.rectangle(mask, (radius, radius), corner, (255,), pen)
    return mask


def _lay(picture: Array, face: Array, mask: Array, frame: Frame, shadow: float) -> None:
    corners = frame.corners(1.1, 1.15)
    left, top = np.maximum(corners.min(axis=0), 0).astype(int)
    right, bottom = np.maximum(corners.max(axis=0) + 1, 0).astype(int)
    spot = picture[top:bottom, left:right]
    if not spot.size:
        return
    while face.shape[1] > 4 * np.hypot(*frame.along):
        face, mask = _halved(face), _halved(mask)
    layer = cv2.merge([face, mask])
    height, width = layer.shape[:2]
    x, y = frame.along * 2 / width, frame.across * 2 / height
    origin = frame.centre - x * (width - 1) / 2 - y * (height - 1) / 2 - (left, top)
    warped = cv2.warpAffine(
        layer,
        np.column_stack([x, y, origin]),
        (spot.shape[1], spot.shape[0]),
        borderValue=(128, 128, 128, 0),
    )
    cover = warped[..., 3] / np.float32(255)
    ground = cv2.multiply(spot, cv2.merge([1 - shadow * cv2.blur(cover, (4, 4))] * 3), dtype=0)
    spot[:] = cv2.blendLinear(ground, cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB), 1 - cover, cover)


def _halved(layer: Array) -> Array:
    height, width = layer.shape[0] // 2, layer.shape[1] // 2
    return cv2.resize(layer[: height * 2, : width * 2], (width, height))


def _finger(picture: Array, rng: Random, card_length: float) -> None:
    side = len(picture)
    skin = colour(rng.uniform(10, 30), rng.uniform(0.25, 0.6), rng.uniform(0.3, 0.95))
    x = rng.randrange(side)
    tip = x + rng.randint(-20, 20), side - int(card_length * rng.uniform(0.1, 0.6))
    cv2.line(picture, (x, side), tip, skin, max(2, int(card_length * 0.18)), cv2.LINE_AA)
