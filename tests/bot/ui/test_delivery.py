import asyncio

import pytest
from discord.http import HTTPClient, Route

from bot.ui.delivery import wait_at_most
from tests.support.rest import TOKEN


async def test_giving_up_during_a_global_rate_limit_blocks_no_later_request(loopback, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://{loopback.address}/api")
    http = HTTPClient(asyncio.get_running_loop())
    await http.static_login(TOKEN)
    loopback.fail("users", "global 429")
    with pytest.raises(TimeoutError):
        await wait_at_most(0.5, http.request(Route("GET", "/users/@me")))
    try:
        application = await asyncio.wait_for(http.application_info(), 30)
        await loopback.until(lambda: loopback.requests.count("GET /api/users/@me") == 3)
    finally:
        await http.close()
    assert application["name"] == "Kibitz"
