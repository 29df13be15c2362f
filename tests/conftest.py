import gc
import logging
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

SLOW = [
    Path(__file__).parent / name
    for name in (
        "system",
        "tools",
        "bot/vision",
        "bot/test_cli.py",
        "bot/runtime/test_workers.py",
        "bot/storage/test_deadlines.py",
    )
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_error_is_logged(request, caplog):
    """discord.py swallows what a button raises, so the log is the only place where it shows."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, "\n".join(map(caplog.handler.format, errors))


def pytest_collection_modifyitems(items):
    """`make test` leaves out what needs other processes, real waits or the photo reader."""
    for item in items:
        options = item.callspec.params if hasattr(item, "callspec") else {}
        is_on_postgres = options.get("either_database") == "postgres"
        needs_a_server = not {"postgres_server", "loopback"}.isdisjoint(item.fixturenames)
        if is_on_postgres or needs_a_server or any(map(item.path.is_relative_to, SLOW)):
            item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # so that no collection searches all that has been imported
