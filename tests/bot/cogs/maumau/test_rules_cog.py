"""The rules in force are the only rules."""

import pytest

from tests.support.mock_interaction import ask
from tests.support.simulated import answer


async def rules(server, by=None, /, **options):
    return answer(await server.ask("maumau rules", by, **options))


async def test_a_change_builds_on_the_servers_rules(server):
    await rules(server, server.moderator, wild="Q", server=True)
    saved = (await rules(server, say_mau=False)).text
    assert "Your house rules" in saved
    assert "A queen is wild" in saved
    assert "Say Mau" not in saved
    assert "Say Mau" in (await rules(server, server.south)).text


async def test_a_manager_is_offered_to_share_their_own_rules(server):
    for user in (server.north, server.moderator):
        await rules(server, user, wild="Q")
    offer = (await server.ask("maumau rules", server=True)).response
    assert "Manage Server" in answer(await server.click(offer, "Share my rules")).text
    offer = (await server.ask("maumau rules", server.moderator, server=True)).response
    assert "No house rules" in (await rules(server, server.south)).headline
    await server.click(offer, "Share my rules", server.moderator)
    assert "A queen is wild" in (await rules(server, server.south)).text
    assert not (await rules(server, server.moderator, server=True)).buttons


async def test_a_reset_says_if_there_was_nothing_to_remove(bot):
    reply = (await ask(bot, "maumau rules", reset=True)).last
    assert reply.headline == "You have no house rules to remove"
    await ask(bot, "maumau rules", wild="Q")
    reply = (await ask(bot, "maumau rules", reset=True)).last
    assert reply.headline == "Your house rules are removed"


async def test_a_deal_that_costs_seats_says_how_many_are_left(bot):
    assert "leaves only 3 seats" in (await ask(bot, "maumau rules", dealt=7)).last.text
    assert "seats" not in (await ask(bot, "maumau rules", dealt=4)).last.text


@pytest.mark.parametrize(
    ("command", "options", "named"),
    [
        ("maumau check", {"table": "7H", "hand": "7S", "penalty": 4}, "always 2 cards"),
        ("maumau check", {"table": "8H", "hand": "7S", "wish": "spades"}, "one of the jacks"),
        ("solve", {"text": "Table 7H, draw 4. Hand: 7S"}, "always 2 cards"),
        ("solve", {"text": "Mau-Mau: table 7H, draw 4. Hand: 7S"}, "always 2 cards"),
    ],
)
async def test_a_check_never_leaves_saved_rules(bot, command, options, named):
    await ask(bot, "maumau rules", stacking=False)
    reply = (await ask(bot, command, **options)).last
    assert (reply.headline, reply.private) == ("That doesn't work", True)
    assert named in reply.text


@pytest.mark.parametrize("command", ["maumau rules", "maumau check"])
async def test_one_tap_saves_a_real_game_and_replaces_no_saved_rules(server, command):
    dispute = {"table": "Herz Bube", "hand": "Pik Bube"}
    offer = (await server.ask(command, **(dispute if "check" in command else {}))).response
    assert answer(await server.click(offer, "We play Mau-Mau")).headline == "Saved"
    refusal = answer(await server.click(offer, "We play Crazy Eights"))
    assert refusal.headline == "House rules are saved already"
    reply = answer(await server.ask("maumau check", **dispute))
    assert (reply.headline, reply.buttons) == ("NO", {})
