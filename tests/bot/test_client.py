import subprocess
import sys

from bot.client import COGS
from tests.support.mock_interaction import ask
from tests.support.process import clean_environment


async def test_the_three_puzzles_run_with_no_game_loaded(make_bot):
    bot = make_bot(extensions=COGS)
    await bot.load_extensions()
    assert not [each for each in bot.tree.walk_commands() if each.name in ("play", "stats")]
    answers = [
        await ask(bot, "set third", first="1 red open oval", second="2 red open ovals"),
        await ask(bot, "flip solve", fronts="1 2", backs="1 3"),
        await ask(bot, "maumau check", table="9H", hand="9S"),
    ]
    assert [each.last.headline for each in answers] == ["3 red open ovals", "2", "YES"]


def test_nor_do_they_import_one():
    code = f"import sys, {', '.join(COGS)}; print([m for m in sys.modules if 'bot.games' in m])"
    command = [sys.executable, "-c", code]
    assert subprocess.check_output(command, env=clean_environment(), text=True) == "[]\n"
