"""Deals the unseen cards in line with what each opponent has played and passed on.

A small table, learnt from self-play, gives the log-odds that a seat with some tells holds so many
cards of a rank. A deal is drawn from it by swapping cards between seats (Metropolis sampling).
"""

from __future__ import annotations

import math

from bigtwo.game.cards import Cards
from bigtwo.game.chance import Chance
from bigtwo.players.features import FIVES, TELL_ROWS, TELL_START, TELLS

CELLS = 13 * 5  # a rank, and how many of it are held
ROWS = TELL_ROWS + 14 * 3 + 1
UNIT = 32  # the table holds log-odds times this, plus 128, in bytes


def belief_rows(tells: list[int], seat: int, count: int, leading: bool) -> list[int]:
    """The table's rows for a seat. The trainer compiles this with numba."""
    rows = [TELL_ROWS + tells[seat * TELLS + FIVES] * 14 + count]
    if leading:
        rows.append(ROWS - 1)
    for tell in range(TELLS):
        if tells[seat * TELLS + tell]:
            rows.append(TELL_START[tell] + tells[seat * TELLS + tell] - 1)
    return rows


class Beliefs:
    """A stream of likely deals. `rows` and `counts` are for each of the three opponents."""

    def __init__(
        self, table: bytes, rows: list[list[int]], counts: list[int], unseen: Cards, chance: Chance
    ) -> None:
        self._chance = chance
        self._odds = [
            [sum([table[row * CELLS + cell] - 128 for row in own]) for cell in range(CELLS)]
            for own in rows
        ]
        self._cards = list(unseen)
        chance.shuffle(self._cards)
        self._holders = [other for other, count in enumerate(counts) for _ in range(count)]
        self._cells = [list(range(0, CELLS, 5)) for _ in counts]
        for at, other in enumerate(self._holders):
            self._cells[other][self._cards[at] >> 2] += 1
        self._swap(8 * len(self._holders))

    def draw(self) -> list[Cards]:
        self._swap(2 * len(self._holders))
        held: list[list[int]] = [[], [], []]
        for at, other in enumerate(self._holders):
            held[other].append(self._cards[at])
        return [tuple(sorted(cards)) for cards in held]

    def _swap(self, tries: int) -> None:
        cards, holders, below = self._cards, self._holders, self._chance.below
        size = len(holders)
        for _ in range(tries):
            here, there = divmod(below(size * size), size)
            if holders[here] == holders[there]:
                continue
            first, second = cards[here] >> 2, cards[there] >> 2
            trades = ((holders[here], first, second), (holders[there], second, first))
            gain = 0
            if first != second:
                for other, lost, got in trades:
                    odds, cells = self._odds[other], self._cells[other]
                    old, new = cells[lost], cells[got]
                    gain += odds[old - 1] - odds[old] + odds[new + 1] - odds[new]
            if gain >= 0 or below(65536) < 65536 * math.exp(gain / UNIT):
                cards[here], cards[there] = cards[there], cards[here]
                for other, lost, got in trades:
                    self._cells[other][lost] -= 1
                    self._cells[other][got] += 1
