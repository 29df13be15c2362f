"""The real `kibitz run`, as a child process that talks to the loopback Discord."""

import asyncio
import itertools
import os
import signal
import sys
from pathlib import Path

from bot.config import Settings
from tests.support.rest import TOKEN

ROOT = Path(__file__).parents[2]


def clean_environment(**settings):
    """None of the developer's own settings, least of all a real token or database."""
    ours = {name.upper() for name in Settings.model_fields}
    inherited = {name: value for name, value in os.environ.items() if name.upper() not in ours}
    return inherited | {"PYTHONPATH": str(ROOT)} | settings


class BotProcess:
    def __init__(self, child, log_file):
        self._child = child
        self._log_file = log_file
        self.pid = child.pid

    @property
    def log(self):
        return self._log_file.read_text()

    async def logged(self, text, times=1, seconds=30):
        async with asyncio.timeout(seconds):
            while self.log.count(text) < times:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def exit_code(self):
        return await asyncio.wait_for(self._child.wait(), 30)

    def terminate(self):
        self._child.send_signal(signal.SIGTERM)

    async def stop(self):
        self.terminate()
        return await self.exit_code()

    async def kill(self):
        if self._child.returncode is None:
            self._child.kill()
        await self._child.wait()


class Host:
    """Starts bots in one folder, and ends those that are left."""

    def __init__(self, discord, folder):
        self._discord = discord
        self._numbers = itertools.count()
        self.folder = folder
        self.started = []

    async def launch(self, module="tests.support.redirected", address=None, **settings):
        log_file = self.folder / f"bot-{next(self._numbers)}.log"
        with log_file.open("w") as log:
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", module, address or self._discord.address, "run"),
                cwd=self.folder,
                env=clean_environment(**{"DISCORD_TOKEN": TOKEN, **settings}),
                stdout=log,
                stderr=log,
            )
        self.started.append(BotProcess(child, log_file))
        return self.started[-1]

    async def start(self, **settings):
        """Launch a bot, and wait until it is on the gateway."""
        before = self._discord.identifies
        bot = await self.launch(**settings)
        try:
            await self._discord.until(lambda: self._discord.identifies > before)
        except TimeoutError:
            raise AssertionError(f"The bot did not connect:\n{bot.log}") from None
        return bot

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for bot in self.started:
            await bot.kill()
