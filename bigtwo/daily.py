"""The daily deal: the same cards and opponents for everyone on a date."""

from __future__ import annotations

from bigtwo.chance import shuffled_deal
from bigtwo.hand import Hand
from bigtwo.rules import Rules

LEVEL = "expert"


def daily_hand(day: int) -> Hand:
    """`day` is the local date, counted from 1970-01-01."""
    return Hand.dealt(Rules(), shuffled_deal(f"daily:{day}"))
