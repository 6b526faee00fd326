"""Puts a finished hand into the history, for the modes whose hands count."""

from __future__ import annotations

from bigtwo.formats.saves import HISTORY
from bigtwo.formats.saves.history import PastHand
from bigtwo.game.tables import Level
from web.control.model.mode import Mode
from web.control.store import Store


def remember(game: Mode, name: str, level: Level, store: Store, today: int) -> None:
    history = store.fresh(HISTORY)
    if history.find(name) is None:
        store.set(
            HISTORY, history.with_hand(PastHand.of(game.hand, name, level, today, game.hints))
        )
