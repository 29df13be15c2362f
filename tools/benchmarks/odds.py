"""The race's dealing against published odds, which a biased shuffle or a wrong rule would miss."""

import random

from solvers.sets.cards import DECK
from solvers.sets.game import Pick, apply, deal
from solvers.sets.modes import CLASSIC
from solvers.sets.solve import find_sets
from tools.benchmarks.measure import margin_of, print_table, verdict

GAMES = 100_000
DEALS = 1_000_000


def play(rng: random.Random) -> tuple[bool, bool]:
    """Whether the game cleared the table, and whether it never needed 15 cards."""
    race = deal(CLASSIC, 1, 0, rng)
    most = 0
    while race.ended_at is None:
        most = max(most, len(race.cards))
        for card in rng.choice(list(race.open_claims())):
            race, _ = apply(race, Pick(1, card, 0), rng)
    return not race.cards, max(most, len(race.cards)) <= 12


def row(what: str, hits: int, trials: int, published: float, source: str) -> tuple[str, ...]:
    share = hits / trials
    margin = margin_of(share, trials)
    measured = f"{share:.3%} ± {margin:.3%}"
    return (
        what,
        measured,
        f"{published * 100:g}% ({source})",
        verdict(abs(share - published) <= margin),
    )


def main() -> None:
    rng = random.Random(1)
    cleared, twelve = map(sum, zip(*(play(rng) for _ in range(GAMES)), strict=True))
    no_set = sum(not find_sets(rng.sample(DECK, 12)) for _ in range(DEALS))
    print_table(
        ("What", "Measured (95% interval)", "Published", ""),
        [
            row("Games that clear the table", cleared, GAMES, 0.0122, "Henrik Warne"),
            row("Games that never need 15 cards", twelve, GAMES, 0.314, "Henrik Warne"),
            row("Fresh deals of 12 without a set", no_set, DEALS, 0.0323, "Knuth, exact"),
        ],
    )


if __name__ == "__main__":
    main()
