"""Hands the player a file: by the system's share sheet where there is one, else as a download."""

from __future__ import annotations

from typing import Any

import js
import jsffi

from web.browser.bridge import present


def _file(text: str, ending: str, kind: str) -> Any:
    name = f"bigtwo-{js.Date.new().toISOString()[:10]}.{ending}"
    return js.File.new(jsffi.to_js([text]), name, jsffi.to_js({"type": kind}))


def save_file(text: str) -> None:
    def refused(error: Any) -> None:
        # A desktop's sheet may have no way to save a file, so there closing it asks for that.
        if error.name != "AbortError" or not js.navigator.maxTouchPoints:
            _download(text)

    # Chromium shares only some types of file, and JSON is not among them.
    shared = jsffi.to_js({"files": [_file(text, "txt", "text/plain")]})
    if present(getattr(js.navigator, "canShare", None)) and js.navigator.canShare(shared):
        js.navigator.share(shared).catch(refused)
    else:
        _download(text)


def _download(text: str) -> None:
    file, link = _file(text, "json", "application/json"), js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)
