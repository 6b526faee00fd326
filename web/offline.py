"""Registers the service worker, tells it what to cache, and offers a new release."""

from __future__ import annotations

from typing import Any

from web import host, intents, notices
from web.language import t

_workers: Any = host.boot.workers()  # False where there are none, as over plain HTTP
_CHECK_MS = 3_600_000


async def start() -> None:
    registering = _workers and _workers.register("sw.js")
    if not registering or not await host.succeeds(registering):
        return
    registration = await registering
    if not host.present(registration):
        return
    agreed, checked = False, host.now()

    def offer(_: object = None) -> None:
        if host.present(registration.waiting) and host.present(registration.active):
            notices.tell(t("update.ready"), "update.now")

    def watch(_: object = None) -> None:
        if host.present(registration.installing):
            host.listen(registration.installing, "statechange", offer)

    def update(_: object) -> None:
        nonlocal agreed
        agreed = True
        if host.present(registration.waiting):
            registration.waiting.postMessage("update")
        else:
            host.window.location.reload()  # another tab has let it in already

    def comes_or_goes(_: object) -> None:
        nonlocal checked
        if host.document.hidden:
            _tell_now("later")  # so that even a visit with no deal leaves everything cached
        elif host.now() > checked + _CHECK_MS:  # an installed game may never be reloaded
            checked = host.now()
            host.spawn(host.succeeds(registration.update()))

    intents.on("update.now", update)
    host.listen(registration, "updatefound", watch)
    host.listen(_workers, "controllerchange", lambda _: agreed and host.window.location.reload())
    host.listen(host.document, "visibilitychange", comes_or_goes)
    watch()
    offer()


async def in_charge(patience: float = 5000) -> bool:
    return bool(_workers) and await host.wait_for(
        lambda: host.present(_workers.controller), patience
    )


def _tell_now(message: str) -> None:
    if host.present(_workers.controller):
        _workers.controller.postMessage(message)


async def cache(what: str) -> None:
    """A file's path, or "later" for everything that the start did not need."""
    if await in_charge(60_000):
        _tell_now(what)
