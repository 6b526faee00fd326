"""Puts off drawing that nobody is waiting for, so that a tap's answer is painted first."""

from __future__ import annotations

from collections.abc import Callable

from pyscript import window

_DELAY_MS = 90
_jobs: list[Callable[[], None]] = []


def soon(job: Callable[[], None]) -> None:
    if not _jobs:
        window.setTimeout(_run, _DELAY_MS)
    if job not in _jobs:
        _jobs.append(job)


def _run() -> None:
    while _jobs:
        _jobs.pop(0)()
