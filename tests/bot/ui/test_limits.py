import pytest

from tests.support.simulated import answer


@pytest.mark.parametrize("keeps_rate_limit", [True])
async def test_the_61st_interaction_in_ten_seconds_is_told_how_long_to_wait(server, clock):
    help_ = (await server.ask("help")).response
    clock.advance(4)
    for _ in range(59):
        assert answer(await server.ask("help")).headline.startswith("Kibitz")
    for result in (await server.ask("solve", text="9H 9S"), await server.click(help_, "Card flip")):
        assert (answer(result).private, answer(result).headline[:8]) == (True, "Wait 6 s")
    assert await server.north.autocomplete(server.channel, "set third", "first", "2 red")
    assert answer(await server.ask("solve", by=server.south, text="9H 9S")).headline == "YES"
    clock.advance(6)
    assert answer(await server.click(help_, "Card flip")).headline == "Card flip"
