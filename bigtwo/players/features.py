"""What the network is told about the position after a move.

Each fact is one choice out of a few, so a position is a short list of row numbers. The trainer
compiles this same source with numba, which is why it keeps to integers, tuples and lists.
Cards and plays are coded as in `planning`; `unseen` is a mask of suits for each rank.
"""

from __future__ import annotations

from bigtwo.game.cards import ACE
from bigtwo.game.plays import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, STEP
from bigtwo.game.rules import Rules
from bigtwo.players.planning import SUITS_IN, best_plan

# A seat's tells: what its moves so far give away. Each is 0 until there is something to tell.
TWOS, FIVES, PASSED_SINGLE, PASSED_PAIR, PASSED_FIVE, LED, FOLLOWED = range(7)
TELLS = 7
TELL_START = (0, 2, 4, 17, 30, 38, 67)
TELL_ROWS = 80

# The house rules that the network has been told about in training.
HOUSE_RULES = (
    ("flushes", "top-card"),
    ("flushes", "none"),
    ("triples", False),
    ("five_cards", "same-kind"),
    ("bombs", True),
    ("passing", "locks"),
    ("last_card", True),
    ("scoring", "hong-kong"),
)

_FIVE_HEIGHTS = 32
_HEIGHTS = 3 * 8 + _FIVE_HEIGHTS
_starts = [0]


def _rows(count: int) -> int:
    _starts.append(_starts[-1] + count)
    return _starts[-2]


_HOUSE = _rows(8)
_LOCKED = _rows(3)
_UNSEEN_RANK = _rows(11 * 4)
_UNSEEN_TOP = _rows(2 * 16)
_UNSEEN_SUIT = _rows(4 * 6)
_COUNT = _rows(3 * 13)
_FEWEST = _rows(13)
_TELL = _rows(3 * TELL_ROWS)
_KEPT = _rows(13)
_KEPT_RANK = _rows(13 * 4)
_GROUPS = _rows(3 * 8 * 3)
_PLANNED = _rows(2 * _FIVE_HEIGHTS)
_TOP_FIVE = _rows(_FIVE_HEIGHTS)
_FIVE_CHOICES = _rows(4)
_TOP_CARDS = _rows(3 * 8)
_LOW_SINGLES = _rows(2 * 13)
_LOW_PAIR = _rows(13)
_TOP_PAIR = _rows(8)
_RACE = _rows(9 * 5)
_BALANCE = _rows(8 * 5)
_PILE = _rows(4 * _HEIGHTS)
_PILE_RANK = _rows(2 * 2 * 13)
_FOLLOWERS = _rows(2 * 4 * 8)
_NEXT_COUNT = _rows(2 * 4 * 5)
_ANSWER = _rows(2 * 4 * 5)
_LEADING = _rows(4)
_RIVALS = _rows(2 * 4 * 8)
_PAIR_RIVALS = _rows(8)
_FIVE_RIVALS = _rows(8)
_FINISHERS = _rows(4 * 8)
_SHARE_ABOVE = _rows(3 * 8)
ROWS = _starts[-1]


def house_rules(rules: Rules) -> int:
    return sum(
        [1 << at for at, rule in enumerate(HOUSE_RULES) if getattr(rules, rule[0]) == rule[1]]
    )


