"""What Python needs from the browser: time, tasks, events, randomness and downloads."""

from __future__ import annotations

import asyncio
import sys
import time
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

import js
import jsffi

Result = TypeVar("Result")

boot: Any = js.bigtwoHost  # see boot.js
window: Any = js.window
document: Any = js.document

_SLICE_MS = 16
_installs: dict[str, Any] = {}


def now() -> float:
    """In milliseconds."""
    milliseconds: float = js.performance.now()
    return milliseconds


def today() -> int:
    """The local date, in days from 1970-01-01."""
    # Not from Date.getTime: a whole number from JavaScript is cut to 32 bits on its way here.
    return int((time.time() - js.Date.new().getTimezoneOffset() * 60) // 86_400)


def new_seed() -> str:
    """256 bits: a deck has fewer than 2**226 orders."""
    words = js.crypto.getRandomValues(js.Uint16Array.new(16))
    return "".join([f"{words[at]:04x}" for at in range(16)])


def present(value: Any) -> bool:
    """False for JavaScript's null and undefined."""
    return value is not None and value is not js.undefined


def to_js(value: object) -> Any:
    return jsffi.to_js(value)


async def pause(milliseconds: float = 0) -> None:
    """Always returns to the browser, which is when it paints and MicroPython collects garbage."""
    await asyncio.sleep(max(milliseconds, 2) / 1000)


async def in_slices(thought: Generator[None, None, Result]) -> Result:
    while True:
        until = now() + _SLICE_MS
        try:
            while now() < until:
                next(thought)
        except StopIteration as end:
            result: Result = end.value
            return result
        await pause()


async def wait_for(condition: Callable[[], bool], milliseconds: float) -> bool:
    until = now() + milliseconds
    while not condition() and now() < until:
        await pause(15)
    return condition()


def crash(error: Exception) -> None:
    sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
    boot.fail("crash")


def spawn(work: Coroutine[Any, Any, object]) -> None:
    async def guarded() -> None:
        try:
            await work
        except Exception as error:
            crash(error)

    asyncio.create_task(guarded())  # noqa: RUF006 - MicroPython's queue holds its tasks


def listen(target: Any, kind: str, handler: Callable[[Any], object]) -> None:
    """Each listener keeps a proxy for good, so bind once, on something that stays."""

    def guarded(event: Any) -> None:
        try:
            handler(event)
        except Exception as error:
            crash(error)

    target.addEventListener(kind, guarded)


async def succeeds(promise: Any) -> bool:
    return bool((await js.Promise.allSettled(js.Array.of(promise)))[0].status == "fulfilled")


async def install(archive: str) -> bool:
    """Fetches one of the release's archives, once. False if it could not be had this time."""
    if archive not in _installs:
        _installs[archive] = boot.install(archive)
    if await succeeds(_installs[archive]):
        return True
    _installs.pop(archive, None)
    return False
