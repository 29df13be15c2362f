"""How reading time grows with the input."""

import random
from collections.abc import Callable
from contextlib import suppress
from statistics import median

from solvers.errors import PuzzleError
from solvers.reading import read
from solvers.reading.clean import MAX_BYTES
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tools.benchmarks.measure import print_table, seconds_each, verdict

MOST_GROWTH = 12

_PROSE = "Think of a card from 2 to A, and of what could follow it in the game.\n"
_CODE = 'for s1 in range(1, 9):\n    print("no card", s1, a[1])\n'
_CHAT = "We talked about the weather for a while, and then Grandma dealt again. "
_BOARD = ", ".join(map(name, random.Random(0).sample(DECK, 12)))


def padded(filler: str, cards: str) -> Callable[[int], str]:
    return lambda size: filler * ((size - len(cards)) // len(filler)) + cards


def flip(write: Callable[[list[int], list[int]], str]) -> Callable[[int], str]:
    """Up to the most cards, or as many as fit."""

    def make(size: int) -> str:
        fronts = list(range(1001, 1001 + size * 10_000 // MAX_BYTES))
        while len(text := write(fronts, fronts[::-1])) > size:
            fronts = fronts[: len(fronts) * size // len(text)]
        return text

    return make


def each_card(form: str, header: str = "") -> Callable[[list[int], list[int]], str]:
    return lambda fronts, backs: header + "".join(map(form.format, fronts, backs))


def samples(cards: str) -> Callable[[int], str]:
    return lambda size: f"Input\n{cards}\n\n" * (size * 50 // MAX_BYTES + size % 2)


INPUTS = {
    "A flip as named lists": flip(lambda fronts, backs: f"fronts = {fronts}, backs = {backs}"),
    "A flip as JSON": flip(lambda fronts, backs: f'{{"fronts": {fronts}, "backs": {backs}}}'),
    "A flip as pairs": flip(each_card("{}/{} ")),
    "A flip as a table": flip(each_card("{};{}\n", "Front;Back\n")),
    "A flip in words": flip(each_card("front {}, back {}\n")),
    "Up to 50 whole decks": samples("\n".join(map(name, DECK))),
    "Up to 50 hands of 104": samples("9H\n" + "2C TD 9S KH " * 26),
    "A problem page": padded(_PROSE, "Input\n9H\n2C 9S\nOutput\nYES"),
    "A page in HTML": padded(f"<p>{_PROSE}</p>", "<h4>Input</h4><pre>9H\n2C 9S</pre>"),
    "Code, then a test": padded(_CODE, "assert flipgame([1, 2], [1, 3]) == 2"),
    "Chat, then a hand": padded(_CHAT, "Table: 9H Hand: 2C 9S"),
    "Chat, then a board": padded(_CHAT, _BOARD),
    "Empty lines, then codes": padded(" \n", "2RTO 1GFD 3POS"),
    "An unclosed string": lambda size: 'print("' + padded('\\"', "\nInput: 9H 2C")(size - 7),
    "Combining marks": lambda size: "9H 2C x" + "\u0301\u0316" * (size // 4 - 4),
    "One long word": lambda size: "9H 2C, my " + "9h" * (size // 2 - 8) + "x's",
    "Brackets in a key": lambda size: '{"input": "9H 2C", "' + "(]" * (size // 2 - 16) + '": 1}',
}


def _read_or_refuse(text: str) -> None:
    with suppress(PuzzleError):
        read(text)


def growth() -> None:
    rows = []
    for title, make in INPUTS.items():
        texts = make(MAX_BYTES // 10), make(MAX_BYTES)
        # Both take as long, and follow each other, so that other processes disturb both alike.
        batches = [texts[0]] * 10, [texts[1]]
        rounds = [[seconds_each(_read_or_refuse, batch, 1) for batch in batches] for _ in range(7)]
        small, large = map(min, zip(*rounds, strict=True))
        ratio = median(b / a for a, b in rounds) * 10 * len(texts[0]) / len(texts[1])
        times = f"{small * 1e3:.1f} ms", f"{large * 1e3:.0f} ms"
        rows.append((title, *times, f"{ratio:.1f}x", verdict(ratio <= MOST_GROWTH)))
    print_table(("Input", "A tenth", "At the limit", "Growth", "Linear"), rows)


if __name__ == "__main__":
    growth()
