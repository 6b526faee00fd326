"""A base class for values whose attributes cannot be changed once they are made."""

from __future__ import annotations


class Frozen:
    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed: make a new one")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)
