"""Rounds trained weights into the file that the game ships."""

import struct
import zlib
from pathlib import Path

import numpy as np

from bigtwo.players.network import OUTPUTS, SHIFT
from training.compiled import Array

LIMIT = 480_000  # bytes, deflated
NETWORK = Path(__file__).parent.parent / "bigtwo/players/network.bin"


def export(weights: list[Array], path: Path) -> int:
    """Writes them as finely as the limit allows, and returns the file's size."""
    coarseness = 1.0
    while len(packed := _deflate(encode(weights, coarseness))) > LIMIT:
        coarseness *= 1.03
    return path.write_bytes(packed)


def encode(weights: list[Array], coarseness: float = 1) -> bytes:
    """Row count, depth and widths as 16-bit numbers, then each layer's rows. See `Network`."""
    weights = [*weights[:-1], weights[-1][:, :OUTPUTS]]
    first, widths = weights[0], [matrix.shape[1] for matrix in weights]
    step = np.abs(first).max(axis=0) / 127 * coarseness  # each unit has its own
    parts = [
        struct.pack(f"<{2 + len(widths)}H", len(first), len(widths), *widths),
        (np.rint(first / step) + 128).astype("u1").tobytes(),
    ]
    unit = step[:, None]  # what 1 stands for in the layer below
    for matrix in weights[1:]:
        whole = np.rint(np.vstack([matrix[:-1] * unit * (1 << SHIFT), matrix[-1]]) * (1 << SHIFT))
        if np.abs(whole).max() >= 1 << 15:
            raise ValueError("a weight does not fit in 16 bits")
        parts.append((whole + (1 << 15)).astype("<u2").tobytes())
        unit = 1 / (1 << SHIFT)
    return b"".join(parts)


def _deflate(data: bytes) -> bytes:
    # Weights hold no repeats, so looking for them only costs bits.
    packer = zlib.compressobj(9, strategy=zlib.Z_HUFFMAN_ONLY)
    return packer.compress(data) + packer.flush()
