"""The network in floating point, and one step of learning."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from bigtwo.players.features import ROWS
from training.compiled import Array, compiled
from training.selfplay import OUTPUTS, add_rows

# The margin decides the move; the other outputs only matter near the end of a match.
OUTPUT_WEIGHTS = np.array([1, 0.3, 0.1, 0.05, 0.05, 0.05], np.float32)


class Model:
    """`weights` is the first layer's rows, then a matrix and a bias for each later layer."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in weights]
        self._steps = 0

    @classmethod
    def new(cls, widths: list[int], seed: int) -> "Model":
        chance = np.random.default_rng(seed)
        weights = [chance.normal(0, 0.02, (ROWS, widths[0]))]
        for inputs, outputs in pairwise([*widths, OUTPUTS]):
            weights += [chance.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        return cls([part.astype(np.float32) for part in weights])

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path) as parts:
            return cls([parts[name] for name in parts.files])

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, *self.weights)
        draft.replace(path)

    def layers(self, sums: Array) -> list[Array]:
        """Every layer's output, given the first layer's sums (which it overwrites)."""
        layers = [sums]
        for matrix, bias in zip(self.weights[1::2], self.weights[2::2], strict=True):
            _rectify(layers[-1])
            layers.append(layers[-1] @ matrix)
            layers[-1] += bias
        return layers

    def sums(self, rows: Array) -> Array:
        sums = np.zeros((len(rows), self.weights[0].shape[1]), np.float32)
        _gather(self.weights[0], rows, sums)
        return sums

    def learn(self, rows: Array, targets: Array, rate: float, decay: float) -> float:
        """One AdamW step. Returns the mean squared error in the margin."""
        layers = self.layers(self.sums(rows))
        error = layers.pop() - targets
        slope = error * (OUTPUT_WEIGHTS / len(rows))
        slopes: list[Array] = []
        for matrix in self.weights[-2:0:-2]:
            inputs = layers.pop()
            slopes[:0] = [inputs.T @ slope, slope.sum(axis=0)]
            slope = slope @ matrix.T
            _gate(slope, inputs)
        slopes.insert(0, np.zeros_like(self.weights[0]))
        _scatter(slopes[0], rows, slope)
        self._steps += 1
        rate *= min(1, self._steps / 1000)
        for part, slope, (mean, square) in zip(self.weights, slopes, self._moments, strict=True):
            _adam(part.ravel(), slope.ravel(), mean.ravel(), square.ravel(), rate, decay)
        return float(np.mean(error[:, 0] ** 2))


@compiled
def _rectify(values: Array) -> None:
    flat = values.ravel()
    for at in range(len(flat)):
        flat[at] = max(flat[at], np.float32(0))


@compiled
def _gate(slope: Array, inputs: Array) -> None:
    flat, gates = slope.ravel(), inputs.ravel()
    for at in range(len(flat)):
        flat[at] = flat[at] if gates[at] > 0 else np.float32(0)


@compiled
def _gather(first_layer: Array, rows: Array, sums: Array) -> None:
    for at in range(len(rows)):
        add_rows(sums[at], first_layer, rows[at])


@compiled
def _scatter(first_layer: Array, rows: Array, slope: Array) -> None:
    for at in range(len(rows)):
        for place in range(1, rows[at, 0] + 1):
            row = rows[at, place]
            for unit in range(slope.shape[1]):
                first_layer[row, unit] += slope[at, unit]


@compiled
def _adam(part: Array, slope: Array, mean: Array, square: Array, rate: float, decay: float) -> None:
    step, keep, tiny = np.float32(rate), np.float32(1 - rate * decay), np.float32(1e-18)
    for at in range(len(part)):
        # `tiny` keeps idle rows' moments from decaying into denormal numbers, which are slow.
        mean[at] += np.float32(0.1) * (slope[at] + tiny - mean[at])
        square[at] += np.float32(0.002) * (slope[at] * slope[at] + tiny - square[at])
        part[at] = part[at] * keep - step * mean[at] / (np.sqrt(square[at]) + np.float32(1e-6))
