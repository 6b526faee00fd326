"""Puts a finished hand into the history, for the modes whose hands count."""

from __future__ import annotations

from bigtwo.formats.saves import HISTORY
from bigtwo.formats.saves.history import PastHand
from web.control.model.mode import Mode
from web.control.store import Store


def remember(game: Mode, name: str, day: int, store: Store) -> None:
    history = store.fresh(HISTORY)
    if history.find(name) is None:
        past = PastHand.of(game.hand, name, game.table.level, day, game.hints)
        store.set(HISTORY, history.with_hand(past))
