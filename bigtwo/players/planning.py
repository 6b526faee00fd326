"""Plans held cards into combinations.

A set of held cards is a mask over their places in the ascending list `held`. A play is the code
`size << 22 | key << 13 | mask`, and a pass is 0. Both stay below 2**30, where MicroPython's
integers begin to allocate, and the trainer compiles this source with numba.
"""

from __future__ import annotations

from bigtwo.game.cards import TWO

MASK = (1 << 13) - 1
SUITS_IN = (0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
MOST_FIVES = 14  # five-card plays considered at once


def code_of(size: int, key: int) -> int:
    """Returns a play's code, without the mask of its cards."""
    return size << 22 | key << 13


def key_of(code: int) -> int:
    return code >> 13 & 511


def rank_masks(held: list[int]) -> list[int]:
    """Returns `rank << 17 | its first place << 13 | mask` for each rank held, lowest first."""
    ranks = [held[0] >> 2 << 17]
    for place in range(len(held)):
        if held[place] >> 2 != ranks[-1] >> 17:
            ranks.append(held[place] >> 2 << 17 | place << 13)
        ranks[-1] |= 1 << place
    return ranks


def loose_cost(ranks: list[int], cards: int) -> int:
    """Returns how hard `cards` are to shed rank by rank. Low singles cost most, and 2s help."""
    cost = 0
    for rank in ranks:
        some = rank & cards
        if some:
            if rank >> 17 == TWO:
                cost -= 8 * SUITS_IN[some >> (rank >> 13 & 15)]
            else:
                cost += (18 if some & some - 1 else 22) - (rank >> 17)
    return cost


def shortlist(ranks: list[int], cards: int, fives: list[int]) -> list[int]:
    """Returns at most MOST_FIVES of `fives`, which must be in ascending order.

    It keeps the strongest play, and those that leave the cards that are easiest to shed.
    """
    if len(fives) <= MOST_FIVES:
        return fives
    sampled = range(0, len(fives) - 1, 1 + len(fives) // 100)
    costs = [(loose_cost(ranks, cards & ~fives[at]) + 32) << 11 | at for at in sampled]
    costs.sort()
    best = [fives[costs[at] & 2047] for at in range(MOST_FIVES - 1)]
    best.sort()
    best.append(fives[-1])
    return best


def five_card_plans(fives: list[int]) -> list[tuple[int, int, int]]:
    """Returns each way to set aside one or two of `fives`.

    A plan is a tuple of the mask of their cards, the weaker play (or 0) and the stronger play.
    """
    plans = [(five & MASK, 0, five) for five in fives]
    for at in range(len(fives)):
        for before in range(at):
            if not fives[at] & fives[before] & MASK:
                plans.append(((fives[at] | fives[before]) & MASK, fives[before], fives[at]))
    return plans


def best_plan(
    ranks: list[int], plans: list[tuple[int, int, int]], cards: int
) -> tuple[int, int, int, int]:
    """Returns the cheapest way to shed `cards`: (cost, loose cards, weaker five, stronger five)."""
    best = (loose_cost(ranks, cards), cards, 0, 0)
    for taken, weaker, stronger in plans:
        if taken & cards == taken:
            cost = loose_cost(ranks, cards ^ taken) + (20 if weaker else 10)
            if cost < best[0]:
                best = (cost, cards ^ taken, weaker, stronger)
    return best
