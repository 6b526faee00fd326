"""Players that do not plan: the easy level, and `greedy` and `random` to measure others by."""

from __future__ import annotations

from bigtwo.game.cards import TWO, rank_of
from bigtwo.game.hand import View
from bigtwo.game.plays import PASS, Play
from bigtwo.players import chance_for
from bigtwo.players.manners import mannerly


def random(view: View) -> Play:
    legal = view.legal()
    return legal[chance_for(view).below(len(legal))]


def greedy(view: View) -> Play:
    """Follows with its weakest play, and leads the longest play that holds its lowest card."""
    return greediest(view, view.legal())


def easy(view: View) -> Play:
    """Plays like `greedy`, but sometimes overlooks a five-card lead or holds back a 2."""
    moves = mannerly(view)
    move = greediest(view, moves)
    if move.size in (0, len(view.held)) or chance_for(view).below(3):
        return move
    if not view.position.pile:
        shorter = [play for play in moves if play.size < 5 and view.held[0] in play.numbers]
        return shorter[-1] if shorter else move
    shy = rank_of(move.numbers[-1]) == TWO and len(view.held) > 4
    return PASS if shy and PASS in moves else move


def greediest(view: View, moves: list[Play]) -> Play:
    if view.position.pile:
        return moves[0]
    return max(moves, key=lambda play: (view.held[0] in play.numbers, play.size))
