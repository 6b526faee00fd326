"""The AdamW optimiser, for one matrix of weights."""

import numpy as np

from training.compiled import Array, lean


class Adam:
    def __init__(self, matrix: Array) -> None:
        self.mean, self.square = np.zeros_like(matrix).ravel(), np.zeros_like(matrix).ravel()

    def step(self, matrix: Array, slope: Array, rate: float, decay: float) -> None:
        _step(matrix.ravel(), slope.ravel(), self.mean, self.square, rate, decay)


@lean
def _step(flat: Array, slope: Array, mean: Array, square: Array, rate: float, decay: float) -> None:
    step, keep, tiny = np.float32(rate), np.float32(1 - rate * decay), np.float32(1e-12)
    for at in range(len(flat)):
        # `tiny` keeps idle rows' moments from decaying into denormal numbers, which are slow.
        mean[at] += np.float32(0.1) * (slope[at] + tiny - mean[at])
        square[at] += np.float32(0.004) * (slope[at] * slope[at] + tiny - square[at])
        flat[at] = flat[at] * keep - step * mean[at] / (np.sqrt(square[at]) + np.float32(1e-3))