def note(tells: list[int], seat: int, move: int, pile: int, twos: int) -> None:
    """Adds a move, which held `twos` 2s, to its seat's tells."""
    at = seat * TELLS
    size, key = move >> 22, move >> 13 & 511
    if size:
        tells[at + TWOS] = min(tells[at + TWOS] + twos, 2)
        tells[at + FIVES] += size // 5
        if not pile:
            tells[at + LED] = 1 + ((size - 1) * 13 + key // 4 if size < 3 else 26 + size // 5)
        elif size == 1:
            tells[at + FOLLOWED] = 1 + key // 4
    elif pile >> 22 != 3:
        at += PASSED_SINGLE + min(pile >> 22, 3) - 1
        height = _pass_height(pile >> 22, pile >> 13 & 511)
        if not tells[at] or height < tells[at]:
            tells[at] = height


def _pass_height(size: int, key: int) -> int:
    return 1 + (key // 4 if size < 5 else min(key // 24, 7))


def find_rivals(seat: int, counts: list[int], tells: list[int]) -> list[int]:
    """At `size * 16 + height`: a mask of the opponents who may well beat such a play.

    They have enough cards, and have not passed on one as low. `counts` start from `seat`.
    """
    rivals = [0] * (6 * 16)
    for other in range(3):
        at = (seat + other + 1) % 4 * TELLS + PASSED_SINGLE - 1
        for size in (1, 2, 3, 5):
            if counts[other + 1] >= size:
                passed = 0 if size == 3 else tells[at + min(size, 3)]
                for height in range(passed if passed else 14):
                    rivals[size * 16 + height] |= 1 << other
    return rivals


def table_rows(
    seat: int, counts: list[int], tells: list[int], unseen: list[int], locked: int, house: int
) -> list[int]:
    """The rows that every move shares. `counts` and the mask `locked` start from `seat`."""
    rows = [_FEWEST + min(counts[1], counts[2], counts[3]) - 1]
    for rule in range(8):
        if house >> rule & 1:
            rows.append(_HOUSE + rule)
    suits = 0  # a count in each four bits
    for rank in range(13):
        out = unseen[rank]
        suits += (out & 1) + (out & 2) * 8 + (out & 4) * 64 + (out & 8) * 512
        if rank >= ACE:
            rows.append(_UNSEEN_TOP + (rank - ACE) * 16 + out)
        elif out:
            rows.append(_UNSEEN_RANK + rank * 4 + SUITS_IN[out] - 1)
    for suit in range(4):
        if suits >> 4 * suit & 15 >= 5:
            rows.append(_UNSEEN_SUIT + suit * 6 + min((suits >> 4 * suit & 15) - 5, 5))
    for other in range(3):
        rows.append(_COUNT + other * 13 + counts[other + 1] - 1)
        if locked >> other & 2:
            rows.append(_LOCKED + other)
        for tell in range(TELLS):
            told = tells[(seat + other + 1) % 4 * TELLS + tell]
            if told:
                rows.append(_TELL + other * TELL_ROWS + TELL_START[tell] + told - 1)
    return rows


def count_threats(unseen: list[int]) -> list[int]:
    """At `rank * 3 + size - 1`: the unseen singles, or pairs or triples, of a higher rank."""
    threats = [0] * 39
    for rank in range(11, -1, -1):
        out, at = SUITS_IN[unseen[rank + 1]], rank * 3
        threats[at] = threats[at + 3] + out
        threats[at + 1] = threats[at + 4] + (out >= 2)
        threats[at + 2] = threats[at + 5] + (out >= 3)
    return threats


_SINGLE_EXPOSURE = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 7)


def exposure(unseen: list[int], threats: list[int], size: int, top: int) -> int:
    """How open a single, pair or triple is to being beaten: 0 (never) to 7."""
    out = unseen[top >> 2]
    higher, count = out >> (top & 3) >> 1, threats[(top >> 2) * 3 + size - 1]
    if size == 1:
        return _SINGLE_EXPOSURE[min(count + SUITS_IN[higher], 19)]
    return min(count + (higher > 0 and SUITS_IN[out] >= size), 7)


def five_height(threats: list[int], play: int) -> int:
    key = play >> 13 & 511
    if key < FLUSH:
        return key // 4
    if key < FULL_HOUSE:
        return 10 + key % STEP // 4
    if key < FOUR_OF_A_KIND:
        return 30 - min(threats[key % STEP * 3 + 2], 7)
    return 31


_TOP_OF = (0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3)


def move_rows(
    held: list[int],
    ranks: list[int],
    plans: list[tuple[int, int, int]],
    unseen: list[int],
    threats: list[int],
    counts: list[int],
    rivals: list[int],
    kept: int,
    move: int,
    pile: int,
    owner: int,
) -> list[int]:
    """The rows for the cards `kept` after `move`. `owner` of the pile counts from the mover."""
    rows = [0]
    _, loose, weaker, stronger = best_plan(ranks, plans, kept)
    top_five, choices = 0, 0
    for cards, first, second in plans:
        if first:
            break
        if cards & kept == cards:
            top_five, choices = second, choices + 1
    if top_five:
        rows.append(_TOP_FIVE + five_height(threats, top_five))
        rows.append(_FIVE_CHOICES + min(choices, 4) - 1)
    if stronger:
        rows.append(_PLANNED + five_height(threats, stronger))
        rows.append(_FIVE_RIVALS + rivals[5 * 16 + _pass_height(5, stronger >> 13 & 511)])
    if weaker:
        rows.append(_PLANNED + _FIVE_HEIGHTS + five_height(threats, weaker))

    # The rest goes rank by rank. Groups of one size and exposure are neighbours, so each size
    # needs only its last row to count them.
    count, singles, weak, sure = 0, 0, 0, 0
    fewest = min(counts[1], counts[2], counts[3])
    out = max(counts[1] + counts[2] + counts[3], threats[0])  # a set position may leave cards out
    turns = (stronger > 0) + (weaker > 0)
    last_single, last_pair, last_triple, top_pair = -1, -1, -1, -1
    for rank in ranks:
        if not rank & kept:
            continue
        start = rank >> 13 & 15
        some = (rank & kept) >> start
        count += SUITS_IN[some]
        rows.append(_KEPT_RANK + (rank >> 17) * 4 + SUITS_IN[some] - 1)
        if some & some - 1:
            top_pair = held[start + _TOP_OF[some]]
        some = (rank & loose) >> start
        if not some:
            continue
        size = min(SUITS_IN[some], 3)
        open_to = exposure(unseen, threats, size, held[start + _TOP_OF[some]])
        turns += 1
        weak += open_to > 1
        row = _GROUPS + ((size - 1) * 8 + open_to) * 3
        if size == 1:
            row = last_single = _next_in_group(row, last_single)
            if singles < 2:
                rows.append(_LOW_SINGLES + singles * 13 + (rank >> 17))
                if fewest < 3:
                    rows.append(_SHARE_ABOVE + singles * 8 + threats[(rank >> 17) * 3] * 7 // out)
            singles += 1
        elif size == 2:
            if last_pair < 0:
                rows.append(_LOW_PAIR + (rank >> 17))
            row = last_pair = _next_in_group(row, last_pair)
        else:
            row = last_triple = _next_in_group(row, last_triple)
        rows.append(row)
    rows[0] = _KEPT + count - 1

    found, top_single = 0, -1
    for place in range(len(held) - 1, -1, -1):
        if kept >> place & 1:
            open_to = exposure(unseen, threats, 1, held[place])
            if found < 3:
                rows.append(_TOP_CARDS + found * 8 + open_to)
            elif open_to:
                break
            if not found:
                top_single = open_to
            found += 1
            sure += open_to == 0
    pair_open_to = -1
    if top_pair >= 0:
        pair_open_to = exposure(unseen, threats, 2, top_pair)
        rows.append(_TOP_PAIR + pair_open_to)
        rows.append(_PAIR_RIVALS + rivals[2 * 16 + _pass_height(2, top_pair)])
    rows.append(_RACE + (min(turns, 9) - 1) * 5 + _NEARNESS[fewest])
    rows.append(_BALANCE + min(weak, 7) * 5 + min(sure, 4))

    # The pile as the move leaves it, and how well the kept cards could come back in on it.
    if move and not pile:
        rows.append(_LEADING + min(move >> 22, 4) - 1)
    if move:
        pile, owner = move, 0
    size, key = pile >> 22, pile >> 13 & 511
    shape = min(size, 4) - 1
    height = five_height(threats, pile) if size == 5 else exposure(unseen, threats, size, key)
    rows.append(_PILE + owner * _HEIGHTS + shape * 8 + height)
    if size < 3:
        rows.append(_PILE_RANK + ((owner > 0) * 2 + shape) * 13 + key // 4)
    answer = 0
    if size == 5:
        answer = 1 + min((top_five >> 13 & 511) // STEP, 3) if top_five else 0
    elif size < 3:
        best = top_single if size == 1 else pair_open_to
        answer = 0 if best < 0 else 4 - min(best, 3)
    if fewest <= size:
        finishers = (counts[1] == size) + (counts[2] == size) * 2 + (counts[3] == size) * 4
        rows.append(_FINISHERS + shape * 8 + finishers)
    if fewest < 3 and size == 1:
        rows.append(_SHARE_ABOVE + 2 * 8 + threats[key // 4 * 3] * 7 // out)
    shape += (owner > 0) * 4
    rows.append(_RIVALS + shape * 8 + rivals[size * 16 + _pass_height(size, key)])
    followers = (counts[1] >= size) + (counts[2] >= size) * 2 + (counts[3] >= size) * 4
    rows.append(_FOLLOWERS + shape * 8 + followers)
    rows.append(_NEXT_COUNT + shape * 5 + _NEARNESS[counts[1]])
    rows.append(_ANSWER + shape * 5 + answer)
    return rows


_NEARNESS = (0, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4)


def _next_in_group(row: int, last: int) -> int:
    """The row for one more group like the last, or `row` itself for the first of its sort."""
    return min(last + 1, row + 2) if row <= last < row + 3 else row
