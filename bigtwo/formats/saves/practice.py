"""A practice hand or a lesson, kept only so that its tab can be reloaded."""

from __future__ import annotations

from bigtwo.formats.saves.fields import VERSION, Fields, with_groups, write_hand
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, Level
from bigtwo.game.rules import Rules


class SavedPractice:
    def __init__(
        self,
        hand: Hand,
        groups: Groups,
        level: Level,
        began: int,
        first_penalty: int | None,
    ) -> None:
        self.hand = hand
        self.groups = groups
        self.level: Level = level
        self.began = began  # the number of moves that were made before it
        self.first_penalty = first_penalty  # if this is another try
        self.interrupts = False  # whether leaving it goes back to the match or the daily deal
        self.origin: SavedPractice | SavedLesson | None = None  # or else to this

    def write(self) -> dict[str, object]:
        data = with_groups(write_hand(self.hand), self.hand, self.groups)
        data.update(version=VERSION, level=self.level)
        data.update(began=self.began, first_penalty=self.first_penalty, interrupts=self.interrupts)
        data["origin"] = self.origin and self.origin.write()
        return data


class SavedLesson:
    def __init__(self, rules: Rules, step: int) -> None:
        self.rules = rules
        self.step = step

    def write(self) -> dict[str, object]:
        return {"version": VERSION, "rules": self.rules.changes(), "step": self.step}


def read_practice(data: object) -> SavedPractice | SavedLesson:
    fields = Fields(data, "practice")
    saved = _read_one(fields)
    if isinstance(saved, SavedPractice) and fields.has("origin"):
        saved.origin = _read_one(fields.inner("origin"))  # which has none of its own
    return saved


def _read_one(fields: Fields) -> SavedPractice | SavedLesson:
    if fields.versioned().has("step"):
        return SavedLesson(fields.rules(), fields.number("step"))
    hand = fields.hand()
    saved = SavedPractice(
        hand,
        fields.groups(hand),
        fields.choice("level", LEVELS),
        fields.number("began", 0, len(hand.position.moves)),
        fields.number("first_penalty") if fields.has("first_penalty") else None,
    )
    saved.interrupts = fields.of(bool, "interrupts")
    return saved
