"""Reads the weights that lie beside this module. The page fetches its own copy instead."""

from __future__ import annotations

import zlib

from bigtwo.players.network import Network

_loaded: list[Network] = []  # a cache, since the file is slow to read


def load_network() -> Network:
    if not _loaded:
        with open(__file__[: -len("trained.py")] + "network.bin", "rb") as file:
            _loaded.append(Network(zlib.decompress(file.read())))
    return _loaded[0]
