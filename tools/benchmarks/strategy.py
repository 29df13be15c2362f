"""The Mau-Mau computer player against two simple ones. With --tune, fits its weights anew."""

import argparse
import math
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from operator import mul

from solvers.maumau import strategy
from solvers.maumau.cards import Rank, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.game import Draw, Keep, Move, Play, SayMau, View, apply, deal
from solvers.maumau.rules import BASIC, CRAZY8, MAUMAU, RULE_SETS, Owner, Rules
from tools.benchmarks.measure import margin_of, print_table, verdict

HOUSE_RULES = {
    "aces wild, twos draw, no stacking": BASIC.changed_by(
        Owner.USER, effects={Rank.ACE: Effect.WILD, Rank.TWO: Effect.DRAW_2}, stacking=False
    ),
    "crazy8, twos draw, queens skip, draw until a card fits": CRAZY8.changed_by(
        Owner.USER,
        effects={**CRAZY8.effects, Rank.TWO: Effect.DRAW_2, Rank.QUEEN: Effect.SKIP},
        draw_until_fits=True,
    ),
    "maumau, jack on jack, play after a penalty, 36 cards": MAUMAU.changed_by(
        Owner.USER, wild_on_wild=True, play_after_penalty=True, lowest=Rank.SIX
    ),
    "maumau, aces play again, kings draw four, no finishing on a jack": MAUMAU.changed_by(
        Owner.USER,
        effects={**MAUMAU.effects, Rank.ACE: Effect.PLAY_AGAIN, Rank.KING: Effect.DRAW_4},
        no_finish_on=frozenset({Rank.JACK}),
    ),
}

Player = Callable[[View, random.Random], Move]


def random_card(view: View, rng: random.Random) -> Move:
    card = rng.choice(view.playable)
    return Play(card, rng.choice(list(Suit)) if view.needs_wish(card) else None)


def plain_heuristic(view: View, rng: random.Random) -> Move:
    """Keep wilds, and play or wish for the longest suit."""
    wild = view.position.rules.wild
    length = Counter(card.suit for card in view.hand if card.rank is not wild)
    card = max(view.playable, key=lambda card: (card.rank is not wild, length[card.suit]))
    return Play(card, max(Suit, key=length.__getitem__) if view.needs_wish(card) else None)


def first_player_wins(rules: Rules, players: Sequence[Player], number: int) -> bool:
    """Games come in pairs with the same deal, and the players change seats between the two."""
    rng, seat = random.Random(number // 2), number % 2
    state = deal(rules, 2, rng)
    while not state.winners:
        view = state.view(state.turn)
        if not view.playable:
            move: Move = Draw()
        elif view.drawn and strategy.is_needed_to_finish(view, view.drawn):
            move = Keep()  # or a simple player could never get out
        else:
            move = SayMau() if view.must_say_mau else players[state.turn != seat](view, rng)
        state = apply(state, move, rng)
    return state.winners == [seat]


def measure(games: int) -> None:
    times: list[float] = []

    def computer(view: View, _: random.Random) -> Move:
        start = time.thread_time()
        move = strategy.choose(view)
        times.append(time.thread_time() - start)
        return move

    rows = []
    for name, rules in (RULE_SETS | HOUSE_RULES).items():
        is_fitted = rules in (MAUMAU, CRAZY8)
        for rival, goal in ((random_card, 0.6 if is_fitted else 0.5), (plain_heuristic, 0.5)):
            won = sum(first_player_wins(rules, (computer, rival), n) for n in range(games)) / games
            margin = margin_of(won, games)
            met = f"over {goal:.0%}: {verdict(won - margin > goal)}"
            rows.append((name, rival.__name__, f"{won:.1%} ± {margin:.1%}", met))
    print_table(("Rules", "Against", "Won (95% interval)", "Target"), rows)
    print(f"\nA move takes {sum(times) / len(times) * 1e3:.2f} ms, at most {max(times) * 1e3:.1f}.")


def tune(rounds: int, games: int = 1000) -> None:
    """Policy gradient: play by chance in line with the weights, and favour what led to wins."""
    weights = list(strategy.WEIGHTS)
    pull, scale = [0.0] * len(weights), [0.0] * len(weights)

    def learner(view: View, rng: random.Random) -> Move:
        plays, traits = zip(*strategy.options(view), strict=True)
        chances = [math.exp(sum(map(mul, each, weights))) for each in traits]
        (chosen,) = rng.choices(range(len(plays)), chances)
        for index, values in enumerate(zip(*traits, strict=True)):
            pull[index] += values[chosen] - sum(map(mul, values, chances)) / sum(chances)
        return plays[chosen]

    for turn in range(rounds):
        slope = [0.0] * len(weights)
        for number in range(turn * games, (turn + 1) * games):
            pull[:] = [0.0] * len(weights)
            rules, rival = (MAUMAU, CRAZY8)[number // 2 % 2], (random_card, plain_heuristic)
            players = learner, rival[number // 4 % 2]
            won = first_player_wins(rules, players, 10**9 + number)  # not the measured deals
            slope = [old + (won - 0.57) * new for old, new in zip(slope, pull, strict=True)]
        for index, value in enumerate(slope):
            scale[index] += (value**2 - scale[index]) / min(turn + 1, 20)
            weights[index] += 0.5 * (1 - turn / rounds) * value / math.sqrt(scale[index] + 1e-9)
    print(strategy.Traits(*(round(weight, 1) for weight in weights)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--tune", type=int, nargs="?", const=300, metavar="ROUNDS")
    arguments = parser.parse_args()
    if arguments.tune:
        tune(arguments.tune)
    else:
        measure(arguments.games)
