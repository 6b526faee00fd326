"""The last hands played, kept for review, and the accuracy of many more."""

from __future__ import annotations

from typing import Any

from bigtwo.formats.saves.fields import LAST_DAY, VERSION, Fields, write_hand
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, YOU, Level

KEPT, KEPT_EARLIER = 50, 450
_KEYS = ("name", "level", "day", "penalty", "rules", "deal", "leader", "moves")
_GRADE_KEYS = ("hints", "lost", "accuracy", "mistakes")


class PastHand:
    """Stays as text until it is opened: replaying fifty hands at once would stall a phone."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields.only(_KEYS + _GRADE_KEYS)
        self.name = fields.text("name", 140)  # unique, so that a hand is added only once
        self.level: Level = fields.choice("level", LEVELS)
        self.day = fields.number("day", 0, LAST_DAY)
        self.penalty = fields.number("penalty", 0, 52 * 16)
        self.hints = fields.hints()
        self._read_grades()

    def _read_grades(self) -> None:
        fields = self.fields
        self.graded = fields.has("mistakes")
        self.mistakes = fields.text("mistakes", 600).split() if self.graded else []
        self.lost = fields.number("lost") if fields.has("lost") else None  # in tenths of a point
        self.accuracy = fields.number("accuracy", 0, 100) if fields.has("accuracy") else None

    @classmethod
    def of(cls, hand: Hand, name: str, level: Level, day: int, hints: list[int]) -> PastHand:
        data = write_hand(hand)
        data.update(name=name, level=level, day=day, penalty=hand.penalties()[YOU], hints=hints)
        return cls(Fields(data, "history"))

    def grade(self, accuracy: int | None, lost: float, mistakes: list[str]) -> None:
        """`mistakes` has the theme of each."""
        self.fields.data.update(accuracy=accuracy, lost=round(lost * 10))
        self.fields.data["mistakes"] = " ".join(mistakes)
        self._read_grades()

    def open(self) -> Hand:
        """Raises Unreadable."""
        hand = self.fields.hand()
        if not hand.over or hand.penalties()[YOU] != self.penalty:
            raise self.fields.fault("moves")
        return hand


class History:
    """`earlier` is the `trend` of the hands that are no longer kept."""

    def __init__(self, hands: list[PastHand] | None = None, earlier: list[int] | None = None):
        self.hands = hands or []
        self.earlier = earlier or []

    def find(self, name: str) -> PastHand | None:
        return next((past for past in self.hands if past.name == name), None)

    def with_hand(self, past: PastHand) -> History:
        hands = self.hands + [past]
        return History(hands[-KEPT:], History(hands[:-KEPT], self.earlier).trend()[-KEPT_EARLIER:])

    def trend(self) -> list[int]:
        """The accuracy of each hand played without hints, oldest first."""
        unaided = [past.accuracy for past in self.hands if not past.hints]
        return self.earlier + [accuracy for accuracy in unaided if accuracy is not None]


def write_history(history: History) -> dict[str, Any]:
    hands = [past.fields.data for past in history.hands]
    return {"version": VERSION, "hands": hands, "earlier": history.earlier}


def read_history(data: Any) -> History:
    fields = Fields(data, "history").versioned()
    earlier = fields.numbers("earlier", KEPT_EARLIER, 100) if fields.has("earlier") else []
    return History([PastHand(one) for one in fields.objects("hands", KEPT)], earlier)
