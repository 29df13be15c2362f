"""The three inks of a deck, as they look without red or without green cones."""

import math
from itertools import combinations

import pytest
from PIL import ImageColor

from bot.render.palette import COLOUR_BLIND, COLOURS, Ink

# On linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
VISION = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
TO_XYZ_OF_WHITE = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def lab(colour, vision):
    srgb = [channel / 255 for channel in ImageColor.getrgb(colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in srgb]
    xyz = times(TO_XYZ_OF_WHITE, times(VISION[vision], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("third", [Ink.PURPLE, Ink.BLUE])
@pytest.mark.parametrize(
    ("colours", "least"), [(COLOURS, 25), (COLOUR_BLIND, 50)], ids=["standard", "colour-blind"]
)
def test_the_inks_stay_apart(colours, least, third, vision):
    inks = [lab(colours[ink], vision) for ink in (Ink.RED, Ink.GREEN, third)]
    assert min(math.dist(*pair) for pair in combinations(inks, 2)) > least
    assert min(math.dist(ink, lab(colours[Ink.PAPER], vision)) for ink in inks) > 35
