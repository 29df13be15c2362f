import random
from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.errors import MoveError
from solvers.sets.cards import DECK, Feature
from solvers.sets.game import (
    BrokeTheChain,
    CallOff,
    Claimed,
    Hint,
    LockedOut,
    Missed,
    MissedForFree,
    Pick,
    Race,
    TakenSet,
    TooLate,
    apply,
    deal,
)
from solvers.sets.modes import (
    CHAIN,
    CLASSIC,
    MODES,
    PUZZLE,
    ULTRA,
    claims,
    failing_features,
    hard_sets,
    puzzle_board,
)
from solvers.sets.solve import find_sets, third_card

RNG = random.Random(0)
A, B, C, D, E, F, G, H = DECK[:8]  # ABC and DEF are sets, and so is ADG
TABLE = Race(CLASSIC, 1, 0, DECK[:12], DECK[12:])


def tap(race, player, *cards, at=0):
    events = ()
    for card in cards:
        race, events = apply(race, Pick(player, card, at, card in race.links), RNG)
    return race, events


def all_cards(race):
    taken = {card for claim in race.taken for card in claim.cards}
    return sorted([*race.cards, *race.stock, *(() if race.mode.fixed else taken)])


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@settings(max_examples=40)
@given(seed=st.integers())
def test_every_game_keeps_its_cards_in_their_places_and_ends(mode, seed):
    rng = random.Random(seed)
    race = deal(mode, 1, 0, rng)
    deck = all_cards(race)
    assert mode.fixed or deck == sorted(mode.deck)
    for second in range(0, 810, 10):
        if race.ended_at is not None:
            break
        race, _ = tap(race, 3, rng.choice(race.cards), at=second)
        if race.ended_at is None:
            before = race
            race, events = tap(
                race, rng.choice((1, 2)), *rng.choice(list(race.open_claims())), at=second
            )
            assert isinstance(events[0], Claimed)
            assert all(
                before.table.index(c) == race.table.index(c)
                for c in set(before.cards) & set(race.cards)
            )
        assert all_cards(race) == deck
        assert len(race.table) <= 21
        assert len(race.cards) >= mode.dealt or not race.stock
    assert race.ended_at is not None
    assert (
        len(race.taken) == 6
        if mode.fixed
        else not any(claims(mode, race.cards + list(race.stock), race.links))
    )


def test_a_second_tap_undoes_a_pick():
    assert tap(TABLE, 1, A, B, A)[0].picks == {1: (B,)}


def test_a_wrong_claim_names_the_feature_and_locks_out_only_that_player():
    race, events = tap(TABLE, 1, A, B, F, at=10)
    assert events == (Missed((A, B, F), (Feature.SHADING,)),)
    assert tap(race, 1, A, at=14) == (race, (LockedOut(1),))
    assert tap(race, 2, A, at=14)[0].picks[2] == (A,)
    assert tap(race, 1, A, at=15)[0].picks[1] == (A,)


def test_a_claim_clears_the_tries_that_it_spoils_and_second_place_is_free():
    race, _ = tap(TABLE, 2, A, D)
    race, _ = tap(race, 3, E)
    race, events = tap(race, 1, A, B, C)
    assert events == (Claimed((A, B, C), 0),)
    assert race.picks == {1: (), 2: (), 3: (E,)}
    race, events = tap(race, 3, C)
    assert (events, race.picks[3], race.locked_until) == ((TooLate(),), (), {})


def test_picks_stay_only_if_a_set_on_the_new_board_holds_them_all():
    race = Race(CLASSIC, 1, 0, DECK[:12], DECK[40:])
    race = tap(tap(race, 2, D, E)[0], 3, D, G)[0]
    assert tap(race, 1, A, B, C)[0].picks == {1: (), 2: (D, E), 3: ()}


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.parametrize("seed", range(20))
def test_nobody_who_taps_only_true_sets_is_locked_out_at_any_pace(mode, seed):
    """Three players tap in any order. When the board changes, each may go on or begin anew."""
    rng = random.Random(seed)
    race, now = deal(mode, 1, 0, rng), 0
    looked_at, plans = {}, {1: [], 2: [], 3: []}
    while race.ended_at is None:
        player, taken = rng.choice(list(plans)), len(race.taken)
        if not plans[player]:
            sets, held = list(race.open_claims()), set(race.picks.get(player, ()))
            # A tap on a card that was picked already takes it back, so they tap that one again.
            cards = looked_at[player] if looked_at.get(player) in sets else rng.choice(sets)
            to_tap = set(cards) - held if looked_at.get(player) == cards else cards
            looked_at[player] = cards
            plans[player] = [
                (card, card in race.links) for card in rng.sample([*to_tap], len(to_tap))
            ]
        now += rng.choice((0, 0.3, 1, 4, 60))
        card, is_link = plans[player].pop()
        race, _ = apply(race, Pick(player, card, now, is_link), rng)
        if len(race.taken) > taken:
            plans = {each: rng.choice([plan, []]) for each, plan in plans.items()}
            looked_at.clear()
    assert race.misses == 0


def wrong_tries(race, count):
    """Cards of which no three in a row are a set."""
    return next(
        cards
        for cards in permutations(race.cards, count + 2)
        if all(failing_features(cards[start : start + 3]) for start in range(count))
    )


