"""What the benchmarks share: timing and the table that they print."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def seconds_each(work: Callable[[T], object], inputs: Sequence[T], rounds: int = 7) -> float:
    """The mean time for one input, in the round that other processes disturbed least."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        for each in inputs:
            work(each)
        times.append(time.perf_counter() - start)
    return min(times) / len(inputs)


def margin_of(share: float, trials: int) -> float:
    """Half the width of the 95% interval around a measured share."""
    return 1.96 * math.sqrt(share * (1 - share) / trials)


def verdict(met: bool) -> str:
    return "met" if met else "NOT MET"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
