import pytest

from tests.support.tables import DEALT, seen, typed


@pytest.fixture(params=["photo", "typed"])
async def table(request, server, photo_of):
    """North's public table of twelve cards."""
    if request.param == "photo":
        return (await server.ask("set find", photo=photo_of(seen()))).response
    return (await server.ask("set find", cards=typed(DEALT))).response
