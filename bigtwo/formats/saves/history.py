"""The last hands played, kept for review."""

from __future__ import annotations

from typing import Any

from bigtwo.formats.saves.fields import LAST_DAY, VERSION, Fields, write_hand
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, YOU, Level

KEPT = 50
_KEYS = ("name", "level", "day", "penalty", "lost", "rules", "deal", "leader", "moves")


class PastHand:
    """Stays as text until it is opened: replaying fifty hands at once would stall a phone."""

    def __init__(self, fields: Fields) -> None:
        known = {key: fields.data[key] for key in _KEYS if key in fields.data}
        self.fields = Fields(known, fields.path)
        self.name = fields.text("name", 140)  # unique, so that a hand is added only once
        self.level: Level = fields.choice("level", LEVELS)
        self.day = fields.number("day", 0, LAST_DAY)
        self.penalty = fields.number("penalty", 0, 52 * 16)
        # Tenths of a point lost to mistakes, once it has been reviewed.
        self.lost = fields.number("lost") if fields.has("lost") else None

    @classmethod
    def of(cls, hand: Hand, name: str, level: Level, day: int) -> PastHand:
        data = write_hand(hand)
        data.update(name=name, level=level, day=day, penalty=hand.penalties()[YOU])
        return cls(Fields(data, "history"))

    def mark_reviewed(self, lost: float) -> None:
        self.lost = self.fields.data["lost"] = round(lost * 10)

    def open(self) -> Hand:
        """Raises Unreadable."""
        hand = self.fields.hand()
        if not hand.over or hand.penalties()[YOU] != self.penalty:
            raise self.fields.fault("moves")
        return hand


def remember(history: list[PastHand], past: PastHand) -> list[PastHand] | None:
    """The history with `past` as its newest hand, or None if it is there already."""
    return None if past.name in [old.name for old in history] else (history + [past])[-KEPT:]


def write_history(history: list[PastHand]) -> dict[str, Any]:
    return {"version": VERSION, "hands": [past.fields.data for past in history]}


def read_history(data: Any) -> list[PastHand]:
    fields = Fields(data, "history").versioned()
    hands = fields.of(list, "hands")
    if len(hands) > KEPT:
        raise fields.fault("hands")
    return [PastHand(Fields(hand, f"history.hands[{at}]")) for at, hand in enumerate(hands)]
