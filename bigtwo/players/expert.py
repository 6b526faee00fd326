"""The expert level: the network scores the position after each move, and it takes the best."""

from __future__ import annotations

from collections.abc import Generator, Iterator

from bigtwo.game.cards import SEATS, TWO, rank_of, suit_of
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.game.position import Move, Position
from bigtwo.players import features
from bigtwo.players.certainty import Certainty
from bigtwo.players.holding import Holding
from bigtwo.players.network import Network
from bigtwo.players.planning import code_of
from bigtwo.players.stakes import outcome, stakes, value


def _code(play: Play) -> int:
    return code_of(play.size, play.key)


class Clues:
    """What the moves so far have shown: each seat's tells, and the suits unplayed in each rank."""

    def __init__(self, house: int, tells: list[int], unplayed: list[int]) -> None:
        self.house = house
        self.tells = tells
        self.unplayed = unplayed

    @classmethod
    def read(cls, position: Position) -> Clues:
        clues = cls(features.house_rules(position.rules), [0] * 4 * features.TELLS, [15] * 13)
        for move in position.moves:
            clues.add(move)
        return clues

    def copy(self) -> Clues:
        return Clues(self.house, list(self.tells), list(self.unplayed))

    def add(self, move: Move) -> None:
        twos = 0
        for card in move.play.numbers:
            self.unplayed[rank_of(card)] ^= 1 << suit_of(card)
            twos += rank_of(card) == TWO
        features.note(self.tells, move.seat, _code(move.play), _code(move.pile), twos)


class Outlook:
    """One view as the network's rows: those that all moves share, and each move's own."""

    def __init__(self, view: View, clues: Clues, holding: Holding) -> None:
        position, seat = view.position, view.seat
        self._holding = holding
        self._unseen = list(clues.unplayed)
        for card in view.held:
            self._unseen[rank_of(card)] ^= 1 << suit_of(card)
        self._threats = features.count_threats(self._unseen)
        self.counts = list(position.counts[seat:] + position.counts[:seat])
        self._rivals = features.find_rivals(seat, self.counts, clues.tells)
        self._pile, self._owner = _code(position.pile), (position.owner - seat) % 4
        locked = sum([1 << (other - seat) % 4 for other in position.locked_out()])
        self.shared = features.table_rows(
            seat, self.counts, clues.tells, self._unseen, locked, clues.house
        )

    def rows(self, move: Play) -> list[int]:
        holding = self._holding
        code = holding.code(move)
        return features.move_rows(
            holding.held, holding.ranks, holding.plans, self._unseen, self._threats, self.counts,
            self._rivals, holding.everything & ~code, code, self._pile, self._owner,
        )  # fmt: skip


def forecasts(
    network: Network, view: View, outlook: Outlook, moves: list[Play]
) -> Iterator[list[float]]:
    shared = network.add(outlook.shared)
    for move in moves:
        if move.size == len(view.held):
            yield outcome([view.rules.penalty(outlook.counts[at]) if at else 0 for at in SEATS])
        else:
            yield network.forecast(network.add(outlook.rows(move), shared))


class Verdict:
    """Moves with their values, best first. If `certain`, the first is a certain win."""

    def __init__(self, ranked: list[tuple[float, Play]], certain: bool) -> None:
        self.ranked = ranked
        self.certain = certain
        self.best = ranked[0][1]


def weigh(network: Network, view: View, also: Play | None = None) -> Generator[None, None, Verdict]:
    """Values the legal moves. `also` is one to value even if the shortlist leaves it out."""
    legal = view.legal()
    yield
    holding, certainty = Holding(view), Certainty(view)
    moves = holding.worth_weighing(legal)
    yield
    winning = []
    for move in moves:
        if certainty.wins_with(move):
            winning.append(move)
        yield
    if not winning and len(moves) < len(legal) and certainty.worth_a_look():
        for move in legal:
            if certainty.wins_with(move):
                winning = [move]
                break
            yield
    moves = moves + [move for move in winning if move not in moves]
    if also is not None and also not in moves:
        moves.append(also)
        winning += [also] if certainty.wins_with(also) else []
    outlook, worth = Outlook(view, Clues.read(view.position), holding), stakes(view)
    values = []
    for forecast in forecasts(network, view, outlook, moves):
        values.append(value(forecast, worth))
        yield
    # Going out at once comes first; the place in the list settles ties alike everywhere.
    order = sorted(
        range(len(moves)),
        key=lambda at: (moves[at].size < len(view.held), moves[at] not in winning, -values[at], at),
    )
    return Verdict([(values[at], moves[at]) for at in order], bool(winning))


def expert(network: Network, view: View) -> Generator[None, None, Play]:
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    verdict = yield from weigh(network, view)
    return verdict.best
