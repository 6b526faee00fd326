"""The rules again, compiled for speed. A test replays its hands through the `bigtwo` package.

A table is one row of a record array. Plays are the codes of `bigtwo.players.planning`, with masks
over the 13 cards that the seat was dealt.
"""

import inspect
from typing import Any

import numpy as np
from numba.extending import register_jitable

from bigtwo.game.plays import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, STEP, STRAIGHT, STRAIGHT_FLUSH
from bigtwo.players import features, planning
from bigtwo.players.features import HOUSE_RULES, TELLS
from bigtwo.players.planning import MASK
from training.compiled import Array, compiled
from training.variants import Variants

for _module in (planning, features):
    for _name, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_function)

TOP_CARD_FLUSHES, NO_FLUSHES, NO_TRIPLES, SAME_KIND, BOMBS, LOCKS, LAST_CARD, _ = (
    1 << at for at in range(len(HOUSE_RULES))
)
MOST_PLAYS = 1400

TABLE = np.dtype(
    [
        ("variant", "i8"),
        ("house", "i8"),
        ("turn", "i8"),
        ("owner", "i8"),
        ("pile", "i8"),
        ("locked", "i8"),
        ("opening", "i8"),
        ("dealt", "i8", (4, 13)),
        ("left", "i8", 4),
        ("counts", "i8", 4),
        ("tells", "i8", 4 * TELLS),
        ("unplayed", "i8", 13),
        ("play_count", "i8", 4),
        ("plays", "i4", (4, MOST_PLAYS)),
    ],
    align=True,
)


@compiled
def deal(table: Any, variants: Variants) -> None:
    table.variant = np.random.randint(len(variants.house))
    table.house = variants.house[table.variant]
    deck = np.random.permutation(52)
    table.counts[:] = 0
    for card in range(52):
        seat = deck[card] % 4
        table.dealt[seat, table.counts[seat]] = card
        table.counts[seat] += 1
    table.turn = table.owner = deck[0] % 4
    table.pile, table.locked, table.opening = 0, 0, 1
    table.left[:], table.tells[:], table.unplayed[:] = MASK, 0, 15
    for seat in range(4):
        table.play_count[seat] = _list_plays(
            table.dealt[seat], table.house, variants.run[table.variant], variants.fives,
            table.plays[seat],
        )  # fmt: skip


@compiled
def _list_plays(held: Array, house: int, run: Array, fives: Array, plays: Array) -> int:
    found = 0
    for top in range(13):
        plays[found] = 1 << 22 | held[top] << 13 | 1 << top
        found += 1
        for second in range(top):
            if held[second] >> 2 == held[top] >> 2:
                pair = 1 << top | 1 << second
                plays[found] = 2 << 22 | held[top] << 13 | pair
                found += 1
                for third in range(second):
                    if held[third] >> 2 == held[top] >> 2 and not house & NO_TRIPLES:
                        plays[found] = 3 << 22 | (held[top] | 3) << 13 | pair | 1 << third
                        found += 1
    for at in range(len(fives)):
        p, q, r, s, t = fives[at, 0], fives[at, 1], fives[at, 2], fives[at, 3], fives[at, 4]
        a, b, c, d, e = held[p], held[q], held[r], held[s], held[t]
        suited = ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 == 0
        level = run[1 << (a >> 2) | 1 << (b >> 2) | 1 << (c >> 2) | 1 << (d >> 2) | 1 << (e >> 2)]
        if a ^ d < 4 or b ^ e < 4:
            key = FOUR_OF_A_KIND + (c >> 2)
        elif a ^ b < 4 and d ^ e < 4 and (a ^ c < 4 or c ^ e < 4):
            key = FULL_HOUSE + (c >> 2)
        elif level >= 0:
            key = (STRAIGHT_FLUSH if suited else STRAIGHT) + (level >> 4) * 4
            for card in (a, b, c, d, e):
                key += card & 3 if card >> 2 == level & 15 else 0
        elif suited and not house & NO_FLUSHES:
            key = FLUSH + (e if house & TOP_CARD_FLUSHES else (e & 3) * 13 + (e >> 2))
        else:
            continue
        plays[found] = 5 << 22 | key << 13 | 1 << p | 1 << q | 1 << r | 1 << s | 1 << t
        found += 1
    plays[:found].sort()
    return found


@compiled
def _next_seat(table: Any) -> int:
    seat: int = (table.turn + 1) % 4
    while table.locked >> seat & 1:
        seat = (seat + 1) % 4
    return seat


@compiled
def _beats(play: int, pile: int, house: int) -> bool:
    key = play >> 13 & 511
    if play >> 22 != pile >> 22:
        return house & BOMBS != 0 and key >= FOUR_OF_A_KIND
    if house & SAME_KIND and key < FOUR_OF_A_KIND and key // STEP != (pile >> 13 & 511) // STEP:
        return False
    return key > pile >> 13 & 511


@compiled
def legal_moves(table: Any, moves: Array) -> int:
    """Writes the legal moves, ascending and a pass last, and returns how many there are."""
    seat, pile, count = table.turn, table.pile, 0
    guarding = table.house & LAST_CARD and table.counts[_next_seat(table)] == 1
    must_play = pile == 0
    for at in range(table.play_count[seat]):
        play = table.plays[seat, at]
        if (table.opening and not play & 1) or (pile and not _beats(play, pile, table.house)):
            continue
        if guarding and play >> 22 == 1:
            if (play & MASK) * 2 <= table.left[seat]:
                continue
            must_play = True
        moves[count] = play
        count += 1
    if not must_play:
        moves[count] = 0
        count += 1
    return count


@compiled
def make_move(table: Any, move: int) -> None:
    seat, twos = table.turn, 0
    following = _next_seat(table)
    if move:
        for place in range(13):
            if move >> place & 1:
                card = table.dealt[seat, place]
                table.unplayed[card >> 2] ^= 1 << (card & 3)
                twos += card >= 48
        count = 0
        for at in range(table.play_count[seat]):
            if not table.plays[seat, at] & move & MASK:
                table.plays[seat, count] = table.plays[seat, at]
                count += 1
        table.play_count[seat] = count
    features.note(table.tells, seat, move, table.pile, twos)
    if move:
        table.left[seat] &= ~move
        table.counts[seat] -= move >> 22
        table.pile, table.owner, table.opening = move, seat, 0
    elif following == table.owner:
        table.pile, table.locked = 0, 0
    elif table.house & LOCKS:
        table.locked |= 1 << seat
    table.turn = following
