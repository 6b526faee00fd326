"""Describes a position to the network, as a list of the rows in `rows.py`.

The trainer compiles this source with numba, which is why it keeps to integers, tuples and lists.
Cards and plays are coded as in `planning`. A card is *loose* if it is in no planned five-card play.
"""

from __future__ import annotations

from typing import Protocol

from bigtwo.game.cards import ACE, TWO
from bigtwo.game.plays import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, STEP
from bigtwo.players import rows as row
from bigtwo.players.planning import SUITS_IN, best_plan
from bigtwo.players.tells import pass_height

_SINGLE_EXPOSURE = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 7)
_TOP_OF = (0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3)  # the highest bit of a mask
_NEARNESS = (0, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4)  # by cards left
_SPLITS_BELOW = (0, 0, 2, 5, 9)  # ways to divide fewer cards of a rank into planned and loose


class Outlook(Protocol):
    """What the mover knows. In `counts`, `owner` and the mask `locked`, the mover is seat 0."""

    held: list[int]
    cards: int
    ranks: list[int]
    plans: list[tuple[int, int, int]]
    house: int
    counts: list[int]
    fewest: int
    locked: int
    pile: int
    owner: int
    unseen: list[int]  # a mask of suits for each rank
    threats: list[int]
    reach: list[int]


def count_threats(unseen: list[int]) -> list[int]:
    """Counts the unseen singles, pairs and triples above each rank.

    The count for a rank and a size of play is at index `rank * 3 + size - 1`.
    """
    threats = [0] * 39
    for rank in range(11, -1, -1):
        out, at = SUITS_IN[unseen[rank + 1]], rank * 3
        threats[at] = threats[at + 3] + out
        threats[at + 1] = threats[at + 4] + (out >= 2)
        threats[at + 2] = threats[at + 5] + (out >= 3)
    return threats


def exposure(outlook: Outlook, size: int, top: int) -> int:
    """Returns how easily a single, pair or triple can be beaten, from 0 (never) to 7."""
    out = outlook.unseen[top >> 2]
    higher, count = out >> (top & 3) >> 1, outlook.threats[(top >> 2) * 3 + size - 1]
    if size == 1:
        return _SINGLE_EXPOSURE[min(count + SUITS_IN[higher], 19)]
    return min(count + (higher > 0 and SUITS_IN[out] >= size), 7)


def rivals(outlook: Outlook, size: int, key: int) -> int:
    """Returns a mask of the opponents who may well beat a play of this size and key."""
    height, reach, at = pass_height(size, key), outlook.reach, size * 3
    return (height < reach[at]) + (height < reach[at + 1]) * 2 + (height < reach[at + 2]) * 4


def five_height(outlook: Outlook, play: int) -> int:
    """Returns the rough strength of a five-card play, from 0 to 32."""
    key = play >> 13 & 511
    if key < FLUSH:
        return key // 4
    if key < FULL_HOUSE:
        return 11 + key % STEP // 4
    if key < FOUR_OF_A_KIND:
        return 31 - min(outlook.threats[key % STEP * 3 + 2], 7)
    return 32


def table_rows(rows: list[int], outlook: Outlook) -> None:
    """Adds the rows that every move shares, except those that `tells.tell_rows` adds."""
    rows.append(row.FEWEST + outlook.fewest - 1)
    for other in range(3):
        rows.append(row.COUNT + other * 13 + outlook.counts[other + 1] - 1)
        if outlook.locked >> other & 2:
            rows.append(row.LOCKED + other)
    for rule in range(row.RULE_COUNT):
        if outlook.house >> rule & 1:
            rows.append(row.HOUSE + rule)
    if outlook.house & row.TWOS_DOUBLE:
        rows.append(row.UNSEEN_DOUBLERS + SUITS_IN[outlook.unseen[TWO]])
    suits = 0  # a count in each four bits
    for rank in range(13):
        out = outlook.unseen[rank]
        suits += (out & 1) + (out & 2) * 8 + (out & 4) * 64 + (out & 8) * 512
        if rank >= ACE:
            rows.append(row.UNSEEN_TOP + (rank - ACE) * 16 + out)
        elif out:
            rows.append(row.UNSEEN_RANK + rank * 4 + SUITS_IN[out] - 1)
    for suit in range(4):
        if suits >> 4 * suit & 15 >= 5:
            rows.append(row.UNSEEN_SUIT + suit * 6 + min((suits >> 4 * suit & 15) - 5, 5))


