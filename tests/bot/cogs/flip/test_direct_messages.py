"""/flip solve outside a server, in the whole bot under SimCord."""

from tests.support.simulated import answer


async def test_commands_work_in_a_direct_message(server):
    result = await server.env.create_user("alone").slash("flip solve", fronts="2", backs="1")
    assert answer(result).headline == "1"
