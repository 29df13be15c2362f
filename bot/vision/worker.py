"""The process that reads photos. Each comes on standard input after a line with its length."""

import json
import os
import signal
import sys

from bot.vision.sighting import Sighting
from solvers.errors import PuzzleError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends with its input, once the bot is done
    if hasattr(os, "nice"):
        os.nice(10)
    from bot.vision import reader

    while length := sys.stdin.buffer.readline():
        answer: Sighting | dict[str, str]
        try:
            answer = reader.read(sys.stdin.buffer.read(int(length)))
        except PuzzleError as error:
            answer = {"error": type(error).__name__, "message": str(error)}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
