import logging

import aiohttp

from bot.hosting.logs import OutageFilter
from tests.support.clock import Clock


def record(error, name="bot.ui.errors"):
    return logging.makeLogRecord(
        {"name": name, "levelno": logging.ERROR, "exc_info": (type(error), error, None)}
    )


def test_an_outage_that_lasts_is_named_again_after_a_quarter_of_an_hour():
    outages, passed = OutageFilter(clock := Clock()), []
    for minute in range(31):
        if outages.filter(failure := record(aiohttp.ClientError("<html>\nBad gateway"))):
            passed.append(minute)
            assert "(ClientError: <html> Bad gateway)" in failure.getMessage()
            assert failure.exc_info is None
        clock.advance(60)
    assert passed == [0, 15, 30]


def test_other_errors_keep_their_traceback_during_an_outage():
    outages = OutageFilter()
    outages.filter(record(TimeoutError()))
    for other in (record(FileNotFoundError()), record(TimeoutError(), "sqlalchemy.pool")):
        assert outages.filter(other)
        assert other.exc_info
