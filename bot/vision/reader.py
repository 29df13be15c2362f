"""Photo -> cards: find candidates, name them, keep those that are cards, and own up to doubts."""

from typing import NamedTuple

import numpy as np

from bot.vision import finder, grid, loading, namer
from bot.vision.errors import NoCardsError
from bot.vision.frames import Array, Frame, cut
from bot.vision.sighting import Sighting
from solvers.errors import UnreadableError
from solvers.sets.cards import DECK, Card

_LIKELY, _POSSIBLE = 0.45, 0.2
"""How far both networks have to believe in a card for it to be read, or to be warned of."""
_SURE = 0.8
_SMALLEST = 0.5
"""Beside its neighbours. Anything smaller is a picture of a card, as on the box."""


class _Seen(NamedTuple):
    frame: Frame
    belief: float
    chances: Array


def read(data: bytes) -> Sighting:
    return read_pixels(loading.load(data))


def read_pixels(picture: Array) -> Sighting:
    possible = _possible_cards(picture)
    seen = [each for each in possible if each.belief > _LIKELY][: len(DECK)]
    if not seen:
        seen = _close_up(picture)
    if not seen:
        raise NoCardsError
    if all(np.ptp(cut(picture, each.frame), axis=2).max() < 8 for each in seen):
        raise UnreadableError("That picture is black and white, so I can't tell the colours.")

    order, layout = grid.arrange([each.frame for each in seen])
    seen = [seen[index] for index in order]
    cards, sureness = _distinct_cards(np.array([each.chances for each in seen]))
    unsure = tuple(
        place
        for place, each in enumerate(seen)
        if sureness[place] < _SURE
        or each.belief < 0.6
        or _is_cut_off(each.frame, picture, len(seen))
    )
    is_odd_count = len(seen) > 3 and len(seen) % 3 != 0  # SET is dealt in threes
    return Sighting(cards, layout, unsure, may_lack=len(possible) > len(seen) or is_odd_count)


def _possible_cards(picture: Array) -> list[_Seen]:
    """The most likely first, and none that lies mostly on a likelier one."""
    candidates = finder.find(picture)
    namings = namer.name(picture, [each.frame for each in candidates])
    rated = (
        _Seen(frame, (min(1, score / 0.8) * (0.1 + 0.9 * is_card) ** 2) ** 0.5, chances)
        for (frame, score), (is_card, chances) in zip(candidates, namings, strict=True)
    )
    kept: list[_Seen] = []
    for each in sorted(rated, key=lambda each: -each.belief):
        if each.belief > _POSSIBLE and all(each.frame.overlap(o.frame) < 0.45 for o in kept):
            kept.append(each)
    likely = [each.frame.size for each in kept if each.belief > _LIKELY]
    return [each for each in kept if likely and each.frame.size > _SMALLEST * np.median(likely)]


def _close_up(picture: Array) -> list[_Seen]:
    """One card that fills the picture has no edges for the finder to go by."""
    half = np.array(picture.shape[1::-1]) / 2
    if not 1.1 < half.max() / half.min() < 2.2:
        return []
    axes = sorted(np.diag(half), key=lambda axis: -axis.sum())
    ((is_card, chances),) = namer.name(picture, [frame := Frame(half, *axes)])
    return [_Seen(frame, is_card, chances)] if is_card * chances.max() > _SURE else []


def _distinct_cards(chances: Array) -> tuple[tuple[Card, ...], list[float]]:
    """No card is in the deck twice, so the surest reading takes its card from all the others.

    Whoever then has to make do with a second choice is in doubt, and so is the one who took theirs.
    """
    left, cards = chances + 1e-12, {}
    for _ in chances:
        place, card = np.unravel_index(left.argmax(), left.shape)
        cards[int(place)] = Card(card)
        left[place, :] = left[:, card] = 0
    wanted = chances.max(axis=1)
    sureness = [
        float(chances[place, card]) * (np.sum((chances[:, card] == wanted) & (wanted > 0.9)) < 2)
        for place, card in sorted(cards.items())
    ]
    return tuple(card for _, card in sorted(cards.items())), sureness


def _is_cut_off(frame: Frame, picture: Array, among: int) -> bool:
    """So far that a symbol may be out of sight."""
    ends = frame.corners(0.62, 0.2)
    return among > 1 and bool(ends.min() < 0 or (ends > picture.shape[1::-1]).any())
