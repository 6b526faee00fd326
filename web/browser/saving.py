"""Hands the player a file: by the system's share sheet where there is one, else as a download."""

from __future__ import annotations

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from web.browser.bridge import present


def _file(text: str, ending: str, kind: str) -> Any:
    name = f"bigtwo-{window.Date.new().toISOString()[:10]}.{ending}"
    return window.File.new(to_js([text]), name, to_js({"type": kind}))


def save_file(text: str) -> bool:
    """Returns False in Android's in-app browsers, which have no sheet and drop a download."""

    def refused(error: Any) -> None:
        # A desktop's sheet may have no way to save a file, so there closing it asks for that.
        if error.name != "AbortError" or not window.navigator.maxTouchPoints:
            _download(text)

    navigator = window.navigator
    # Chromium shares only some types of file, and JSON is not among them.
    shared = to_js({"files": [_file(text, "txt", "text/plain")]})
    if present(getattr(navigator, "canShare", None)) and navigator.canShare(shared):
        navigator.share(shared).catch(refused)
    elif "Android" in str(navigator.userAgent) and not present(getattr(navigator, "share", None)):
        return False
    else:
        _download(text)
    return True


def _download(text: str) -> None:
    file, link = _file(text, "json", "application/json"), document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), file.name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
