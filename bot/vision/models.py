"""The trained networks, which OpenCV runs."""

from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from bot.vision.frames import Array


@cache
def _model(name: str) -> cv2.dnn.Net:
    data = (files("bot.vision") / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(data, np.uint8))


def run(name: str, batch: Array) -> Array:
    """The named network's output. Both it and `batch` are: picture, row, column, channel."""
    model = _model(name)
    model.setInput(np.ascontiguousarray(batch.transpose(0, 3, 1, 2)))
    return model.forward().transpose(0, 2, 3, 1)


def sigmoid(logits: Array) -> Array:
    return (1 + np.tanh(logits / 2)) / 2
