"""Registers the service worker, tells it what to cache, and watches for a new release."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js

from web.browser.bridge import boot, present, result_of
from web.control.work import Pending, run

_CHECK_MS = 3_600_000


class Offline:
    def __init__(self) -> None:
        self.in_charge: Pending[None] = Pending()  # the service worker, of this page
        self._workers: Any = boot.workers()  # False where there are none, as over plain HTTP
        self._registration: Any = None
        self._agreed = False
        self._checked: float = js.performance.now()

    def start(self, on_release: Callable[[], None]) -> None:
        if self._workers:
            self._workers.addEventListener("controllerchange", self._controller_changed)
            self._controller_changed()
            run(self._register(on_release))

    async def _register(self, on_release: Callable[[], None]) -> None:
        registration = await result_of(self._workers.register("sw.js"))
        if not present(registration):
            return

        def offer(_: object = None) -> None:
            if present(registration.waiting) and present(registration.active):
                on_release()

        def watch(_: object = None) -> None:
            if present(registration.installing):
                registration.installing.addEventListener("statechange", offer)

        self._registration = registration
        registration.addEventListener("updatefound", watch)
        js.document.addEventListener("visibilitychange", self._comes_or_goes)
        watch()
        offer()

    def _controller_changed(self, _: object = None) -> None:
        if self._agreed:
            js.location.reload()
        elif present(self._workers.controller):
            self.in_charge.settle(None)

    def _comes_or_goes(self, _: object) -> None:
        if js.document.hidden:
            self.cache("later")  # so that even a visit with no deal leaves everything cached
        elif js.performance.now() > self._checked + _CHECK_MS:  # it may never be reloaded
            self._checked = js.performance.now()
            result_of(self._registration.update())

    def cache(self, what: str) -> None:
        """A file's path, or "later" for everything that the start did not need."""

        async def ask() -> None:
            await self.in_charge
            self._workers.controller.postMessage(what)

        run(ask())

    def update(self) -> None:
        self._agreed = True
        if present(self._registration.waiting):
            self._registration.waiting.postMessage("update")
        else:
            js.location.reload()  # another tab has let it in already
