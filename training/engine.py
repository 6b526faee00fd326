"""The rules again, compiled for speed. A test replays its hands through the `bigtwo` package.

A table is a record. Plays are the codes of `bigtwo.players.planning`, with masks over the 13 cards
that the seat was dealt.
"""

from typing import Any

import numpy as np

from bigtwo.game.cards import TWO
from bigtwo.game.plays import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, STEP, STRAIGHT, STRAIGHT_FLUSH
from bigtwo.players.manners import breach, down_to_one
from bigtwo.players.planning import MASK, rank_masks
from bigtwo.players.rows import (
    BOMBS,
    LAST_CARD,
    LOCKS,
    NO_FLUSHES,
    NO_TRIPLES,
    SAME_KIND,
    TOP_CARD_FLUSHES,
)
from bigtwo.players.tells import TELLS, note
from training.compiled import Array, compiled, copy, lean

MOST_PLAYS = 1400

TABLE = np.dtype(
    [
        ("house", "i8"),
        ("turn", "i8"),
        ("owner", "i8"),
        ("pile", "i8"),
        ("locked", "i8"),
        ("opening", "i8"),
        ("piles", "i8"),  # how many piles have been cleared
        ("leaders", "i1", 56),  # the seat that took each pile
        ("dealt", "i8", (4, 13)),
        ("ranks", "i8", (4, 13)),
        ("rank_count", "i8", 4),
        ("left", "i8", 4),
        ("counts", "i8", 4),
        ("tells", "i8", 4 * TELLS),
        ("unplayed", "i8", 13),
        ("play_count", "i8", 4),
        ("plays", "i8", (4, MOST_PLAYS)),
    ],
    align=True,
)


@compiled
def deal(table: Any, variant: Any, chance: np.random.Generator) -> None:
    deck = np.argsort(chance.random(52))
    table.counts[:] = 0
    for card in range(52):
        seat = deck[card] % 4
        table.dealt[seat, table.counts[seat]] = card
        table.counts[seat] += 1
    table.opening = not variant.free_opening
    table.turn = table.owner = deck[0] % 4 if table.opening else 0
    table.house, table.pile, table.piles, table.locked = variant.house, 0, 0, 0
    table.left[:], table.tells[:], table.unplayed[:] = MASK, 0, 15
    for seat in range(4):
        found = _list_groups(table.dealt[seat], variant, table.plays[seat])
        found += _list_fives(table.dealt[seat], variant, table.plays[seat, found:])
        table.plays[seat, :found].sort()
        table.play_count[seat] = found
        for at, rank in enumerate(rank_masks(table.dealt[seat])):
            table.ranks[seat, at], table.rank_count[seat] = rank, at + 1


@lean
def copy_table(table: Any, spare: Any) -> None:
    """Copies `table` to `spare`, except for `leaders` and the unused ends of the lists of plays."""
    spare.house, spare.turn, spare.owner = table.house, table.turn, table.owner
    spare.pile, spare.piles = table.pile, table.piles
    spare.locked, spare.opening = table.locked, table.opening
    copy(table.tells, spare.tells)
    copy(table.unplayed, spare.unplayed)
    for seat in range(4):
        spare.left[seat], spare.counts[seat] = table.left[seat], table.counts[seat]
        spare.rank_count[seat] = table.rank_count[seat]
        spare.play_count[seat] = table.play_count[seat]
        copy(table.dealt[seat], spare.dealt[seat])
        copy(table.ranks[seat], spare.ranks[seat])
        copy(table.plays[seat, : table.play_count[seat]], spare.plays[seat])


@lean
def _list_groups(held: Array, variant: Any, plays: Array) -> int:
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
                    if held[third] >> 2 == held[top] >> 2 and not variant.house & NO_TRIPLES:
                        plays[found] = 3 << 22 | (held[top] | 3) << 13 | pair | 1 << third
                        found += 1
    return found


@lean
def _list_fives(held: Array, variant: Any, plays: Array) -> int:
    found = 0
    for t in range(4, 13):
        for s in range(3, t):
            for r in range(2, s):
                if not _could_grow(held[r], held[r], held[s], held[t], variant):
                    continue
                for q in range(1, r):
                    if not _could_grow(held[q], held[r], held[s], held[t], variant):
                        continue
                    for p in range(q):
                        key = _five_key(held[p], held[q], held[r], held[s], held[t], variant)
                        if key >= 0:
                            cards = 1 << p | 1 << q | 1 << r | 1 << s | 1 << t
                            plays[found] = 5 << 22 | key << 13 | cards
                            found += 1
    return found


