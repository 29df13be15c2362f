"""Runs a stack of convolutions with NumPy alone."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bot.vision.frames import Array


class Layer(NamedTuple):
    kernel: Array  # height, width, channels in, channels out
    bias: Array
    stride: int
    dilation: int
    padding: int

    def __call__(self, batch: Array) -> Array:
        height, width, _, outputs = self.kernel.shape
        rim = (self.padding, self.padding)
        span = (height - 1) * self.dilation + 1, (width - 1) * self.dilation + 1
        windows = sliding_window_view(np.pad(batch, ((0, 0), rim, rim, (0, 0))), span, axis=(1, 2))
        windows = windows[:, :: self.stride, :: self.stride, :, :: self.dilation, :: self.dilation]
        rows = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, self.kernel.size // outputs)
        result = rows @ self.kernel.reshape(-1, outputs) + self.bias
        return result.reshape(*windows.shape[:3], outputs)


@cache
def _layers(name: str) -> list[Layer]:
    with (files("bot.vision") / f"{name}.npz").open("rb") as file, np.load(file) as saved:
        return [
            Layer(saved[f"kernel{i}"].astype(np.float32), saved[f"bias{i}"], *map(int, geometry))
            for i, geometry in enumerate(saved["geometry"])
        ]


def run(name: str, batch: Array) -> Array:
    """The named network's output. Both it and `batch` are: picture, row, column, channel."""
    *hidden, last = _layers(name)
    for layer in hidden:
        batch = np.maximum(layer(batch), 0)
    return last(batch)


def sigmoid(logits: Array) -> Array:
    return (1 + np.tanh(logits / 2)) / 2