def move_rows(rows: list[int], outlook: Outlook, move: int) -> None:
    """Adds the rows for the cards that `move` keeps, and for the pile that it leaves."""
    kept = outlook.cards & ~move
    _, loose, weaker, stronger = best_plan(outlook.ranks, outlook.plans, kept)
    top_five = _five_rows(rows, outlook, kept, weaker, stronger)
    top_pair = _rank_rows(rows, outlook, kept, loose)
    groups, weak = _loose_rows(rows, outlook, loose)
    top_single, sure = _top_card_rows(rows, outlook, kept)
    turns = groups + (stronger > 0) + (weaker > 0)
    rows.append(row.RACE + (min(turns, 9) - 1) * 5 + _NEARNESS[outlook.fewest])
    rows.append(row.BALANCE + min(weak, 7) * 5 + min(sure, 4))

    pile, owner = (move, 0) if move else (outlook.pile, outlook.owner)
    if not outlook.pile:
        rows.append(row.LEADING + min(move >> 22, 4) - 1)
    answer = _answer(pile >> 22, top_single, top_pair, top_five)
    _pile_rows(rows, outlook, pile, owner, answer)


def _five_rows(rows: list[int], outlook: Outlook, kept: int, weaker: int, stronger: int) -> int:
    """Adds the rows for the five-card plays kept. Returns the strongest of those plays, or 0."""
    top, choices = 0, 0
    for cards, first, second in outlook.plans:
        if first:
            break
        if cards & kept == cards:
            top, choices = second, choices + 1
    if top:
        rows.append(row.TOP_FIVE + five_height(outlook, top))
        rows.append(row.FIVE_CHOICES + min(choices, 4) - 1)
    if stronger:
        rows.append(row.PLANNED + five_height(outlook, stronger))
        rows.append(row.FIVE_RIVALS + rivals(outlook, 5, stronger >> 13 & 511))
    if weaker:
        rows.append(row.PLANNED + row.FIVE_HEIGHTS + five_height(outlook, weaker))
    return top


