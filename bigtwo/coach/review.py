"""Finds the decisions in a finished hand, and sums up the advice on them."""

from __future__ import annotations

import math

from bigtwo.coach.advice import Advice
from bigtwo.game.hand import Hand, View
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules

_HALVED_AT = 0.25  # points lost, at which a decision gets half marks


def decisions(states: list[Hand], seat: int) -> list[tuple[View, Play]]:
    """The seat's views in a hand's `states`, each with the move made. Forced moves are left out."""
    moves = states[-1].position.moves
    turns = [(states[at].view(), move.play) for at, move in enumerate(moves) if move.seat == seat]
    return [turn for turn in turns if len(turn[0].legal()) > 1]


def costliest_first(advice: list[Advice]) -> list[Advice]:
    """The mistakes among them."""
    return sorted([one for one in advice if one.mistake], key=lambda one: (-one.cost, one.number))


def points_lost(advice: list[Advice]) -> float:
    return sum([one.cost for one in advice if one.mistake], 0.0)


def accuracy(advice: list[Advice]) -> int | None:
    """The mean mark out of 100, or None where there was nothing to decide."""
    marks = [100 * math.pow(0.5, one.cost / _HALVED_AT) for one in advice]
    return round(sum(marks) / len(marks)) if marks else None


def less_reliable(rules: Rules) -> bool:
    """Whether these rules play differently from the standard ones, which had most training."""
    return bool([name for name in rules.changes() if name not in ("suits", "direction", "opener")])
