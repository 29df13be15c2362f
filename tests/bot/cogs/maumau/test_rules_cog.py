"""Whose rules hold, and whose /maumau rules and "We play …" change."""

import pytest

from tests.support.mock_interaction import ask
from tests.support.simulated import answer, shown

OUTRANKED = "the server's rules come before your own"


async def rules(server, by=None, /, **options):
    return answer(await server.ask("maumau rules", by, **options))


async def test_a_member_is_told_that_the_servers_rules_come_first(server):
    await rules(server, server.moderator, wild="Q", server=True)
    saved = await rules(server, say_mau=False)
    assert (saved.headline, OUTRANKED in saved.text) == (
        "Saved for you, but not for this server",
        True,
    )
    assert ("A queen is wild" in saved.text, "Say Mau" in saved.text) == (True, False)
    here = await rules(server)
    assert here.headline.startswith("This server's house rules")
    assert ("Say Mau" in here.text, OUTRANKED in here.text) == (True, True)
    assert OUTRANKED not in (await rules(server, server.south)).text


async def test_a_manager_changes_the_servers_rules_unless_they_say_otherwise(server):
    await rules(server, server.moderator, wild="Q", server=True)
    assert (await rules(server, server.moderator, skip="K")).headline == "Saved for this server"
    await rules(server, server.moderator, skip="A", server=False)
    assert "A king makes the next player miss" in (await rules(server, server.south)).text


@pytest.mark.parametrize(
    ("choice", "is_shared"), [("For this server", True), ("Only for me", False)]
)
async def test_where_the_server_has_none_a_manager_chooses(server, choice, is_shared):
    question = (await server.ask("maumau rules", server.moderator, wild="Q")).response
    assert shown(question).private
    assert "No house rules" in (await rules(server, server.moderator)).headline
    await server.click(question, choice, server.moderator)
    assert "A queen is wild" in (await rules(server, server.moderator)).text
    assert ("A queen is wild" in (await rules(server, server.south)).text) is is_shared


async def test_a_manager_with_two_sets_of_rules_is_asked_which_to_remove(server):
    for is_for_the_server in (True, False):
        await rules(server, server.moderator, wild="Q", server=is_for_the_server)
    question = (await server.ask("maumau rules", server.moderator, reset=True)).response
    await server.click(question, "For this server", server.moderator)
    assert (await rules(server, server.moderator)).headline.startswith("Your house rules")
    removed = await rules(server, server.moderator, reset=True)
    assert removed.headline == "Your house rules are removed"


async def test_a_reset_says_if_there_was_nothing_to_remove(bot):
    reply = (await ask(bot, "maumau rules", reset=True)).last
    assert reply.headline == "You have no house rules to remove"


async def test_the_rules_are_shown_as_a_picture_and_in_words(bot):
    reply = (await ask(bot, "maumau rules")).last
    assert reply.alt == "Special cards. seven: draw 2; eight: skip; jack: wild"
    assert "A jack may not go on a jack." in reply.text
    assert (await ask(bot, "maumau rules", base="basic")).last.alt is None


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
    assert answer(await server.click(offer, "We play Mau-Mau")).headline == "Saved for you"
    refusal = answer(await server.click(offer, "We play Crazy Eights"))
    assert refusal.headline == "Nothing was changed"
    assert "A jack is wild" in (await rules(server)).text


async def test_a_manager_says_for_the_whole_server_what_we_play(server):
    older_offer = (await server.ask("maumau rules")).response
    offer = (await server.ask("maumau rules", server.moderator)).response
    question = (await server.click(offer, "We play Crazy Eights", server.moderator)).response
    await server.click(question, "For this server", server.moderator)
    assert shown(question).headline == "Saved for this server"
    refusal = answer(await server.click(older_offer, "We play Mau-Mau"))
    assert "This server has house rules already" in refusal.text
    assert "An eight is wild" in refusal.text


async def test_the_lesson_ends_in_a_game_under_the_rules_in_force(server):
    await rules(server, server.moderator, base="crazy8", server=True)
    lesson = (await server.ask("learn", puzzle="maumau")).response
    lesson = (await server.click(lesson, "Practice")).response or lesson
    while "Play the computer" not in (buttons := shown(lesson).buttons):
        await server.click(lesson, next(iter(buttons)))
    lobby = answer(await server.click(lesson, "Play the computer"))
    assert lobby.headline.startswith("Crazy Eights by house rules")
