"""The search for sets and the picture of a board, each against the plain way to do it."""

import random
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from itertools import combinations

from PIL import Image

from bot.render.pictures import SetPicture
from bot.render.png import draw, render
from solvers.sets.cards import DECK
from solvers.sets.solve import Triple, find_sets
from tools.benchmarks.measure import print_table, seconds_each, verdict

LEVEL = 1
"""Of compression, as in our own pictures."""


def pair_lookup(cards: Sequence[tuple[int, ...]]) -> list[Triple]:
    """The usual search. Ours differs only in remembering each pair's third card."""
    places = {card: place for place, card in enumerate(cards)}
    sets = []
    for (i, first), (j, second) in combinations(enumerate(cards), 2):
        third = tuple(-(a + b) % 3 for a, b in zip(first, second, strict=True))
        if places.get(third, 0) > j:
            sets.append((i, j, places[third]))
    return sets


def saved_by_pillow(picture: SetPicture, palette: list[int], mode: str) -> bytes:
    """The very same sprites and pixels, so that only the encoding is compared."""
    image, file = draw(picture), BytesIO()
    image.putpalette(palette)
    image.convert(mode).save(file, "PNG", compress_level=LEVEL)
    return file.getvalue()


def warm_the_heap() -> None:
    """Once glibc has freed a large block, it keeps a picture's buffers, as in a running bot.

    Until then it returns them to the kernel each time, and page faults outweigh the work.
    """
    bytearray(16_000_000)


def row(title: str, ours: float, plain: float) -> tuple[str, ...]:
    return title, f"{ours * 1e3:.3f} ms", f"{plain * 1e3:.3f} ms", f"{plain / ours:.1f}x"


def main() -> None:
    rng = random.Random(1)
    boards = [tuple(rng.sample(DECK, 12)) for _ in range(1000)]
    features = [[card.features for card in board] for board in boards]
    assert list(map(find_sets, boards)) == list(map(pair_lookup, features))
    rows = [row("All sets", seconds_each(find_sets, boards), seconds_each(pair_lookup, features))]

    warm_the_heap()
    pictures = [SetPicture(board) for board in boards[:100]]
    palette = Image.open(BytesIO(render(pictures[0]))).getpalette() or []
    ours = seconds_each(render, pictures)
    for title, mode in (("The picture, against RGB", "RGB"), ("Against a palette", "P")):
        plain = seconds_each(partial(saved_by_pillow, palette=palette, mode=mode), pictures)
        rows.append(row(title, ours, plain))
    print_table(("12 cards", "Kibitz", "Plain way", "Ratio"), rows)
    largest = max(len(render(picture)) for picture in pictures) / 1000
    print(f"\nThe largest picture has {largest:.1f} KB. At most 30 KB: {verdict(largest < 30)}.")


if __name__ == "__main__":
    main()
