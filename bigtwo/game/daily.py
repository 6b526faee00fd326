"""The daily deal: the same cards and opponents for everyone on a date."""

from __future__ import annotations

from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand
from bigtwo.game.rules import Rules
from bigtwo.game.tables import TABLES

TABLE = TABLES["master"]


def daily_hand(day: int) -> Hand:
    """Returns the deal for a date. `day` is the local date, counted from 1970-01-01."""
    return Hand.dealt(Rules(), shuffled_deal(f"daily:{day}"))
