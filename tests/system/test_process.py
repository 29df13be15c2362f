"""The life of the real process, against the loopback Discord."""

import asyncio
import ssl

import discord

from tests.support.rest import TOKEN

FLIP = {"fronts": "1 2", "backs": "1 3"}


def syncs(loopback):
    return sum(line.startswith("PUT") for line in loopback.requests)


async def test_it_starts_answers_reconnects_and_stops(host, loopback):
    bot = await host.start(LOG_LEVEL="DEBUG")
    assert loopback.intents == discord.Intents(guilds=True).value
    for place in ({}, {"guild": None}, {"guild": 77 << 22, "in_guild": False}):
        assert (await loopback.ask("flip solve", **FLIP, **place)).shown.headline == "2"

    await loopback.drop_gateway()
    assert (await loopback.ask("flip solve", **FLIP)).shown.headline == "2"
    assert (loopback.identifies, loopback.resumes) == (1, 1)

    assert await bot.stop() == 0
    assert "oauth2/authorize?client_id=" in bot.log
    assert TOKEN not in bot.log
    assert "Traceback" not in bot.log


async def test_commands_are_synced_only_when_they_differ(host, loopback):
    await (await host.start()).stop()
    await (await host.start()).stop()
    assert syncs(loopback) == 1
    loopback.commands[0]["options"][0]["description"] = "from an older release"
    await host.start()
    assert syncs(loopback) == 2


async def test_so_are_their_translations(host, loopback):
    await (await host.start()).stop()
    (solve,) = [command for command in loopback.commands if command["name"] == "solve"]
    assert not solve.get("name_localizations")
    assert solve["description_localizations"]["de"] != solve["description"]
    solve["options"][0]["description_localizations"]["de"] = "aus einer alten Version"
    await host.start()
    assert syncs(loopback) == 2


async def test_users_who_ask_at_once_each_get_their_language(host, loopback):
    """A long text is answered by a worker, and a short one by the process itself."""
    await host.start()
    users = range(1, 9)
    loopback.locales = {user: "de" for user in users if user % 2}
    for text in ("2H 3D 4C", "2H 3D 4C" + " " * 2000 + "4S"):
        asked = [loopback.ask("solve", text=text, user=user) for user in users]
        for user, answer in zip(users, await asyncio.gather(*asked), strict=True):
            is_german = user in loopback.locales
            assert ("Dir fehlt" in answer.shown.text) == is_german
            assert ("You need" in answer.shown.text) != is_german


async def test_only_enabled_install_types_are_offered(host, loopback):
    loopback.install_types = ["0"]
    bot = await host.start()
    assert {tuple(command["integration_types"]) for command in loopback.commands} == {(0,)}
    assert all(2 not in command["contexts"] for command in loopback.commands)
    assert "integration_type=1" not in bot.log


async def test_sigterm_finishes_the_reply_in_flight(host, loopback):
    bot = await host.start()
    held = loopback.fail("GET /files", release := asyncio.Event())
    asked = await loopback.command("solve", file=loopback.upload("cards.txt", b"9H 9S"))
    await loopback.until(lambda: not held.times)
    bot.terminate()
    await bot.logged("Stopping")
    release.set()
    assert await bot.exit_code() == 0
    assert asked.original.shown.headline == "YES"


async def test_a_refused_token_is_one_line_and_exit_78(host):
    bot = await host.launch(DISCORD_TOKEN="not.the.right-one")
    assert await bot.exit_code() == 78
    (line,) = (each for each in bot.log.splitlines() if " INFO " not in each)
    assert "DISCORD_TOKEN" in line
    assert "right-one" not in bot.log


async def test_a_token_reset_while_running_is_exit_78(host, loopback):
    bot = await host.start()
    await loopback.drop_gateway(4004)
    assert await bot.exit_code() == 78


async def test_it_waits_for_a_discord_that_is_down_at_start(host, loopback):
    loopback.fail("users/@me", 503)
    loopback.fail("PUT .*commands", "reset", times=2)
    bot = await host.start()
    assert (await loopback.ask("flip solve", **FLIP)).shown.headline == "2"
    assert await bot.stop() == 0
    assert "Unclosed" not in bot.log


async def test_a_button_that_it_does_not_know_is_answered(host, loopback):
    await host.start()
    message = await loopback.ask("help")
    message.shown.components[0]["components"][1]["components"][0]["custom_id"] = "from:the:future"
    click = await loopback.click(message, next(iter(message.shown.buttons)))
    await loopback.acknowledged(click)
    assert click.original.shown.headline == "That button has expired"


async def test_a_certificate_that_cannot_be_verified_is_exit_78_with_advice(host, tmp_path):
    subject = ("-subj", "/CN=127.0.0.1", "-keyout", "key.pem", "-out", "certificate.pem")
    making = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject), cwd=tmp_path
    )
    await making.wait()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        bot = await host.launch(address=f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        assert await bot.exit_code() == 78
    assert "Install Certificates.command" in bot.log
    assert "Traceback" not in bot.log
