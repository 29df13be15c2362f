"""That's right and Edit, which all solver commands share, in the whole bot under SimCord."""

import pytest

from bot.ui import drafts
from tests.support.messages import form_fields
from tests.support.simulated import answer, shown

DOUBTFUL = "fronts [1, 2] backs [1, 3] maybe"
BOARD = "1 red solid oval, 1 blue solid oval, 2 red solid ovals, 3 red solid ovals"


async def test_a_question_shows_the_cards_and_can_be_edited(server):
    doubted = await server.ask("solve", text=DOUBTFUL)
    assert answer(doubted).private
    assert answer(doubted).headline == "I read it like this. Is that right?"
    assert "⚠ I don't understand “maybe”, so I left that out." in answer(doubted).text
    opened = await server.click(doubted.response, "Edit")
    reply = answer(await server.north.submit_modal(opened, {"text": "fronts [1, 4] backs [1, 3]"}))
    assert (reply.headline, reply.private, reply.buttons) == ("3", False, {})


@pytest.mark.parametrize(
    ("command", "options", "headline"),
    [
        ("solve", {"text": DOUBTFUL}, "2"),
        ("solve", {"file": ("a.txt", DOUBTFUL.encode() + b" ok" * 2000)}, "2"),
        ("flip solve", {"fronts": "2 at most", "backs": "3"}, "2"),
        ("set find", {"cards": f"Grandma dealt {BOARD}"}, "1 set"),
    ],
)
async def test_thats_right_posts_the_answer_once(server, command, options, headline):
    question = (await server.ask(command, **options)).response
    await server.click(question, "That's right")
    again = answer(await server.click(question, "That's right"))
    assert (again.private, again.headline) == (True, "That button has expired")
    (posted,) = server.channel.history(viewer=server.south)
    assert shown(posted).headline == headline


async def test_thats_right_keeps_a_private_answer_private(server):
    question = (await server.ask("solve", text=DOUBTFUL, private=True)).response
    await server.click(question, "That's right")
    assert shown(question).headline == "2"
    assert not server.channel.history(viewer=server.south)


async def test_edit_takes_as_much_as_a_form_does(server):
    typed = {"fronts": "1 " * 1999 + "x", "backs": "2 " * 1999 + "2"}
    error = await server.ask("flip solve", **typed)
    assert form_fields((await server.click(error.response, "Edit")).modal) == typed


async def test_a_reading_that_was_corrected_cannot_be_posted_any_more(server):
    question = (await server.ask("solve", text=DOUBTFUL)).response
    opened = await server.click(question, "Edit")
    await server.north.submit_modal(opened, {"text": "[1, 4] [1, 3]"})
    assert "expired" in answer(await server.click(question, "That's right")).headline
    assert [shown(each).headline for each in server.channel.history(viewer=server.south)] == ["3"]


@pytest.mark.parametrize("meanwhile", ["a restart", "an hour", "/privacy delete"])
async def test_a_draft_expires_and_its_text_is_not_lost(server, clock, meanwhile):
    question = (await server.ask("solve", text=DOUBTFUL)).response
    opened = await server.click(question, "Edit")
    if meanwhile == "a restart":
        await server.restart()
    elif meanwhile == "an hour":
        clock.advance(drafts.DRAFT_LIFE)
    else:
        await server.click((await server.ask("privacy delete")).response, "Delete everything")
    for label in ("That's right", "Edit"):
        reply = answer(await server.click(question, label))
        assert (reply.private, reply.headline) == (True, "That button has expired")
    assert DOUBTFUL in shown(question).text
    reply = answer(await server.north.submit_modal(opened, {"text": "[7] [8]"}))
    assert (reply.private, "expired" in reply.headline, "[7] [8]" in reply.text) == (True,) * 3


async def test_the_oldest_drafts_make_room(server, monkeypatch):
    monkeypatch.setattr(drafts, "_OVERHEAD", drafts._MOST_CHARACTERS // 3)
    questions = [(await server.ask("solve", text=DOUBTFUL)).response for _ in range(3)]
    assert "expired" in answer(await server.click(questions[0], "That's right")).headline
    assert answer(await server.click(questions[2], "That's right")).headline == "2"


async def test_a_private_command_stays_private_through_a_failed_delivery_and_edit(server):
    server.env.inject_error("POST", "/interactions/*", status=500)
    error = (await server.ask("flip solve", fronts="1 2", backs="1 3", private=True)).response
    opened = await server.click(error, "Edit")
    await server.north.submit_modal(opened, form_fields(opened.modal))
    assert (shown(error).headline, server.channel.history(viewer=server.south)) == ("2", [])
