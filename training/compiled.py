"""Compiles with numba, so that threads run side by side."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numba import njit

Array: TypeAlias = np.ndarray[Any, Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    result: Function = njit(nogil=True, fastmath=True, error_model="numpy")(function)
    return result


def inlined(function: Function) -> Function:
    """For the hottest loops: a call costs numba a reference count on every array."""
    result: Function = njit(fastmath=True, inline="always")(function)
    return result
