"""Runs the computer players and the coach without freezing the page."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from bigtwo.game.hand import Hand, View
from bigtwo.game.match import Level
from bigtwo.game.plays import Play
from bigtwo.players import simple
from bigtwo.players.normal import normal
from web.browser.downloads import BrowserDownloads, fetch_archive
from web.control.ports import Clock, in_slices
from web.control.work import Pending, Result, Retried, run

if TYPE_CHECKING:
    from bigtwo.coach.advice import Advice
    from bigtwo.players.network import Network

_MODULES = (
    "players.features",
    "players.certainty",
    "players.endgame",
    "players.expert",
    "coach.advice",
)


class BrowserThinker:
    _network: Network

    def __init__(self, clock: Clock, downloads: BrowserDownloads) -> None:
        self._clock, self._downloads = clock, downloads
        self._loading = Retried(self._load)
        self.ready = False

    def load(self) -> Pending[bool]:
        return self._loading.attempt()

    async def _load(self) -> bool:
        weights = await fetch_archive("weights") if await self._downloads.later() else None
        if weights is None:
            return False
        from bigtwo.players.network import Network

        for module in _MODULES:
            __import__("bigtwo." + module)  # one at a time, and before a move needs them
            await self._clock.after(0)
        self._network = Network(weights)
        await in_slices(self._clock, self._network.warm_up())
        run(in_slices(self._clock, self._network.pack_ahead()))
        self.ready = True
        return True

    def move(self, level: Level, view: View) -> Pending[Play]:
        return run(self._move(level, view))

    async def _move(self, level: Level, view: View) -> Play:
        if level in ("easy", "normal"):
            return simple.easy(view) if level == "easy" else normal(view)
        from bigtwo.players.expert import expert
        from bigtwo.players.master import master

        think = expert if level == "expert" else master
        return await self._think(think(self._network, view))

    def winning_move(self, view: View) -> Pending[Play | None]:
        from bigtwo.players.certainty import winning_move

        return self._think(winning_move(view))

    def advise(self, view: View, played: Play | None = None) -> Pending[Advice]:
        from bigtwo.coach.advice import advise

        return self._think(advise(self._network, view, played))

    def solve(self, view: View) -> Pending[Play | None]:
        from bigtwo.players.endgame import solve

        return self._think(solve(view))

    def refute(self, view: View, move: Play) -> Pending[Hand | None]:
        from bigtwo.players.endgame import refute

        return self._think(refute(view, move))

    def _think(self, thought: Generator[None, None, Result]) -> Pending[Result]:
        from web.browser.heap import without_holes

        return run(in_slices(self._clock, without_holes(thought)))
