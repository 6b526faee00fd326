"""The master's advice for the player's turn."""

from __future__ import annotations

from collections.abc import Generator

from bigtwo.coach.reasons import reason
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.players.holding import Holding
from bigtwo.players.master import weigh
from bigtwo.players.network import Network


def hint(network: Network, view: View) -> Generator[None, None, tuple[Play, bool, str]]:
    """The best play, whether passing looks better still, and the reason. One must be legal."""
    choices = yield from weigh(network, view, Holding(view))
    moves = [one.move for one in choices]
    play = next(move for move in moves if move)
    if len(moves) == 1 and play.size < len(view.held):
        return play, False, "only-move"
    # The reason is given against the move that a newcomer would reach for, then the runner-up.
    rivals = [move for move in [view.legal()[0]] + moves[1:2] if move != moves[0]]
    why = "scores"
    for rival in (rivals or [play]) if moves[0] else [play]:
        if why == "scores":
            why = reason(view, moves[0], rival)
            yield
    return play, not moves[0], why
