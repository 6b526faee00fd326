"""The lesson, one step at a time on the real table."""

from __future__ import annotations

from bigtwo.coach.lesson import STEPS, Step
from bigtwo.formats.saves.practice import SavedLesson
from bigtwo.game.cards import SIGNS
from bigtwo.game.groups import Groups
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules
from web.control.model.messages import Message
from web.control.model.mode import Mode, Tutor
from web.control.store import Store


class LessonMode(Mode):
    has_results = False
    has_opponents = False
    allows_autoplay = False

    def __init__(self, rules: Rules, number: int) -> None:
        self._number = min(number, len(STEPS) - 1)
        self._step = Step(rules, self._number)
        self._last = self._number + 1 == len(STEPS)
        super().__init__(self._step.start, "easy", Groups())

    def title(self) -> Message:
        return Message("table.lesson", number=self._number + 1, steps=len(STEPS))

    def tutor(self) -> Tutor:
        key = "lesson." + self._step.name
        if not self._step.done(self.hand):
            return Tutor(Message(key if self.hand.position.pile else key + ".then"))
        suits = " < ".join([SIGNS[suit] for suit in self.hand.rules.suits])
        button = "lesson.finish" if self._last else "lesson.next"
        return Tutor(Message(key + ".done", suits=suits), button)

    def objection(self, move: Play) -> Message | None:
        return None if self._step.allows(self.hand, move) else Message("lesson.not-that")

    def for_this_tab(self) -> SavedLesson:
        return SavedLesson(self.hand.rules, self._number)

    def following(self, store: Store, today: int, seed: str) -> Mode | None:
        return None if self._last else LessonMode(self.hand.rules, self._number + 1)
