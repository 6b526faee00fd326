"""Reads the weights that lie beside this module. The page fetches its own copy instead."""

from __future__ import annotations

import zlib

from bigtwo.players.network import Network


def load_network() -> Network:
    with open(__file__[: -len("trained.py")] + "network.bin", "rb") as file:
        return Network(zlib.decompress(file.read()))
