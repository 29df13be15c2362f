import logging

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_error_is_logged(request, caplog):
    """discord.py swallows what a button raises, so the log is the only place where it shows."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, "\n".join(map(caplog.handler.format, errors))