def test_after_a_rivals_claim_three_misses_drop_the_oldest_pick_and_the_fourth_locks_out():
    race, _ = tap(TABLE, 1, A, B, C)
    guesses = wrong_tries(race, 4)
    race, events = tap(race, 2, *guesses[:-1], at=60)
    assert (events, race.picks[2]) == ((MissedForFree(guesses[2:5]),), guesses[3:5])
    race, (missed,) = tap(race, 2, guesses[-1], at=60)
    assert (type(missed), race.picks[2], race.locked_until) == (Missed, (), {2: 65})
    race, _ = tap(race, 1, *next(race.open_claims()))
    assert race.has_a_free_miss(2)


@pytest.mark.parametrize("strays", [(G,), (G, H)])
@pytest.mark.parametrize("pause", [0, 60])
def test_stray_taps_after_a_rivals_claim_do_not_spoil_the_next_set(strays, pause):
    race, _ = tap(tap(TABLE, 2, A, H)[0], 1, A, B, C)
    race, _ = tap(race, 2, *strays, at=pause)
    race, _ = tap(race, 2, E, D, F, at=2 * pause)
    assert (race.taken[-1], race.misses) == (TakenSet(2, (E, D, F)), 0)


def test_a_players_own_claim_makes_no_miss_free():
    race, _ = tap(TABLE, 1, A, B, C)
    assert isinstance(tap(race, 1, *wrong_tries(race, 1))[1][0], Missed)


@pytest.mark.parametrize(
    ("taps", "takes_part"), [((D,), False), ((D, D), False), ((D, E), True), ((D, D, E), True)]
)
def test_whoever_picked_more_than_one_card_took_part(taps, takes_part):
    race, _ = tap(tap(TABLE, 2, *taps)[0], 1, A, B, C)
    assert ((2, 0) in race.scores) == takes_part


@pytest.mark.parametrize(("mode", "most"), [("puzzle", 6), ("junior", 9), ("ultra", 20)])
def test_a_target_out_of_reach_is_refused(mode, most):
    assert deal(MODES[mode], 1, 0, RNG, most).target == most
    with pytest.raises(MoveError, match=f"only {most} sets"):
        deal(MODES[mode], 1, 0, RNG, most + 1)


def test_a_puzzles_set_counts_once():
    race, _ = tap(replace(TABLE, mode=PUZZLE, stock=()), 1, A, B, C)
    race, events = tap(race, 2, C, A, B)
    assert (events, race.scores, race.locked_until) == ((TooLate(),), [(1, 1), (2, 0)], {})


def test_a_chain_takes_exactly_one_card_of_the_set_before():
    race, _ = tap(replace(TABLE, mode=CHAIN), 1, A, B, C)
    assert race.links == (A, B, C)
    assert tap(race, 2, D, E, F)[1] == tap(race, 2, A, B, C)[1] == (BrokeTheChain(),)
    assert apply(race, Pick(2, A, 0, is_link=False), RNG)[1] == (TooLate(),)
    assert tap(race, 2, A, D, G)[0].links == (A, D, G)


def test_a_chain_that_is_stuck_on_21_cards_is_redealt():
    # A pair that completes a card with one symbol has two such cards, or a two and a three.
    twos, threes = DECK[27:54], DECK[54:]
    race = Race(CHAIN, 1, 0, (B, C, *twos[:19]), (*twos[19:], *threes), (TakenSet(1, (A, D, G)),))
    race, _ = tap(race, 1, A, B, C)
    assert race.ended_at is None
    assert any(race.open_claims())
    assert sorted([*race.cards, *race.stock]) == [*twos, *threes]


@given(st.lists(st.sampled_from(DECK), min_size=4, max_size=8, unique=True))
def test_ultra_sets_agree_with_trying_every_pairing(cards):
    def is_ultra(four):
        return any(third_card(a, b) == third_card(c, d) for a, b, c, d in permutations(four))

    expected = {frozenset(four) for four in combinations(cards, 4) if is_ultra(four)}
    assert set(map(frozenset, claims(ULTRA, cards))) == expected
    assert {
        frozenset(four) for four in combinations(cards, 4) if not failing_features(four)
    } == expected


def test_hints_build_one_set_a_card_at_a_time():
    race = TABLE
    for size in (1, 2, 3, 3):
        race, _ = apply(race, Hint(), RNG)
        assert len(race.hint) == size
    race, events = tap(race, 1, *race.hint)
    assert isinstance(events[0], Claimed)
    assert (race.hint, race.hinted) == ((), True)


def test_nothing_changes_a_game_that_is_over():
    race, _ = apply(TABLE, CallOff(9), RNG)
    for move in (Pick(1, A, 10), Hint(), CallOff(10)):
        assert apply(race, move, RNG) == (race, (TooLate(),))


@pytest.mark.parametrize("hard", range(7))
def test_a_puzzle_has_six_sets_and_the_difficulty_asked_for(hard):
    cards = puzzle_board(random.Random(hard), hard)
    assert (len(set(cards)), len(find_sets(cards)), hard_sets(cards)) == (12, 6, hard)
