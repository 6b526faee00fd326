"""Why a move is good, as a code for the page to word. Each is checked against the position."""

from __future__ import annotations

from bigtwo.game.cards import TWO, Cards, rank_of
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.game.refusals import IllegalPlay
from bigtwo.players.certainty import Certainty
from bigtwo.players.holding import Holding


def reason(view: View, move: Play, instead_of: Play) -> str:
    """The clearest true thing that `move` has over `instead_of`."""
    if move.size == len(view.held):
        return "goes-out"
    certainty, position = Certainty(view), view.position
    if certainty.wins_with(move):
        return "certain-win"
    if position.counts[position.next_seat()] == 1 and _blocks(view, move, instead_of):
        return "blocks"
    if (
        move
        and certainty.unbeatable(move)
        and not (instead_of and certainty.unbeatable(instead_of))
    ):
        return "unbeatable"
    planned = [_as_play(view, cards) for cards in Holding(view).combinations() if len(cards) > 1]
    for group in planned:
        if group and _splits(instead_of, group) and not _shared(move, group):
            return "keeps-whole." + group.kind
    if _twos(instead_of.numbers) > _twos(move.numbers):
        return "keeps-two"
    if _dear(view, instead_of) and not _dear(view, move):
        return "cuts-penalty"
    if move and move in planned and move.size > instead_of.size:
        return "sheds-group"
    if move.size == 1 and not [group for group in planned if group and _shared(move, group)]:
        return (
            "sheds-loose" if not instead_of or move.numbers[0] < instead_of.numbers[0] else "scores"
        )
    return "scores"


def _blocks(view: View, move: Play, instead_of: Play) -> bool:
    """Whether `move` leaves a next player with one card fewer cards to go out on."""
    pile = view.position.pile

    def outs(play: Play) -> int:
        faced = play or pile
        return len([card for card in view.hidden() if card > faced.key]) if faced.size == 1 else 0

    gives_lead = not instead_of and view.position.next_seat() == view.position.owner
    return bool(move) and (gives_lead or outs(move) < outs(instead_of))


def _as_play(view: View, cards: Cards) -> Play | None:
    try:
        return view.rules.combine(cards)
    except IllegalPlay:
        return None


def _shared(move: Play, group: Play) -> int:
    return len([card for card in move.numbers if card in group.numbers])


def _splits(move: Play, group: Play) -> bool:
    return 0 < _shared(move, group) < group.size


def _twos(cards: Cards) -> int:
    return len([card for card in cards if rank_of(card) == TWO])


def _dear(view: View, move: Play) -> bool:
    """Whether the cards left after `move` would cost more than a point each."""
    left = len(view.held) - move.size
    return view.rules.penalty(left) > left
