"""Plays many tables in step, and turns each finished hand into examples to learn from."""

from typing import Any, NamedTuple

import numpy as np

from bigtwo.players import features, planning
from bigtwo.players.planning import MASK
from training.compiled import Array, compiled, inlined
from training.engine import MOST_PLAYS, TABLE, deal, legal_moves, make_move
from training.variants import Variants

OUTPUTS = 6  # margin, chance of going out, and each seat's penalty counting from the mover
POINTS = 10.0  # outputs are in tens of points
MOST_ROWS = 120
MOST_MOVES = 56
MOST_DECISIONS = 48


class Offers(NamedTuple):
    """The moves on offer at every table. A list of rows has its length in front."""

    start: Array  # [table]: where its moves begin
    shared: Array  # [table, row]
    moves: Array
    rows: Array  # [move, row]
    sums: Array  # [move, unit]: the first layer


class Trails(NamedTuple):
    """Each seat's decisions in the hand under way."""

    length: Array  # [table, seat]
    rows: Array  # [table, seat, decision, row]
    best: Array  # [table, seat, decision, output]: the forecast for the best move
    taken: Array  # and for the move made


class Examples(NamedTuple):
    totals: Array  # examples and hands so far
    rows: Array
    targets: Array


def make_room(tables: int, width: int, examples: int) -> tuple[Array, Offers, Trails, Examples]:
    moves, decisions = tables * MOST_MOVES, (tables, 4, MOST_DECISIONS)
    return (
        np.zeros(tables, TABLE),
        Offers(
            np.zeros(tables + 1, np.int64),
            np.zeros((tables, MOST_ROWS), np.int16),
            np.zeros(moves, np.int64),
            np.zeros((moves, MOST_ROWS), np.int16),
            np.zeros((moves, width), np.float32),
        ),
        Trails(
            np.zeros((tables, 4), np.int64),
            np.zeros((*decisions, MOST_ROWS), np.int16),
            np.zeros((*decisions, OUTPUTS), np.float32),
            np.zeros((*decisions, OUTPUTS), np.float32),
        ),
        Examples(
            np.zeros(2, np.int64),
            np.zeros((examples, MOST_ROWS), np.int16),
            np.zeros((examples, OUTPUTS), np.float32),
        ),
    )


@compiled
def begin(tables: Array, variants: Variants, seed: int) -> None:
    np.random.seed(seed)
    for at in range(len(tables)):
        deal(tables[at], variants)


@inlined
def add_rows(total: Array, first_layer: Array, rows: Array) -> None:
    at = 1
    while at + 3 <= rows[0]:  # four at a time, to store the total less often
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for unit in range(len(total)):
            total[unit] += (first_layer[a, unit] + first_layer[b, unit]) + (
                first_layer[c, unit] + first_layer[d, unit]
            )
        at += 4
    for rest in range(at, rows[0] + 1):
        a = rows[rest]
        for unit in range(len(total)):
            total[unit] += first_layer[a, unit]


@inlined
def _store(rows: list[int], into: Array) -> None:
    into[0] = len(rows)
    for at in range(len(rows)):
        into[at + 1] = rows[at]


@compiled
def describe(table: Any, legal: Array, shared: Array, moves: Array, rows: Array) -> int:
    """Writes the moves worth weighing and their rows, and returns how many there are."""
    seat = table.turn
    held, left = table.dealt[seat], table.left[seat]
    unseen: Any = table.unplayed.copy()  # arrays serve where the features ask for lists
    counts: Any = np.empty(4, np.int64)
    for place in range(13):
        if left >> place & 1:
            unseen[held[place] >> 2] ^= 1 << (held[place] & 3)
    for other in range(4):
        counts[other] = table.counts[(seat + other) % 4]
    locked = (table.locked * 17) >> seat & 15
    _store(features.table_rows(seat, counts, table.tells, unseen, locked, table.house), shared)
    ranks, threats = planning.rank_masks(held), features.count_threats(unseen)
    own = table.plays[seat, : table.play_count[seat]]
    fives: Any = [np.int64(play) for play in own if play >> 22 == 5]
    plans = planning.five_card_plans(planning.shortlist(ranks, left, fives))
    weighed = [move for move in legal if move >> 22 < 5]
    weighed.extend(planning.shortlist(ranks, left, [move for move in legal if move >> 22 == 5]))
    owner, rivals = (table.owner - seat) % 4, features.find_rivals(seat, counts, table.tells)
    for at, move in enumerate(weighed):
        moves[at] = move
        kept = left & ~move
        _store(
            features.move_rows(
                held, ranks, plans, unseen, threats, counts, rivals, kept, move, table.pile, owner
            ),
            rows[at],
        )
    return len(weighed)


