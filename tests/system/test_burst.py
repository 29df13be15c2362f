"""More interactions at once than the real process can answer in time."""

import asyncio
import os
import signal

BURST = 300


async def test_a_burst_is_acknowledged_first_and_then_answered_in_full(host, loopback):
    bot = await host.start()
    os.kill(bot.pid, signal.SIGSTOP)  # so that all of them are waiting when it goes on
    asked = [
        await loopback.command("flip solve", user=user, fronts=str(user), backs="1000")
        for user in range(1, BURST + 1)
    ]
    blank = await loopback.command("solve", user=BURST + 1)
    os.kill(bot.pid, signal.SIGCONT)

    answers = [await loopback.answer(each) for each in asked]
    assert [answer.shown.headline for answer in answers] == [str(each.user) for each in asked]
    last_acknowledged = max(each.sent_at + each.acknowledged_after for each in asked)
    assert sum(answer.times[0] < last_acknowledged for answer in answers) < BURST / 2
    await loopback.acknowledged(blank)
    assert blank.form
    assert "ERROR" not in bot.log


async def test_a_deferred_answer_arrives_where_edits_are_refused(host, loopback):
    await host.start()
    download = asyncio.Event()
    loopback.fail("GET /files", download)
    loopback.fail("PATCH", 429, times=100)
    asked = await loopback.command("solve", file=loopback.upload("cards.txt", b"9H 9S"))
    await loopback.acknowledged(asked)
    download.set()
    answer = await loopback.answer(asked)
    assert (answer.shown.headline, answer.private) == ("YES", False)