@lean
def _could_grow(b: int, c: int, d: int, e: int, variant: Any) -> bool:
    ranks = 1 << (b >> 2) | 1 << (c >> 2) | 1 << (d >> 2) | 1 << (e >> 2)
    return bool(variant.within_five[ranks]) or ((b ^ c) | (b ^ d) | (b ^ e)) & 3 == 0


@lean
def _five_key(a: int, b: int, c: int, d: int, e: int, variant: Any) -> int:
    if a ^ d < 4 or b ^ e < 4:
        return FOUR_OF_A_KIND + (c >> 2)
    if a ^ b < 4 and d ^ e < 4 and (a ^ c < 4 or c ^ e < 4):
        return FULL_HOUSE + (c >> 2)
    suited = ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 == 0
    ranks = 1 << (a >> 2) | 1 << (b >> 2) | 1 << (c >> 2) | 1 << (d >> 2) | 1 << (e >> 2)
    level: int = variant.run[ranks]
    if level >= 0:
        key = (STRAIGHT_FLUSH if suited else STRAIGHT) + (level >> 4) * 4
        for card in (a, b, c, d, e):
            key += card & 3 if card >> 2 == level & 15 else 0
        return key
    if suited and not variant.house & NO_FLUSHES:
        return FLUSH + (e if variant.house & TOP_CARD_FLUSHES else (e & 3) * 13 + (e >> 2))
    return -1


@lean
def _next_seat(table: Any) -> int:
    seat: int = (table.turn + 1) % 4
    while table.locked >> seat & 1:
        seat = (seat + 1) % 4
    return seat


@lean
def _is_bomb(play: int, house: int) -> bool:
    return house & BOMBS != 0 and play >> 13 & 511 >= FOUR_OF_A_KIND


@lean
def _beats(play: int, pile: int, house: int) -> bool:
    key = play >> 13 & 511
    if play >> 22 != pile >> 22:
        return _is_bomb(play, house)
    if house & SAME_KIND and key < FOUR_OF_A_KIND and key // STEP != (pile >> 13 & 511) // STEP:
        return False
    return key > pile >> 13 & 511


@lean
def _holds_highest(table: Any, play: int) -> bool:
    return bool((play & MASK) * 2 > table.left[table.turn])


@lean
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
            if not _holds_highest(table, play):
                continue
            must_play = True
        moves[count] = play
        count += 1
    if not must_play:
        moves[count] = 0
        count += 1
    return count


@lean
def is_rude(table: Any, move: int, weakest: int) -> bool:
    """Checks whether `move` breaks table manners. `weakest` is the first legal move."""
    counts, seat = table.counts, table.turn
    fewest = min(counts[(seat + 1) % 4], counts[(seat + 2) % 4], counts[(seat + 3) % 4])
    on_one = down_to_one(fewest, counts[_next_seat(table)], counts[table.owner])
    can_beat = weakest != 0 and not _is_bomb(weakest, table.house)
    return breach(move >> 22, _holds_highest(table, move), table.pile >> 22, can_beat, on_one) > 0


@lean
def make_move(table: Any, move: int) -> None:
    seat, following = table.turn, _next_seat(table)
    ranks, twos = 0, 0
    for place in range(13):
        if move >> place & 1:
            card = table.dealt[seat, place]
            table.unplayed[card >> 2] ^= 1 << (card & 3)
            ranks |= 1 << (card >> 2)
            twos += card >> 2 == TWO
    note(table.tells, seat, move, table.pile, ranks, twos)
    if move:
        _take_cards(table, move)
        table.pile, table.owner, table.opening = move, seat, 0
    elif following == table.owner:
        table.pile, table.locked = 0, 0
    elif table.house & LOCKS:
        table.locked |= 1 << seat
    if not table.pile or not table.counts[seat]:
        table.leaders[table.piles] = table.owner
        table.piles += 1
    table.turn = following


@lean
def _take_cards(table: Any, move: int) -> None:
    seat, count = table.turn, 0
    for at in range(table.play_count[seat]):
        if not table.plays[seat, at] & move & MASK:
            table.plays[seat, count] = table.plays[seat, at]
            count += 1
    table.play_count[seat] = count
    table.left[seat] &= ~move
    table.counts[seat] -= move >> 22


@lean
def penalty(table: Any, variant: Any, seat: int) -> int:
    twos = 0
    for place in range(13):
        twos += table.left[seat] >> place & 1 and table.dealt[seat, place] >> 2 == TWO
    return int(variant.penalty[table.counts[seat], twos])
