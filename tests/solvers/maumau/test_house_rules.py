import random
from contextlib import suppress

import pytest

from solvers.errors import IllegalError, MoveError
from solvers.maumau import strategy
from solvers.maumau.cards import Rank, Suit
from solvers.maumau.effects import Effect, with_effects_moved
from solvers.maumau.events import Action
from solvers.maumau.game import MOST_MOVES, Draw, Keep, Play, SayMau, apply, deal, trimmed
from solvers.maumau.rules import BASIC, CRAZY8, MAUMAU, Owner
from solvers.maumau.solve import Reason, Turn, check
from solvers.records import records
from solvers.solve import solve_samples
from tests.support.maumau import STOCK, cards, house_rules, legal_moves, random_rules, rigged

ACES_WILD = house_rules(BASIC, {"A": "wild", "2": "draw 2"}, stacking=False)
FAMILY = house_rules(MAUMAU, {"A": "play again", "K": "draw 4"}, no_finish_on="J")
UNTIL_IT_FITS = house_rules(MAUMAU, draw_until_fits=True)


def after(state, *moves):
    """A card's code stands for playing it."""
    for move in moves:
        state = apply(
            state, Play(*cards(move)) if isinstance(move, str) else move, random.Random(0)
        )
    return state


def accepted_plays(state):
    """Found by trying each card on the game itself."""
    accepted = set()
    for card in state.hands[state.turn]:
        for wish in (None, Suit.CLUBS):
            with suppress(MoveError):
                apply(state, Play(card, wish), random.Random(0))
                accepted.add(card)
    return accepted


