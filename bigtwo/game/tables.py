"""Who sits at the table. A level of difficulty is a table of three opponents."""

from __future__ import annotations

from typing import Literal, get_args

Level = Literal["easy", "normal", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
YOU = 0  # the seat of the person who is playing


class Opponent:
    """A character whose moves are chosen by the computer player called `player`.

    `name` is the key of a text, and `face` is the id of a drawing.
    """

    def __init__(self, face: str, player: Level) -> None:
        self.name = "name." + face
        self.face = face
        self.player: Level = player


class Table:
    """The three opponents that the player sits with. Results at it count under `level`."""

    def __init__(self, level: Level, *opponents: Opponent) -> None:
        self.level: Level = level
        self.opponents = opponents

    def opponent(self, seat: int) -> Opponent:
        """Returns the opponent in seat 1, 2 or 3."""
        return self.opponents[seat - 1]

    def played_by(self, player: Level) -> Table:
        """Returns the same characters, with another computer player choosing their moves."""
        return Table(self.level, *[Opponent(one.face, player) for one in self.opponents])


def _table(level: Level, *names: str) -> Table:
    return Table(level, *[Opponent(name, level) for name in names])


TABLES: dict[Level, Table] = {
    "easy": _table("easy", "tofu", "mango", "kiwi"),
    "normal": _table("normal", "mochi", "yuzu", "coco"),
    "expert": _table("expert", "miso", "nori", "latte"),
    "master": _table("master", "chai", "taro", "pandan"),
}


def needs_network(player: Level) -> bool:
    """Checks whether a computer player needs the trained network, which the page downloads."""
    return player in ("expert", "master")
