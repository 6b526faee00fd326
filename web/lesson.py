"""The lesson, as a game on the real table."""

from __future__ import annotations

from bigtwo.coach.lesson import STEPS, Step
from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import View
from bigtwo.game.rules import Rules
from web.art import SYMBOLS
from web.games import Game
from web.language import t
from web.opponents import Opponents


class Lesson(Game):
    def __init__(self, rules: Rules, number: int = 0) -> None:
        self._number, self._step = number, Step(rules, number)
        super().__init__(self._step.start, "easy")

    def title(self) -> str:
        return t("table.lesson", number=self._number + 1, steps=len(STEPS))

    def has_result(self) -> bool:
        return False

    def undo_point(self) -> None:
        return None

    def tutor(self) -> tuple[str, str]:
        key = "lesson." + self._step.name
        if self._step.done(self.hand):
            last = self._number + 1 == len(STEPS)
            suits = " < ".join([SYMBOLS[name[1]] for name in self.hand.rules.names((0, 1, 2, 3))])
            return t(key + ".done", suits=suits), t("lesson.finish" if last else "lesson.next")
        return t(key + ".then" if not self.hand.position.pile else key), ""

    def objection(self, move: Play) -> str:
        return "" if self._step.allows(self.hand, move) else t("lesson.not-that")

    async def computer_move(self, opponents: Opponents, view: View) -> Play:
        return PASS

    def following(self) -> Game | None:
        return Lesson(self.hand.rules, self._number + 1) if self._number + 1 < len(STEPS) else None
