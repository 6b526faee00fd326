"""The page's link to the Pyodide worker, where `master` thinks."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from pyscript import create_named_worker

from bigtwo.formats.protocol import write_request
from bigtwo.game.plays import Play
from bigtwo.game.position import View
from web import host, offline
from web.language import t

THINKING_MS = 1500
_LATE_MS = 2500
_STARTING_MS = 60_000


class Master:
    def __init__(self, on_status: Callable[[], None]) -> None:
        self._on_status = on_status
        self._worker: Any = None
        self._state = "loading"
        self._percent = 0
        self._tries = 0
        self._thinking = False
        host.spawn(self._start())

    def preparing(self) -> bool:
        return self._state in ("loading", "starting")

    def progress(self) -> str:
        size = host.boot.release.worker.megabytes
        return t("master." + self._state, percent=self._percent, size=size)

    def status(self) -> str:
        if self.preparing():
            return f"{self.progress()} {t('master.meanwhile')}"
        return "" if self._state == "ready" else self.progress()

    def _become(self, state: str) -> None:
        self._state = state
        self._on_status()

    def retry(self) -> None:
        if self._state == "failed":
            self._become("loading")
            host.spawn(self._start())

    async def _start(self) -> None:
        self._tries += 1
        await offline.in_charge()  # so that the download is cached
        if await self._download():
            self._become("starting")
            host.spawn(self._create(f"master-{self._tries}"))
            await host.wait_for(lambda: not self.preparing(), _STARTING_MS)
        if self._worker is None:
            self._become("failed")

    async def _download(self) -> bool:
        """Fetches the runtime ahead of the worker, which would report no progress."""
        worker, received = host.boot.release.worker, 0
        for at in range(worker.files.length):
            request = host.boot.get(worker.files[at])
            if not await host.succeeds(request):
                return False
            reader = (await request).body.getReader()
            while True:
                reading = reader.read()
                if not await host.succeeds(reading):
                    return False
                chunk = await reading
                if chunk.done:
                    break
                received += chunk.value.length
                if received * 20 // worker.bytes * 5 > self._percent:
                    self._percent = min(received * 20 // worker.bytes * 5, 100)
                    self._on_status()
        return True

    async def _create(self, name: str) -> None:
        files = host.boot.release.worker
        try:
            worker = await create_named_worker(files.script, name, files.config, type="py")
            # PyScript hands over a worker even if its script has failed.
            self._worker = worker if await worker.loaded() == "yes" else None
        except Exception:  # whatever went wrong in there, the expert can play on
            self._worker = None
        self._become("failed" if self._worker is None else "ready")

    async def _ask(self, view: View, played: Play | None) -> Any:
        """The worker's answer, or None if it fails or is late. A late one is simply dropped."""
        if self._worker is None or not await host.wait_for(lambda: not self._thinking, _LATE_MS):
            return None
        answers: list[Any] = []

        async def collect() -> None:
            cards = None if played is None else view.rules.names(played.cards)
            reply = self._worker.think(
                json.dumps(write_request(view)), json.dumps(cards), THINKING_MS
            )
            answers.append(json.loads(await reply) if await host.succeeds(reply) else None)
            self._thinking = False

        self._thinking = True
        host.spawn(collect())
        await host.wait_for(lambda: bool(answers), _LATE_MS)
        return answers[0] if answers else None

    async def move(self, view: View) -> Play | None:
        answer = await self._ask(view, None)
        if self._worker is not None:
            self._become("ready" if answer else "late")
        return view.check(view.rules.cards(answer["best"])) if answer else None

    async def judge(self, view: View, played: Play) -> tuple[Play, float, float] | None:
        """As `coach.review.judge`, after a search."""
        answer = await self._ask(view, played)
        if not answer:
            return None
        return view.check(view.rules.cards(answer["best"])), answer["prospect"], answer["cost"]
