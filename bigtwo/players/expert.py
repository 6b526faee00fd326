"""The expert level: it sees which moves are nearly the best, and picks one by rule of thumb."""

from __future__ import annotations

from collections.abc import Generator

from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.players.holding import Holding
from bigtwo.players.master import weigh
from bigtwo.players.network import GOES_OUT, POINTS, Network
from bigtwo.players.normal import most_natural

SLIP = 1.4  # the most that a move may be expected to cost, in points
_ALL_BUT_WON = 0.85  # above this chance of going out, it always takes the best move


def expert(network: Network, view: View) -> Generator[None, None, Play]:
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    holding = Holding(view)
    choices = yield from weigh(network, view, holding)
    best = choices[0]
    near = [one.move for one in choices if not one.breach and one.value > best.value - SLIP]
    if best.wins or best.forecast[GOES_OUT] > _ALL_BUT_WON * POINTS or len(near) == 1:
        return best.move
    return most_natural(view, holding, near)
