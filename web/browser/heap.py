"""Keeps MicroPython's allocator quick through long thinking.

The allocator looks for room from the lowest free block upwards. So one small hole low in the
heap makes every larger allocation scan all that lies above it.
"""

from __future__ import annotations

from collections.abc import Generator

from web.control.work import Result


def fill_holes() -> None:
    """Fills the small holes low in the heap with floats, which take one block each.

    It stops once they land beyond the first wide free space.
    """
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