def _rank_rows(rows: list[int], outlook: Outlook, kept: int, loose: int) -> int:
    """Adds the rows for how many cards of each rank are kept, and how many of them are loose.

    Returns the exposure of the highest pair kept, or -1 if there is none.
    """
    count, twos, top_pair = 0, 0, -1
    for rank in outlook.ranks:
        if rank & kept:
            start = rank >> 13 & 15
            some = (rank & kept) >> start
            count += SUITS_IN[some]
            split = _SPLITS_BELOW[SUITS_IN[some]] + SUITS_IN[(rank & loose) >> start]
            rows.append(row.KEPT_RANK + (rank >> 17) * 14 + split)
            if some & some - 1:
                top_pair = outlook.held[start + _TOP_OF[some]]
            if rank >> 17 == TWO:
                twos = SUITS_IN[some]
    rows.append(row.KEPT + count - 1)
    if twos and outlook.house & row.TWOS_DOUBLE:
        rows.append(row.KEPT_DOUBLERS + (twos - 1) * 5 + min((count - 1) // 3, 4))
    if top_pair < 0:
        return -1
    open_to = exposure(outlook, 2, top_pair)
    rows.append(row.TOP_PAIR + open_to)
    rows.append(row.PAIR_RIVALS + rivals(outlook, 2, top_pair))
    return open_to


def _loose_rows(rows: list[int], outlook: Outlook, loose: int) -> tuple[int, int]:
    """Adds the rows for the singles, pairs and triples outside the planned five-card plays.

    Returns how many such groups there are, and how many of them are weak.
    """
    groups, weak, singles = 0, 0, 0
    # Groups of one size and exposure are neighbours, so each size's last row serves to count them.
    last_single, last_pair, last_triple = -1, -1, -1
    for rank in outlook.ranks:
        if not rank & loose:
            continue
        start = rank >> 13 & 15
        some = (rank & loose) >> start
        size = min(SUITS_IN[some], 3)
        open_to = exposure(outlook, size, outlook.held[start + _TOP_OF[some]])
        groups += 1
        weak += open_to > 1
        group = row.GROUPS + ((size - 1) * 8 + open_to) * 3
        if size == 1:
            group = last_single = _next_in_group(group, last_single)
            if singles < 2:
                rows.append(row.LOW_SINGLES + singles * 13 + (rank >> 17))
                _share_above_row(rows, outlook, singles, rank >> 17)
            singles += 1
        elif size == 2:
            if last_pair < 0:
                rows.append(row.LOW_PAIR + (rank >> 17))
            group = last_pair = _next_in_group(group, last_pair)
        else:
            group = last_triple = _next_in_group(group, last_triple)
        rows.append(group)
    return groups, weak


def _next_in_group(first: int, last: int) -> int:
    """Returns the row for a group, out of the three that begin at `first`.

    They stand for the first, the second and any later group of one size and exposure. `last` is the
    row of the previous group of that size.
    """
    return min(last + 1, first + 2) if first <= last < first + 3 else first


def _share_above_row(rows: list[int], outlook: Outlook, which: int, rank: int) -> None:
    """Adds a row for the share of unseen cards above `rank`, if an opponent is nearly out."""
    if outlook.fewest < 3:
        counts, threats = outlook.counts, outlook.threats
        out = max(counts[1] + counts[2] + counts[3], threats[0])  # a set position may omit cards
        rows.append(row.SHARE_ABOVE + which * 8 + threats[rank * 3] * 7 // out)


def _top_card_rows(rows: list[int], outlook: Outlook, kept: int) -> tuple[int, int]:
    """Adds the rows for the three highest cards kept.

    Returns the exposure of the highest card, and how many of the kept cards cannot be beaten.
    """
    found, top, sure = 0, 0, 0
    for place in range(len(outlook.held) - 1, -1, -1):
        if kept >> place & 1:
            open_to = exposure(outlook, 1, outlook.held[place])
            if found < 3:
                rows.append(row.TOP_CARDS + found * 8 + open_to)
            elif open_to:
                break
            if not found:
                top = open_to
            found += 1
            sure += open_to == 0
    return top, sure


def _answer(size: int, top_single: int, top_pair: int, top_five: int) -> int:
    """Returns how well the kept cards could follow a pile of `size`, from 0 (not at all) to 4."""
    if size == 5:
        return 1 + min((top_five >> 13 & 511) // STEP, 3) if top_five else 0
    open_to = top_single if size == 1 else top_pair if size == 2 else -1
    return 0 if open_to < 0 else 4 - min(open_to, 3)


def _pile_rows(rows: list[int], outlook: Outlook, pile: int, owner: int, answer: int) -> None:
    """Adds the rows for how high the pile stands, whose it is, and who could follow it."""
    counts, size, key = outlook.counts, pile >> 22, pile >> 13 & 511
    shape = min(size, 4) - 1
    height = five_height(outlook, pile) if size == 5 else exposure(outlook, size, key)
    rows.append(row.PILE + owner * row.HEIGHTS + shape * 8 + height)
    if size < 3:
        rows.append(row.PILE_RANK + ((owner > 0) * 2 + shape) * 13 + key // 4)
    if size == 1:
        _share_above_row(rows, outlook, 2, key // 4)
    if outlook.fewest <= size:
        finishers = (counts[1] == size) + (counts[2] == size) * 2 + (counts[3] == size) * 4
        rows.append(row.FINISHERS + shape * 8 + finishers)
    shape += (owner > 0) * 4
    followers = (counts[1] >= size) + (counts[2] >= size) * 2 + (counts[3] >= size) * 4
    rows.append(row.FOLLOWERS + shape * 8 + followers)
    rows.append(row.RIVALS + shape * 8 + rivals(outlook, size, key))
    rows.append(row.NEXT_COUNT + shape * 5 + _NEARNESS[counts[1]])
    rows.append(row.ANSWER + shape * 5 + answer)
