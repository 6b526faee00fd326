"""Lets ordinary typed Python load on MicroPython, which has no modules for types."""

import sys


class _Names:
    """Stands in for a module whose names only matter to the type checker."""

    TYPE_CHECKING = False

    def __getattr__(self, name: str) -> object:
        return lambda *_: None  # callable, for TypeVar


if sys.implementation.name == "micropython":
    for _module in ("__future__", "typing", "collections.abc"):
        sys.modules[_module] = _Names()  # type: ignore[assignment]
