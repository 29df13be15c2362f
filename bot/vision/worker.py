"""The job of reading a photo. Only the process that runs it loads OpenCV."""

import os
from importlib import import_module

from bot.vision import ONE_THREAD
from bot.vision.sighting import Sighting


def read_photo(data: bytes) -> Sighting:
    os.environ.update(ONE_THREAD)
    sighting: Sighting = import_module("bot.vision.reader").read(data)
    return sighting
