"""Finds the decisions in a finished hand, and sums up the advice on them."""

from __future__ import annotations

import math

from bigtwo.coach.advice import Advice
from bigtwo.game.hand import Hand, View
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules

_HALVED_AT = 0.25  # points lost, at which a decision gets half marks


def decisions(states: list[Hand], seat: int, first: int = 0) -> list[tuple[View, Play]]:
    """Returns the seat's view and move at each turn, from move `first` on, that had a choice."""
    moves = states[-1].position.moves
    turns = [(states[at].view(), move.play) for at, move in enumerate(moves) if move.seat == seat]
    return [turn for turn in turns if len(turn[0].moves) >= first and len(turn[0].legal()) > 1]


def costliest_first(advice: list[Advice]) -> list[Advice]:
    """Returns the advice on the mistakes alone, with the costliest first."""
    return sorted([one for one in advice if one.mistake], key=lambda one: (-one.cost, one.number))


def points_lost(advice: list[Advice]) -> float:
    return sum([one.cost for one in advice if one.mistake], 0.0)


def accuracy(advice: list[Advice]) -> int | None:
    """Returns the mean mark out of 100, or None if there was nothing to decide."""
    marks = [100 * math.pow(0.5, one.cost / _HALVED_AT) for one in advice]
    return round(sum(marks) / len(marks)) if marks else None


def less_reliable(rules: Rules) -> bool:
    """Checks whether these rules play differently from the standard, which had most training."""
    return bool([name for name in rules.changes() if name not in ("suits", "direction", "opener")])
