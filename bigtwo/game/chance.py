"""Random numbers from a seed, the same on every interpreter."""

from __future__ import annotations

import hashlib
import struct
from typing import Any

from bigtwo.game.cards import SEATS, Cards


class Chance:
    """A random number generator that hashes its seed and a counter with SHA-256.

    Saves hold seeds, so its output must never change.
    """

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._blocks = 0
        self._words: list[int] = []

    def below(self, limit: int) -> int:
        """Returns a whole number from 0 to `limit - 1`, each as likely. `limit` is up to 65,536."""
        fair = 65536 - 65536 % limit
        while True:
            if not self._words:
                digest = hashlib.sha256(f"{self._seed}/{self._blocks}".encode()).digest()
                self._words = list(struct.unpack("<16H", digest))
                self._blocks += 1
            word = self._words.pop()
            if word < fair:
                return word % limit

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def shuffled_deal(seed: str) -> tuple[Cards, ...]:
    deck = list(range(52))
    Chance(seed).shuffle(deck)
    return tuple([tuple(sorted(deck[seat * 13 : seat * 13 + 13])) for seat in SEATS])
