"""What can be open over the start screen or the table."""

from __future__ import annotations

from typing import Literal, TypeAlias

from bigtwo.coach.advice import Advice
from bigtwo.coach.puzzles import Puzzles
from bigtwo.coach.review import decisions
from bigtwo.formats.saves import Save
from bigtwo.game.hand import Hand
from bigtwo.game.tables import YOU, Table
from web.control.model.messages import Message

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
    "backup",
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
    """An open panel. Only those that have state of their own need a subclass."""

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


class Backup(Panel):
    """All the player's data as a `text` to copy, and a place to paste another."""

    def __init__(self, text: str) -> None:
        super().__init__("backup")
        self.text = text
        self.copied = False


class PuzzleList(Panel):
    def __init__(self) -> None:
        super().__init__("puzzles")
        self.puzzles = Puzzles()


class Replay:
    """A finished hand, laid out for a review of the decisions from `first_move` on.

    A `shared` one came by a link from someone else.
    """

    def __init__(
        self, hand: Hand, table: Table, hints: list[int], shared: bool = False, first_move: int = 0
    ) -> None:
        self.hand = hand
        self.table = table
        self.hints = hints
        self.shared = shared
        self.states = hand.states()
        self.decisions = decisions(self.states, YOU, first_move)
        self.turns = [len(view.moves) for view, _ in self.decisions] or [first_move]


class Review(Panel):
    """`of` is "game", "link", or the name of a hand in the history."""

    def __init__(self, replay: Replay, of: str) -> None:
        super().__init__("review")
        self.of = of
        self.replay = replay
        self.first_penalty = replay.hand.penalties()[YOU]  # what another try is compared with
        self.advice: list[Advice] | None = None  # once every decision has some
        self.at = replay.turns[0]  # the number of the move on show
        self.steps = 0  # how often the player has changed it
