"""Grades a decision by the points it was expected to cost against the best move."""

from __future__ import annotations

from collections.abc import Generator

from bigtwo.coach.reasons import reason
from bigtwo.game.hand import Hand, View
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules
from bigtwo.players.holding import Holding
from bigtwo.players.master import weigh
from bigtwo.players.network import Network

MISTAKE = 0.5  # a smaller gap is within the network's own error
BLUNDER = 2.0


class Grade:
    """`prospect` is the margin expected after the best move; `cost`, what `played` gave up."""

    def __init__(self, view: View, played: Play, best: Play, prospect: float, cost: float) -> None:
        self.number = len(view.position.moves)
        self.played = played
        self.best = best
        self.prospect = prospect
        self.cost = cost
        self.mistake = cost >= MISTAKE
        self.reason = reason(view, best, played) if self.mistake else ""

    @property
    def label(self) -> str:
        if self.mistake:
            return "blunder" if self.cost >= BLUNDER else "mistake"
        return "best" if self.played == self.best else "close"


def decisions(states: list[Hand], seat: int) -> list[tuple[View, Play]]:
    """The seat's views in a hand's `states`, each with the move made. Forced moves are left out."""
    moves = states[-1].position.moves
    turns = [(states[at].view(), move.play) for at, move in enumerate(moves) if move.seat == seat]
    return [turn for turn in turns if len(turn[0].legal()) > 1]


def grade(network: Network, view: View, played: Play) -> Generator[None, None, Grade]:
    choices = yield from weigh(network, view, Holding(view), played)
    best, own = choices[0], next(one for one in choices if one.move == played)
    cost = max(best.value - own.value, 0.0)
    if own.wins:
        cost = min(cost, MISTAKE / 2)  # another road to a certain win is never a mistake
    return Grade(view, played, best.move, best.value, cost)


def costliest_first(grades: list[Grade]) -> list[Grade]:
    """The mistakes among them."""
    return sorted([one for one in grades if one.mistake], key=lambda one: (-one.cost, one.number))


def points_lost(grades: list[Grade]) -> float:
    return sum([grade.cost for grade in grades if grade.mistake], 0.0)


def less_reliable(rules: Rules) -> bool:
    """Whether these rules play differently from the standard ones, which had most training."""
    return bool([name for name in rules.changes() if name not in ("suits", "direction", "opener")])