@pytest.mark.parametrize("seed", range(60))
def test_any_rules_keep_every_card_leave_a_move_end_and_agree_with_the_check(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    state = deal(rules, rng.randint(2, rules.most_seats), rng)
    assert {len(hand) for hand in state.hands} == {rules.dealt}
    while not state.winners:
        if not state.drawn and state.step < 100:
            turn = Turn(state.pile[-1], state.hands[state.turn], rules, state.wish, state.penalty)
            assert set(check(turn).playable) == accepted_plays(state)
        is_the_computer = state.turn == 0
        move = strategy.choose(state.view(0)) if is_the_computer else rng.choice(legal_moves(state))
        state = trimmed(apply(state, move, rng), readers=[])
        everywhere = sum((*state.hands, state.stock, state.pile), ())
        assert (len(everywhere), set(everywhere)) == (len(rules.deck), set(rules.deck))
        assert state.step <= MOST_MOVES


@pytest.mark.parametrize("seats", [2, 5])
@pytest.mark.parametrize(
    "rules", [FAMILY, UNTIL_IT_FITS, house_rules(MAUMAU, play_after_penalty=True)]
)
def test_under_usual_house_rules_a_computer_gets_out(rules, seats):
    for rng in map(random.Random, range(10)):
        state = deal(rules, seats, rng)
        while not state.winners:
            state = apply(state, strategy.choose(state.view(state.turn)), rng)
        assert not all(state.hands)


def test_a_reverse_turns_the_order_for_later_turns_and_skips_too():
    rules = house_rules(MAUMAU, {"A": "reverse"})
    state = rigged("9H", "AH KS QS", "7C", "9C", "8H TC KC", stock="AD", rules=rules)
    state = apply(state, Play(*cards("AH")), random.Random(0))
    assert (state.turn, state.log[-1].action) == (3, Action.REVERSED)
    assert apply(state, Play(*cards("8H")), random.Random(0)).turn == 1


def test_without_stacking_a_penalty_has_to_be_drawn():
    state = rigged("9H", "2H KS", "2C AS", stock="3D 4D 5D", rules=ACES_WILD)
    state = apply(state, Play(*cards("2H")), random.Random(0))
    assert legal_moves(state) == [Draw()]
    assert apply(state, Draw(), random.Random(0)).hands[1] == cards("2C AS 3D 4D")
    with pytest.raises(IllegalError, match="always 2"):
        check(Turn(*cards("2H"), cards("2C"), ACES_WILD, penalty=4))


def test_each_rank_has_its_own_penalty_and_passes_on_only_its_own():
    state = after(rigged("9H", "KH 9S TS", "KC 7H AS", stock=STOCK, rules=FAMILY), "KH")
    assert (state.penalty, state.view(1).playable) == (4, list(cards("KC")))
    assert len(after(state, Draw()).hands[1]) == 3 + 4
    assert after(state, "KC").penalty == 8
    with pytest.raises(IllegalError, match="4, 8, 12"):
        check(Turn(*cards("KH"), cards("KC"), FAMILY, penalty=2))


def test_after_a_card_that_plays_again_its_player_plays_or_draws():
    state = after(rigged("9H", "AH TH QS 9S", "KC", "QC", stock="9D TD", rules=FAMILY), "AH")
    assert (state.turn, state.view(0).playable) == (0, list(cards("TH")))
    assert after(state, "TH").turn == after(state, Draw()).turn == 1


def test_a_mau_counts_for_one_card_only():
    state = rigged("9H", "AH TH", "KC", stock="9D TD", rules=FAMILY)
    assert after(state, SayMau(), "AH", "TH").winners == [0]
    assert after(state, "AH").hands[0] == cards("TH 9D TD")
    assert not after(state, SayMau(), "AH").said_mau


def test_a_barred_rank_may_be_any_card_but_the_last():
    def reasons(top, hand):
        return check(Turn(*cards(top), cards(hand), FAMILY)).reasons

    assert reasons("9H", "JS") == (Reason.NOT_AS_LAST_CARD,)
    assert reasons("9H", "JS QC") == (Reason.WILD, Reason.NO_MATCH)
    assert reasons("JH", "JS") == (Reason.WILD_ON_WILD,)
    assert reasons("9H", "KH") == (Reason.SAME_SUIT,)
    assert legal_moves(rigged("9H", "JS", "KC", stock="TH", rules=FAMILY)) == [Draw()]


def test_the_computer_keeps_a_card_on_which_it_may_finish():
    state = rigged("9H", "JS TH", "KC", stock="QH 9D", rules=FAMILY, said_mau=True)
    assert strategy.choose(state.view(0)).card == cards("JS")[0]
    stuck = after(rigged("9H", "JS", "KC", stock="QH 9D", rules=FAMILY), Draw())
    assert strategy.choose(stuck.view(0)) == Keep()


def test_drawing_goes_on_until_a_card_fits():
    before = rigged("9H", "KS QS", "KC", stock="AD TC QH 9D", rules=UNTIL_IT_FITS)
    state = after(before, Draw())
    assert (state.view(0).hand, state.view(0).playable) == (cards("KS QS AD TC QH"), [*cards("QH")])
    assert state.view(1) == before.view(1)
    assert after(state, "QH").hands[0] == cards("KS QS AD TC")
    kept = after(state, Keep())
    assert (kept.hands[0], kept.stock, kept.turn) == (cards("KS QS AD TC QH"), cards("9D"), 1)


def test_drawing_goes_on_through_the_discards_and_stops_when_they_are_gone():
    state = after(rigged("QH 9H", "KS", "KC", stock="AD", rules=UNTIL_IT_FITS), Draw())
    assert state.just_drawn == cards("AD QH")
    state = after(rigged("QC 9H", "KS", "KC", stock="AD", rules=UNTIL_IT_FITS), Draw())
    assert (state.hands[0], state.turn) == (cards("KS AD QC"), 1)


def test_whoever_has_drawn_a_penalty_may_still_play():
    rules = house_rules(MAUMAU, play_after_penalty=True)
    state = after(rigged("7H", "KS", "KC", stock="AH 7D 9C", rules=rules, penalty=2), Draw())
    assert (state.turn, state.penalty, state.view(0).playable) == (0, 0, list(cards("AH 7D")))
    assert after(state, "7D").penalty == 2


@pytest.mark.parametrize(("lowest", "size"), [(Rank.SEVEN, 32), (Rank.SIX, 36), (Rank.TWO, 52)])
def test_each_deck_is_dealt_whole(lowest, size):
    state = deal(house_rules(MAUMAU, lowest=lowest), 2, random.Random(0))
    assert len({*state.hands[0], *state.hands[1], *state.stock, *state.pile}) == size


def test_a_deal_in_which_two_cards_go_round_for_ever_is_ended():
    state = rigged("8H", "KS", "KC QC", stock="8D", step=MOST_MOVES - 100)
    while not state.winners:
        state = after(state, strategy.choose(state.view(state.turn)))
    assert (state.step, state.winners) == (MOST_MOVES, [0])


def test_effects_can_change_places_but_not_share_a_rank():
    swapped = with_effects_moved(MAUMAU.effects, {Effect.WILD: Rank.EIGHT, Effect.SKIP: Rank.JACK})
    assert swapped == house_rules(MAUMAU, {"8": "wild", "J": "skip"}).effects
    with pytest.raises(IllegalError, match="sevens would have these: wild and draw 2"):
        with_effects_moved(MAUMAU.effects, {Effect.WILD: Rank.SEVEN})


@pytest.mark.parametrize(
    ("base", "changes", "named"),
    [
        (MAUMAU, {"effects": {Rank.TWO: Effect.DRAW_2}}, "32-card deck has no twos"),
        (MAUMAU, {"no_finish_on": frozenset({Rank.SIX})}, "32-card deck has no sixes"),
        (BASIC, {"effects": dict.fromkeys(Rank, Effect.SKIP)}, "One rank has to stay ordinary"),
        (BASIC, {"effects": dict.fromkeys([Rank.TWO, Rank.ACE], Effect.WILD)}, "Only one rank"),
        (MAUMAU, {"dealt": 11}, "1 to 10 cards"),
        (CRAZY8, {"dealt": 18}, "1 to 17 cards"),
        (CRAZY8, {"dealt": 0}, "cannot deal 0"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(base, changes, named):
    with pytest.raises(IllegalError, match=named):
        base.changed_by(Owner.USER, **changes)


@pytest.mark.parametrize(
    ("text", "rules", "answer"),
    [
        ("9H AS 3C", "house", "YES"),
        ("Table AH, wish spades. Hand: 9H", "house", "NO"),
        ("crazy eights: table 9H hand AS", "crazy8", "NO"),
        ("Input\n9H\nAS 3C 4C 5C 6C\nOutput\nNO", "basic", "NO"),
        ("Input\n9H\nAS 3C 4C 5C 6C", "basic", "NO"),
        ("table,hand,expected\n9H,AS,NO", "basic", "NO"),
        ('{"table": "9H", "hand": ["AS"]}', "house", "YES"),
    ],
)
def test_a_paste_follows_the_house_rules_unless_it_has_its_own(text, rules, answer):
    (record,) = records(solve_samples(text, ACES_WILD))
    assert (record["rules"], record["answer"], record.get("doubts")) == (rules, answer, None)
