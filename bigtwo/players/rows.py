"""The facts that the network can be told, each of which is a row of its first layer.

Each name below is the first row of a block, such as the 13 rows for how many cards are kept. A
position is described by a short list of row numbers. Any change here, or to what a row means, needs
new weights.
"""

HOUSE_RULES = (
    ("flushes", "top-card"),
    ("flushes", "none"),
    ("triples", False),
    ("five_cards", "same-kind"),
    ("bombs", True),
    ("passing", "locks"),
    ("last_card", True),
    ("twos", "double"),
    ("scoring", "hong-kong"),
    ("straights", "two-high"),
    ("straights", "23456-top"),
    ("straights", "jqka2-top"),
    ("straights", "both-ends"),
    ("straights", "no-twos"),
)
# A set of house rules is a bit mask, with one bit for each entry of HOUSE_RULES.
TOP_CARD_FLUSHES, NO_FLUSHES, NO_TRIPLES, SAME_KIND, BOMBS, LOCKS, LAST_CARD, TWOS_DOUBLE = (
    1 << at for at in range(8)
)
RULE_COUNT = len(HOUSE_RULES)

TELL_ROWS = 141
FIVE_HEIGHTS = 33
HEIGHTS = 3 * 8 + FIVE_HEIGHTS

_starts = [0]


def _block(count: int) -> int:
    _starts.append(_starts[-1] + count)
    return _starts[-2]


# Facts about the table, which are the same for every move.
HOUSE = _block(RULE_COUNT)
LOCKED = _block(3)
UNSEEN_RANK = _block(11 * 4)
UNSEEN_TOP = _block(2 * 16)
UNSEEN_SUIT = _block(4 * 6)
UNSEEN_DOUBLERS = _block(5)
COUNT = _block(3 * 13)
FEWEST = _block(13)
TELL = _block(3 * TELL_ROWS)

# Facts about the cards that a move keeps.
KEPT = _block(13)
KEPT_RANK = _block(13 * 14)
KEPT_DOUBLERS = _block(4 * 5)
GROUPS = _block(3 * 8 * 3)
PLANNED = _block(2 * FIVE_HEIGHTS)
TOP_FIVE = _block(FIVE_HEIGHTS)
FIVE_CHOICES = _block(4)
FIVE_RIVALS = _block(8)
TOP_CARDS = _block(3 * 8)
LOW_SINGLES = _block(2 * 13)
LOW_PAIR = _block(13)
TOP_PAIR = _block(8)
PAIR_RIVALS = _block(8)
RACE = _block(9 * 5)
BALANCE = _block(8 * 5)
SHARE_ABOVE = _block(3 * 8)

# Facts about the pile that a move leaves.
PILE = _block(4 * HEIGHTS)
PILE_RANK = _block(2 * 2 * 13)
FOLLOWERS = _block(2 * 4 * 8)
NEXT_COUNT = _block(2 * 4 * 5)
ANSWER = _block(2 * 4 * 5)
LEADING = _block(4)
RIVALS = _block(2 * 4 * 8)
FINISHERS = _block(4 * 8)

ROWS = _starts[-1]
