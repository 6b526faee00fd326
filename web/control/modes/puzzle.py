"""A position to solve on the real table: a puzzle, or one of the player's own mistakes."""

from __future__ import annotations

from bigtwo.formats.saves import PUZZLES
from bigtwo.formats.saves.fields import Fields
from web.control.model.messages import Message
from web.control.model.mode import Mode, WayBack
from web.control.modes import exercises
from web.control.modes.examiners import Examiner, examiner
from web.control.modes.exercises import Attempt, Exercise
from web.control.store import Store


class PuzzleMode(Mode):
    name = "puzzle"
    tutor: Examiner

    def __init__(self, exercise: Exercise, attempt: Attempt) -> None:
        super().__init__(exercise.start, exercise.table)
        self._exercise, self._attempt = exercise, attempt
        self.tutor, self.way_back = examiner(exercise, attempt), WayBack(to_puzzles=True)

    def title(self) -> Message:
        return self._exercise.title

    def save(self, store: Store, today: int) -> None:
        saved, attempt = store.fresh(PUZZLES), self._attempt
        attempt.hinted = attempt.hinted or bool(self.hints)
        if (attempt.hinted or attempt.failed) and self._exercise.put_off(saved, today):
            store.set(PUZZLES, saved)
        if self.tutor.solved and self.tutor.outcome is None:
            self.tutor.outcome = self._exercise.record(saved, attempt)
            store.set(PUZZLES, saved)

    def bookmark(self) -> dict[str, object]:
        which, attempt = self._exercise.which, self._attempt
        key = "drill" if isinstance(which, str) else "puzzle"
        return {key: which, "hinted": attempt.hinted, "failed": attempt.failed}

    def following(self, store: Store, today: int, seed: str) -> Mode | None:
        if not self.tutor.solved:
            return PuzzleMode(self._exercise, self._attempt)
        return _fresh(self._exercise.following(store.get(PUZZLES), today))


def _fresh(exercise: Exercise | None) -> Mode | None:
    return PuzzleMode(exercise, Attempt()) if exercise else None


def first_of(tier: str, store: Store, today: int) -> Mode | None:
    """Returns the next puzzle of a tier, or with no `tier` the next drill that is due."""
    saved = store.get(PUZZLES)
    if tier:
        return _fresh(exercises.first_puzzle(tier, saved.solved))
    due = saved.due(today)
    game = _fresh(exercises.first_drill(due))
    if game is None:  # none can be read, and they would keep an export from being imported
        saved.drills = [drill for drill in saved.drills if drill not in due]
        store.set(PUZZLES, saved)
    return game


def restore(fields: Fields, store: Store) -> Mode | None:
    which = fields.text("drill", 150) if fields.has("drill") else fields.number("puzzle")
    exercise = exercises.find(which, store.fresh(PUZZLES))
    attempt = Attempt(fields.flag("hinted"), fields.flag("failed"))
    return PuzzleMode(exercise, attempt) if exercise else None
