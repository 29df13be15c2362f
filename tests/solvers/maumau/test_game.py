import random

import pytest

from solvers.errors import MoveError
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.events import Action
from solvers.maumau.game import Draw, Keep, Play, SayMau, apply, deal
from solvers.maumau.rules import BASIC, CRAZY8, MAUMAU, RULE_SETS
from tests.support.maumau import cards, legal_moves, rigged


def play(code, wish=None):
    return Play(PlayingCard.from_code(code), wish)


def after(state, *moves):
    for move in moves:
        state = apply(state, move, random.Random(0))
    return state


def cards_in(value):
    if isinstance(value, PlayingCard):
        return {value}
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("seed", range(20))
def test_random_games_keep_every_card_hide_the_hands_and_end(rules, seed):
    rng = random.Random(seed)
    state = deal(rules, 2 + seed % (rules.most_seats - 1), rng)
    shown = set(state.pile)
    while not state.winners:
        state = apply(state, rng.choice(legal_moves(state)), rng)
        everywhere = sum((*state.hands, state.stock, state.pile), ())
        assert sorted(map(str, everywhere)) == sorted(map(str, rules.deck))
        assert state.step < 20_000
        shown.add(state.pile[-1])
        seat = rng.randrange(len(state.hands))
        own = {*state.hands[seat], state.drawn if seat == state.turn else None}
        assert cards_in(state.view(seat)) <= shown | own


@pytest.mark.parametrize(
    ("rules", "seats", "each"), [(BASIC, 2, 5), (MAUMAU, 5, 5), (CRAZY8, 2, 7), (CRAZY8, 6, 5)]
)
def test_the_deal_and_a_plain_first_card(rules, seats, each):
    for seed in range(100):
        state = deal(rules, seats, random.Random(seed))
        assert list(map(len, state.hands)) == [each] * seats
        assert state.pile[0].rank not in rules.effects


def test_sevens_stack_and_the_penalty_ends_the_turn():
    state = rigged("9H", "7H KS QS", "7C AS TS", "8C 9C TC", stock="AD KD QD TD 9D")
    state = after(state, play("7H"), play("7C"))
    with pytest.raises(MoveError):
        after(state, play("9C"))
    state = after(state, Draw())
    assert (len(state.hands[2]), state.penalty, state.turn) == (7, 0, 0)


def test_an_eight_skips():
    state = after(rigged("9H", "8H KS QS", "7C", "9C", stock="AD"), play("8H"))
    assert (state.turn, state.log[-1][:2]) == (2, (1, Action.SKIPPED))


def test_a_wild_card_comes_with_its_wish_and_no_other_card_does():
    state = rigged("9H", "JS KH QS", "9C JD", stock="AD")
    for move in (play("JS"), play("KH", Suit.CLUBS)):
        with pytest.raises(MoveError):
            after(state, move)
    assert after(state, play("JS", Suit.CLUBS)).view(1).playable == list(cards("9C"))


def test_a_drawn_card_that_fits_is_played_or_kept_and_meanwhile_unseen():
    before = rigged("9H", "KH QS AS", "9C", stock="AH KD")
    state = after(before, Draw())
    assert state.view(0).playable == list(cards("AH"))
    assert state.view(1) == before.view(1)
    assert after(state, play("AH")).pile == cards("9H AH")
    assert after(state, Keep()).hands[0] == cards("KH QS AS AH")
    with pytest.raises(MoveError):
        after(state, Draw())


def test_mau_is_said_with_the_second_last_card_or_costs_two():
    state = rigged("9H", "KH QS", "9C", stock="AD KD TD")
    assert after(state, SayMau(), play("KH")).hands[0] == cards("QS")
    assert after(state, play("KH")).hands[0] == cards("QS AD KD")
    assert after(state._replace(rules=CRAZY8), play("KH")).hands[0] == cards("QS")
    with pytest.raises(MoveError):
        after(rigged("9H", "KH QS AS", "9C"), SayMau())


def test_the_discards_become_the_stock():
    state = after(rigged("AC KC QC 7H", "KS", "9C", stock="AD", penalty=2), Draw())
    assert (len(state.hands[0]), len(state.stock), state.pile) == (3, 2, cards("7H"))


def test_if_nobody_can_play_or_draw_the_fewest_cards_win():
    state = after(rigged("9H", "KS QS", "AC", "AD"), Draw(), Draw())
    assert state.winners == []
    assert after(state, Draw()).winners == [1, 2]
    with pytest.raises(MoveError, match="play a card"):
        after(rigged("9H", "KH QS", "AC"), Draw())
