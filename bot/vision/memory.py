"""A ceiling on memory, since a file's header need not tell the truth about what follows it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def at_most(megabytes: int) -> Iterator[None]:
    """Allocations fail once the process has grown by this much. Only Linux enforces that."""
    if sys.platform != "linux":
        yield
        return
    import resource

    data_pages = int(Path("/proc/self/statm").read_text().split()[5])
    ceiling = data_pages * resource.getpagesize() + megabytes * 2**20
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft != resource.RLIM_INFINITY:
        ceiling = min(ceiling, soft)
    resource.setrlimit(resource.RLIMIT_DATA, (ceiling, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
