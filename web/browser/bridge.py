"""What crosses from JavaScript: promises, files and boot.js's own functions."""

from __future__ import annotations

import os
from typing import Any

import js

from web.control.work import Pending

boot: Any = js.bigtwoHost  # see boot.js


def present(value: Any) -> bool:
    """False for JavaScript's null and undefined."""
    return value is not None and value is not js.undefined


def take_file(path: str) -> bytes:
    """One that boot.js has written, which is the only way for bytes to cross from JavaScript."""
    with open(path, "rb") as file:
        content = file.read()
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
