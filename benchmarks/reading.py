"""Reading time grows linearly: each input at a tenth of the size limit, and at the limit."""

from collections.abc import Callable
from contextlib import suppress

from benchmarks.measure import print_table, seconds_each, verdict
from solvers import PuzzleError
from solvers.detect import solve_text
from solvers.text.decode import MAX_BYTES

MOST_GROWTH = 15
"""Linear growth is 10 and quadratic is 100. The rest is room for caches and noise."""


def repeated(piece: str) -> Callable[[int], str]:
    return lambda size: piece * (size // len(piece))


def two_lists(size: int) -> str:
    numbers = list(range(10**8, 10**8 + min(size // 27, 10_000)))
    return f"fronts = {numbers}, backs = {numbers[::-1]}"


def problem_page(size: int) -> str:
    prose = repeated("Think of a card from 2 to A, and of what could follow it.\n")(size - 50)
    return f"{prose}Input\n9H\n2C 9S\nOutput\nYES"


INPUTS = {
    "A flip of up to 9,709 cards": two_lists,
    "A problem page": problem_page,
    "SET cards": repeated("2 red striped ovals, "),
    "Glued playing cards": repeated("9H"),
    "Opening brackets": repeated("["),
    "Pairs of brackets": repeated("[]"),
    "One run of digits": repeated("1"),
    "Digits and spaces": repeated("1 "),
    "Spaces": repeated(" "),
    "Digits in brackets": repeated("[1] "),
    "Line breaks": repeated("\n"),
    "Labels": repeated("Input: "),
}


def read(text: str) -> None:
    with suppress(PuzzleError):
        solve_text(text)


def main() -> None:
    rows = []
    for name, make in INPUTS.items():
        small, large = (
            seconds_each(read, [make(size)], 3) for size in (MAX_BYTES // 10, MAX_BYTES)
        )
        growth = large / small
        rows.append(
            (
                name,
                f"{small * 1e3:.1f} ms",
                f"{large * 1e3:.0f} ms",
                f"{growth:.1f}x",
                verdict(growth <= MOST_GROWTH),
            )
        )
    print_table(("Input", "25.6 KiB", "256 KiB", "Growth", "Linear"), rows)


if __name__ == "__main__":
    main()
