import asyncio
import re

import discord
import pytest
from discord import app_commands, ui

from bot.ui.reply import Reply
from bot.ui.responder import Audience, Responder, send
from solvers import PuzzleError
from tests.support.mock_interaction import ask, invoke, strict_interaction
from tests.support.simulated import answer


async def run(bot, handler, **options):
    async def callback(interaction: discord.Interaction, private: bool = False):
        await handler(interaction)

    callback.__qualname__ = "callback"  # or discord.py takes it for a method
    command = app_commands.Command(name="test", description="Test", callback=callback)
    return await invoke(bot, command, **options)


@pytest.mark.logs_errors
@pytest.mark.parametrize("way", ["command", "button", "form"])
async def test_a_bug_gives_a_reference_that_is_in_the_log(server, caplog, monkeypatch, way):
    cards = "1 red solid oval, 2 red solid ovals, 3 red solid ovals"
    message = (await server.ask("set find", cards=cards)).response
    form = await server.click(message, "Edit board")
    monkeypatch.setattr("bot.cogs.sets.tables.TableType.dump", lambda *_: 1 / 0)
    attempts = {
        "command": lambda: server.ask("set find", cards=cards),
        "button": lambda: server.click(message, "Hint"),
        "form": lambda: server.north.submit_modal(form, {"cards": "2RTO"}),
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

    seen = await run(bot, handler)
    assert seen.original is None
    assert seen.last.private


async def test_a_slow_answer_is_deferred_and_then_delivered(bot, monkeypatch):
    monkeypatch.setattr("bot.ui.router.DEFER_AFTER", 0)

    async def handler(interaction):
        await asyncio.sleep(0.05)
        await send(interaction, Reply("late"))

    seen = await run(bot, handler)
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

    seen = await run(bot, handler)
    assert (seen.last.private, "Discord did not take" in seen.last.headline) == (True, True)


@pytest.mark.parametrize("is_deferred", [False, True])
async def test_a_private_question_cannot_get_a_public_answer(bot, is_deferred):
    async def handler(interaction):
        if is_deferred:
            await Responder.of(interaction).defer()
        await send(interaction, Reply("secret"), audience=Audience.CHANNEL)

    assert (await run(bot, handler, private=True)).last.private


@pytest.mark.parametrize("output", ["discord.gg/zq", "\u202eNO", "discord.com/invite/zq"])
async def test_a_logs_output_is_echoed_as_plain_text(bot, output):
    text = f"Input\nAS\n2H 4C TH JH AD\nOutput\n{output}\nAnswer\n{output}"
    for log in (text, text.rpartition("\n")[0] + "\nYES"):
        reply = (await ask(bot, "solve", text=log)).last
        assert not re.search(r"(gg|com)/", reply.text.split("```")[0])
        assert "\u202e" not in reply.text


async def test_a_button_that_no_handler_knows_has_expired(server):
    view = ui.View().add_item(ui.Button(label="Hint", custom_id="set:show:1:0:()*"))
    await server.env.bot.get_partial_messageable(server.channel.id).send(view=view)
    view.stop()
    reply = answer(await server.click(server.channel.history()[-1], "Hint"))
    assert (reply.private, reply.headline) == (True, "That button has expired")


async def test_a_text_that_the_error_quotes_in_full_is_not_shown_again(bot):
    reply = (await ask(bot, "flip solve", fronts="1 2", backs="2.5")).last
    assert (reply.text.count("2.5"), "```\n1 2\n```" in reply.text) == (1, True)
