"""Reads the trained files that lie beside this module. The page fetches its own copy instead."""

from __future__ import annotations

import zlib

from bigtwo.players.network import Network


def read(name: str) -> bytes:
    with open(__file__[: -len("trained.py")] + name, "rb") as file:
        return zlib.decompress(file.read())


def load_network() -> Network:
    return Network(read("network.bin"))
