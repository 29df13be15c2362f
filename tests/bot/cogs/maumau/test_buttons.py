"""The buttons, forms and autocomplete of /maumau check, in the whole bot under SimCord."""

import pytest

from tests.support.messages import check_form, form_fields
from tests.support.simulated import answer


@pytest.mark.parametrize(
    ("options", "refused", "mended"),
    [
        ({"penalty": 3, "answer": "YES"}, "penalty", "2"),
        ({"penalty": 2, "answer": "YES", "rules": "maumau", "wish": "clubs"}, "wish", []),
        ({"penalty": 2, "answer": "perhaps", "rules": "maumau"}, "answer", "YES"),
    ],
)
async def test_edit_has_a_field_for_the_refused_option_and_loses_no_other(
    server, options, refused, mended
):
    error = (await server.ask("maumau check", table="7H", hand="7S", **options)).response
    opened = await server.click(error, "Edit")
    fields = form_fields(check_form(opened.modal))
    assert fields[refused] == str(options[refused])
    selects = {
        name: [fields[name]] if fields[name] else [] for name in fields.keys() & {"rules", "wish"}
    }
    reply = answer(await server.north.submit_modal(opened, fields | selects | {refused: mended}))
    assert "passes the penalty on" in reply.text
    assert reply.headline.startswith(("Right: ", "Wrong: "))


async def test_edit_reruns_the_command_with_its_other_options(server):
    typed = {"table": "7H", "hand": "```7X``` @everyone"}
    error = await server.ask("maumau check", **typed, rules="maumau", penalty=2, private=True)
    opened = await server.click(error.response, "Edit")
    assert form_fields(opened.modal) == {**typed, "rules": "maumau", "wish": "", "penalty": "2"}
    mended = {"table": "7H", "hand": "7S", "rules": ["maumau"], "penalty": "2"}
    reply = answer(await server.north.submit_modal(opened, mended))
    assert "as 4 cards" in reply.text
    assert reply.private


async def test_edit_can_change_the_option_that_caused_the_error(server):
    typed = {"table": "9H", "hand": "JS"}
    error = await server.ask("maumau check", **typed, wish="clubs", penalty=3)
    opened = await server.click(error.response, "Edit")
    wrong = await server.north.submit_modal(opened, {**typed, "rules": ["maumau"], "penalty": "x"})
    assert "whole number from 0 to 64" in answer(wrong).text
    opened = await server.click(wrong.response, "Edit")
    mended = {**typed, "rules": ["maumau"], "wish": [], "penalty": ""}
    assert "wild" in answer(await server.north.submit_modal(opened, mended)).text


async def test_editing_an_answer_keeps_every_option(server):
    options = {"table": "7H", "hand": "9H", "rules": "maumau", "penalty": 2, "answer": "maybe"}
    opened = await server.click((await server.ask("maumau check", **options)).response, "Edit")
    fields = form_fields(opened.modal) | {"answer": "yes", "rules": ["maumau"]}
    reply = answer(await server.north.submit_modal(opened, fields))
    assert (reply.headline, "draw 2 cards" in reply.text) == ("Wrong: the answer is NO", True)


@pytest.mark.parametrize(
    ("typed", "first"), [("qu he", "queen of hearts"), ("TS", "TS"), ("Pik 10 ", "Pik 10")]
)
async def test_autocomplete_completes_a_card_and_leaves_a_whole_one_as_typed(server, typed, first):
    choices = await server.north.autocomplete(server.channel, "maumau check", "table", typed)
    assert choices[0]["value"] == first
    assert len(choices) <= 25
