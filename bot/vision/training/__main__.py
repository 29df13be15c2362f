"""Trains one network and writes its weights beside the code that runs it.

Needs PyTorch, which nothing else does: python -m bot.vision.training finder|namer
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.vision.finder import centred
from bot.vision.frames import Array, balanced
from bot.vision.training.examples import Example, finder_examples, namer_examples


def block(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def finder() -> nn.Sequential:
    head = nn.Conv2d(48, 9, 1)
    head.bias.data[0] = -3  # most cells hold no card
    return nn.Sequential(
        *block(3, 16, stride=2),
        *block(16, 24, stride=2),
        *block(24, 24),
        *block(24, 48, stride=2),
        *block(48, 48),
        *block(48, 48, dilation=2),
        *block(48, 48, dilation=2),
        *block(48, 48),
        head,
    )


def namer() -> nn.Sequential:
    return nn.Sequential(
        *block(3, 16, stride=2),
        *block(16, 32, stride=2),
        *block(32, 32),
        *block(32, 48, stride=2),
        *block(48, 48),
        *block(48, 64, stride=2),
        *block(64, 64),
        nn.Conv2d(64, 96, (5, 7), bias=False),
        nn.BatchNorm2d(96),
        nn.ReLU(inplace=True),
        nn.Conv2d(96, 13, 1),
    )


def finder_loss(output: Tensor, truth: Tensor) -> Tensor:
    nearness, logits = truth[:, 0], output[:, 0]
    surprise = functional.binary_cross_entropy_with_logits(logits, nearness, reduction="none")
    centres = (surprise * (logits.sigmoid() - nearness).square()).sum()
    weight = nearness * (nearness > 0.2)
    frames = ((output[:, 1:] - truth[:, 1:]).abs().sum(dim=1) * weight).sum()
    return (4 * centres + frames) / weight.sum().clamp(min=1)


def namer_loss(output: Tensor, features: Tensor) -> Tensor:
    output = output.flatten(1)
    logits = output[:, 1:].reshape(-1, 4, 3).transpose(1, 2)
    named = functional.cross_entropy(logits, features, ignore_index=-1, label_smoothing=0.005)
    is_card = (features[:, 0] >= 0).float()
    return 4 * named + functional.binary_cross_entropy_with_logits(output[:, 0], is_card)


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Sequential]
    examples: Callable[[Random], Iterator[Example]]
    prepare: Callable[[Array], Array]
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int
    steps: int
    mirrors: bool  # whether the answer is the same for a mirrored input


COURSES = {
    "finder": Course(finder, finder_examples, centred, finder_loss, 12, 9_000, mirrors=False),
    "namer": Course(namer, namer_examples, balanced, namer_loss, 48, 22_000, mirrors=True),
}


def batches(course: Course, rng: Random) -> Iterator[tuple[Tensor, Tensor]]:
    """Drawing costs as much as learning, so each example stays in a pool for a few turns."""
    fresh = course.examples(rng)
    pool = list(islice(fresh, course.batch * 150))
    while True:
        for example in islice(fresh, course.batch // 3):
            pool[rng.randrange(len(pool))] = example
        pictures, answers = zip(*rng.sample(pool, course.batch), strict=True)
        inputs = torch.from_numpy(np.stack([course.prepare(picture) for picture in pictures]))
        if course.mirrors:
            inputs = inputs.flip([axis for axis in (1, 2) if rng.random() < 0.5])
        yield inputs.permute(0, 3, 1, 2), torch.from_numpy(np.stack(answers))


def export(network: nn.Sequential, path: Path) -> None:
    """Save in the form that `bot.vision.network` reads, with batch normalisation folded in."""
    arrays: dict[str, Any] = {}
    geometry: list[tuple[int, int, int]] = []
    for layer, following in zip(network.eval(), [*network[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            if following is not None:
                layer = nn.utils.fuse_conv_bn_eval(layer, following)
            index = len(geometry)
            arrays[f"kernel{index}"] = layer.weight.detach().permute(2, 3, 1, 0).half().numpy()
            arrays[f"bias{index}"] = layer.bias.detach().numpy()
            geometry.append((layer.stride[0], layer.dilation[0], layer.padding[0]))
    np.savez_compressed(path, geometry=geometry, **arrays)
    network.train()


def train(name: str, steps: int, folder: Path) -> None:
    course = COURSES[name]
    network = course.network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.08)
    losses = []
    for step, (inputs, truth) in enumerate(islice(batches(course, Random(0)), steps), 1):
        loss = course.loss(network(inputs), truth)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 200 == 0 or step == steps:
            print(f"{name}: step {step} of {steps}, loss {np.mean(losses[-200:]):.3f}", flush=True)
            export(network, folder / f"{name}.npz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--folder", type=Path, default=Path(__file__).parent.parent)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    train(options.network, options.steps or COURSES[options.network].steps, options.folder)


if __name__ == "__main__":
    main()
