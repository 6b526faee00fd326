"""A hand: one deal played out, with everyone's cards."""

from __future__ import annotations

from bigtwo.game.cards import LOWEST, SEATS, Cards, without
from bigtwo.game.position import Position, View
from bigtwo.game.rules import Rules


class Hand:
    """Never changed: `after` makes the next state. `leader` is None if the lowest card opens."""

    def __init__(
        self,
        deal: tuple[Cards, ...],
        leader: int | None,
        position: Position,
        held: tuple[Cards, ...],
    ) -> None:
        self.deal = deal
        self.leader = leader
        self.position = position
        self.held = held
        self.rules = position.rules

    @classmethod
    def dealt(cls, rules: Rules, deal: tuple[Cards, ...], leader: int | None = None) -> Hand:
        first = next(seat for seat in SEATS if LOWEST in deal[seat]) if leader is None else leader
        return cls(deal, leader, Position(rules, first, opening=leader is None), deal)

    def under(self, rules: Rules) -> Hand:
        """The same cards, dealt afresh under other rules."""
        named = [rules.cards(" ".join(self.rules.names(cards))) for cards in self.deal]
        leader = self.leader if rules.opener == "winner" else None
        return Hand.dealt(rules, tuple([tuple(sorted(cards)) for cards in named]), leader)

    @property
    def over(self) -> bool:
        return self.position.over

    def view(self, totals: tuple[int, ...] = (), target: int = 0) -> View:
        return View(self.position, self.held[self.position.turn], totals, target)

    def after(self, cards: Cards) -> Hand:
        """The hand once the seat to move has played `cards`. Raises IllegalPlay."""
        play, held = self.view().check(cards), list(self.held)
        if cards:
            held[self.position.turn] = without(held[self.position.turn], cards)
        return Hand(self.deal, self.leader, self.position.after(play), tuple(held))

    def states(self) -> list[Hand]:
        """The hand as it stood after each number of moves, from the deal to now."""
        states = [Hand.dealt(self.rules, self.deal, self.leader)]
        for move in self.position.moves:
            states.append(states[-1].after(move.play.cards))
        return states

    def winner(self) -> int:
        return self.position.counts.index(0)

    def penalties(self) -> tuple[int, ...]:
        return tuple([self.rules.penalty(count) for count in self.position.counts])


def margin(penalties: tuple[int, ...], seat: int) -> float:
    """The other three's mean penalty minus the seat's own: the measure of strength."""
    return (sum(penalties) - penalties[seat]) / 3 - penalties[seat]
