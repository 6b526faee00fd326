"""The save format, described in docs/saves.md. Each part is read whole or refused with a reason."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, Literal, TypeAlias, TypeVar

from bigtwo.formats.options import Options
from bigtwo.formats.saves import history, parts, practice, puzzles
from bigtwo.game.records import Records

Value = TypeVar("Value")
PartName: TypeAlias = Literal[
    "options", "records", "match", "daily", "history", "puzzles", "practice"
]


class Part(Generic[Value]):
    """`write` gives JSON data, or None for nothing to store. `default` is for nothing stored."""

    def __init__(
        self,
        name: PartName,
        write: Callable[[Value], object],
        read: Callable[[object], Value],
        default: Callable[[], Value],
    ) -> None:
        self.name: PartName = name
        self.write = write
        self.read = read
        self.default = default


OPTIONS = Part("options", parts.write_options, parts.read_options, Options)
RECORDS = Part("records", parts.write_records, parts.read_records, Records)
HISTORY = Part("history", history.write_history, history.read_history, history.History)
PUZZLES = Part("puzzles", puzzles.write_puzzles, puzzles.read_puzzles, puzzles.SavedPuzzles)
MATCH: Part[parts.SavedMatch | None] = Part(
    "match", lambda saved: saved and parts.write_match(saved), parts.read_match, lambda: None
)
DAILY: Part[parts.SavedDaily | None] = Part(
    "daily", lambda saved: saved and parts.write_daily(saved), parts.read_daily, lambda: None
)
PRACTICE: Part[practice.TabGame | None] = Part(
    "practice", lambda saved: saved and saved.write(), practice.read_practice, lambda: None
)


class Save:
    """All that a player has stored for good."""

    def __init__(
        self,
        options: Options,
        records: Records,
        match: parts.SavedMatch | None,
        daily: parts.SavedDaily | None,
        history: history.History,
        puzzles: puzzles.SavedPuzzles,
    ) -> None:
        self.options = options
        self.records = records
        self.match = match
        self.daily = daily
        self.history = history
        self.puzzles = puzzles
