"""Registers the service worker, fills its cache, and watches for a new release."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.js_modules import host

from web.browser.bridge import present, result_of
from web.control.ports import Clock
from web.control.work import Either, Pending, run

_CHECK_MS = 3_600_000
_INSTALLING_MS = 20_000
_CHECKING_MS = 500  # for the worker to check and store a file


class Offline:
    def __init__(self, clock: Clock, on_release: Callable[[], None]) -> None:
        self._in_charge: Pending[None] = Pending()  # once the service worker serves this page
        self._clock, self._on_release = clock, on_release
        self._workers: Any = host.workers()  # False where there are none, as over plain HTTP
        self._registration: Any = None
        self._agreed = False
        self._checked = clock.now()

    def start(self) -> None:
        if self._workers:
            self._workers.addEventListener("controllerchange", self._controller_changed)
            document.addEventListener("visibilitychange", self._look_for_release)
            self._controller_changed()
            run(self._register())

    async def _register(self) -> None:
        registration = await result_of(self._workers.register("sw.js"))
        if not present(registration):
            return

        def offer(_: object = None) -> None:
            if present(registration.waiting) and present(registration.active):
                self._on_release()

        def watch(_: object = None) -> None:
            if present(registration.installing):
                registration.installing.addEventListener("statechange", offer)

        self._registration = registration
        registration.addEventListener("updatefound", watch)
        watch()
        offer()

    def _controller_changed(self, _: object = None) -> None:
        if self._agreed:
            window.location.reload()
        elif present(self._workers.controller):
            self._in_charge.settle(None)

    def _look_for_release(self, _: object) -> None:
        """Checks for a release now and then, since an installed app may never be reloaded."""
        if self._registration and self._clock.now() > self._checked + _CHECK_MS:
            self._checked = self._clock.now()
            result_of(self._registration.update())

    async def cache(self, paths: list[str]) -> bool | None:
        """Fetches files through the worker, and returns whether it has kept them all.

        Returns None where there can be no worker, so that there is no use in trying again.
        """
        if not self._workers:
            return None
        await Either(self._in_charge, self._clock.after(_INSTALLING_MS))
        if not self._in_charge.done:
            run(self._register())  # the browser forgets a worker that failed to install
            return False
        for _ in range(2):  # the first may only join a download that went round the worker
            paths = await _uncached(paths)
            for download in [result_of(host.download(path)) for path in paths]:
                await download
            await self._clock.after(_CHECKING_MS if paths else 0)
        return not await _uncached(paths)

    def update(self) -> None:
        self._agreed = True
        if present(self._registration.waiting):
            self._registration.waiting.postMessage("update")
        else:
            window.location.reload()  # another tab has let it in already


async def _uncached(paths: list[str]) -> list[str]:
    missing = []
    for path in paths:
        if not await result_of(host.isCached(path)):
            missing.append(path)
    return missing
