from tests.support.simulated import answer


async def test_the_61st_interaction_in_ten_seconds_is_told_how_long_to_wait(server, clock):
    server.env.bot.rate_limit.most = 60
    help_ = (await server.ask("help")).response
    clock.advance(4)
    for _ in range(59):
        server.env.bot.rate_limit.spend(server.north.id)
    for result in (await server.ask("solve", text="9H 9S"), await server.click(help_, "Card flip")):
        assert (answer(result).private, answer(result).headline[:8]) == (True, "Wait 6 s")
    assert await server.north.autocomplete(server.channel, "set third", "first", "2 red")
    assert answer(await server.ask("solve", by=server.south, text="9H 9S")).headline == "YES"
    clock.advance(6)
    assert answer(await server.click(help_, "Card flip")).headline == "2"
