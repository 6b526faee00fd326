"""What can be open over the start screen or the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from bigtwo.formats.saves import Save
from bigtwo.formats.saves.history import History
from bigtwo.formats.saves.puzzles import SavedPuzzles
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU, Level
from web.control.model.messages import Message

if TYPE_CHECKING:
    from bigtwo.coach.advice import Advice
    from bigtwo.coach.puzzles import Puzzles

PanelName: TypeAlias = Literal[
    "menu",
    "options",
    "help",
    "sheet",
    "log",
    "tracker",
    "house-rules",
    "abandon",
    "import",
    "progress",
    "puzzles",
    "share",
    "review",
]
AT_TABLE: tuple[PanelName, ...] = ("menu", "sheet", "log", "tracker")  # they show the game


class Sharing:
    """A text or a link's fragment to hand on, followed by the page's address."""

    def __init__(self, message: Message | None, fragment: str = "") -> None:
        self.message = message
        self.fragment = fragment
        self.copied = False


class Panel:
    """As it stands, it serves for the panels that only show the rest of the state."""

    def __init__(self, name: PanelName) -> None:
        self.name: PanelName = name
        self.problem: Message | None = None  # why the last press in it did not work
        self.sharing: Sharing | None = None
        self.over: Panel | None = None  # the one that closing this goes back to


class Abandon(Panel):
    def __init__(self, then_deal: bool) -> None:
        super().__init__("abandon")
        self.then_deal = then_deal


class Import(Panel):
    def __init__(self, now: Save, file: Save) -> None:
        super().__init__("import")
        self.now = now
        self.file = file


class Progress(Panel):
    def __init__(self, history: History) -> None:
        super().__init__("progress")
        self.history = history


class PuzzleList(Panel):
    def __init__(self, puzzles: Puzzles, saved: SavedPuzzles) -> None:
        super().__init__("puzzles")
        self.puzzles = puzzles
        self.saved = saved


class Review(Panel):
    def __init__(self, hand: Hand, level: Level) -> None:
        super().__init__("review")
        self.hand = hand
        self.level: Level = level
        self.first_penalty = hand.penalties()[YOU]
        self.shared = False  # by a link, and so played by someone else
        self.hints: list[int] = []
        self.states: list[Hand] = []
        self.turns: list[int] = []  # the numbers of the moves that it steps between
        self.advice: list[Advice] | None = None  # once every decision has some
        self.at = 0  # the move on show
        self.steps = 0  # how often the player has changed it
