import asyncio
import re

import discord
import pytest
from discord import ui

from bot.ui import responder as responder
from bot.ui.reply import Reply
from bot.ui.responder import Responder, send
from solvers import PuzzleError
from tests.support.mock_interaction import ask, serve, strict_interaction
from tests.support.simulated import answer


@pytest.mark.logs_errors
@pytest.mark.parametrize("way", ["command", "button", "form"])
async def test_a_bug_gives_a_reference_that_is_in_the_log(server, caplog, monkeypatch, way):
    cards = "1 red solid oval, 2 red solid ovals, 3 red solid ovals"
    message = (await server.ask("set find", cards=cards)).response
    form = await server.click(message, "Edit board")
    monkeypatch.setattr("solvers.sets.solve.search", lambda _: 1 / 0)
    attempts = {
        "command": lambda: server.ask("set find", cards=cards),
        "button": lambda: server.click(message, "Hint"),
        "form": lambda: server.north.submit_modal(form, {"cards": cards}),
    }
    reply = answer(await attempts[way]())
    assert reply.private
    assert "ZeroDivisionError" not in reply.text
    assert re.search(r"`(\w{8})`", reply.text)[1] in caplog.text
    assert "ZeroDivisionError" in caplog.text


async def test_a_users_text_stays_text(bot):
    reply = (
        await ask(bot, "maumau check", table="xyz_xyz_ <#abc> [link](xyz://example.org)", hand="2C")
    ).last
    explanation = reply.text.split("```")[0]
    assert r"xyz\_xyz\_ \<\#abc\> \[link\]" in explanation
    assert "://" not in explanation


@pytest.mark.parametrize(
    "text", ["x " * 3000, "`" * 2000, "🃏" * 2000], ids=["long", "ticks", "wide"]
)
async def test_text_too_long_to_show_comes_back_as_a_file(bot, text):
    reply = (await ask(bot, "solve", text=text)).last
    assert reply.files["your-text.txt"].decode() == text
    assert ("Edit" in reply.buttons) == (len(text) <= 4000)


async def test_an_error_after_a_public_defer_is_still_private(bot):
    async def handler(interaction):
        await Responder.of(interaction).defer()
        raise PuzzleError("no good")

    interaction, seen = strict_interaction(bot)
    await serve(bot, interaction, handler)
    assert seen.original is None
    assert seen.last.private


async def test_a_slow_answer_is_deferred_and_then_delivered(bot, monkeypatch):
    monkeypatch.setattr("bot.ui.router.DEFER_AFTER", 0)

    async def handler(interaction):
        await asyncio.sleep(0.05)
        await send(interaction, Reply("late"))

    interaction, seen = strict_interaction(bot)
    await serve(bot, interaction, handler)
    assert (seen.first_answer, seen.original.headline) == ("thinking", "late")


async def test_the_mock_is_strict(bot):
    interaction, _ = strict_interaction(bot)
    view = ui.LayoutView().add_item(ui.TextDisplay("x" * 4001))
    with pytest.raises(AssertionError, match="before the first"):
        await interaction.followup.send(
            view=view,
            files=[],
            ephemeral=True,
            allowed_mentions=discord.AllowedMentions.none(),
            wait=True,
        )
    with pytest.raises(AssertionError, match="text"):
        await interaction.response.send_message(view=view, files=[], ephemeral=True)
    with pytest.raises(AssertionError, match="second first answer"):
        await interaction.response.defer()


async def test_an_answer_that_timed_out_is_no_bug_of_ours(bot):
    async def handler(_):
        raise TimeoutError

    interaction, seen = strict_interaction(bot)
    await serve(bot, interaction, handler)
    assert (seen.last.private, "Discord did not take" in seen.last.headline) == (True, True)
