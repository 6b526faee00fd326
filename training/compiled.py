"""Compiles functions with numba, which also lets threads run them side by side.

The game's own feature code is compiled as it stands, so training and play use the same features.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numba import njit, types
from numba.extending import overload_method, register_jitable

from bigtwo.players import features, manners, planning, tells

Array: TypeAlias = np.ndarray[Any, Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"fastmath": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    result: Function = njit(nogil=True, **_OPTIONS)(function)
    return result


def lean(function: Function) -> Function:
    """Compiles a function that allocates nothing, without the cost of counting references."""
    result: Function = njit(nogil=True, _nrt=False, forceinline=True, **_OPTIONS)(function)
    return result


@lean
def copy(source: Array, target: Array) -> None:
    """Copies `source` to the front of `target`, faster than a slice, which checks for overlap."""
    for at in range(len(source)):
        target[at] = source[at]


def aligned(array: Array) -> Array:
    """Returns a copy that begins on a cache line, so that no vector straddles two lines."""
    room = np.empty(array.nbytes + 64, np.uint8)
    start = -room.ctypes.data % 64
    result = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    result[:] = array
    return result


def _append(rows: Any, row: Any) -> Any:
    """Implements `append` for an array whose first item is its length.

    This lets the features add rows to an array as they would to a list.
    """

    def append(rows: Any, row: Any) -> None:
        rows[0] += 1
        rows[rows[0]] = row

    return append


overload_method(types.Array, "append", jit_options={"_nrt": False, "forceinline": True})(_append)

for _module in (features, manners, planning, tells):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            _allocates = _function.__annotations__["return"].startswith("list")
            register_jitable(_nrt=_allocates, forceinline=not _allocates, **_OPTIONS)(_function)
