"""The search for sets and the picture of a board, each against the plain way to do it."""

import random
from collections.abc import Sequence
from io import BytesIO
from itertools import combinations

from PIL import Image

from benchmarks.measure import print_table, seconds_each, verdict
from bot.render import draw, render
from bot.render.palette import coloured
from bot.replies.pictures import SetPicture
from solvers.sets.cards import DECK
from solvers.sets.solve import Triple, find_sets


def textbook_search(cards: Sequence[tuple[int, ...]]) -> list[Triple]:
    return [
        (i, j, k)
        for (i, a), (j, b), (k, c) in combinations(enumerate(cards), 3)
        if all(len({a[feature], b[feature], c[feature]}) != 2 for feature in range(4))
    ]


def as_rgb_png(picture: SetPicture) -> bytes:
    """The very same sprites and pixels, so that only the palette's gain is measured."""
    file = BytesIO()
    image: Image.Image = coloured(draw(picture)).convert("RGB")
    image.save(file, "PNG")
    return file.getvalue()


def main() -> None:
    rng = random.Random(1)
    boards = [tuple(rng.sample(DECK, 12)) for _ in range(1000)]
    features = [[card.features for card in board] for board in boards]
    assert list(map(find_sets, boards)) == list(map(textbook_search, features))
    ours, plain = seconds_each(find_sets, boards), seconds_each(textbook_search, features)

    pictures = [SetPicture(board) for board in boards[:100]]
    indexed, rgb = seconds_each(render, pictures), seconds_each(as_rgb_png, pictures)
    largest = max(len(render(picture)) for picture in pictures) / 1000
    print_table(
        ("12 cards", "Kibitz", "Plain way", "Ratio", "Target", ""),
        [
            (
                "All sets",
                f"{ours * 1e6:.1f} µs",
                f"{plain * 1e6:.0f} µs",
                f"{plain / ours:.0f}x",
                "20x",
                verdict(plain / ours >= 20),
            ),
            (
                "Picture",
                f"{indexed * 1e3:.2f} ms",
                f"{rgb * 1e3:.1f} ms",
                f"{rgb / indexed:.1f}x",
                "4x",
                verdict(rgb / indexed >= 4),
            ),
            ("Largest picture", f"{largest:.1f} KB", "", "", "30 KB", verdict(largest < 30)),
        ],
    )


if __name__ == "__main__":
    main()
