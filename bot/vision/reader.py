"""Photo -> cards: find candidates, name them, keep those that are cards, and own up to doubts."""

from typing import NamedTuple

import numpy as np

from bot.vision import decks, finder, grid, loading, namer
from bot.vision.errors import NoCardsError
from bot.vision.frames import Array, Frame, Pyramid, paper
from solvers.errors import UnreadableError
from solvers.messages import Message
from solvers.sets.arrangement import Arrangement
from solvers.sets.cards import DECK, Card

# How far the two networks, together, believe that something is a card.
_CERTAIN, _LIKELY, _POSSIBLE = 0.7, 0.5, 0.2
_SURE = 0.8
"""The chance, below which a card's name is marked as unsure."""
_SMALLEST = 0.55
"""Beside the other cards. Anything smaller is left out, since it may be a picture on the box."""
_TINTED = 0.35
_ROW = 3


class _Seen(NamedTuple):
    frame: Frame
    belief: float
    rating: Array


def read(data: bytes) -> Arrangement:
    picture = loading.load(data)
    pyramid = Pyramid(picture)
    possible, small = _by_size(_possible_cards(pyramid))
    possible = possible or _close_up(pyramid)
    count = min(_card_count([each.belief for each in possible]), len(DECK))
    if not count:
        raise NoCardsError
    order, layout = grid.arrange([each.frame for each in possible[:count]])
    seen = [possible[index] for index in order]
    cuts = [pyramid.cut(each.frame) for each in seen]
    if all(np.ptp(each, axis=2).max() < 8 for each in cuts):
        raise UnreadableError(
            Message("That picture is black and white, so I can't tell the colours.")
        )

    vocabulary, is_unknown, chances = decks.identify(_allowing_for_tints(seen, cuts))
    if not is_unknown and len(set(chances.argmax(axis=1))) < count * 2 / 3:
        raise UnreadableError(Message("I see many cards twice. Crop the picture to one table."))
    cards, sureness = _distinct_cards(chances)
    unsure = sureness < _SURE
    unsure |= [
        each.belief < _LIKELY or (count > 1 and _is_cut_off(each.frame, picture)) for each in seen
    ]
    left_out = sum(each.belief for each in (*possible[count:], *small))
    may_lack = left_out > _CERTAIN or (count > _ROW and count % _ROW != 0)
    doubted = () if is_unknown else tuple(map(int, np.flatnonzero(unsure)))
    return Arrangement(cards, layout, doubted, may_lack, vocabulary, is_unknown)


def _possible_cards(pyramid: Pyramid) -> list[_Seen]:
    """The most likely first, and none that lies mostly on a likelier one."""
    rated = []
    for frame, score in finder.find(pyramid):
        is_card, rating = namer.name(pyramid, frame)
        rated.append(_Seen(frame, min(1, score / 0.8) * (0.25 + 0.75 * is_card), rating))
    kept: list[_Seen] = []
    for each in sorted(rated, key=lambda each: -each.belief):
        if each.belief > _POSSIBLE and all(each.frame.overlap(o.frame) < 0.45 for o in kept):
            kept.append(each)
    return kept


def _by_size(possible: list[_Seen]) -> tuple[list[_Seen], list[_Seen]]:
    """Those that are about as large as the certain cards, and those that are much smaller."""
    certain = [each.frame.size for each in possible if each.belief > _CERTAIN]
    if not certain:
        return [], []
    least = _SMALLEST * np.median(certain)
    large = [each for each in possible if each.frame.size > least]
    return large, [each for each in possible if each.frame.size <= least]


def _close_up(pyramid: Pyramid) -> list[_Seen]:
    """One card that fills the picture has no edges for the finder to go by."""
    height, width = pyramid.picture.shape[:2]
    half = np.array([width, height]) / 2
    if not 1.1 < half.max() / half.min() < 2.2:
        return []
    right, down = np.diag(half)
    frame = Frame(half, right, down) if width > height else Frame(half, down, right)
    naming = namer.name(pyramid, frame)
    return [_Seen(frame, *naming)] if naming.sureness > _SURE else []


def _card_count(beliefs: list[float]) -> int:
    """SET is dealt in threes, which decides about the middling candidates."""
    certain, likely = (sum(belief > bar for belief in beliefs) for bar in (_CERTAIN, _LIKELY))
    in_threes = [count for count in range(certain, len(beliefs) + 1) if count % _ROW == 0]
    if certain < _ROW:
        return certain
    return min(in_threes, key=lambda count: abs(count - likely), default=likely)


def _distinct_cards(chances: Array) -> tuple[tuple[Card, ...], Array]:
    """No card is in the deck twice, so the surest reading takes its card from all the others.

    Whoever then has to make do with a second choice is in doubt. If they were sure of their
    first, so is the one who took it.
    """
    left, chosen = chances + 1e-12, np.zeros(len(chances), int)
    for _ in chosen:
        place, card = np.unravel_index(left.argmax(), left.shape)
        chosen[place] = card
        left[place, :] = 0
        left[:, card] = 0
    is_contested = (chances[:, chosen] > _SURE).sum(axis=0) > 1
    return tuple(map(Card, chosen)), np.where(is_contested, 0, chances[:, chosen].diagonal())


def _allowing_for_tints(seen: list[_Seen], cuts: list[Array]) -> Array:
    """A card whose paper stands out lies in coloured light, or an app has marked it as picked.

    Only light changes the ink too, so the card is named both ways.
    """
    ratings, papers = np.array([each.rating for each in seen]), np.array(list(map(paper, cuts)))
    usual = np.median(papers, axis=0)
    for place in np.flatnonzero(np.ptp(np.log((papers + 12) / (usual + 12)), axis=1) > _TINTED):
        own, card = papers[place], cuts[place]
        is_paper = np.clip(1 - np.abs(card - own).max(axis=2, keepdims=True) / 160, 0, 1)
        repapered = np.clip(card + is_paper * (usual - own), 0, 255).astype(np.uint8)
        ratings[place] = (ratings[place] + namer.name_cut(repapered).rating) / 2
    return ratings


def _is_cut_off(frame: Frame, picture: Array) -> bool:
    """Whether so much of the card is outside the picture that a symbol may be out of sight."""
    ends = frame.corners(0.62, 0.2)
    height, width = picture.shape[:2]
    return bool(ends.min() < 0 or (ends > (width, height)).any())
