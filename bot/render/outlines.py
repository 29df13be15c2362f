"""The outlines of SET symbols and card suits, each within the square from -1 to 1."""

import math
from collections.abc import Sequence

Point = tuple[float, float]
Outline = list[Point]


def _curve(start: Point, *segments: tuple[Point, Point, Point]) -> Outline:
    """Cubic Béziers, each given as two control points and an end."""
    points = [start]
    for segment in segments:
        controls = (points[-1], *segment)
        for step in range(1, 25):
            t = step / 24
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
            x, y = (
                math.fsum(w * p[axis] for w, p in zip(weights, controls, strict=True))
                for axis in (0, 1)
            )
            points.append((x, y))
    return points


def _mirrored(right_half: Outline) -> Outline:
    return right_half + [(-x, y) for x, y in reversed(right_half)]


def _turned(half: Outline) -> Outline:
    return half + [(-x, -y) for x, y in half]


def _arc(centre: Point, radii: Point, degrees: Sequence[int] = range(0, 360, 5)) -> Outline:
    angles = map(math.radians, degrees)
    return [
        (centre[0] + radii[0] * math.cos(a), centre[1] + radii[1] * math.sin(a)) for a in angles
    ]


# SET symbols are drawn about twice as tall as wide, which makes these ends round.
OVAL = _turned(_arc((0, 0.54), (1, 0.46), range(0, 181, 5)))
DIAMOND: Outline = [(0, -1), (1, 0), (0, 1), (-1, 0)]
RECTANGLE: Outline = [(-0.85, -1), (0.85, -1), (0.85, 1), (-0.85, 1)]
CIRCLE = _arc((0, 0), (1, 1))
SQUIGGLE = _turned(
    _curve(
        (-0.98, -0.80),
        ((-0.98, -0.93), (-0.62, -1.0), (-0.28, -1.0)),
        ((0.42, -1.0), (0.88, -0.74), (0.88, -0.40)),
        ((0.88, -0.12), (0.56, 0.06), (0.56, 0.32)),
        ((0.56, 0.56), (0.98, 0.66), (0.98, 0.80)),
    )
)

_STEM = _mirrored(_curve((0.05, 0.2), ((0.05, 0.6), (0.16, 0.86), (0.4, 1))))
HEART = [
    _mirrored(
        _curve(
            (0, -0.5),
            ((0.1, -0.8), (0.28, -0.95), (0.5, -0.95)),
            ((0.8, -0.95), (0.98, -0.7), (0.98, -0.42)),
            ((0.98, 0.1), (0.3, 0.45), (0, 1)),
        )
    )
]
SPADE = [
    _mirrored(
        _curve(
            (0, -1),
            ((0.3, -0.52), (0.94, -0.26), (0.94, 0.2)),
            ((0.94, 0.46), (0.74, 0.64), (0.5, 0.64)),
            ((0.28, 0.64), (0.1, 0.52), (0, 0.3)),
        )
    ),
    _STEM,
]
CLUB = [
    _arc((0, -0.55), (0.44, 0.44)),
    _arc((-0.53, 0.2), (0.44, 0.44)),
    _arc((0.53, 0.2), (0.44, 0.44)),
    _arc((0, 0), (0.26, 0.3)),
    _STEM,
]
LOZENGE = [
    _mirrored(
        _curve(
            (0, -1),
            ((0.22, -0.62), (0.5, -0.28), (0.82, 0)),
            ((0.5, 0.28), (0.22, 0.62), (0, 1)),
        )
    )
]

# The German suits. Each is drawn in parts with gaps between them, since a pip has only one ink.
ACORN = [
    _mirrored(_curve((0, -1), ((0.4, -0.86), (0.5, -0.5), (0.48, -0.04)))),
    _mirrored([*_curve((0.66, 0.08), ((0.68, 0.46), (0.42, 0.66), (0.09, 0.7))), (0.11, 1)]),
]
_HALF_LEAF = _curve(
    (0.04, -1),
    ((0.16, -0.62), (0.9, -0.44), (0.9, 0.14)),
    ((0.9, 0.56), (0.4, 0.74), (0.16, 0.5)),
    ((0.12, 0.46), (0.08, 0.42), (0.06, 0.36)),
)
LEAF = [
    _HALF_LEAF,
    [(-x, y) for x, y in _HALF_LEAF],
    [(-0.07, 0.34), (0.07, 0.34), (0.2, 1), (0.02, 1)],
]
BELL = [
    _arc((0, -0.16), (0.8, 0.8), range(190, 351, 5)),
    _mirrored([(0.88, -0.2), (0.88, 0.02)]),
    _arc((0, -0.06), (0.8, 0.76), range(15, 166, 5)),
    _arc((0, 0.8), (0.2, 0.2)),
]
