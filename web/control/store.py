"""Keeps each part of the save under its own key, so that one cannot damage another."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, Generic, Literal, TypeAlias

from bigtwo.formats import saves
from bigtwo.formats.limits import parse
from bigtwo.formats.saves import Part, PartName, Save, Value
from bigtwo.formats.unreadable import Unreadable
from web.control.ports import Storage

Trouble: TypeAlias = Literal["blocked", "newer", "full"]

_MOST_SET_ASIDE = 5  # for each part


class Slot(Generic[Value]):
    """One part. `value` is right for this tab even when it cannot be stored."""

    def __init__(self, part: Part[Value], storage: Storage, store: Store) -> None:
        self.name: PartName = part.name
        self.value = part.default()
        self.unsaved = False
        self._part, self._storage, self._store = part, storage, store
        self._key = "bigtwo." + part.name
        self._text: str | None = None  # as this tab last saw it in storage
        self._damaged = False

    def set(self, value: Value) -> None:
        """The next `Store.commit` writes it."""
        self.value, self.unsaved, self._store.changed = value, True, True

    def refresh(self, always: bool = False) -> bool:
        """Takes in what is stored, if another tab has changed it. Says whether it did."""
        text = self._storage.get(self._key)
        if text == self._text and not always:
            return False
        self._text, self._damaged = text, False
        try:
            self.value = self._part.default() if text is None else self._part.read(parse(text))
        except Unreadable as error:
            if error.code == "newer":
                self._store.newer = True
            else:
                self._damaged = True
                self._set_aside()
                self._store.on_damage(self.name, error)
            return False
        self.unsaved = False
        return True

    def _set_aside(self) -> None:
        keys = [f"bigtwo.damaged.{self.name}.{number + 1}" for number in range(_MOST_SET_ASIDE)]
        free = [key for key in keys if self._storage.get(key) in (None, self._text)]
        if not self._store.newer and self._storage.put((free or keys[-1:])[0], self._text):
            self._damaged = not self.put(None)

    def put(self, text: str | None) -> bool:
        stored = self._storage.put(self._key, text)
        if stored:
            self._text = text
        return stored

    def text(self) -> str | None:
        return self._text

    def write(self) -> bool:
        """Says whether storage now holds `value`. It never writes over what it could not read."""
        if self.unsaved and self._damaged:
            self._set_aside()
        if self.unsaved and not self._damaged:
            data = self._part.write(self.value)
            self.unsaved = not self.put(None if data is None else json.dumps(data))
        return not self.unsaved


class Store:
    def __init__(
        self,
        storage: Storage,
        tab_storage: Storage,
        on_damage: Callable[[PartName, Unreadable], None],
    ) -> None:
        self.on_damage = on_damage
        self.changed = False
        self.newer = False  # whether a later release has written a part
        self._full = False
        self._storage = storage
        self.options = Slot(saves.OPTIONS, storage, self)
        self.records = Slot(saves.RECORDS, storage, self)
        self.match = Slot(saves.MATCH, storage, self)
        self.daily = Slot(saves.DAILY, storage, self)
        self.history = Slot(saves.HISTORY, storage, self)  # this and the next are read when wanted
        self.puzzles = Slot(saves.PUZZLES, storage, self)
        self.practice = Slot(saves.PRACTICE, tab_storage, self)

    def trouble(self) -> Trouble | None:
        """Why the player's progress is not being saved."""
        if self._storage.blocked:
            return "blocked"
        return "newer" if self.newer else "full" if self._full else None

    def has_unfinished_match(self) -> bool:
        return self.match.value is not None and not self.match.value.match.over

    def refresh(self) -> list[PartName]:
        """Takes in what other tabs have written, and names those parts."""
        games: tuple[Slot[Any], ...] = (self.match, self.daily)
        unsaved = [slot.name for slot in games if slot.unsaved]
        changed = [slot.name for slot in games + (self.records, self.options) if slot.refresh()]
        if [name for name in unsaved if name in changed]:
            # Moves that were never stored are gone, so their results must go too.
            self.records.refresh(always=True)
            self.history.refresh(always=True)
            self.puzzles.refresh(always=True)
        return changed

    def try_again(self) -> None:
        self.changed |= self._full

    def commit(self) -> None:
        """Writes what has changed, and tries again whatever has failed before.

        Results are written only after the moves that earned them, so they are never ahead. The
        records go last: until they are stored, the next start counts those moves again.
        """
        if not self.changed:
            return
        self.changed = False
        self.practice.write()
        if self.trouble() in (None, "full"):
            moves = all([self.match.write(), self.daily.write()])
            results = moves and all(
                [self.puzzles.write(), self.history.write(), self.records.write()]
            )
            self._full = not all([results, self.options.write()])

    def everything(self) -> Save:
        self.history.refresh()
        self.puzzles.refresh()
        return Save(
            self.options.value,
            self.records.value,
            self.match.value,
            self.daily.value,
            self.history.value,
            self.puzzles.value,
        )

    def replace(self, save: Save) -> bool:
        """Stores every part of `save`, or none."""
        before = self.everything()
        if self.trouble() not in (None, "full"):
            return False
        slots: list[Slot[Any]] = [self.options, self.records, self.match, self.daily]
        slots += [self.history, self.puzzles]
        stored = [(slot, slot.text(), slot.unsaved) for slot in slots]
        self._set(save)
        if all(slot.write() for slot in slots):
            return True
        self._set(before)
        for slot, text, _ in stored:
            if slot.text() != text:
                slot.put(None)  # which leaves room for the old parts, since they fitted together
        for slot, text, unsaved in stored:
            slot.unsaved = unsaved or not slot.put(text)
        return False

    def _set(self, save: Save) -> None:
        self.options.set(save.options)
        self.records.set(save.records)
        self.match.set(save.match)
        self.daily.set(save.daily)
        self.history.set(save.history)
        self.puzzles.set(save.puzzles)
