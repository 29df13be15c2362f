"""Trains one network and writes its weights beside the code that runs it.

Needs PyTorch and ONNX, which nothing else does: python -m tools.training finder|namer
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset

from bot.vision.finder import centred
from bot.vision.frames import Array, balanced
from bot.vision.namer import VALUES
from tools.training.examples import Example, finder_examples, namer_examples
from tools.training.muon import Muon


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
        nn.Conv2d(96, 1 + sum(VALUES), 1),
    )


def finder_loss(output: Tensor, truth: Tensor) -> Tensor:
    nearness, logits = truth[:, 0], output[:, 0]
    surprise = functional.binary_cross_entropy_with_logits(logits, nearness, reduction="none")
    centres = (surprise * (logits.sigmoid() - nearness).square()).sum()
    weight = nearness * (nearness > 0.2)
    frames = ((output[:, 1:] - truth[:, 1:]).abs().sum(dim=1) * weight).sum()
    return (4 * centres + frames) / weight.sum().clamp(min=1)


def namer_loss(output: Tensor, features: Tensor) -> Tensor:
    belief, *ratings = output.flatten(1).split([1, *VALUES], dim=1)
    is_card = (features[:, 0] >= 0).float()
    named = sum(
        functional.cross_entropy(
            logits, values, reduction="sum", ignore_index=-1, label_smoothing=0.005
        )
        for logits, values in zip(ratings, features.T, strict=True)
    )
    found = functional.binary_cross_entropy_with_logits(belief[:, 0], is_card)
    return named / is_card.sum().clamp(min=1) + found


def varied(card: Array, rng: Random) -> Array:
    """The same cut-out should not look the same twice."""
    card = cv2.flip(card, rng.choice([-1, 0, 1])) if rng.random() < 0.75 else card
    return balanced(np.roll(card, (rng.randint(-1, 1), rng.randint(-2, 2)), (0, 1)))


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Sequential]
    examples: Callable[[Random], Iterator[Example]]
    prepare: Callable[[Array, Random], Array]
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int
    steps: int


COURSES = {
    "finder": Course(finder, finder_examples, lambda each, _: centred(each), finder_loss, 8, 9_000),
    "namer": Course(namer, namer_examples, varied, namer_loss, 48, 26_000),
}


@dataclass
class Batches(IterableDataset):  # type: ignore[misc]
    course: Course

    def __iter__(self) -> Iterator[tuple[Array, Array]]:
        """Drawing costs more than learning, so each example stays in a pool for a few turns."""
        course, rng = self.course, Random(0)
        fresh = course.examples(rng)
        pool = list(islice(fresh, course.batch * 20))
        while True:
            pool += islice(fresh, course.batch // 4)
            pool = pool[-course.batch * 150 :]
            pictures, answers = zip(*rng.sample(pool, course.batch), strict=True)
            yield np.stack([course.prepare(each, rng) for each in pictures]), np.stack(answers)


def export(network: nn.Sequential, path: Path) -> None:
    """Save as ONNX, with batch normalisation folded in and the weights at half precision."""
    nodes, weights, flow = [], [], "pictures"
    for index, (layer, following) in enumerate(pairwise([*network.eval(), None])):
        inputs, output = [flow], f"layer{index}"
        if isinstance(layer, nn.Conv2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, following) if following else layer
            for name, values in (("kernel", layer.weight), ("bias", layer.bias)):
                full = f"{name}{index}"
                inputs.append(full)
                half = onnx.numpy_helper.from_array(values.detach().half().numpy(), f"half_{full}")
                weights.append(half)
                nodes.append(
                    onnx.helper.make_node("Cast", [half.name], [full], to=onnx.TensorProto.FLOAT)
                )
            geometry = {
                "strides": layer.stride,
                "dilations": layer.dilation,
                "pads": layer.padding * 2,
                "kernel_shape": layer.kernel_size,
            }
            nodes.append(onnx.helper.make_node("Conv", inputs, [output], **geometry))
            flow = output
        elif isinstance(layer, nn.ReLU):
            nodes.append(onnx.helper.make_node("Relu", inputs, [output]))
            flow = output
    first, last = (
        onnx.helper.make_tensor_value_info(
            name, onnx.TensorProto.FLOAT, [None, channels, None, None]
        )
        for name, channels in (("pictures", 3), (flow, network[-1].out_channels))
    )
    graph = onnx.helper.make_graph(nodes, path.stem, [first], [last], weights)
    onnx.save(
        onnx.helper.make_model_gen_version(graph, opset_imports=[onnx.helper.make_opsetid("", 13)]),
        path,
    )
    network.train()


def train(name: str, steps: int, folder: Path) -> None:
    course = COURSES[name]
    network = course.network().to(memory_format=torch.channels_last)
    kernels = [layer.weight for layer in network[1:-1] if isinstance(layer, nn.Conv2d)]
    others = [each for each in network.parameters() if all(each is not k for k in kernels)]
    optimisers = Muon(kernels, 6e-3, weight_decay=0.1), torch.optim.AdamW(others, 6e-3)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 50, 1 - step / steps))
        for each in optimisers
    ]
    batches = DataLoader(Batches(course), batch_size=None, num_workers=1, prefetch_factor=8)
    losses = []
    for step, (inputs, truth) in enumerate(islice(batches, steps), 1):
        loss = course.loss(network(inputs.permute(0, 3, 1, 2)), truth)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        for each in (*optimisers, *schedules):
            each.step()
        losses.append(loss.item())
        if step % 200 == 0 or step == steps:
            print(f"{name}: step {step} of {steps}, loss {np.mean(losses[-200:]):.3f}", flush=True)
            export(network, folder / f"{name}.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[2] / "bot" / "vision")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    train(options.network, options.steps or COURSES[options.network].steps, options.folder)


if __name__ == "__main__":
    main()
