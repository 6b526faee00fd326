"""The device's randomness, files and sound, and what its browser does with a site."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js

from bigtwo.formats.limits import LARGEST_FILE
from bigtwo.formats.unreadable import Unreadable
from web.browser.bridge import boot, present, result_of, take_file, window
from web.browser.sound import Sound
from web.control.ports import Clock, Cue
from web.control.work import Pending, run

_UPLOAD = "/upload"


class BrowserDevice:
    def __init__(self, clock: Clock) -> None:
        self._sound = Sound(clock)
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")

    def reduces_motion(self) -> bool:
        return bool(self._stillness.matches)

    def new_seed(self) -> str:
        """256 bits: a deck has fewer than 2**226 orders."""
        words = js.crypto.getRandomValues(js.Uint16Array.new(16))
        return "".join([f"{words[at]:04x}" for at in range(16)])

    def cue(self, cue: Cue, sound: bool, vibration: bool) -> None:
        run(self._sound.cue(cue, sound, vibration))

    def can_vibrate(self) -> bool:
        """A desktop's browser has the function, but nothing to shake."""
        return present(getattr(js.navigator, "vibrate", None)) and js.navigator.maxTouchPoints > 0

    def forgets_sites(self) -> bool:
        """Every browser on an iPhone or iPad is Safari inside. An iPad calls itself a Mac."""
        agent, navigator = str(js.navigator.userAgent), js.navigator
        apple = "iPhone" in agent or "iPad" in agent
        if not (apple or ("Macintosh" in agent and navigator.maxTouchPoints > 1)):
            return False
        installed = window.matchMedia("(display-mode: standalone)").matches
        return not (installed or getattr(navigator, "standalone", False) is True)

    def keep_storage(self) -> None:
        storage = getattr(js.navigator, "storage", None)
        if present(storage) and present(getattr(storage, "persist", None)):
            result_of(js.navigator.storage.persist())

    def watch_install(self, on_offer: Callable[[], None]) -> None:
        window.addEventListener("beforeinstallprompt", lambda _: on_offer())
        if boot.installOffer:  # it came while Python was loading
            on_offer()

    def install(self) -> None:
        result_of(boot.installOffer.prompt())

    def save_file(self, text: str) -> None:
        from web.browser.saving import save_file

        save_file(text)

    def take_file(self) -> Pending[bytes | Unreadable]:
        picker = js.document.getElementById("import-file")
        file = picker.files[0] if picker.files.length else js.Blob.new()
        picker.value = ""  # so that the same file can be chosen again
        return run(_read(file))


async def _read(file: Any) -> bytes | Unreadable:
    if file.size > LARGEST_FILE:
        return Unreadable("too-large")
    buffer = await result_of(file.arrayBuffer())
    if buffer is None:
        return Unreadable("wrong-file")
    return take_file(_UPLOAD, boot.writeFile(_UPLOAD, buffer))
