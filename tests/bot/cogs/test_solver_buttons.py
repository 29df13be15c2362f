"""The buttons, forms, files and menu of the solver cogs, in the whole bot under SimCord."""

import pytest

from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import form_fields
from tests.support.simulated import answer, shown

BOARD = "1 red solid oval, 1 blue solid oval, 2 red solid ovals, 3 red solid ovals"


async def test_hints_come_a_card_at_a_time_even_after_a_restart(server):
    message = (await server.ask("set find", cards=BOARD)).response
    await server.restart()
    await server.click(message, "Hint")
    assert "has **A** (1 red solid oval)." in shown(message).text
    await server.click(message, "Second card")
    assert "and **C** (2 red solid ovals)." in shown(message).text
    await server.click(message, "Show all")
    assert "Set 1: A C D" in shown(message).text
    assert "B: 1 blue solid oval" in shown(message).alt
    assert len(server.channel.history()) == 1


@pytest.mark.parametrize(
    ("cards", "first_set"),
    [(", ".join(map(name, reversed(DECK))), "A B C"), ("SETSE ETSSE TSETT TSESE", "A B D")],
    ids=["the whole deck", "codes"],
)
async def test_any_board_travels_with_its_buttons(server, cards, first_set):
    message = (await server.ask("set find", cards=cards)).response
    await server.click(message, "Show all")
    assert f"Set 1: {first_set}" in shown(message).text


async def test_an_onlookers_hint_is_private(server):
    message = (await server.ask("set find", cards=BOARD)).response
    peek = answer(await server.click(message, "Show all", by=server.south))
    assert peek.private
    assert "Set 1" in peek.text
    assert "Set 1" not in shown(message).text


async def test_edit_board_opens_a_card_a_line_and_changes_the_message(server):
    message = (await server.ask("set find", cards=BOARD)).response
    opened = await server.click(message, "Edit board")
    cards = form_fields(opened.modal)["cards"]
    assert cards.split("\n") == list(map("{}: {}".format, "ABCD", BOARD.split(", ")))
    await server.restart()
    await server.north.submit_modal(opened, {"cards": cards + "\n1 green solid oval"})
    assert shown(message).headline == "2 sets"


async def test_a_slip_in_edit_board_leaves_the_board_and_keeps_the_text(server):
    message = (await server.ask("set find", cards=BOARD)).response
    opened = await server.click(message, "Edit board")
    error = answer(await server.north.submit_modal(opened, {"cards": BOARD + ", 1 gren open oval"}))
    assert error.private
    assert "1 gren open oval" in error.text
    assert shown(message).headline == "1 set"


async def test_edit_reruns_the_command_with_its_other_options(server):
    typed = {"table": "7H", "hand": "```7X``` @everyone"}
    error = await server.ask("maumau check", **typed, rules="maumau", penalty=2, private=True)
    await server.restart()
    opened = await server.click(error.response, "Edit")
    assert form_fields(opened.modal) == {**typed, "rules": "maumau", "wish": "", "penalty": "2"}
    mended = {"table": "7H", "hand": "7S", "rules": ["maumau"], "penalty": "2"}
    reply = answer(await server.north.submit_modal(opened, mended))
    assert "as 4 cards" in reply.text
    assert reply.private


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


@pytest.mark.parametrize(
    ("command", "option", "typed", "first"),
    [
        ("set third", "first", "2 re str sq", "2 red striped squiggles"),
        ("set third", "second", "zwei rote leere Rau", "2 rote leere Rauten"),
        ("set third", "second", "", "1 red solid oval"),
        ("maumau check", "table", "qu he", "queen of hearts"),
        ("maumau check", "table", "10s", "ten of spades"),
    ],
)
async def test_autocomplete_offers_cards(server, command, option, typed, first):
    choices = await server.north.autocomplete(server.channel, command, option, typed)
    assert choices[0]["value"] == first
    assert len(choices) <= 25


async def test_commands_work_in_a_direct_message(server):
    result = await server.env.create_user("alone").slash("flip solve", fronts="2", backs="1")
    assert answer(result).headline == "1"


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


async def test_a_doubt_in_edit_board_leaves_the_public_board_until_it_is_confirmed(server):
    message = (await server.ask("set find", cards=BOARD)).response
    opened = await server.click(message, "Edit board")
    cards = BOARD + ". Mia took 1 green solid oval"
    question = (await server.north.submit_modal(opened, {"cards": cards})).followups[-1]
    assert shown(question).private
    assert "these 4 cards" in shown(message).text
    await server.click(question, "That's right")
    assert "these 5 cards" in shown(message).text


async def test_edit_can_change_the_option_that_caused_the_error(server):
    typed = {"table": "9H", "hand": "JS"}
    error = await server.ask("maumau check", **typed, wish="clubs", penalty=3)
    opened = await server.click(error.response, "Edit")
    wrong = await server.north.submit_modal(opened, {**typed, "rules": ["maumau"], "penalty": "x"})
    assert "whole number from 0 to 64" in answer(wrong).text
    opened = await server.click(wrong.response, "Edit")
    mended = {**typed, "rules": ["maumau"], "wish": [], "penalty": ""}
    assert "wild" in answer(await server.north.submit_modal(opened, mended)).text


async def test_edit_takes_as_much_as_a_form_does(server):
    typed = {"fronts": "1 " * 1999 + "x", "backs": "2 " * 1999 + "2"}
    error = await server.ask("flip solve", **typed)
    await server.restart()
    assert form_fields((await server.click(error.response, "Edit")).modal) == typed


async def test_text_too_long_for_a_form_points_to_a_file(server):
    error = answer(await server.ask("solve", text="1 " * 2001))
    assert "`/solve file`" in error.text
    assert not error.buttons
