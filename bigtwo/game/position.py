"""The part of a hand that every seat can see: the pile, the card counts and the moves so far."""

from __future__ import annotations

from bigtwo.game.cards import Cards
from bigtwo.game.plays import PASS, Play
from bigtwo.game.rules import Rules


class Move:
    """A seat's play or pass, and the pile that it faced."""

    __slots__ = ("pile", "play", "seat")

    def __init__(self, seat: int, play: Play, pile: Play) -> None:
        self.seat = seat
        self.play = play
        self.pile = pile

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self.seat, self.play) == (other.seat, other.play)

    def __hash__(self) -> int:
        return hash(self.play)

    def __repr__(self) -> str:
        return f"<seat {self.seat}: {self.play}>"


class Position:
    """The public state of a hand. It is never changed: `after` makes the next one."""

    def __init__(
        self,
        rules: Rules,
        turn: int,
        counts: tuple[int, ...] = (13, 13, 13, 13),
        pile: Play = PASS,
        owner: int = -1,
        passed: tuple[int, ...] = (),
        moves: tuple[Move, ...] = (),
        opening: bool = False,
    ) -> None:
        self.rules = rules
        self.turn = turn
        self.counts = counts
        self.pile = pile
        self.owner = owner  # who made the last play
        # The seats that have passed since the last play or, where passing locks, on this pile.
        self.passed = passed
        self.moves = moves
        self.opening = opening  # whether the next play must include the lowest card

    @property
    def over(self) -> bool:
        return 0 in self.counts

    def locked_out(self) -> tuple[int, ...]:
        return self.passed if self.rules.passing == "locks" else ()

    def next_seat(self) -> int:
        """Returns the next seat able to act after the one whose turn it is."""
        skipped = self.locked_out()
        for step in (1, 2, 3):
            if (self.turn + step) % 4 not in skipped:
                return (self.turn + step) % 4
        return self.turn

    def latest_pile(self) -> tuple[Move, ...]:
        """Returns the moves since the latest lead. A pile that has just been won still counts."""
        first = len(self.moves) - 1
        while first > 0 and self.moves[first].pile:
            first -= 1
        return self.moves[first:]

    def after(self, play: Play) -> Position:
        seat, turn = self.turn, self.next_seat()
        moves = self.moves + (Move(seat, play, self.pile),)
        if play.size:
            counts = list(self.counts)
            counts[seat] -= play.size
            return Position(self.rules, turn, tuple(counts), play, seat, self.locked_out(), moves)
        if turn == self.owner:
            return Position(self.rules, turn, self.counts, PASS, turn, (), moves)
        passed = self.passed + (seat,)
        return Position(self.rules, turn, self.counts, self.pile, self.owner, passed, moves)


def unseen_cards(position: Position, held: Cards) -> Cards:
    """Returns the cards that are neither played nor among `held`."""
    seen = set(held)
    for move in position.moves:
        seen.update(move.play.numbers)
    return tuple([card for card in range(52) if card not in seen])
