"""A practice hand or a lesson, kept only so that its tab can be reloaded."""

from __future__ import annotations

from bigtwo.formats.saves.fields import VERSION, Fields, write_groups, write_hand
from bigtwo.game.cards import Cards
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, Level
from bigtwo.game.rules import Rules


class SavedPractice:
    def __init__(
        self,
        hand: Hand,
        groups: list[Cards],
        level: Level,
        began: int,
        first_penalty: int | None,
        interrupts: bool,
    ) -> None:
        self.hand = hand
        self.groups = groups
        self.level: Level = level
        self.began = began  # the number of moves that were made before it
        self.first_penalty = first_penalty  # if this is another try
        self.interrupts = interrupts  # a match or a daily deal, to go back to

    def write(self) -> dict[str, object]:
        data = write_hand(self.hand)
        data.update(version=VERSION, groups=write_groups(self.hand, self.groups), level=self.level)
        data.update(began=self.began, first_penalty=self.first_penalty, interrupts=self.interrupts)
        return data


class SavedLesson:
    def __init__(self, rules: Rules, step: int) -> None:
        self.rules = rules
        self.step = step

    def write(self) -> dict[str, object]:
        return {"version": VERSION, "rules": self.rules.changes(), "step": self.step}


def read_practice(data: object) -> SavedPractice | SavedLesson:
    fields = Fields(data, "practice").versioned()
    if fields.has("step"):
        return SavedLesson(fields.rules(), fields.number("step"))
    hand = fields.hand()
    return SavedPractice(
        hand,
        fields.groups(hand),
        fields.choice("level", LEVELS),
        fields.number("began", 0, len(hand.position.moves)),
        fields.number("first_penalty") if fields.has("first_penalty") else None,
        fields.of(bool, "interrupts"),
    )
