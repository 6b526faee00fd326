"""What the whole table can see, and one seat's view: that, with its own cards."""

from __future__ import annotations

from bigtwo.game.cards import LOWEST, Cards
from bigtwo.game.combinations import plays_of_size
from bigtwo.game.plays import PASS, Play
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules


class Move:
    """A seat's play or pass, and the pile that it faced."""

    __slots__ = ("pile", "play", "seat")

    def __init__(self, seat: int, play: Play, pile: Play) -> None:
        self.seat = seat
        self.play = play
        self.pile = pile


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
        self.passed = passed  # who has passed on this play; where passing locks, on this pile
        self.moves = moves
        self.opening = opening  # whether the next play must include the lowest card

    @property
    def over(self) -> bool:
        return 0 in self.counts

    def locked_out(self) -> tuple[int, ...]:
        return self.passed if self.rules.passing == "locks" else ()

    def next_seat(self) -> int:
        """The next seat able to act after the one whose turn it is."""
        skipped = self.locked_out()
        for step in (1, 2, 3):
            if (self.turn + step) % 4 not in skipped:
                return (self.turn + step) % 4
        return self.turn

    def latest_moves(self) -> dict[int, Move]:
        """Each seat's last move on this pile. On a lead there are none."""
        latest: dict[int, Move] = {}
        for move in reversed(self.moves) if self.pile else ():
            latest.setdefault(move.seat, move)
            if len(latest) == 4 or not move.pile:
                break
        return latest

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


class View:
    """All that the seat to move may know. A computer player is given nothing else."""

    def __init__(
        self, position: Position, held: Cards, totals: tuple[int, ...] = (), target: int = 0
    ) -> None:
        self.position = position
        self.rules = position.rules
        self.seat = position.turn
        self.held = held
        self.totals = totals  # empty outside a match
        self.target = target
        self._plays: dict[int, list[Play]] = {}
        self._legal: list[Play] | None = None

    def unseen(self) -> Cards:
        return unseen_cards(self.position, self.held)

    def plays(self, size: int) -> list[Play]:
        """The plays of one size among the cards held, legal now or not, weakest first."""
        if size not in self._plays:
            self._plays[size] = plays_of_size(self.rules, self.held, size)
        return self._plays[size]

    def legal(self) -> list[Play]:
        """Every move allowed now: short before long, weak before strong, a pass last."""
        if self._legal is None:
            faced = self.position.pile.size
            sizes = [
                size
                for size in (1, 2, 3, 5)
                if faced in (0, size) or (size == 5 and self.rules.bombs)
            ]
            self._legal = [play for size in sizes for play in self._allowed(self.plays(size))]
            self._legal += self._allowed([PASS])
        return self._legal

    def _allowed(self, plays: list[Play]) -> list[Play]:
        """Hundreds of plays can share a key, and then, unless one must open, they fare alike."""
        allowed, key, fault, opening = [], -1, "", self.position.opening
        for play in plays:
            if opening or play.key != key:
                key, fault = play.key, self._fault(play)
            if not fault:
                allowed.append(play)
        return allowed

    def limit_to(self, moves: list[Play]) -> None:
        """Narrows the legal moves to those that an outside referee offers."""
        offered = set(moves)
        self._legal = [move for move in self.legal() if move in offered]

    def check(self, cards: Cards) -> Play:
        """The move that `cards` make (none is a pass). Raises IllegalPlay with the reason."""
        if self.position.over:
            raise IllegalPlay("hand-over")
        for card in cards:
            if card not in self.held:
                raise IllegalPlay("not-held", card=self.rules.name(card))
        needed = self.position.pile.size
        if needed and len(cards) not in (0, needed, 5):  # five might be a bomb
            raise IllegalPlay(f"needs-{needed}")
        move = self.rules.combine(cards) if cards else PASS
        code = self._fault(move)
        if code:
            raise IllegalPlay(
                code, card=self.rules.name(LOWEST if code == "must-open" else self.held[-1])
            )
        return move

    def _fault(self, move: Play) -> str:
        position, pile = self.position, self.position.pile
        guarding = self.rules.last_card and position.counts[position.next_seat()] == 1
        if not move.size:
            if not pile.size:
                return "must-lead"
            return "must-beat" if guarding and pile.size == 1 and self.held[-1] > pile.key else ""
        if position.opening and move.cards[0] != LOWEST:
            return "must-open"
        shortfall = self.rules.shortfall(move, pile) if pile.size else ""
        if not shortfall and guarding and move.size == 1 and move.key != self.held[-1]:
            return "must-play-highest"
        return shortfall


def unseen_cards(position: Position, held: Cards) -> Cards:
    """The cards that are neither played nor among `held`."""
    seen = set(held)
    for move in position.moves:
        seen.update(move.play.cards)
    return tuple([card for card in range(52) if card not in seen])
