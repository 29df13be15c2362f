"""All that is in a photo and is no SET card: the table, and what else lies on it."""

import string
from random import Random

import cv2
import numpy as np

from bot.render.outlines import CLUB, HEART, LOZENGE, SPADE
from bot.vision.frames import Array
from tools.training.faces import LENGTH, Colour, Style, any_colour, blank, colour, ramp


def mottle(rng: Random, size: tuple[int, int], cells: tuple[int, int]) -> Array:
    """Smooth noise around 0, with this many blotches across and down."""
    noise = np.random.default_rng(rng.getrandbits(32))
    coarse = noise.standard_normal((max(2, cells[1]), max(2, cells[0])), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def table(rng: Random, size: tuple[int, int], paper: Colour, is_screen: bool) -> Array:
    between = rng.uniform
    wood = colour(between(15, 45), between(0.1, 0.75), between(0.3, 0.98))
    pale = colour(between(0, 360), between(0, 0.1), between(0.7, 1))
    base = rng.choice([any_colour(rng), pale, paper if is_screen else wood])
    red, green, blue = base
    shade = between(0.4, 0.9)
    other = (red * shade, green * shade, blue * shade) if rng.random() < 0.7 else any_colour(rng)
    blend = np.zeros(size[::-1], np.float32)
    if not is_screen:
        blend = np.clip(_pattern(rng, size), 0, 1)
    return cv2.applyColorMap((blend * 255).astype(np.uint8), ramp(base, other))


def _pattern(rng: Random, size: tuple[int, int]) -> Array:
    fine, coarse = rng.randint(15, 120), rng.randint(2, 8)
    grain = rng.choice([(fine, coarse), (coarse, fine), (fine, fine), (coarse * 3, coarse * 3)])
    pattern = 0.4 + mottle(rng, size, grain) * rng.choice([0.03, 0.1, 0.2, 0.4, 2])
    if rng.random() < 0.2:  # planks, stripes or plaid
        y, x = np.ogrid[: size[1], : size[0]]
        angle, period, duty = rng.uniform(0, np.pi), rng.uniform(5, 90), rng.uniform(0.03, 0.6)
        is_plaid = rng.randint(1, 2) == 2
        turns = [angle, angle + np.pi / 2] if is_plaid else [angle]
        for turn in turns:
            pattern += ((x * np.cos(turn) + y * np.sin(turn)) / period % 1 < duty) * np.float32(0.5)
    return pattern


def litter(picture: Array, rng: Random, count: int, reach: float) -> None:
    """Strew writing, lines and blobs of up to about `reach` pixels."""
    height, width = picture.shape[:2]
    for _ in range(count):
        x, y = rng.randrange(width), rng.randrange(height)
        ink, extent = any_colour(rng), max(3, int(reach * rng.uniform(0.08, 1)))
        pen = rng.choice([-1, -1, 1, 2, 4])
        match rng.randrange(6):
            case 0 | 1:
                _write(picture, rng, (x - extent, y), extent / 60, ink)
            case 2:
                axes = extent // 2, int(extent * rng.uniform(0.1, 0.5))
                cv2.ellipse(
                    picture, (x, y), axes, rng.uniform(0, 180), 0, 360, ink, pen, cv2.LINE_AA
                )
            case 3:
                end = x + rng.randint(-extent, extent) * 3, y + rng.randint(-extent, extent) * 3
                cv2.line(picture, (x, y), end, ink, rng.randint(1, 1 + extent // 6), cv2.LINE_AA)
            case 4:
                cv2.rectangle(picture, (x, y), (x + extent, y + rng.randint(2, extent)), ink, pen)
            case _:
                points = [(rng.gauss(x, extent / 2), rng.gauss(y, extent / 2)) for _ in range(5)]
                cv2.fillPoly(picture, [np.array(points, np.int32)], ink, cv2.LINE_AA)


def _write(picture: Array, rng: Random, at: tuple[int, int], scale: float, ink: Colour) -> None:
    letters = rng.choices(string.ascii_letters + string.digits + "   ", k=rng.randint(1, 14))
    text = rng.choice(["".join(letters)] * 5 + ["SET", "000", "SOS"])
    cv2.putText(picture, text, at, rng.randrange(8), scale, ink, rng.randint(1, 2 + int(scale * 2)))


def impostor(style: Style, rng: Random) -> Array:
    """Something of a card's shape: a back, a playing card, a note, a button, a lid."""
    face = blank(style)
    middle = LENGTH // 2, style.width // 2
    match rng.randrange(6):
        case 0 | 1:
            return _playing_card(face, rng)
        case 2:
            step = rng.randint(18, 60)
            for line in range(30, style.width, step):
                _write(face, rng, (15, line), step / 36, any_colour(rng))
        case 3 | 4:
            rim = rng.choice([0, 12, 18])
            ground = rng.choice([any_colour(rng), colour(rng.uniform(0, 360), 0.8, 0.6)])
            cv2.rectangle(face, (rim, rim), (LENGTH - rim, style.width - rim), ground, -1)
            if rng.random() < 0.5:
                axes = rng.randint(70, 140), rng.randint(40, 75)
                cv2.ellipse(face, middle, axes, rng.uniform(-30, 30), 0, 360, any_colour(rng), -1)
            _write(face, rng, (rng.randint(30, 130), middle[1] + 30), 3, any_colour(rng))
            litter(face, rng, rng.choice([0, 0, 5, 30]), 90)
        case _:
            litter(face, rng, rng.choice([0, 4, 10]), 120)
    return face


def _playing_card(face: Array, rng: Random) -> Array:
    upright = cv2.rotate(face, cv2.ROTATE_90_CLOCKWISE)
    width = upright.shape[1]
    red, black = colour(rng.uniform(-10, 8), 0.9, 0.8), colour(0, 0, 0.1)
    suit, ink = rng.choice([(HEART, red), (LOZENGE, red), (CLUB, black), (SPADE, black)])
    rows = rng.choice([[0.5], [0.22, 0.78], [0.22, 0.5, 0.78], [0.2, 0.4, 0.6, 0.8]])
    columns = [0.5] if len(rows) < 4 and rng.random() < 0.5 else [0.3, 0.7]
    radius = rng.uniform(18, 30 if len(rows) > 1 else 60)
    lettering = rng.choice([1.2, 1.2, 1.8, 2.6])
    pips = [(x * width, y * LENGTH, radius) for x in columns for y in rows]
    below = 20 + 35 * lettering
    rank = rng.choice("A23456789JQK")
    for x, y, size in [*pips, (22, below, 11), (width - 22, LENGTH - below, 11)]:
        for outline in suit:
            cv2.fillPoly(
                upright, [(np.array(outline) * size + (x, y)).astype(np.int32)], ink, cv2.LINE_AA
            )
    for _ in range(2):
        cv2.putText(upright, rank, (10, int(35 * lettering)), 2, lettering, ink, 3)
        upright = cv2.flip(upright, -1)
    if rank in "JQK":
        litter(upright[45:-45, 40:-40], rng, 40, 50)
    return cv2.rotate(upright, cv2.ROTATE_90_CLOCKWISE)
