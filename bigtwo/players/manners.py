"""Table manners: no rule forbids feeding a player with one card, but it looks like cheating."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.hand import View
from bigtwo.game.plays import Play

LEAD_HIGHEST, GUARD_NEXT, STOP_OWNER = 1, 2, 3


def breach(size: int, highest: bool, pile_size: int, can_beat: bool, on_one: int) -> int:
    """Which manner a move of `size` cards breaks, or 0. The trainer compiles this too.

    `highest` is whether it holds the mover's highest card, and `can_beat` whether anything but a
    bomb beats the pile. `on_one` has bit n set if the player whom manner n concerns has one card:
    any opponent, the next able to act, and the pile's owner.
    """
    if size == 1 and not highest:
        manner = GUARD_NEXT if pile_size else LEAD_HIGHEST
        return manner if on_one >> manner & 1 else 0
    if size or not can_beat:
        return 0
    if pile_size == 1 and on_one >> GUARD_NEXT & 1:
        return GUARD_NEXT
    return STOP_OWNER if on_one >> STOP_OWNER & 1 else 0


def down_to_one(fewest: int, following: int, owner: int) -> int:
    """The `on_one` of `breach`, from those three players' card counts."""
    return (
        (fewest == 1) << LEAD_HIGHEST | (following == 1) << GUARD_NEXT | (owner == 1) << STOP_OWNER
    )


def breaches(view: View, moves: list[Play]) -> list[int]:
    """For each of some legal moves: the manner that it breaks, or 0."""
    position, counts = view.position, view.position.counts
    fewest = min([counts[seat] for seat in SEATS if seat != view.seat])
    if fewest > 1:
        return [0] * len(moves)
    on_one = down_to_one(fewest, counts[position.next_seat()], counts[position.owner])
    can_beat = any(move and not view.rules.is_bomb(move) for move in view.legal())
    return [
        breach(move.size, view.held[-1] in move.numbers, position.pile.size, can_beat, on_one)
        for move in moves
    ]


def mannerly(view: View) -> list[Play]:
    """The legal moves that keep to table manners. There is always one."""
    legal = view.legal()
    broken = breaches(view, legal)
    return [move for at, move in enumerate(legal) if not broken[at]]