@compiled
def offer(
    tables: Array,
    variants: Variants,
    first_layer: Array,
    offers: Offers,
    trails: Trails,
    examples: Examples,
    trace: float,
) -> int:
    """Plays each table on to its next real choice. Returns the number of moves on offer."""
    legal, base = np.empty(MOST_PLAYS, np.int64), np.empty(first_layer.shape[1], np.float32)
    total = 0
    for at in range(len(tables)):
        table = tables[at]
        while True:
            count = legal_moves(table, legal)
            last = legal[count - 1] if legal[count - 1] or count == 1 else legal[count - 2]
            if last & MASK == table.left[table.turn]:
                make_move(table, last)
                _learn_from(table, variants.penalty[table.variant], trails, at, examples, trace)
                deal(table, variants)
            elif count == 1:
                make_move(table, legal[0])
            else:
                break
        count = describe(
            table, legal[:count], offers.shared[at], offers.moves[total:], offers.rows[total:]
        )
        base[:] = 0
        add_rows(base, first_layer, offers.shared[at])
        for move in range(total, total + count):
            sums = offers.sums[move]
            for unit in range(len(base)):
                sums[unit] = base[unit]
            add_rows(sums, first_layer, offers.rows[move])
        total += count
        offers.start[at + 1] = total
    return total


@compiled
def choose(tables: Array, offers: Offers, forecasts: Array, trails: Trails, heat: float) -> None:
    """Makes a move at each table, trying near ties often: `heat` is in points."""
    for at in range(len(tables)):
        table, first = tables[at], offers.start[at]
        seat = table.turn
        spread = heat / POINTS * (10 if np.random.random() < 0.03 else 1)
        best, taken, highest = first, first, -1e9
        for move in range(first, offers.start[at + 1]):
            noisy = forecasts[move, 0] - spread * np.log(-np.log(np.random.random() + 1e-12))
            if noisy > highest:
                taken, highest = move, noisy
            if forecasts[move, 0] > forecasts[best, 0]:
                best = move
        step = trails.length[at, seat]
        trails.length[at, seat] += 1
        rows, shared, own = trails.rows[at, seat, step], offers.shared[at], offers.rows[taken]
        rows[0] = shared[0] + own[0]
        for row in range(1, rows[0] + 1):
            rows[row] = shared[row] if row <= shared[0] else own[row - shared[0]]
        for output in range(OUTPUTS):
            trails.best[at, seat, step, output] = forecasts[best, output]
            trails.taken[at, seat, step, output] = forecasts[taken, output]
        make_move(table, offers.moves[taken])


@compiled
def _learn_from(
    table: Any, penalty: Array, trails: Trails, at: int, examples: Examples, trace: float
) -> None:
    """TD(lambda) back from the real penalties, with the expected cost of trying moves put back."""
    target = np.empty(OUTPUTS)
    for seat in range(4):
        for other in range(4):
            target[2 + other] = penalty[table.counts[(seat + other) % 4]] / POINTS
        target[0] = (target[3] + target[4] + target[5]) / 3 - target[2]
        target[1] = table.counts[seat] == 0
        for step in range(trails.length[at, seat] - 1, -1, -1):
            slot = examples.totals[0] % len(examples.rows)
            examples.totals[0] += 1
            for row in range(trails.rows[at, seat, step, 0] + 1):
                examples.rows[slot, row] = trails.rows[at, seat, step, row]
            for output in range(OUTPUTS):
                examples.targets[slot, output] = target[output]
                surprise = target[output] - trails.taken[at, seat, step, output]
                target[output] = trails.best[at, seat, step, output] + trace * surprise
        trails.length[at, seat] = 0
    examples.totals[1] += 1
