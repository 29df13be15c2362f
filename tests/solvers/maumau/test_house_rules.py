import random
from contextlib import suppress

import pytest

from solvers.errors import IllegalError, MoveError
from solvers.maumau import strategy
from solvers.maumau.cards import Rank, Suit
from solvers.maumau.game import Action, Draw, Play, apply, deal
from solvers.maumau.rules import BASIC, CRAZY8, MAUMAU, RULE_SETS, Owner, Rules
from solvers.maumau.solve import Turn, check
from solvers.records import records
from solvers.solve import solve_text
from tests.support.maumau import cards, legal_moves, rigged

ACES_WILD = BASIC.changed_by(Owner.USER, wild=Rank.ACE, draw_two=Rank.TWO, stacking=False)


def random_rules(rng):
    base = rng.choice(list(RULE_SETS.values()))
    ranks = rng.sample([*dict.fromkeys(card.rank for card in base.deck), None, None, None], 4)
    return base.changed_by(
        rng.choice(list(Owner)),
        **dict(zip(("wild", "draw_two", "skip", "reverse"), ranks, strict=True)),
        **{name: rng.random() < 0.5 for name in ("wild_on_wild", "stacking", "say_mau")},
        dealt=rng.randint(1, (len(base.deck) - 1) // 3),
    )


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
    assert Rules.from_code(rules.code) == rules
    state = deal(rules, rng.randint(2, rules.most_seats), rng)
    assert {len(hand) for hand in state.hands} == {rules.dealt}
    while not state.winners:
        if not state.drawn and state.step < 100:
            turn = Turn(state.pile[-1], state.hands[state.turn], rules, state.wish, state.penalty)
            assert set(check(turn).playable) == accepted_plays(state)
        is_the_computer = state.turn == 0
        move = strategy.choose(state.view(0)) if is_the_computer else rng.choice(legal_moves(state))
        state = apply(state, move, rng)
        everywhere = sum((*state.hands, state.stock, state.pile), ())
        assert (len(everywhere), set(everywhere)) == (len(rules.deck), set(rules.deck))
        assert state.step < 20_000


def test_a_reverse_turns_the_order_for_later_turns_and_skips_too():
    rules = MAUMAU.changed_by(Owner.USER, reverse=Rank.ACE)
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


@pytest.mark.parametrize(
    ("base", "changes", "named"),
    [
        (MAUMAU, {"wild": Rank.SEVEN}, "sevens would have these: wild and draw two"),
        (
            BASIC,
            {"skip": Rank.SIX, "reverse": Rank.SIX},
            "sixes would have these: skip and reverse",
        ),
        (MAUMAU, {"draw_two": Rank.TWO}, "32-card deck of Mau-Mau has no twos"),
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
    (record,) = records(solve_text(text, ACES_WILD))
    assert (record["rules"], record["answer"], record.get("doubts")) == (rules, answer, None)
