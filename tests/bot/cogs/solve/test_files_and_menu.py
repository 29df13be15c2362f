"""The form, the files and the message menu of /solve, in the whole bot under SimCord."""

import pytest

from tests.support.simulated import answer

BOARD = "1 red solid oval, 1 blue solid oval, 2 red solid ovals, 3 red solid ovals"


async def test_solve_without_options_opens_a_form(server):
    opened = await server.ask("solve")
    assert answer(await server.north.submit_modal(opened, {"text": "9H\n2C 9S"})).headline == "YES"


async def test_solve_reads_a_file(server):
    sheet = "Front;Back\r\n3;3\r\n5;6\r\n".encode("utf-16")
    assert answer(await server.ask("solve", file=("cards.csv", sheet))).headline == "5"


@pytest.mark.parametrize(
    ("content", "named"),
    [(b"9H 1D", "1D"), (bytes(range(256)), "binary"), (b"1 " * 140_000, "256 KiB")],
    ids=["mistyped", "binary", "too long"],
)
async def test_a_bad_file_leaves_nothing_in_the_channel(server, content, named):
    error = answer(await server.ask("solve", file=("cards.txt", content)))
    assert error.private
    assert named in error.text
    assert not server.channel.history(viewer=server.south)


async def test_the_menu_solves_a_message_or_its_file(server):
    words = await server.south.send(server.channel, "Can I play 2C or 9S on 9H?")
    file = await server.south.send(server.channel, "look", attachments=[("a.txt", b"[2] [1]")])
    for message, headline in ((words, "YES"), (file, "1")):
        result = await server.north.context_menu(server.channel, "Solve cards", message)
        assert answer(result).headline == headline


async def test_the_menu_declines_the_bots_own_boards(server):
    own = (await server.ask("set find", cards=BOARD)).response
    reply = answer(await server.north.context_menu(server.channel, "Solve cards", own))
    assert reply.private
    assert "my own boards" in reply.text


@pytest.mark.parametrize("file", [b"a shopping list", b"print(input())", bytes(64)])
async def test_the_menu_tries_the_text_when_the_file_holds_no_puzzle(server, file):
    message = await server.south.send(server.channel, "9H 2C KH", attachments=[("a.txt", file)])
    result = await server.north.context_menu(server.channel, "Solve cards", message)
    assert answer(result).headline == "YES"


async def test_the_menu_names_the_files_fault_when_the_text_has_no_cards(server):
    message = await server.south.send(server.channel, "look", attachments=[("a.txt", b"9H 7X")])
    reply = answer(await server.north.context_menu(server.channel, "Solve cards", message))
    assert "“7X” is not a playing card" in reply.text
    assert "9H 7X" in reply.text


@pytest.mark.parametrize("start", ["Input: 9H 2C KH Output: YES Note", "No cards"])
async def test_a_text_that_fills_the_form_is_pointed_to_a_file(server, start):
    form = await server.ask("solve")
    assert "4,000 characters, use /solve file" in form.modal["components"][0]["description"]
    text = (start + " and so forth" * 400)[:4000]
    reply = answer(await server.north.submit_modal(form, {"text": text}))
    assert "may be cut off. Save a longer one as a file, and use /solve file." in reply.text


async def test_a_doubt_about_a_file_or_a_message_leaves_nothing_in_the_channel(server):
    chat = await server.south.send(server.channel, "Final scores: 3-2, 4-1, 2-2")
    assert answer(await server.north.context_menu(server.channel, "Solve cards", chat)).private
    assert answer(await server.ask("solve", file=("a.txt", b"9H 2C 3C. Mia has KH"))).private
    assert len(server.channel.history(viewer=server.south)) == 1


async def test_text_too_long_for_a_form_points_to_a_file(server):
    error = answer(await server.ask("solve", text="1 " * 2001))
    assert "`/solve file`" in error.text
    assert not error.buttons
