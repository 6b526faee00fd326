"""Lets ordinary typed Python load on MicroPython, which has no modules for types."""

import sys


class _Literal:
    """`Literal["a", "b"]` is the tuple of its values, which is what `get_args` then gives."""

    def __getitem__(self, values: object) -> object:
        return values


class _Generic:
    def __getitem__(self, _: object) -> type:
        return object


class _Names:
    """Stands in for a module whose other names only matter to the type checker."""

    Literal = _Literal()
    Generic = _Generic()
    Protocol = object

    def get_args(self, values: object) -> object:
        return values

    def __getattr__(self, name: str) -> object:
        return lambda *_: None  # callable, for TypeVar


if sys.implementation.name == "micropython":
    for _module in ("__future__", "typing", "collections.abc"):
        sys.modules[_module] = _Names()  # type: ignore[assignment]
