"""localStorage and sessionStorage."""

from __future__ import annotations

from typing import Literal

from pyscript.js_modules import host


class BrowserStorage:
    def __init__(self, kind: Literal["localStorage", "sessionStorage"]) -> None:
        self.blocked = False
        self._kind = kind
        self._load, self._save = host.load, host.save

    def get(self, key: str) -> str | None:
        found = self._load(self._kind, key)
        self.blocked = found is False
        return found if isinstance(found, str) else None

    def put(self, key: str, text: str | None) -> bool:
        return bool(self._save(self._kind, key, text))
