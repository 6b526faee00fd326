"""A practice hand, a lesson or a puzzle, kept only so that its tab can be reloaded."""

from __future__ import annotations

from typing import TypeAlias

from bigtwo.formats.saves.fields import VERSION, Fields, with_groups, write_hand
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, Level
from bigtwo.game.rules import Rules

_STEPS_BY_NUMBER = ("single", "pair", "five", "pass", "lead")  # as version 1 knew them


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
        self.hints: list[int] = []
        self.interrupts = False  # whether leaving it goes back to the match or the daily deal
        self.origin: TabGame | None = None  # or else to this

    def write(self) -> dict[str, object]:
        data = with_groups(write_hand(self.hand), self.hand, self.groups)
        data.update(version=VERSION, level=self.level, hints=self.hints)
        data.update(began=self.began, first_penalty=self.first_penalty, interrupts=self.interrupts)
        data["origin"] = self.origin and self.origin.write()
        return data


class SavedLesson:
    def __init__(self, rules: Rules, step: str) -> None:
        self.rules = rules
        self.step = step

    def write(self) -> dict[str, object]:
        return {"version": VERSION, "rules": self.rules.changes(), "lesson": self.step}


class SavedPuzzle:
    """`which` is a puzzle's number or a drill's name. The flags outlast another try."""

    def __init__(self, which: int | str, hinted: bool = False, failed: bool = False) -> None:
        self.which = which
        self.hinted = hinted
        self.failed = failed

    def write(self) -> dict[str, object]:
        data: dict[str, object] = {"version": VERSION, "hinted": self.hinted, "failed": self.failed}
        data["drill" if isinstance(self.which, str) else "puzzle"] = self.which
        return data


TabGame: TypeAlias = "SavedPractice | SavedLesson | SavedPuzzle"


def read_practice(data: object) -> TabGame:
    fields = Fields(data, "practice")
    saved = _read_one(fields)
    if isinstance(saved, SavedPractice) and fields.has("origin"):
        saved.origin = _read_one(fields.inner("origin"))  # which has none of its own
    return saved


def _read_one(fields: Fields) -> TabGame:
    if fields.versioned().has("step"):
        return SavedLesson(fields.rules(), _STEPS_BY_NUMBER[fields.number("step", 0, 4)])
    if fields.has("lesson"):
        return SavedLesson(fields.rules(), fields.text("lesson", 20))
    if fields.has("puzzle") or fields.has("drill"):
        which = fields.text("drill", 150) if fields.has("drill") else fields.number("puzzle")
        return SavedPuzzle(which, fields.flag("hinted"), fields.flag("failed"))
    hand = fields.hand()
    saved = SavedPractice(
        hand,
        fields.groups(hand),
        fields.choice("level", LEVELS),
        fields.number("began", 0, len(hand.position.moves)),
        fields.number("first_penalty") if fields.has("first_penalty") else None,
    )
    saved.interrupts, saved.hints = fields.of(bool, "interrupts"), fields.hints()
    return saved
