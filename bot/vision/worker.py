"""The job of reading a photo. Only the process that runs it loads OpenCV."""

import os
from importlib import import_module

from bot.vision import ONE_THREAD
from solvers.sets.arrangement import Arrangement


def read_photo(data: bytes) -> Arrangement:
    os.environ.update(ONE_THREAD)
    arrangement: Arrangement = import_module("bot.vision.reader").read(data)
    return arrangement
