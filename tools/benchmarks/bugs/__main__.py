"""How many wrong programs the eight inputs expose, and how often the named cause is false.

A mutant is equivalent if it passes a large pool of other inputs. A named cause is true if that
mistake also explains the mutant's outputs for the whole pool.
"""

import random
from collections import Counter
from itertools import product

from solvers.attempts import read_output
from solvers.bugs import likely_causes
from solvers.flip.solve import Row, solve
from solvers.judge_forms import Asked, PuzzleName, judge_accepts
from solvers.maumau.cards import DECK as PLAYING_CARDS
from solvers.maumau.solve import Turn, check
from solvers.sets.board import Board
from solvers.sets.cards import DECK as SET_CARDS
from solvers.sets.solve import complete
from tools.benchmarks.bugs.mutants import mutants
from tools.benchmarks.bugs.programs import named_cause, outputs, try_the_inputs
from tools.benchmarks.bugs.solutions import SLIPS, SOLUTIONS
from tools.benchmarks.measure import print_table

RANDOM_INPUTS = 500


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
        for fronts, backs in product(product((1, 2, 1999, 2000), repeat=size), repeat=2)
    ]
    for _ in range(RANDOM_INPUTS):
        size, numbers = rng.randint(3, 9), rng.sample(range(1, 13), rng.randint(2, 6))
        rows.append(Row(tuple(rng.choices(numbers, k=size)), tuple(rng.choices(numbers, k=size))))
    return [solve(row) for row in rows]


def measure(puzzle: PuzzleName) -> Counter[str]:
    inputs = pool(puzzle, random.Random(1))
    counts: Counter[str] = Counter()
    for solution in SOLUTIONS[puzzle]:
        for source in (solution, *mutants(solution)):
            printed = list(zip(inputs, outputs(puzzle, source, inputs), strict=True))
            attempts = try_the_inputs(puzzle, source)
            is_exposed = not all(attempt.is_right for attempt in attempts)
            if all(judge_accepts(result, output) for result, output in printed):
                counts["right"] += 1
                counts["accused"] += is_exposed
                continue
            counts["wrong"] += 1
            counts["exposed"] += is_exposed
            if cause := named_cause(attempts):
                true_causes = likely_causes([read_output(*each) for each in printed])
                counts["named"] += 1
                counts["misnamed"] += cause not in [mistake.cause for mistake in true_causes]
    for slip in SLIPS[puzzle]:
        counts["slips"] += 1
        counts["slips named"] += named_cause(try_the_inputs(puzzle, slip.source)) == slip.cause
    return counts


def row(name: str, counts: Counter[str]) -> list[str]:
    def share(part: str, whole: str) -> str:
        return f"{counts[part]} of {counts[whole]} ({counts[part] / counts[whole]:.1%})"

    return [
        name,
        share("exposed", "wrong"),
        share("named", "exposed"),
        share("misnamed", "named"),
        share("slips named", "slips"),
        share("accused", "right"),
    ]


def main() -> None:
    measured = {puzzle: measure(puzzle) for puzzle in SOLUTIONS}
    rows = [row(puzzle, counts) for puzzle, counts in measured.items()]
    header = (
        "Problem",
        "Mutants exposed",
        "Cause named",
        "Named cause is false",
        "Usual mistakes named as themselves",
        "Right programs accused",
    )
    print_table(header, [*rows, row("all", sum(measured.values(), Counter()))])


if __name__ == "__main__":
    main()
