"""What crosses from JavaScript: promises, files and boot.js's own functions."""

from __future__ import annotations

import os
from typing import Any

import js

from web.control.work import Pending

_PIECE = 250_000  # MicroPython cannot allocate more at once than its heap already holds

window: Any = js.window  # for its functions, timers aside: see docs/architecture.md
boot: Any = js.bigtwoHost  # see boot/start.js


def present(value: Any) -> bool:
    """False for JavaScript's null and undefined."""
    return value is not None and value is not js.undefined


def take_file(path: str, size: int) -> bytes:
    """One that boot.js has written."""
    with open(path, "rb") as file:
        content = b"".join([file.read(_PIECE) for _ in range(0, size, _PIECE)])
    os.remove(path)
    return content


def result_of(promise: Any) -> Pending[Any]:
    """None if the promise is rejected."""
    pending: Pending[Any] = Pending()
    # MicroPython leaves out an argument that is undefined.
    promise.then(
        lambda result=js.undefined: pending.settle(result), lambda *_: pending.settle(None)
    )
    return pending
