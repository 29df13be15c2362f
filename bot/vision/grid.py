"""Puts the cards into the rows and columns that a person sees in the photo."""

import cmath
from collections.abc import Sequence
from statistics import median

from bot.vision.frames import Frame
from solvers.sets.arrangement import Layout

_MOST_COLUMNS, _MOST_CELLS = 9, 48


def arrange(frames: Sequence[Frame]) -> tuple[list[int], Layout]:
    """The frames' indices in reading order, and their layout. Points are complex numbers here."""
    alongs = [complex(*frame.along) for frame in frames]
    acrosses = [complex(*frame.across) for frame in frames]
    standing = sum(abs(along.imag) > abs(along.real) for along in alongs)
    upright = standing > len(frames) / 2
    # A row runs the way that its cards do. Where they lie anyhow, it runs across the photo.
    lie = sum((axis / abs(axis)) ** 2 for axis in (acrosses if upright else alongs)) / len(frames)
    level = cmath.rect(1, -cmath.phase(lie) / 2) if abs(lie) > 0.8 else 1
    points = [complex(*frame.centre) * level for frame in frames]
    heights = [
        2 * max(abs((along * level).imag), abs((across * level).imag))
        for along, across in zip(alongs, acrosses, strict=True)
    ]
    rows = _rows(points, heights)
    order = [index for row in rows for index in row]

    longest = [points[index].real for index in max(rows, key=len)]
    columns = len(longest)
    if columns > _MOST_COLUMNS or columns * len(rows) > _MOST_CELLS:
        return order, Layout(min(columns, 6), tuple(range(len(order))), upright)
    cells = (
        number * columns + column
        for number, row in enumerate(rows)
        for column in _columns([points[index].real for index in row], longest)
    )
    return order, Layout(columns, tuple(cells), upright)


def _rows(points: list[complex], heights: list[float]) -> list[list[int]]:
    """From left to right, each card joins the row whose last card it is most level with."""
    rows: list[list[int]] = []
    for index in sorted(range(len(points)), key=lambda index: points[index].real):
        steps = [abs(points[row[-1]].imag - points[index].imag) for row in rows]
        if steps and min(steps) < 0.6 * heights[index]:
            rows[steps.index(min(steps))].append(index)
        else:
            rows.append([index])
    return sorted(rows, key=lambda row: median(points[index].imag for index in row))


def _columns(row: list[float], longest: list[float]) -> list[int]:
    """Each card goes under the nearest one of the longest row, leaving room for those after it."""
    columns: list[int] = []
    for placed, x in enumerate(row):
        first_free = columns[-1] + 1 if columns else 0
        still_to_place = len(row) - placed - 1
        free = range(first_free, len(longest) - still_to_place)
        distances = [abs(longest[column] - x) for column in free]
        columns.append(free[distances.index(min(distances))])
    return columns
