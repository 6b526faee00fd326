"""The master level: the expert's close calls, tried out against likely deals of the hidden cards.

In each sampled deal every seat, this one too, moves as the expert would from its own view alone.
So the search never counts on knowing later what it has only guessed now.
"""

from __future__ import annotations

from collections.abc import Callable, Generator

from bigtwo.game.cards import SEATS, Cards, without
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.game.position import Position
from bigtwo.players import chance_for
from bigtwo.players.beliefs import Beliefs, belief_rows
from bigtwo.players.expert import Clues, Outlook, Verdict, forecasts, weigh
from bigtwo.players.holding import Holding
from bigtwo.players.network import MARGIN, Network
from bigtwo.players.stakes import outcome, stakes, value

EFFORT = 6000  # steps a move: one is a move valued by the network, or made in a sampled deal
CANDIDATES = 3
CLOSE = 0.6  # moves further than this many points behind the best are not searched
TRUST = 0.22  # how far off, in points, the network's gap between two moves tends to be
ENDGAME = 4  # with this many cards or fewer, a sampled deal is played to its end
_FEWEST_DEALS = 24
_BELIEF_ERROR = 0.1  # in points: what no number of sampled deals would put right
_STEADYING = 0.5  # keeps a slope fitted to nearly equal deals from running wild


class Search:
    def __init__(self, network: Network, table: bytes, view: View) -> None:
        self.steps = 0
        self._network = network
        self._view = view
        self._worth = stakes(view)
        self._clues = Clues.read(view.position)
        self._others = [(view.seat + step) % 4 for step in (1, 2, 3)]
        position = view.position
        counts = [position.counts[seat] for seat in self._others]
        rows = [
            belief_rows(self._clues.tells, seat, position.counts[seat], seat == position.owner)
            for seat in self._others
        ]
        self._beliefs = Beliefs(table, rows, counts, view.hidden(), chance_for(view))
        self._choices: dict[tuple[Cards, tuple[Cards, ...]], tuple[Play, list[float]]] = {}
        self._holdings: dict[Cards, Holding] = {}

    def try_moves(self, moves: list[Play]) -> list[float]:
        """What each move comes to in one new sampled deal."""
        held = [self._view.held] * 4
        for at, cards in enumerate(self._beliefs.draw()):
            held[self._others[at]] = cards
        return [self._play_on(list(held), move) for move in moves]

    def _play_on(self, held: list[Cards], move: Play) -> float:
        """The mean forecast at this seat's next two real choices, or in an endgame the result."""
        seat, position, clues = self._view.seat, self._view.position, self._clues.copy()
        line: tuple[Cards, ...] = ()
        values: list[float] = []
        while True:
            self.steps += 1
            if move.size:
                held[position.turn] = without(held[position.turn], move.numbers)
            position = position.after(move)
            if position.over:
                left = [held[(seat + step) % 4] for step in SEATS]
                result = outcome([position.rules.penalty_for(cards) for cards in left])
                values.append(value(result, self._worth))
                return sum(values) / len(values)
            clues.add(position.moves[-1])
            line += (move.numbers,)
            seen = (held[position.turn], line)
            if seen not in self._choices:
                self._choices[seen] = self._choose(position, held[position.turn], clues)
            move, forecast = self._choices[seen]
            if forecast and position.turn == seat and len(self._view.held) > ENDGAME:
                values.append(value(forecast, self._worth))
                if len(values) == 2:
                    return sum(values) / 2

    def _choose(self, position: Position, held: Cards, clues: Clues) -> tuple[Play, list[float]]:
        """The expert's move from this view, and its forecast unless the move is forced."""
        view = View(position, held)
        legal = view.legal()
        if len(legal) == 1:
            return legal[0], []
        for move in legal:
            if move.size == len(held):
                return move, []
        if held not in self._holdings:
            self._holdings[held] = Holding(view)
        holding = self._holdings[held]
        moves = holding.worth_weighing(legal)
        self.steps += len(moves)
        found = list(forecasts(self._network, view, Outlook(view, clues, holding), moves))
        if view.seat == self._view.seat:
            values = [value(forecast, self._worth) for forecast in found]
        else:
            values = [forecast[MARGIN] for forecast in found]
        best = values.index(max(values))
        return moves[best], found[best]


class _Gap:
    """How far a move is ahead of the expert's: the network's guess, updated deal by deal."""

    def __init__(self, move: Play, score: float, top: float) -> None:
        self.move = move
        self._guess, self._expected = score - top, (score + top) / 2
        self._deals = 0
        self._gaps = self._gap_squares = self._lucks = self._luck_squares = self._products = 0.0

    def add(self, result: float, top_result: float) -> None:
        gap, luck = result - top_result, (result + top_result) / 2 - self._expected
        self._deals += 1
        self._gaps += gap
        self._gap_squares += gap * gap
        self._lucks += luck
        self._luck_squares += luck * luck
        self._products += gap * luck

    def estimate(self) -> tuple[float, float]:
        """The gap and its standard error, weighing guess and samples by their precision."""
        deals = self._deals
        if not deals:
            return self._guess, TRUST
        gap, luck = self._gaps / deals, self._lucks / deals
        # Deals kinder than the network expects flatter the bolder move, so take that part out.
        shared = self._products / deals - gap * luck
        slope = shared / (self._luck_squares / deals - luck * luck + _STEADYING)
        variance = self._gap_squares / deals - gap * gap - slope * shared
        noise = (variance + 4 / deals) / deals + _BELIEF_ERROR**2
        share = TRUST**2 / (TRUST**2 + noise)
        return self._guess + share * (gap - slope * luck - self._guess), (share * noise) ** 0.5


def deepen(
    network: Network,
    table: bytes,
    view: View,
    effort: int = EFFORT,
    also: Play | None = None,
    stop: Callable[[], bool] = lambda: False,
) -> Generator[None, None, Verdict]:
    """The expert's verdict, with its close calls (and `also`) valued again by search."""
    verdict = yield from weigh(network, view, also)
    top, first = verdict.ranked[0]
    gaps = [
        _Gap(move, score, top)
        for at, (score, move) in enumerate(verdict.ranked)
        if at and (move == also or (at < CANDIDATES and score > top - CLOSE))
    ]
    if verdict.certain or not gaps:
        return verdict
    search, contested, deals = Search(network, table, view), list(gaps), 0
    while contested and search.steps < effort and not stop():
        results = search.try_moves([first] + [gap.move for gap in contested])
        for at, gap in enumerate(contested):
            gap.add(results[at + 1], results[0])
        deals += 1
        if deals >= _FEWEST_DEALS:
            contested = _still_contested(contested, also)
        yield
    searched = {gap.move: top + gap.estimate()[0] for gap in gaps}
    ranked = [(searched.get(move, score), move) for score, move in verdict.ranked]
    order = sorted(range(len(ranked)), key=lambda at: (-ranked[at][0], at))
    return Verdict([ranked[at] for at in order], False)


def _still_contested(gaps: list[_Gap], also: Play | None) -> list[_Gap]:
    """Drops the moves that are clearly behind, so that the steps go where they can matter."""
    estimates = [gap.estimate() for gap in gaps]
    if len(gaps) == 1 and estimates[0][0] > 2.5 * estimates[0][1]:
        return []
    return [
        gap
        for at, gap in enumerate(gaps)
        if gap.move == also or estimates[at][0] > -2 * estimates[at][1]
    ]


def master(
    network: Network, table: bytes, view: View, effort: int = EFFORT
) -> Generator[None, None, Play]:
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    verdict = yield from deepen(network, table, view, effort)
    return verdict.best
