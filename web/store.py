"""Keeps each part of the save under its own localStorage key, so one cannot damage another."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from bigtwo.formats.saves import PARTS
from bigtwo.formats.saves.fields import parse
from bigtwo.formats.unreadable import Unreadable
from web import host, notices
from web.language import t

_MOST_SET_ASIDE = 5  # for each part


class Slot:
    """One part. `value` is right for this tab even when it cannot be stored."""

    def __init__(
        self,
        store: Store,
        name: str,
        write: Callable[[Any], Any],
        read: Callable[[Any], Any],
        default: Callable[[], Any],
    ) -> None:
        self.name = name
        self.value: Any = default()
        self._store, self._key = store, "bigtwo." + name
        self._write, self._read, self._default = write, read, default
        self._text: str | None = None  # as this tab last saw it in storage
        self._locked = False  # over something unreadable that could not be set aside

    def refresh(self) -> bool:
        """Takes in what is stored, if another tab has changed it. Says whether it did."""
        text = self._store.get(self._key)
        if text == self._text:
            return False
        self._text, self._locked = text, False
        try:
            self.value = self._default() if text is None else self._read(parse(text))
        except Unreadable as error:
            if error.code == "newer":
                self._store.give_up("storage.newer")
            else:
                self._set_aside(str(text))
                notices.tell(t("storage.damaged." + self.name, cause=t.unreadable(error)))
            return False
        return True

    def _set_aside(self, text: str) -> None:
        keys = [f"bigtwo.damaged.{self.name}.{number + 1}" for number in range(_MOST_SET_ASIDE)]
        free = [key for key in keys if self._store.get(key) in (None, text)]
        if self._store.put((free or keys[-1:])[0], text) and self._store.put(self._key, None):
            self._text = None
        else:
            self._locked = True

    def save(self, value: Any) -> bool:
        self.value = value
        text = None if value is None else json.dumps(self._write(value))
        if self._locked or not self._store.put(self._key, text):
            return False
        self._text = text
        return True


class Store:
    def __init__(self) -> None:
        self._writable = True
        self._warned = False
        self.slots = [Slot(self, *part) for part in PARTS]
        self.options, self.records, self.match, self.daily, self.history = self.slots

    def refresh(self) -> list[Slot]:
        """The slots that another tab has changed. History is read only when it is wanted."""
        return [slot for slot in self.slots[:-1] if slot.refresh()]

    def give_up(self, why: str) -> None:
        if self._writable:
            self._writable = False
            notices.tell(t(why))

    def get(self, key: str) -> str | None:
        found = host.boot.load(key)
        if found is False:
            self.give_up("storage.blocked")
        return found if isinstance(found, str) else None

    def put(self, key: str, text: str | None) -> bool:
        if not self._writable:
            return False
        if host.boot.save(key, text):
            return True
        if not self._warned:
            self._warned = True
            notices.tell(t("storage.full"))
        return False
