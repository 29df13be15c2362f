import asyncio

import pytest

from bot.runtime.clock import SETTLING_SECONDS, SteadyClock, Stopwatch
from bot.runtime.tasks import Repeating

MONTH = 30 * 86_400


class Machine:
    """Its system clock is off by `error` seconds."""

    def __init__(self, error=0):
        self.uptime, self.error = 0, error
        self.clock = SteadyClock(lambda: self.true_time + self.error, lambda: self.uptime)

    @property
    def true_time(self):
        return 1_800_000_000 + self.uptime

    def off_by_after(self, seconds):
        self.uptime += seconds
        return self.clock() - self.true_time


@pytest.mark.parametrize("error", [MONTH, -MONTH, -30])
def test_a_jump_is_followed_only_once_it_has_lasted(error, caplog):
    machine = Machine()
    machine.uptime = 3600
    for _ in range(2):
        machine.error = error
        assert [machine.off_by_after(0), machine.off_by_after(SETTLING_SECONDS - 1)] == [0, 0]
        machine.error = 0
        assert machine.off_by_after(60) == 0
    machine.error = error
    assert [machine.off_by_after(0), machine.off_by_after(SETTLING_SECONDS)] == [0, error]
    assert caplog.text.count("clock jumped") == 3


def test_a_clock_that_is_set_right_soon_after_the_start_is_soon_followed():
    machine = Machine(error=MONTH)
    machine.error = 0
    assert [machine.off_by_after(20), machine.off_by_after(20)] == [MONTH, 0]


def test_small_corrections_are_followed_at_once():
    machine = Machine()
    for machine.error in (0.5, 1.0, 1.5):
        assert machine.off_by_after(3600) == machine.error


def test_a_stopwatch_runs_on_from_where_the_clock_went_back(clock):
    stopwatch, readings = Stopwatch(clock), []
    for seconds in (5, -MONTH, 2):
        clock.advance(seconds)
        readings.append(stopwatch())
    assert readings == [5, 5, 7]


@pytest.mark.logs_errors
async def test_rounds_go_on_after_one_has_failed(caplog):
    async def work():
        rounds.put_nowait(None)
        raise LookupError

    rounds, repeating = asyncio.Queue(), Repeating(work, seconds=0.01)
    repeating.start()
    for _ in range(3):
        await asyncio.wait_for(rounds.get(), 30)
    repeating.cancel()
    assert "LookupError" in caplog.text
