"""The Muon optimiser. PyTorch's own takes no convolutions, and its bfloat16 is slow on a CPU."""

import torch
from torch import Tensor


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """Momentum, with each update made about orthogonal so that rare directions are learnt too."""

    def __init__(self, kernels: list[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay})

    def step(self) -> None:
        (group,) = self.param_groups
        for kernel in group["params"]:
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
            momentum.lerp_(kernel.grad, 0.08)
            update = _orthogonal(kernel.grad.lerp(momentum, 0.92).flatten(1))
            like_adam = 0.2 * update.shape[1] ** 0.5
            kernel.data.mul_(1 - group["lr"] * group["weight_decay"])
            kernel.data.sub_(update.view(kernel.shape), alpha=group["lr"] * like_adam)


def _orthogonal(matrix: Tensor) -> Tensor:
    """By Newton-Schulz iteration, for a matrix that is wider than high."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
