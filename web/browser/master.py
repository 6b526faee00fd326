"""The page's link to the Pyodide worker, where `master` thinks."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from typing import Any

from bigtwo.coach.review import Grade
from bigtwo.formats.protocol import write_request
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from web.browser.bridge import boot, result_of
from web.browser.offline import Offline
from web.control.ports import Clock, MasterStage
from web.control.work import Either, Pending, run

THINKING_MS = 1500
_LATE_MS = 2500
_CACHING_MS = 5000
_STARTING_MS = 60_000


class Master:
    def __init__(
        self, clock: Clock, offline: Offline, report: Callable[[MasterStage, int], None]
    ) -> None:
        self._clock, self._offline, self._report = clock, offline, report
        self._worker: Any = None
        self._starting = False
        self._tries = 0
        self._reply: Pending[Any] | None = None

    def start(self) -> None:
        if self._worker is None and not self._starting:
            run(self._start())

    async def _start(self) -> None:
        self._starting, self._tries = True, self._tries + 1
        if boot.workers():  # so that the download is cached
            await Either(self._offline.in_charge, self._clock.after(_CACHING_MS))
        if await self._download():
            self._report("starting", 100)
            created: Pending[Any] = Pending()
            asyncio.create_task(_create(f"master-{self._tries}", created))  # noqa: RUF006
            await Either(created, self._clock.after(_STARTING_MS))
            self._worker = created.result if created.done else None
        self._starting = False
        self._report("failed" if self._worker is None else "ready", 0)

    async def _download(self) -> bool:
        """Fetches the runtime ahead of the worker, which would report no progress."""
        worker, received, percent = boot.release.worker, 0, 0
        for at in range(worker.files.length):
            response = await result_of(boot.request(worker.files[at]))
            if response is None:
                return False
            reader = response.body.getReader()
            while True:
                chunk = await result_of(reader.read())
                if chunk is None:
                    return False
                if chunk.done:
                    break
                received += chunk.value.length
                if received * 20 // worker.bytes * 5 > percent:
                    percent = min(received * 20 // worker.bytes * 5, 100)
                    self._report("loading", percent)
        return True

    async def _in_time(self, reply: Pending[Any]) -> bool:
        if not reply.done:
            await Either(reply, self._clock.after(_LATE_MS))
        return reply.done

    async def _ask(self, view: View, played: Play | None) -> Any:
        """The worker's answer, or None if it fails or is late. A late one is simply dropped."""
        if self._worker is None or (self._reply and not await self._in_time(self._reply)):
            return None
        cards = json.dumps(None if played is None else view.rules.names(played.numbers))
        request = json.dumps(write_request(view))
        self._reply = reply = result_of(self._worker.think(request, cards, THINKING_MS))
        return json.loads(reply.result) if await self._in_time(reply) and reply.result else None

    async def move(self, view: View) -> Play | None:
        answer = await self._ask(view, None)
        if self._worker is not None:
            self._report("ready" if answer else "late", 0)
        return view.check(view.rules.cards(answer["best"])) if answer else None

    async def grade(self, view: View, played: Play) -> Grade | None:
        answer = await self._ask(view, played)
        if not answer:
            return None
        best = view.check(view.rules.cards(answer["best"]))
        return Grade(view, played, best, answer["prospect"], answer["cost"])


async def _create(name: str, created: Pending[Any]) -> None:
    """An asyncio task, since PyScript awaits JavaScript's promises directly."""
    files = boot.release.worker
    try:
        exec(boot.library, {})  # see boot/start.js
        from pyscript import create_named_worker

        worker = await create_named_worker(files.script, name, files.config, type="py")
        # PyScript hands over a worker even if its script has failed.
        worker = worker if await worker.loaded() == "yes" else None
    except Exception:  # whatever went wrong in there, the expert can play on
        worker = None
    created.settle(worker)
