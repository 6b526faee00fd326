"""The lesson, one step at a time on the real table."""

from __future__ import annotations

from bigtwo.coach.lesson import Step, step_names
from bigtwo.formats.saves.practice import SavedLesson
from bigtwo.game.cards import LOWEST, SIGNS, with_sign
from bigtwo.game.groups import Groups
from bigtwo.game.match import YOU
from bigtwo.game.plays import KINDS, PASS, Play
from bigtwo.game.rules import Rules
from web.control.model.messages import Message
from web.control.model.mode import Mode, Tutor
from web.control.store import Store


class LessonMode(Mode):
    has_results = False
    shows_level = False
    allows_autoplay = False

    def __init__(self, rules: Rules, step: str) -> None:
        """A `step` that these rules lack is the first."""
        names = step_names(rules)
        self._number = names.index(step) + 1 if step in names else 1
        self._step, self._later = Step(rules, names[self._number - 1]), names[self._number :]
        super().__init__(self._step.start, "easy", Groups())

    def title(self) -> Message:
        return Message("table.lesson", number=self._number, steps=self._number + len(self._later))

    def tutor(self) -> Tutor:
        key, rules = "lesson." + self._step.name, self.hand.rules
        if not self._step.done(self.hand):
            key += ".then" if self._step.progress(self.hand) and not self.hand.position.pile else ""
            return Tutor(Message(key, card=with_sign(rules.name(LOWEST))))
        suits = " < ".join([SIGNS[suit] for suit in rules.suits])
        fives = [kind for kind in KINDS[3:] if kind != "flush" or rules.flushes != "none"]
        kinds = tuple([Message("kind." + kind) for kind in fives])
        button = "lesson.next" if self._later else "lesson.finish"
        return Tutor(Message(key + ".done", suits=suits, kinds=kinds), button)

    def objection(self, move: Play) -> Message | None:
        return None if self._step.allows(self.hand, move) else Message("lesson.not-that")

    def scripted_move(self) -> Play | None:
        return None if self.hand.position.turn == YOU else PASS

    def for_this_tab(self) -> SavedLesson:
        return SavedLesson(self.hand.rules, self._step.name)

    def following(self, store: Store, today: int, seed: str) -> Mode | None:
        return LessonMode(self.hand.rules, self._later[0]) if self._later else None
