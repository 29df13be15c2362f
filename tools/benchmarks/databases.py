"""The command line of a benchmark that compares a small database with a large one."""

import argparse
import asyncio
from collections.abc import Callable, Coroutine
from tempfile import TemporaryDirectory
from typing import Any

from tests.support import postgres


def run_on_two_databases(
    description: str | None, compare: Callable[[str, str], Coroutine[Any, Any, None]]
) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--postgres", action="store_true", help="on a throw-away server")
    if parser.parse_args().postgres:
        with postgres.Server() as server:
            asyncio.run(compare(server.new_database(), server.new_database()))
    else:
        with TemporaryDirectory() as folder:
            asyncio.run(compare(f"sqlite:///{folder}/small.db", f"sqlite:///{folder}/large.db"))
