"""Tells: what each seat's moves give away about its cards, such as the lowest single it passed on.

They are kept in one flat list, with `TELLS` numbers for each seat.
"""

from __future__ import annotations

from bigtwo.game.cards import TWO
from bigtwo.players.rows import TELL, TELL_ROWS

# Each of the first ten tells picks one row, or none while it is 0. The rest are masks of ranks.
TWOS, FIVES, PASSES, LAST, PASSED_SINGLE, PASSED_PAIR, PASSED_FIVE, LED, FOLLOWED, BEAT = range(10)
SINGLES, COMBINED, SKIPPED = range(10, 13)
TELLS = 13
_FIRST_ROW = (0, 2, 4, 9, 14, 27, 40, 48, 76, 89, 102, 115, 128)


def note(tells: list[int], seat: int, move: int, pile: int, ranks: int, twos: int) -> None:
    """Records a move in its seat's tells. `ranks` is a mask of its ranks; `twos` counts its 2s."""
    at = seat * TELLS
    size, rank = move >> 22, move >> 15 & 127
    tells[at + LAST] = 1 + min(size, 4)
    if not size:
        _note_pass(tells, at, pile)
        return
    tells[at + TWOS] = min(tells[at + TWOS] + twos, 2)
    tells[at + FIVES] += size // 5
    tells[at + (SINGLES if size == 1 else COMBINED)] |= ranks
    if not pile:
        tells[at + LED] = 1 + ((size - 1) * 13 + rank if size < 3 else 26 + size // 5)
    elif size == 1:
        beaten = pile >> 15 & 127
        tells[at + FOLLOWED], tells[at + BEAT] = 1 + rank, 1 + beaten
        tells[at + SKIPPED] |= (1 << rank) - 1 & -(2 << beaten)


def _note_pass(tells: list[int], at: int, pile: int) -> None:
    size = pile >> 22
    if size == 1:
        tells[at + PASSES] = min(tells[at + PASSES] + (pile >> 15 & 127 < TWO), 5)
    if size != 3:
        at += PASSED_SINGLE + min(size, 3) - 1
        height = pass_height(size, pile >> 13 & 511)
        if not tells[at] or height < tells[at]:
            tells[at] = height


def pass_height(size: int, key: int) -> int:
    """Returns a play's rough strength: 1 to 13 by rank, or 1 to 8 for a five-card play."""
    return 1 + (key // 4 if size < 5 else min(key // 24, 7))


def tell_rows(rows: list[int], tells: list[int], seat: int) -> None:
    """Adds the rows for the three opponents of `seat`."""
    for other in range(3):
        at, start = (seat + other + 1) % 4 * TELLS, TELL + other * TELL_ROWS
        for tell in range(TELLS):
            told, row = tells[at + tell], start + _FIRST_ROW[tell]
            if tell < SINGLES:
                if told:
                    rows.append(row + told - 1)
                continue
            while told:
                if told & 1:
                    rows.append(row)
                told >>= 1
                row += 1


def find_reach(seat: int, counts: list[int], tells: list[int]) -> list[int]:
    """Returns the `pass_height` below which each opponent may well beat each size of play.

    That is the lowest height at which the opponent has passed, or 0 if it has too few cards. The
    list is indexed by `size * 3 + opponent`, and `counts` starts from `seat`.
    """
    reach = [0] * (6 * 3)
    for other in range(3):
        at = (seat + other + 1) % 4 * TELLS + PASSED_SINGLE - 1
        for size in (1, 2, 3, 5):
            if counts[other + 1] >= size:
                passed = 0 if size == 3 else tells[at + min(size, 3)]
                reach[size * 3 + other] = passed if passed else 14
    return reach
