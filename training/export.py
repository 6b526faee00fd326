"""Rounds a checkpoint into the weights file that the game ships: `python -m training.export`."""

import argparse
import struct
import zlib
from pathlib import Path

import numpy as np

from bigtwo.players.network import SHIFT
from training.model import Model

LIMIT = 198_000  # bytes, deflated
NETWORK = Path(__file__).parent.parent / "bigtwo/players/network.bin"


def encode(model: Model, step: float) -> bytes:
    """Row count, depth and widths as 16-bit numbers, then each layer's rows. See `Network`."""
    first, matrices, biases = model.weights[0], model.weights[1::2], model.weights[2::2]
    widths = [first.shape[1], *(len(bias) for bias in biases)]
    parts = [
        struct.pack(f"<{2 + len(widths)}H", len(first), len(widths), *widths),
        (np.clip(np.rint(first / step), -127, 127) + 128).astype("u1").tobytes(),
    ]
    unit = step  # what 1 stands for in the layer below
    for matrix, bias in zip(matrices, biases, strict=True):
        whole = np.rint(np.vstack([matrix * unit * (1 << SHIFT), bias]) * (1 << SHIFT))
        if np.abs(whole).max() >= 1 << 15:
            raise ValueError("a weight does not fit in 16 bits")
        parts.append((whole + (1 << 15)).astype("<u2").tobytes())
        unit = 1 / (1 << SHIFT)
    return b"".join(parts)


def deflate(data: bytes) -> bytes:
    # Weights hold no repeats, so looking for them only costs bits.
    packer = zlib.compressobj(9, strategy=zlib.Z_HUFFMAN_ONLY)
    return packer.compress(data) + packer.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, nargs="?", default=Path("build/model.npz"))
    parser.add_argument("--output", type=Path, default=NETWORK)
    options = parser.parse_args()
    model = Model.load(options.checkpoint)
    step = float(np.quantile(np.abs(model.weights[0]), 0.99999)) / 127
    while len(packed := deflate(encode(model, step))) > LIMIT:
        step *= 1.03
    options.output.write_bytes(packed)
    print(f"{options.output}: {len(packed):,} bytes, first-layer step {step:.4f}")


if __name__ == "__main__":
    main()
