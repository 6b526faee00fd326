"""Where a position to solve comes from: the puzzles, or the player's own mistakes."""

from __future__ import annotations

from bigtwo.coach.puzzles import TIERS, Puzzles
from bigtwo.formats.saves.puzzles import Drill, SavedPuzzles
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.hand import Hand
from bigtwo.game.plays import Play
from bigtwo.game.tables import TABLES
from web.control.model.messages import Message


class Attempt:
    """Whether the player has needed help with an exercise. It lasts through further tries."""

    def __init__(self, hinted: bool = False, failed: bool = False) -> None:
        self.hinted = hinted
        self.failed = failed


class Exercise:
    which: int | str  # a puzzle's number, or a drill's name
    tier = ""  # which is empty for a drill
    start: Hand
    table = TABLES["normal"]
    title: Message
    mistake: Play | None = None  # the move that the player once made here
    is_a_win = True  # whether the position can be won for certain

    def put_off(self, saved: SavedPuzzles, today: int) -> bool:
        """Notes a hint or a wrong move, and returns whether that changed `saved`."""
        return False

    def record(self, saved: SavedPuzzles, attempt: Attempt) -> Message:
        """Notes that it has been solved, and returns what to tell the player."""
        raise NotImplementedError

    def following(self, saved: SavedPuzzles, today: int) -> Exercise | None:
        raise NotImplementedError


class _Puzzle(Exercise):
    def __init__(self, puzzles: Puzzles, number: int) -> None:
        self._puzzles, self._number, self._tier = puzzles, number, puzzles.tier_of(number)
        self.which, self.tier, self.start = number, self._tier, puzzles.position(number)
        place, tier = puzzles.tiers[self._tier].index(number) + 1, Message("tier." + self._tier)
        self.title = Message("table.puzzle", tier=tier, number=place)

    def record(self, saved: SavedPuzzles, attempt: Attempt) -> Message:
        if self._number not in saved.solved:
            if attempt.hinted:
                return Message("puzzle.hinted")
            saved.solved.append(self._number)
        return Message("puzzles.solved", number=len(saved.solved))

    def following(self, saved: SavedPuzzles, today: int) -> Exercise | None:
        puzzles = self._puzzles
        for tier in TIERS[TIERS.index(self._tier) :]:
            number = puzzles.unsolved(tier, saved.solved + [self._number], self._number)
            if number is not None:
                return _Puzzle(puzzles, number)
        return None


class OwnMistake(Exercise):
    def __init__(self, drill: Drill) -> None:
        self._name = self.which = drill.name
        self.start, self.mistake = drill.open()
        self.is_a_win, self.title = drill.win, Message("table.drill")
        self.table = drill.table.played_by("normal")  # so that no reply waits for a download

    def put_off(self, saved: SavedPuzzles, today: int) -> bool:
        due = [drill for drill in saved.due(today) if drill.name == self._name]
        for drill in due:
            drill.put_off(today + 1)
        return bool(due)

    def record(self, saved: SavedPuzzles, attempt: Attempt) -> Message:
        drill, needed_help = saved.drill(self._name), attempt.hinted or attempt.failed
        if drill and not needed_help:
            saved.drills.remove(drill)
            saved.drilled += 1
        return Message("drill.tomorrow" if needed_help else "drill.cleared")

    def following(self, saved: SavedPuzzles, today: int) -> Exercise | None:
        return _first_drill(saved.due(today))


def _first_drill(drills: list[Drill]) -> Exercise | None:
    """Returns the newest of `drills` that can be read."""
    for drill in reversed(drills):
        try:
            return OwnMistake(drill)
        except Unreadable:
            continue
    return None


def first_puzzle(tier_name: str, solved: list[int]) -> Exercise:
    """Returns a tier's first unsolved puzzle, or its very first if all are solved."""
    puzzles, tier = Puzzles(), next(tier for tier in TIERS if tier == tier_name)
    number = puzzles.unsolved(tier, solved)
    return _Puzzle(puzzles, puzzles.tiers[tier][0] if number is None else number)


def find(which: int | str, saved: SavedPuzzles) -> Exercise | None:
    if isinstance(which, str):
        return _first_drill([drill for drill in saved.drills if drill.name == which])
    puzzles = Puzzles()
    return _Puzzle(puzzles, which) if which < len(puzzles) else None
