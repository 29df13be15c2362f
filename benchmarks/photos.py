"""How well photos are read, on a folder whose tables.json lists each "file" and its "cards"."""

import argparse
import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from benchmarks.measure import print_table
from bot.vision import ONE_THREAD
from solvers.errors import PuzzleError
from solvers.sets.names import spelling

Change = Callable[[Image.Image], Image.Image]


def lit(red: float, green: float, blue: float) -> Change:
    return lambda image: image.convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))


def shrunk(side: int) -> Change:
    return lambda image: ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS)


HARDSHIPS: dict[str, tuple[Change, int]] = {
    "turned by 35°": (lambda image: image.rotate(35, Image.Resampling.BICUBIC, expand=True), 90),
    "blurred": (lambda image: image.filter(ImageFilter.GaussianBlur(max(image.size) / 700)), 90),
    "in warm light": (lit(1, 0.8, 0.55), 90),
    "in dim blue light": (lit(0.3, 0.37, 0.5), 90),
    "JPEG quality 20, 1,280 pixels long": (shrunk(1280), 20),
    "640 pixels long": (shrunk(640), 80),
}
"""What is done to a picture, and the JPEG quality that it is then saved with."""


class Outcome(NamedTuple):
    cards: int
    right: int
    is_whole: bool
    is_warned: bool
    seconds: float


def judge(data: bytes, labels: list[str], name: str) -> Outcome:
    from bot.vision import reader  # only once NumPy has been told to use one thread

    start = time.process_time()
    try:
        sighting = reader.read(data)
        cards, is_warned = set(map(spelling, sighting.cards)), sighting.has_doubts
    except PuzzleError:
        cards, is_warned = set(), True
    seconds, wanted = time.process_time() - start, set(labels)
    if cards != wanted:
        warning = "warned" if is_warned else "NO WARNING"
        print(
            f"{name}: {sorted(cards - wanted)} for {sorted(wanted - cards)}, {warning}",
            file=sys.stderr,
        )
    return Outcome(len(wanted), len(cards & wanted), cards == wanted, is_warned, seconds)


def changed(file: Path, change: Change, quality: int) -> bytes:
    with Image.open(file) as image:
        change(ImageOps.exif_transpose(image).convert("RGB")).save(
            out := BytesIO(), "JPEG", quality=quality
        )
    return out.getvalue()


def summary(title: str, outcomes: list[Outcome]) -> list[object]:
    cards, right, whole, _, _ = map(sum, zip(*outcomes, strict=True))
    return [
        title,
        f"{right / cards:.1%} of {cards}",
        f"{whole} of {len(outcomes)}",
        sum(not (each.is_whole or each.is_warned) for each in outcomes),
        sum(each.is_whole and each.is_warned for each in outcomes),
        f"{statistics.median(each.seconds for each in outcomes):.2f} s",
    ]


def meets_the_targets(outcomes: list[Outcome]) -> bool:
    cards, right, whole, _, _ = map(sum, zip(*outcomes, strict=True))
    return (
        right >= 0.99 * cards
        and whole >= 0.92 * len(outcomes)
        and all(each.is_whole or each.is_warned for each in outcomes)
        and sum(each.is_whole and each.is_warned for each in outcomes) <= whole / 5
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hardships", action="store_true", help="also with each picture spoilt")
    parser.add_argument("--check", action="store_true", help="fail if a target is missed")
    options = parser.parse_args()
    os.environ.update(ONE_THREAD)
    listed = json.loads((options.folder / "tables.json").read_text())
    tables = {options.folder / table["file"]: table["cards"] for table in listed}

    plain = [judge(file.read_bytes(), cards, file.name) for file, cards in tables.items()]
    rows = [summary("as taken", plain)]
    for title, how in HARDSHIPS.items() if options.hardships else ():
        spoilt = [
            judge(changed(f, *how), cards, f"{f.name} {title}") for f, cards in tables.items()
        ]
        rows.append(summary(title, spoilt))
    wrong, needless = "Wrong with no warning", "Right with a warning"
    print_table(("Pictures", "Cards right", "Tables right", wrong, needless, "Median time"), rows)
    if options.check and not meets_the_targets(plain):
        sys.exit("A target is missed.")


if __name__ == "__main__":
    main()
