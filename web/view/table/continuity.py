"""Tells a hand that has moved on from one that has been replaced."""

from __future__ import annotations

from bigtwo.game.hand import Hand
from bigtwo.game.tables import YOU


def follows(hand: Hand, before: Hand | None) -> bool:
    """Checks whether `hand` is `before` or a later state of it, even if another tab played that."""
    if before is None or hand is before:
        return hand is before
    moves, earlier = hand.position.moves, before.position.moves
    if len(moves) < len(earlier) or hand.rules != before.rules:
        return False
    if earlier and moves[len(earlier) - 1].play != earlier[-1].play:
        return False
    played = [
        card for move in moves[len(earlier) :] if move.seat == YOU for card in move.play.numbers
    ]
    return sorted(list(hand.held[YOU]) + played) == list(before.held[YOU])
