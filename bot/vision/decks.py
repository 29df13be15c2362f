"""Which deck lies on the table, and so which card each of the namer's ratings stands for."""

from typing import NamedTuple

import numpy as np

from bot.vision.frames import Array
from bot.vision.namer import DIAMOND, FOREIGN, RECTANGLE, SPECKLED, STRIPED, by_feature
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary

_FEATURES = np.array([card.features for card in DECK])


class Deck(NamedTuple):
    vocabulary: Vocabulary
    is_unknown: bool
    chances: Array
    """A row for each card on the table, with its chance of being each card of the deck."""


def identify(ratings: Array) -> Deck:
    numbers, colours, shadings, shapes = by_feature(ratings.copy())
    # Shapes count for more, since blur makes stripes and speckles look alike.
    lead = (
        3 * (shapes[:, RECTANGLE] - shapes[:, DIAMOND])
        + shadings[:, SPECKLED]
        - shadings[:, STRIPED]
    )
    has_rectangles = lead.sum() > 0.8
    own, other = (RECTANGLE, DIAMOND) if has_rectangles else (DIAMOND, RECTANGLE)
    # One odd card on a full table is more likely smudged, and is only doubted.
    is_unknown = bool(shapes[:, [other, FOREIGN]].sum() > 0.5 + len(ratings) / 10)

    shadings[:, STRIPED] += shadings[:, SPECKLED]
    shapes[:, DIAMOND] = shapes[:, own]
    features = zip((numbers, colours, shadings, shapes), _FEATURES.T, strict=True)
    chances = np.prod([rated[:, values] for rated, values in features], axis=0)
    is_rectangles = has_rectangles and not is_unknown
    return Deck(Vocabulary.RECTANGLES if is_rectangles else Vocabulary.RETAIL, is_unknown, chances)
