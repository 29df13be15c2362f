import asyncio

from bot.hosting import demo


def running_timers():
    return [task for task in asyncio.all_tasks() if task.get_name().startswith("discord-ext-tasks")]


async def test_the_bot_has_timers(server):
    assert running_timers()


async def test_the_demo_starts_none_since_every_tap_would_wait_for_them(monkeypatch, sqlite_url):
    stop, opened, loop = asyncio.Event(), asyncio.Event(), asyncio.get_running_loop()
    monkeypatch.setattr(demo, "stop_event", lambda: stop)
    monkeypatch.setattr("webbrowser.open", lambda _: loop.call_soon_threadsafe(opened.set))
    showing = asyncio.create_task(demo._show(sqlite_url, open_browser=True))
    showing.add_done_callback(lambda _: opened.set())
    await opened.wait()
    timers = running_timers()
    stop.set()
    await showing
    assert timers == []
