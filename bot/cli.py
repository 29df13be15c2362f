"""The `kibitz` command. Each subcommand imports only what it needs, so `solve` starts quickly."""

import argparse
import io
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from bot import __version__

EXIT_UNREADABLE = 1
EXIT_CONFIG = 78
EXIT_INTERRUPTED = 130

_SECONDS_BETWEEN_STARTS = 120
"""Discord resets the token after 1,000 logins in a day. This allows 720."""


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a legacy console has no ♥
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command is _solve and arguments.text and arguments.file:
        parser.error("solve takes TEXT or --file, not both")
    try:
        status: int = arguments.command(arguments)
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has what it wanted
        sys.stdout = io.StringIO()
        return 0
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kibitz", description="A Discord bot for card puzzles.")
    parser.add_argument("--version", action="version", version=f"kibitz {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run the bot (needs DISCORD_TOKEN)")
    run.add_argument(
        "--pace",
        metavar="FILE",
        help=f"keep starts {_SECONDS_BETWEEN_STARTS} s apart, by noting each in this file",
    )
    run.set_defaults(command=_run)

    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(command=_demo)

    solve = commands.add_parser("solve", help="solve a puzzle from text, a file or standard input")
    solve.add_argument("text", nargs="*", metavar="TEXT", help="the cards")
    solve.add_argument("--file", metavar="F", help="read the cards from this text file or photo")
    solve.add_argument("--json", action="store_true", help="print a line of JSON for each puzzle")
    solve.set_defaults(command=_solve)

    backup = commands.add_parser(
        "backup", help="save the database in a file, also while it is in use"
    )
    backup.add_argument("file", metavar="FILE", help="the new file")
    backup.set_defaults(command=_transfer, restores=False)

    restore = commands.add_parser(
        "restore", help="fill the database from a backup or a SQLite file"
    )
    restore.add_argument("file", metavar="FILE", help="the backup, which stays as it is")
    restore.add_argument("--replace", action="store_true", help="drop what the database holds now")
    restore.set_defaults(command=_transfer, restores=True)
    return parser


def _solve(arguments: argparse.Namespace) -> int:
    from bot.cogs.solve import terminal
    from solvers import PuzzleError

    try:
        text = " ".join(arguments.text) if arguments.text else None
        terminal.solve(text, arguments.file, as_json=arguments.json)
    except PuzzleError as error:
        return _fail(error, EXIT_UNREADABLE)
    return 0


def _run(arguments: argparse.Namespace) -> int:
    if arguments.pace:
        try:
            _wait_for_turn(Path(arguments.pace))
        except OSError as error:
            return _fail(f"--pace cannot write {arguments.pace}: {error.strerror}.", EXIT_CONFIG)

    from bot.config import ConfigError
    from bot.hosting import process
    from bot.storage.errors import BadUrlError

    try:
        process.run()
    except (ConfigError, BadUrlError) as error:
        return _fail(error, EXIT_CONFIG)
    return 0


def _wait_for_turn(stamp: Path) -> None:
    """Before the start and not after a failure, since a process that is killed cannot wait."""
    pause = 0.0
    if stamp.exists():
        since_the_last_start = max(time.time() - stamp.stat().st_mtime, 0)
        pause = _SECONDS_BETWEEN_STARTS - since_the_last_start
    if pause > 0:
        print(
            f"kibitz: Waiting {pause:.0f} s. Starts are kept {_SECONDS_BETWEEN_STARTS} s apart, "
            "because Discord limits logins.",
            file=sys.stderr,
        )
        time.sleep(pause)
    stamp.touch()


def _transfer(arguments: argparse.Namespace) -> int:
    import asyncio

    from bot.config import ConfigError
    from bot.hosting import backups
    from bot.storage.errors import BadUrlError, StorageError

    file = Path(arguments.file)
    try:
        if arguments.restores:
            print(asyncio.run(backups.restore(file, replace=arguments.replace)))
        else:
            print(asyncio.run(backups.back_up(file)))
    except (ConfigError, BadUrlError) as error:
        return _fail(error, EXIT_CONFIG)
    except (backups.BackupError, StorageError, OSError) as error:
        return _fail(error, EXIT_UNREADABLE)
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    try:
        from bot.hosting import demo
    except ModuleNotFoundError as error:
        advice = 'In the project\'s folder, run: pip install ".[demo]"'
        return _fail(f"The demo needs {error.name}. {advice}", EXIT_CONFIG)
    demo.run(open_browser=not arguments.no_browser)
    return 0


def _fail(problem: object, status: int) -> int:
    print(f"kibitz: {problem}", file=sys.stderr)
    return status
