"""How many wrong programs the inputs expose, and how often the named cause is false.

A mutant is right if it passes a large pool of other inputs. A named cause is true if that mistake
also explains the mutant's outputs for the whole pool.
"""

import random
from collections import Counter
from collections.abc import Iterable
from itertools import product

from solvers.attempts import read_output
from solvers.bugs import likely_cause, suspects
from solvers.flip.solve import Row, solve
from solvers.judge_forms import Asked, PuzzleName, judge_accepts
from solvers.maumau.cards import DECK as PLAYING_CARDS
from solvers.maumau.solve import Turn, check
from solvers.sets.board import Board
from solvers.sets.cards import DECK as SET_CARDS
from solvers.sets.solve import complete
from tools.benchmarks.bugs.held_out import HELD_OUT
from tools.benchmarks.bugs.mutants import mutants
from tools.benchmarks.bugs.programs import by_hand, in_one_run, outputs
from tools.benchmarks.measure import print_table, verdict

RANDOM_INPUTS = 500
TWICE_MUTATED = 60
"""So many programs with two bugs are made of each solution."""
MOST_FALSE_CAUSES = 0.02
WAYS = {"harness": in_one_run, "by hand": by_hand}


def pool(puzzle: PuzzleName, rng: random.Random) -> list[Asked]:
    if puzzle == "set":
        pairs = (rng.choices(SET_CARDS, k=2) for _ in range(RANDOM_INPUTS))
        return [complete(Board(tuple(pair))) for pair in pairs]
    if puzzle == "maumau":
        deals = (rng.sample(PLAYING_CARDS, 6) for _ in range(RANDOM_INPUTS))
        return [check(Turn(top, tuple(hand))) for top, *hand in deals]
    rows = [
        Row(fronts, backs)
        for size in (1, 2)
        for fronts, backs in product(product((1, 2, 1000, 1999, 2000), repeat=size), repeat=2)
    ]
    for highest in rng.choices((12, 12, 300, 2000), k=RANDOM_INPUTS):
        size, numbers = rng.randint(3, 15), rng.sample(range(1, highest + 1), rng.randint(2, 8))
        rows.append(Row(tuple(rng.choices(numbers, k=size)), tuple(rng.choices(numbers, k=size))))
    return [solve(row) for row in rows]


def measure(puzzle: PuzzleName, programs: Iterable[str]) -> dict[str, Counter[str]]:
    """The counts for each way of running the inputs."""
    others = pool(puzzle, random.Random(1))
    counts: dict[str, Counter[str]] = {way: Counter() for way in WAYS}
    for source in programs:
        printed = list(zip(others, outputs(puzzle, source, others), strict=True))
        is_right = all(judge_accepts(result, output) for result, output in printed)
        for way, run in WAYS.items():
            attempts = run(puzzle, source)
            fails = not all(attempt.is_right for attempt in attempts)
            counts[way]["right" if is_right else "wrong"] += 1
            counts[way]["accused" if is_right else "exposed"] += fails
            if cause := likely_cause(attempts):
                counts[way]["named"] += 1
                counts[way]["false"] += cause not in suspects([read_output(*x) for x in printed])
    return counts


def report(title: str, programs: dict[PuzzleName, list[str]]) -> None:
    measured = {puzzle: measure(puzzle, sources) for puzzle, sources in programs.items()}
    rows = []
    for way in WAYS:
        counts = {puzzle: each[way] for puzzle, each in measured.items()}
        total = sum(counts.values(), Counter())
        rows += [_row(f"{puzzle}, {way}", each) for puzzle, each in counts.items()]
        rows.append(_row(f"all, {way}", total))
        rows[-1][3] += ", " + verdict(total["false"] < MOST_FALSE_CAUSES * total["named"])
    header = ("Wrong programs exposed", "Cause named", "Cause is false", "Right programs accused")
    print_table((title, *header), rows)
    print()


def _row(name: str, counts: Counter[str]) -> list[str]:
    shares = ("exposed", "wrong"), ("named", "exposed"), ("false", "named"), ("accused", "right")
    return [name, *(f"{counts[part]} of {counts[whole]}" for part, whole in shares)]


def with_mutants(solutions: dict[PuzzleName, list[str]]) -> dict[PuzzleName, list[str]]:
    return {
        puzzle: [program for source in sources for program in (source, *mutants(source))]
        for puzzle, sources in solutions.items()
    }


def mutated_twice(solutions: dict[PuzzleName, list[str]]) -> dict[PuzzleName, list[str]]:
    rng = random.Random(2)
    return {
        puzzle: [
            rng.choice(mutants(once))
            for source in sources
            for once in rng.choices(mutants(source), k=TWICE_MUTATED)
        ]
        for puzzle, sources in solutions.items()
    }


def main() -> None:
    report("With one change", with_mutants(HELD_OUT))
    report("With two changes", mutated_twice(HELD_OUT))


if __name__ == "__main__":
    main()
