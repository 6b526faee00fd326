"""Plays for the match: turns a forecast of the hand into one value, given the totals."""

from __future__ import annotations

import math

from bigtwo.game.cards import SEATS, TWO, rank_of
from bigtwo.game.hand import View
from bigtwo.players.network import GOES_OUT, MARGIN, OUTPUTS, PENALTIES, POINTS

NEAR = 16  # the totals begin to count when someone is this close to the target
_WEIGHT = 0.6  # the share of a value that they then decide
_POINTS_A_MATCH = 30  # brings a chance of winning the match to the scale of points


def match_chance(totals: list[int], target: int) -> float:
    """A rough chance that the first of `totals` wins the match."""
    room, lowest = target - max(totals), min(totals)
    if room <= 0:
        return float(totals[0] == lowest)
    spread = 1.6 * math.sqrt(room + 3)
    odds = [math.exp((lowest - total) / spread) for total in totals]
    return odds[0] / (odds[0] + odds[1] + odds[2] + odds[3])


def stakes(view: View) -> list[float]:
    """What each output of a forecast is worth to the seat to move."""
    worth = [0.0] * OUTPUTS
    worth[MARGIN] = 1.0
    if not view.totals or view.target - max(view.totals) > NEAR:
        return worth
    seats = [(view.seat + step) % 4 for step in SEATS]
    counts = [view.position.counts[seat] for seat in seats]

    def chance(winner: int, seat: int, cards_left: int) -> float:
        """If `winner` goes out, `seat` keeps `cards_left`, and the others keep half."""
        left = [(count + 1) // 2 for count in counts]
        left[seat] = cards_left
        left[winner] = 0
        totals = [view.totals[seats[at]] + view.rules.penalty(left[at]) for at in SEATS]
        return match_chance(totals, view.target) * _POINTS_A_MATCH * _WEIGHT

    worth[MARGIN] = 1 - _WEIGHT
    for seat in SEATS:
        most = max(counts[seat], 2)
        gains = [chance(out, seat, most) - chance(out, seat, 1) for out in SEATS if out != seat]
        worth[PENALTIES + seat] = (
            (gains[0] + gains[1] + gains[2]) / 3 / (view.rules.penalty(most) - 1)
        )
    losing = (chance(1, 0, 1) + chance(2, 0, 1) + chance(3, 0, 1)) / 3
    worth[GOES_OUT] = (chance(0, 0, 0) - losing) / POINTS
    # Rounding hides the last-digit differences between interpreters' `exp`.
    return [int(value * 256) / 256 for value in worth]


def value(forecast: list[float], worth: list[float]) -> float:
    if worth[MARGIN] == 1:
        return forecast[MARGIN]
    total = 0.0
    for at, output in enumerate(forecast):
        total += output * worth[at]
    return total


def going_out(view: View) -> list[float]:
    """The forecast for the move that ends the hand. Unseen 2s, if they double, may lie anywhere."""
    twos = len([card for card in view.hidden() if rank_of(card) == TWO])
    counts = [view.position.counts[(view.seat + step) % 4] for step in SEATS[1:]]
    doubling = twos if view.rules.twos == "double" else 0
    others = [
        view.rules.penalty(count) * _doubled(count, sum(counts), doubling) for count in counts
    ]
    return [(others[0] + others[1] + others[2]) / 3, POINTS, POINTS, 0.0] + others


def _doubled(held: int, cards: int, twos: int) -> float:
    """The mean of 2**n, where `held` of `cards` are drawn and n of its `twos` come with them."""
    if not twos or not held:
        return 1.0
    share = held / cards
    with_it = 2 * share * _doubled(held - 1, cards - 1, twos - 1)
    return with_it + (1 - share) * _doubled(held, cards - 1, twos - 1) if share < 1 else with_it
