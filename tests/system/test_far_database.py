"""PostgreSQL in another region."""

from tests.support.store import opened

PAIR = {"first": "1 red solid oval", "second": "2 green solid ovals"}


async def test_it_is_named_at_the_start_and_costs_nobody_their_palette(
    host, loopback, postgres_server, postgres_url
):
    async def pictures():
        return [(await loopback.ask("set third", user=n, **PAIR)).shown.files for n in (1, 2)]

    async with opened(postgres_url) as store:
        await store.preferences.change_user(1, colour_blind=True)
    near = await host.start(DATABASE_URL=postgres_url)
    colour_blind, standard = await pictures()
    assert colour_blind != standard
    await near.stop()
    assert "same region" not in near.log

    async with postgres_server.far_away(postgres_url, 0.08) as url:
        far = await host.start(DATABASE_URL=url)
        assert await pictures() == [colour_blind, standard]
        await far.stop()
    assert far.log.count("same region") == 1
