"""The puzzles solved, and the player's own mistakes that are waiting to be tried again."""

from __future__ import annotations

from typing import Any

from bigtwo.formats.saves.fields import LAST_DAY, VERSION, Fields, write_hand
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, YOU, Level
from bigtwo.game.plays import Play

MOST_DRILLS = 20
_MOST_PUZZLES = 2000
_KEYS = ("name", "level", "due", "win", "rules", "deal", "leader", "moves")


class Drill:
    """A hand as far as a mistake, which is its last move. It stays as text until it is opened."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields.only(_KEYS)
        self.name = fields.text("name", 150)
        self.level: Level = fields.choice("level", LEVELS)
        self.due = fields.number("due", 0, LAST_DAY)
        self.win = fields.flag("win")  # whether it threw away a certain one

    @classmethod
    def of(cls, hand: Hand, name: str, level: Level, win: bool) -> Drill:
        data = write_hand(hand)
        data.update(name=f"{name}:{len(hand.moves)}", level=level, due=0, win=win)
        return cls(Fields(data, "puzzles"))

    def put_off(self, day: int) -> None:
        self.due = self.fields.data["due"] = day

    def open(self) -> tuple[Hand, Play]:
        """The position, and the move that was made in it. Raises Unreadable."""
        hand = self.fields.hand()
        if not hand.moves or hand.moves[-1].seat != YOU:
            raise self.fields.fault("moves")
        return hand.before(), hand.moves[-1].play


class SavedPuzzles:
    def __init__(self) -> None:
        self.solved: list[int] = []
        self.drills: list[Drill] = []
        self.drilled = 0  # how many have been put right

    def add(self, drill: Drill) -> None:
        if self.drill(drill.name) is None:
            self.drills = (self.drills + [drill])[-MOST_DRILLS:]

    def drill(self, name: str) -> Drill | None:
        return next((drill for drill in self.drills if drill.name == name), None)

    def due(self, today: int) -> list[Drill]:
        """None is put off beyond tomorrow, so a later date was a wrong clock's."""
        return [drill for drill in self.drills if drill.due != today + 1]


def write_puzzles(saved: SavedPuzzles) -> dict[str, Any]:
    drills = [drill.fields.data for drill in saved.drills]
    return {"version": VERSION, "solved": saved.solved, "drills": drills, "drilled": saved.drilled}


def read_puzzles(data: Any) -> SavedPuzzles:
    fields, saved = Fields(data, "puzzles").versioned(), SavedPuzzles()
    saved.solved = sorted(set(fields.numbers("solved", _MOST_PUZZLES, _MOST_PUZZLES)))
    saved.drills = [Drill(one) for one in fields.objects("drills", MOST_DRILLS)]
    saved.drilled = fields.number("drilled")
    return saved
