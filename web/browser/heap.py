"""Keeps MicroPython's allocator quick through long thinking.

It looks for room from the lowest free block upwards, so one hole that is too small, low in the
heap, makes every larger allocation scan all that lies above it.
"""

from __future__ import annotations

from collections.abc import Generator

from web.control.work import Result


def fill_holes() -> None:
    """Makes floats, of one block each, until they land past the first wide free space."""
    edge = id(tuple(range(128)))  # `id` is the address
    while id(max(map(float, range(64)))) < edge:
        pass


def without_holes(thought: Generator[None, None, Result]) -> Generator[None, None, Result]:
    try:
        while True:
            fill_holes()
            yield next(thought)
    except StopIteration as end:
        result: Result = end.value
        return result
