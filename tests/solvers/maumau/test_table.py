import random

import pytest

from solvers.errors import MoveError
from solvers.maumau import game, strategy
from solvers.maumau import table as seating
from solvers.maumau.events import TAKEOVERS
from solvers.maumau.game import Draw
from solvers.maumau.rules import CRAZY8, MAUMAU
from solvers.maumau.table import Seat, Table
from tests.support.maumau import rigged

RNG = random.Random(0)


@pytest.fixture
def table():
    deal = rigged("9H", "KS QS AS", "KC QC AC", "TC TS 8S", stock="AD KD QD TD 8D 7D 7S 7C 8C")
    return Table(MAUMAU, (Seat(1), Seat(), Seat(2)), deal)


def test_the_deck_decides_how_many_can_sit():
    assert len(seating.open_table(CRAZY8, 1, 5).seats) == 6
    with pytest.raises(MoveError, match="seats 5"):
        seating.open_table(MAUMAU, 1, 5)
    with pytest.raises(MoveError, match="full"):
        seating.join(Table(MAUMAU, tuple(map(Seat, range(1, 6)))), 6, 0)


def test_computers_make_room_for_the_invited_and_a_full_table_waits_for_nobody():
    table = seating.invite(seating.open_table(MAUMAU, 9, 3), [1, 2], 0)
    for player in (3, 1, 2):
        table = seating.join(table, player, 1)
    assert table.seats == (Seat(9), Seat(3), Seat(1), Seat(2), Seat())
    table = seating.invite(seating.open_table(MAUMAU, 9, 0), [1, 2, 3, 4, 5], 0)
    with pytest.raises(seating.SeatsKeptError):
        seating.join(table, 6, 29)
    assert 6 in seating.join(table, 6, 30).people
    for player in (1, 2, 3, 4):
        table = seating.join(table, player, 1)
    assert seating.start(table, 9, 2, RNG).awaited == 9


def test_the_computer_follows_at_once(table):
    assert seating.move(table, 1, 0, Draw(), 5, RNG).awaited == 2


@pytest.mark.parametrize(("player", "step"), [(2, 0), (1, 7)])
def test_a_move_out_of_turn_or_out_of_date_changes_nothing(table, player, step):
    assert seating.move(table, player, step, Draw(), 5, RNG) is table


def test_a_player_is_hurried_after_90_seconds_and_replaced_the_third_time(table):
    with pytest.raises(MoveError, match="1 s left"):
        seating.hurry(table, 2, 0, 89, RNG)
    with pytest.raises(MoveError, match="not at this table"):
        seating.hurry(table, 3, 0, 90, RNG)
    with pytest.raises(MoveError, match="your own turn"):
        seating.hurry(table, 1, 0, 90, RNG)
    assert seating.hurry(table, 2, 2, 90, RNG) is table, "tapped on a table that was out of date"
    for times in (1, 2, 3):
        table = seating.hurry(table, 2, 0, 100 * times, RNG)
        assert table.seats[0] == Seat(1, has_left=times == 3, timeouts=times)
        table = seating.move(table, 2, table.deal.step, Draw(), 100 * times, RNG)
    assert table.awaited == 2


def test_the_computer_takes_a_seat_that_is_left_and_the_last_to_leave_ends_the_game(table):
    table = seating.leave(table, 1, 5, RNG)
    assert (table.awaited, table.is_over) == (2, False)
    with pytest.raises(MoveError, match="computer has your seat"):
        seating.move(table, 1, table.deal.step, Draw(), 5, RNG)
    assert seating.leave(table, 2, 5, RNG).is_over


@pytest.mark.parametrize("rules", [MAUMAU, CRAZY8], ids=lambda rules: rules.name)
@pytest.mark.parametrize("seed", range(10))
def test_trimming_the_log_changes_no_news_and_a_view_has_the_last_24_moves(rules, seed):
    rng = random.Random(seed)
    seats = tuple(map(Seat, range(1, rules.most_seats + 1)))
    table = seating.start(Table(rules, seats), 1, 0, rng)
    whole = ()
    while not table.is_over:
        before, player, at = table.deal, table.awaited, table.moved_at + 90
        others = table.people.keys() - {player}
        if others and rng.random() < 0.15:
            table = seating.hurry(table, min(others), before.turn, at, rng)
        else:
            chosen = strategy.choose(before.view(before.turn))
            table = seating.move(table, player, before.step, chosen, at, rng)
        known = set(map(id, whole))
        whole += tuple(event for event in table.deal.log if id(event) not in known)
        moves = tuple(event for event in whole if event.action not in TAKEOVERS)
        assert table.deal.view(0).log == moves[-24:]
        for seat in table.people.values():
            assert table.deal.news_for(seat) == table.deal._replace(log=whole).news_for(seat)


def test_the_log_is_kept_for_as_long_as_it_is_news_to_someone(table):
    def drew(seat):
        return game.Event(seat, game.Action.DREW, table.deal.pile[-1], drawn=1)

    deal = table.deal._replace(log=(drew(1), drew(2), *(drew(0), drew(1)) * 50))
    assert game.trimmed(deal, [0, 2]).log == deal.log[1:]
    assert game.trimmed(deal, [0]).log == deal.log[-48:]
