"""The three named rule sets play as they always have, move for move."""

import random
import zlib

import pytest

from solvers.maumau import strategy
from solvers.maumau.game import Draw, Keep, apply, deal
from solvers.maumau.rules import RULE_SETS


def transcript(rules, seats, seed):
    """Of a game between computers that sometimes draw, or keep a card, when they could play."""
    rng = random.Random(seed)
    state = deal(rules, seats, rng)
    while not state.winners:
        move = strategy.choose(state.view(state.turn))
        if state.stock and rng.random() < 0.1:
            move = Keep() if state.drawn else Draw()
        state = apply(state, move, rng)
    return [(event.seat, event.action.value, event.top.code, event.drawn) for event in state.log]


def checksum_of_games(rules):
    games = [transcript(rules, seats, seed) for seats in (2, 3, 5) for seed in range(10)]
    return zlib.crc32(repr(games).encode())


@pytest.mark.parametrize(
    ("name", "recorded"), [("basic", 2312361024), ("maumau", 1234922973), ("crazy8", 1099381683)]
)
def test_seeded_games_take_the_recorded_course(name, recorded):
    assert checksum_of_games(RULE_SETS[name]) == recorded
