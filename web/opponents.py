"""Gets a move from a level without freezing the page, with a weaker one standing in if need be."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bigtwo.game.plays import Play
from bigtwo.game.position import View
from bigtwo.players import simple
from bigtwo.players.normal import normal
from web import host, notices
from web.language import t

if TYPE_CHECKING:
    from bigtwo.players.network import Network
    from web.master import Master

_PATIENCE_MS = 6000  # for the expert's download, before normal stands in
_RETRY_MS = 10_000


class Opponents:
    def __init__(self, on_status: Callable[[], None]) -> None:
        self._on_status = on_status
        self._network: Network | None = None
        self._master: Master | None = None
        self._fetching = False
        self._began = self._failed = -float(_RETRY_MS)

    def status(self, level: str) -> str:
        """What the player should know about who is really moving."""
        if level in ("expert", "master") and not self._network and self._failed > 0:
            return t("expert.failed")
        if level != "master":
            return ""
        return self._master.status() if self._master else t("master.meanwhile")

    def fetch_expert(self) -> None:
        if not self._network and not self._fetching and host.now() > self._failed + _RETRY_MS:
            self._fetching, self._began = True, host.now()
            host.spawn(self._fetch())

    async def _fetch(self) -> None:
        if await host.install("later") and await host.install("weights"):
            from bigtwo.players.network import Network

            for module in ("players.features", "players.certainty", "players.expert", "coach.hint"):
                __import__("bigtwo." + module)  # one at a time, and before a move needs them
                await host.pause()
            with open("/weights/network", "rb") as file:
                self._network = Network(file.read())
        else:
            self._failed = host.now()
        self._fetching = False
        self._on_status()

    async def network(self, patience: float = 60_000) -> Network | None:
        self.fetch_expert()
        await host.wait_for(lambda: not self._fetching, self._began + patience - host.now())
        return self._network

    async def insist_on_expert(self) -> None:
        while not await self.network():
            notices.tell(t("download.failed"), brief=True)
            await host.pause(_RETRY_MS)

    async def master(self) -> Master | None:
        """The link to the worker, which begins its download, or tries a failed one again."""
        if self._master:
            self._master.retry()
        elif await host.install("later"):
            from web.master import Master

            self._master = self._master or Master(self._on_status)
        return self._master

    async def move(self, level: str, view: View) -> Play:
        if len(view.legal()) == 1:
            return view.legal()[0]
        if level == "easy":
            return simple.easy(view)
        move = await self._master.move(view) if level == "master" and self._master else None
        if move is not None:
            return move
        network = None if level == "normal" else await self.network(_PATIENCE_MS)
        if network:
            from bigtwo.players.expert import expert

            return await host.in_slices(expert(network, view))
        if level != "normal":
            self._failed = max(self._failed, 1)
            self._on_status()
        return normal(view)

    async def hint(self, view: View) -> tuple[Play, bool, str]:
        """As `coach.hint.hint`; from normal, with no reason, if the expert cannot be had."""
        network = await self.network(_PATIENCE_MS)
        if network:
            from bigtwo.coach.hint import hint

            return await host.in_slices(hint(network, view))
        move = normal(view)
        return move or view.legal()[0], not move, "scores"
