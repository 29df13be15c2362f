"""That's right and Edit, which all solver commands share, in the whole bot under SimCord."""

import pytest

from tests.support.messages import form_fields
from tests.support.simulated import answer, shown

BOARD = "1 red solid oval, 1 blue solid oval, 2 red solid ovals, 3 red solid ovals"


async def test_a_question_shows_the_cards_and_can_be_edited(server):
    doubted = await server.ask("solve", text="Table: 9H Hand: 2C 3C Opponent: KH")
    assert answer(doubted).private
    assert answer(doubted).text.split("\n")[:5] == [
        "### I read it like this. Is that right?",
        "**Table:** 9♥",
        "**Hand:** 2♣ 3♣",
        "⚠ I don't understand “Opponent”, so I left that out.",
        "⚠ I left out “KH”: it seems to be someone else's.",
    ]
    opened = await server.click(doubted.response, "Edit")
    reply = answer(await server.north.submit_modal(opened, {"text": "Table: 9H Hand: 2C KH"}))
    assert (reply.headline, reply.private, reply.buttons) == ("YES", False, {})


@pytest.mark.parametrize(
    ("command", "options", "headline"),
    [
        ("solve", {"text": "Grandma dealt 9H 2C KH"}, "YES"),
        ("solve", {"file": ("a.txt", b"Grandma dealt 9H 2C 3C" + b" ok" * 2000)}, "NO"),
        ("maumau check", {"table": "9H", "hand": "JS maybe", "rules": "maumau"}, "YES"),
        ("flip solve", {"fronts": "2 at most", "backs": "3"}, "2"),
        ("set find", {"cards": f"Grandma dealt {BOARD}"}, "1 set"),
    ],
)
async def test_thats_right_posts_the_answer_once(server, command, options, headline):
    question = (await server.ask(command, **options)).response
    await server.restart()
    await server.click(question, "That's right")
    (posted,) = server.channel.history(viewer=server.south)
    assert shown(posted).headline == headline
    assert not shown(question).buttons


async def test_thats_right_keeps_a_private_answer_private(server):
    question = (await server.ask("solve", text="Grandma dealt 9H 2C KH", private=True)).response
    await server.click(question, "That's right")
    assert shown(question).headline == "YES"
    assert not server.channel.history(viewer=server.south)


async def test_edit_takes_as_much_as_a_form_does(server):
    typed = {"fronts": "1 " * 1999 + "x", "backs": "2 " * 1999 + "2"}
    error = await server.ask("flip solve", **typed)
    await server.restart()
    assert form_fields((await server.click(error.response, "Edit")).modal) == typed
