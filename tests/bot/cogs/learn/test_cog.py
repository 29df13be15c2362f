"""/learn and /help."""

import pytest

from bot.cogs.help.words import TOPICS
from bot.cogs.learn.lessons import LESSONS
from solvers.practice import LEVELS
from tests.support.simulated import answer, shown


@pytest.mark.parametrize(
    ("puzzle", "then"), [("set", "SET race: junior"), ("maumau", "Mau-Mau: who is in?")]
)
async def test_a_lesson_outlives_restarts_stores_nothing_and_ends_in_a_game(
    server, store, puzzle, then
):
    nothing = await store.export_user(server.north.id)
    lesson = (await server.ask("learn", puzzle=puzzle)).response
    assert (shown(lesson).private, bool(shown(lesson).alt)) == (True, True)
    await server.click(lesson, "Practice")
    for level in range(LEVELS):
        assert f"question {level + 1} of {LEVELS}" in shown(lesson).text
        if level == 1:
            await server.restart()
        await server.click(lesson, shown(lesson).grid[0][0])
        is_right = shown(lesson).headline.startswith("Right")
        assert ("Try another like this" in shown(lesson).buttons) != is_right
        await server.click(lesson, "Next")
    assert await store.export_user(server.north.id) == nothing
    game = answer(await server.click(lesson, shown(lesson).grid[0][0]))
    assert (game.headline, game.private) == (then, False)


async def test_the_method_comes_a_step_at_a_time(server):
    lesson = (await server.ask("learn", puzzle="flip")).response
    for label in ("Method", "Next step", "Next step"):
        assert "O(n) time" not in shown(lesson).text
        await server.click(lesson, label)
    assert "O(n) time" in shown(lesson).text
    assert list(shown(lesson).buttons) == ["Practice", "Test cases"]


@pytest.mark.parametrize("puzzle", LESSONS)
async def test_solve_reads_the_test_cases_back(server, puzzle):
    lesson = (await server.ask("learn", puzzle=puzzle)).response
    file, _ = (await server.click(lesson, "Test cases")).response.message.attachments
    reply = answer(await server.ask("solve", file=(file.filename, await file.read())))
    assert reply.headline.endswith("samples, all as expected")


async def test_help_is_short_and_its_topics_name_every_command(server):
    message = (await server.ask("help")).response
    text = shown(message).text
    assert len(text) < 500
    for topic in list(shown(message).buttons):
        await server.click(message, topic)
        text += shown(message).text
        await server.click(message, "Back")
    commands = server.moderator.available_commands(server.channel)
    assert [each for each in commands if f"/{each}" not in text] == ["help"]


@pytest.mark.parametrize("puzzle", LESSONS)
async def test_a_puzzles_topic_has_its_examples_and_its_lesson(server, puzzle):
    message = (await server.ask("help")).response
    await server.click(message, TOPICS[puzzle]().headline)
    *labels, _ = shown(message).buttons
    assert len(labels) >= 2
    for label in labels:
        reply = answer(await server.click(message, label))
        assert (bool(reply.alt), reply.private) == (True, True)
