"""The device's randomness, files and sound."""

from __future__ import annotations

from typing import Any

import js
import jsffi

from bigtwo.formats.saves.fields import LARGEST_FILE
from bigtwo.formats.unreadable import Unreadable
from web.browser.bridge import boot, result_of, take_file, window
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

    def save_file(self, text: str) -> None:
        blob = js.Blob.new(jsffi.to_js([text]), jsffi.to_js({"type": "application/json"}))
        link = js.document.createElement("a")
        link.href = js.URL.createObjectURL(blob)
        link.download = f"bigtwo-{js.Date.new().toISOString()[:10]}.json"
        link.click()
        js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)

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
