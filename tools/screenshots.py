"""Take the manual's screenshots again, from the demo at the size of a phone. Needs Chromium.

python -m tools.screenshots [NAME ...]
"""

import argparse
import re
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from solvers import find_sets
from tests.support.browser import PHONE, Visitor, demo

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
TWELVE_CARDS = "2RTO 1GFD 1PTD 3GOO 2GTS 3POS 1RFS 2PFO 3RTD 1GOS 2ROD 3PFD"

_TALL_ENOUGH = {**PHONE, "height": 2000}
_CARD = re.compile(r"([A-Z]): ([^;.]+)")

Shots = Iterator[bytes]


def puzzles(visitor: Visitor) -> Shots:
    visitor.command("set third", first="2 red striped ovals", second="1 green solid diamond")
    yield visitor.screenshot("3 purple open squiggles")
    visitor.command("flip solve", fronts="1 2 4 4 7", backs="1 3 4 1 3")
    yield visitor.screenshot("Flip card 2")
    visitor.command("maumau check", table="AS", hand="2H 4C TH JH AD")
    yield visitor.screenshot("same rank")


def question(visitor: Visitor) -> Shots:
    visitor.command("solve")
    visitor.submit("Dad played 9H and I am stuck with 2C and 9S")
    yield visitor.screenshot("Which card is on the table?")
    visitor.tap("9♥\ufe0e")
    yield visitor.screenshot("You can play")


def set_table(visitor: Visitor) -> Shots:
    visitor.command("set find", cards=TWELVE_CARDS)
    letters = _a_set(visitor, "among these")
    for label in ("Check a claim", *letters):
        visitor.tap(label)
    yield visitor.screenshot("YES, that is a set")
    visitor.tap("Take them")
    visitor.submit("1ROO 2GFD 3GTS")
    yield visitor.screenshot("Sets taken")


def house_rules(visitor: Visitor) -> Shots:
    visitor.command("maumau rules")
    for label in ("Change", "For this server", "Ace"):
        visitor.tap(label)
    visitor.choose("You play again")
    yield visitor.screenshot("Done")


def race(visitor: Visitor) -> Shots:
    visitor.command("set play")
    for letter in _a_set(visitor, "cards left"):
        visitor.tap(letter)
    yield visitor.screenshot("cards left")


def daily(visitor: Visitor) -> Shots:
    visitor.command("daily play")
    for letter in _a_set(visitor, "of 6"):
        visitor.tap(letter)
    yield visitor.screenshot("1 of 6")


def maumau(visitor: Visitor) -> Shots:
    visitor.command("maumau play", bots="1")
    visitor.tap("Start")
    yield visitor.screenshot("My hand")
    visitor.tap("My hand")
    yield visitor.screenshot("Only you can see")


def find_my_bug(visitor: Visitor) -> Shots:
    visitor.command("solve")
    visitor.submit("Input AS 2H 4C TH JH AD Output NO Answer YES")
    visitor.tap("Find my bug")
    inputs = visitor.message("Enter outputs").locator("pre").all_inner_texts()
    visitor.tap("Enter outputs")
    visitor.submit("\n".join(map(_compares_only_suits, inputs)))
    yield visitor.screenshot("Likely cause")


def _compares_only_suits(cards: str) -> str:
    """A student's solution with a bug."""
    table, *hand = cards.split()
    return "YES" if any(card[1] == table[1] for card in hand) else "NO"


def _a_set(visitor: Visitor, text: str) -> list[str]:
    """The letters of a set, on the board in the message that has this text."""
    alt = visitor.message(text).locator("img[alt*='A: ']").get_attribute("alt")
    letters, cards = zip(*_CARD.findall(alt or ""), strict=True)
    return [letters[place] for place in find_sets(cards)[0]]


def _side_by_side(shots: Shots) -> Image.Image:
    images = [Image.open(BytesIO(shot)).convert("RGB") for shot in shots]
    width, height = images[0].width, max(image.height for image in images)
    background = images[0].getpixel((width // 10, images[0].height // 2))
    sheet = Image.new("RGB", (width * len(images), height), background)
    for number, image in enumerate(images):
        sheet.paste(image, (number * width, 0))
    return sheet


SCENES: dict[str, Callable[[Visitor], Shots]] = {
    scene.__name__.replace("_", "-"): scene
    for scene in (puzzles, question, set_table, house_rules, race, daily, maumau, find_my_bug)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Take the manual's screenshots from the demo.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {', '.join(SCENES)}")
    for name in parser.parse_args().names or SCENES:
        with TemporaryDirectory() as folder, demo(folder, _TALL_ENOUGH, scale=2) as visitor:
            visitor.sees("Welcome to the Kibitz demo")
            sheet = _side_by_side(SCENES[name](visitor))
        # With a palette, the file is a third of the size.
        sheet.quantize(method=Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)
        print(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
