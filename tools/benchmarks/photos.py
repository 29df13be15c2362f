"""How well photos are read, on a folder whose tables.json lists each "file" and its "cards"."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from bot.vision import ONE_THREAD
from solvers.errors import PuzzleError
from solvers.sets.names import Vocabulary, spelling
from tools.benchmarks.measure import print_table, verdict

Change = Callable[[Image.Image], Image.Image]

DECKS = {"retail": Vocabulary.RETAIL, "rectangles": Vocabulary.RECTANGLES}
TARGETS = {"retail": (0.99, 0.92), "rectangles": (0.95, 5 / 6)}
"""The least shares of cards and of tables that are read right."""
MOST_SHARE = 2 / 3
ROOT = Path(__file__).parents[2]
_TIMER = """
import contextlib, pathlib, sys, time
from bot.vision import reader
from solvers.errors import PuzzleError
for file in sys.argv[1:]:
    data, start = pathlib.Path(file).read_bytes(), time.process_time()
    with contextlib.suppress(PuzzleError):
        reader.read(data)
    print(time.process_time() - start)
"""


def lit(red: float, green: float, blue: float) -> Change:
    return lambda image: image.convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))


def shrunk(side: int) -> Change:
    return lambda image: ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS)


def with_glare(image: Image.Image) -> Image.Image:
    """A lamp's reflection in the middle, which at its brightest hides 70% of what is under it."""
    spot = Image.radial_gradient("L").point(lambda far: max(0, 180 - 2 * far)).resize(image.size)
    return Image.composite(Image.new("RGB", image.size, "#fff4dc"), image, spot)


HARDSHIPS: dict[str, tuple[Change, int]] = {
    "turned by 35°": (lambda image: image.rotate(35, Image.Resampling.BICUBIC, expand=True), 90),
    "blurred": (lambda image: image.filter(ImageFilter.GaussianBlur(max(image.size) / 700)), 90),
    "in warm light": (lit(1, 0.8, 0.55), 90),
    "in dim blue light": (lit(0.3, 0.37, 0.5), 90),
    "with glare": (with_glare, 90),
    "JPEG quality 20, 1,280 pixels long": (shrunk(1280), 20),
    "640 pixels long": (shrunk(640), 80),
}
"""What is done to a picture, and the JPEG quality that it is then saved with."""


class Outcome(NamedTuple):
    cards: int
    right: int
    is_whole: bool
    is_warned: bool
    is_right_deck: bool
    seconds: float


def judge(data: bytes, labels: list[str], deck: str, name: str) -> Outcome:
    from bot.vision import reader  # only once NumPy has been told to use one thread

    start = time.process_time()
    try:
        arrangement = reader.read(data)
        cards, is_warned = set(map(spelling, arrangement.cards)), arrangement.has_doubts
        is_right_deck = arrangement.vocabulary == DECKS[deck] and not arrangement.is_unknown_deck
    except PuzzleError:
        cards, is_warned, is_right_deck = set(), True, False
    seconds, wanted = time.process_time() - start, set(labels)
    if cards != wanted:
        warning = "warned" if is_warned else "NO WARNING"
        print(
            f"{name}: {sorted(cards - wanted)} for {sorted(wanted - cards)}, {warning}",
            file=sys.stderr,
        )
    if not is_right_deck:
        print(f"{name}: not read as the {deck} deck", file=sys.stderr)
    return Outcome(
        len(wanted), len(cards & wanted), cards == wanted, is_warned, is_right_deck, seconds
    )


def changed(file: Path, change: Change, quality: int) -> bytes:
    with Image.open(file) as image:
        change(ImageOps.exif_transpose(image).convert("RGB")).save(
            out := BytesIO(), "JPEG", quality=quality
        )
    return out.getvalue()


def summary(title: str, outcomes: list[Outcome]) -> list[object]:
    cards, right, whole, _, decks, _ = map(sum, zip(*outcomes, strict=True))
    return [
        title,
        f"{right / cards:.1%} of {cards}",
        f"{whole} of {len(outcomes)}",
        decks,
        sum(not (each.is_whole or each.is_warned) for each in outcomes),
        sum(each.is_whole and each.is_warned for each in outcomes),
        f"{statistics.median(each.seconds for each in outcomes):.2f} s",
    ]


def meets_the_targets(outcomes: list[Outcome], deck: str) -> bool:
    cards, right, whole, _, decks, _ = map(sum, zip(*outcomes, strict=True))
    of_cards, of_tables = TARGETS[deck]
    return (
        right / cards >= of_cards
        and whole / len(outcomes) >= of_tables
        and decks == len(outcomes)
        and all(each.is_whole or each.is_warned for each in outcomes)
        and sum(each.is_whole and each.is_warned for each in outcomes) <= whole / 5
    )


def against(revision: str, files: list[Path]) -> bool:
    """Each picture counts with its best round, and the two readers take turns."""
    with tempfile.TemporaryDirectory() as then:
        archive = subprocess.check_output(["git", "archive", revision, "bot", "solvers"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=then, check=True)
        rounds = [[_times(folder, files) for folder in (Path(then), ROOT)] for _ in range(5)]
    old, new = (
        statistics.median(map(min, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)
    )
    is_met = new / old <= MOST_SHARE
    row = "Median picture", f"{old:.3f} s", f"{new:.3f} s", f"{new / old:.2f}", verdict(is_met)
    print()
    print_table(("CPU time", revision, "Now", "Share", "Two thirds"), [row])
    return is_met


def _times(folder: Path, files: list[Path]) -> list[float]:
    command = [sys.executable, "-c", _TIMER, *(file.resolve() for file in files)]
    output = subprocess.check_output(command, cwd=folder)  # which Python imports from first
    return list(map(float, output.split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deck", choices=DECKS, default="retail", help="the one in the pictures")
    parser.add_argument("--against", metavar="REVISION", help="compare the time with that one's")
    parser.add_argument("--hardships", action="store_true", help="also with each picture spoilt")
    parser.add_argument("--check", action="store_true", help="fail if a target is missed")
    options = parser.parse_args()
    os.environ.update(ONE_THREAD)
    listed = json.loads((options.folder / "tables.json").read_text())
    tables = {options.folder / table["file"]: table["cards"] for table in listed}

    deck = options.deck
    plain = [judge(file.read_bytes(), cards, deck, file.name) for file, cards in tables.items()]
    rows = [summary("as taken", plain)]
    for title, how in HARDSHIPS.items() if options.hardships else ():
        spoilt = [
            judge(changed(f, *how), cards, deck, f"{f.name} {title}") for f, cards in tables.items()
        ]
        rows.append(summary(title, spoilt))
    wrong, needless = "Wrong with no warning", "Right with a warning"
    print_table(
        ("Pictures", "Cards right", "Tables right", "Deck right", wrong, needless, "Median time"),
        rows,
    )
    is_fast = not options.against or against(options.against, list(tables))
    if options.check and not (is_fast and meets_the_targets(plain, deck)):
        sys.exit("A target is missed.")


if __name__ == "__main__":
    main()
