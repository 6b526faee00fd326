"""The mover's view of a compiled table, in the shape that the game's features read."""

from typing import Any, NamedTuple

import numpy as np

from bigtwo.players.features import count_threats
from bigtwo.players.planning import MOST_FIVES, five_card_plans, shortlist
from bigtwo.players.tells import find_reach
from training.compiled import Array, compiled


class TableOutlook(NamedTuple):
    """The fields of `bigtwo.players.features.Outlook`, with arrays for its lists."""

    held: Array
    cards: int
    ranks: Array
    plans: Array
    house: int
    counts: Array
    fewest: int
    locked: int
    pile: int
    owner: int
    unseen: Array
    threats: Array
    reach: Array


@compiled
def look(table: Any) -> Any:
    seat = table.turn
    held, cards = table.dealt[seat], table.left[seat]
    unseen: Any = table.unplayed.copy()
    for place in range(13):
        if cards >> place & 1:
            unseen[held[place] >> 2] ^= 1 << (held[place] & 3)
    counts: Any = np.empty(4, np.int64)
    for other in range(4):
        counts[other] = table.counts[(seat + other) % 4]
    ranks = table.ranks[seat, : table.rank_count[seat]]
    return TableOutlook(
        held,
        cards,
        ranks,
        _plans(ranks, cards, table.plays[seat, : table.play_count[seat]]),
        table.house,
        counts,
        min(counts[1], counts[2], counts[3]),
        table.locked * 17 >> seat & 15,
        table.pile,
        (table.owner - seat) % 4,
        unseen,
        np.array(count_threats(unseen)),
        np.array(find_reach(seat, counts, table.tells)),
    )


@compiled
def _plans(ranks: Any, cards: int, plays: Array) -> Array:
    if plays[-1] >> 22 < 5:
        return np.empty((0, 3), np.int64)
    listed = five_card_plans(shortlist(ranks, cards, [play for play in plays if play >> 22 == 5]))
    plans = np.empty((len(listed), 3), np.int64)
    for at, plan in enumerate(listed):
        plans[at, 0], plans[at, 1], plans[at, 2] = plan
    return plans


@compiled
def worth_weighing(outlook: Any, legal: Array) -> Array:
    if len(legal) <= MOST_FIVES:
        return legal
    fives = shortlist(outlook.ranks, outlook.cards, [move for move in legal if move >> 22 == 5])
    return np.array([move for move in legal if move >> 22 < 5] + fives)
