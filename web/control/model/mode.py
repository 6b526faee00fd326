"""What every game on the table can do. The defaults are those of a single hand."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from bigtwo.formats.saves import PartName
from bigtwo.formats.saves.history import PastHand, remember
from bigtwo.formats.saves.practice import SavedLesson, SavedPractice
from bigtwo.game.cards import Cards
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand, View
from bigtwo.game.match import YOU, Level, Match
from bigtwo.game.plays import Play
from bigtwo.game.records import Records
from web.control.model.messages import Message
from web.control.store import Store


class Tutor:
    """What a lesson says. With a `button` (a text's key), it waits for the player to go on."""

    def __init__(self, says: Message, button: str = "") -> None:
        self.says = says
        self.button = button


class Ending:
    """What the results add to the penalties. `onward` and `leave` are buttons' text keys."""

    def __init__(
        self, notes: list[Message], onward: str, leave: str, sharing: Message | None = None
    ) -> None:
        self.notes = notes
        self.onward = onward
        self.leave = leave
        self.sharing = sharing


class Mode:
    saved_as: PartName | None = None  # the part that all tabs share, if it outlives this one
    match: Match | None = None  # for a score sheet
    origin: Mode | None = None  # the game that leaving this one goes back to
    history_name = ""
    has_results = True
    has_opponents = True  # who think, and so have a level to show
    allows_stand_in = True  # a weaker level, while the chosen one cannot be downloaded
    allows_autoplay = True  # of forced passes and certain wins
    offers_undo = False
    offers_way_back = False

    def __init__(self, hand: Hand, level: Level, groups: Groups) -> None:
        self.hand = hand
        self.level: Level = level
        self.groups = groups

    def title(self) -> Message:
        raise NotImplementedError

    def ending(self, today: int, records: Records) -> Ending:
        raise NotImplementedError

    def for_this_tab(self) -> SavedPractice | SavedLesson | None:
        """What a reload needs, of a game that is not saved for good."""
        return None

    def save(self, store: Store, today: int) -> None:
        store.practice.set(self.for_this_tab())

    def following(self, store: Store, today: int, seed: str) -> Mode | None:
        """What the button for going on leads to. `seed` is for a new match."""
        raise NotImplementedError

    def begin(self, store: Store, today: int) -> None:
        """Makes this the game that a reload comes back to."""
        self.save(store, today)

    def reopened(self, store: Store) -> Mode | None:
        """This game as it now stands, since another tab may have moved it on."""
        return self

    def view(self) -> View:
        return self.hand.view()

    def scores(self) -> tuple[int, ...]:
        return self.hand.penalties() if self.hand.over else (0, 0, 0, 0)

    def winners(self) -> list[int]:
        return [self.hand.winner()]

    def played_against(self) -> Level:
        """The weakest level that has moved in this hand, where the records need to know."""
        return self.level

    def note_stand_in(self, level: Level) -> None:
        """Before a move of its own."""

    def first_penalty(self) -> int:
        """What the finished hand cost the player the first time."""
        return self.hand.penalties()[YOU]

    def is_out_of_date(self, today: int) -> bool:
        return False

    def tutor(self) -> Tutor | None:
        return None

    def objection(self, move: Play) -> Message | None:
        """Why a legal move will not be taken."""
        return None

    def can_undo(self, auto_pass: bool) -> bool:
        return False

    def undone(self, auto_pass: bool) -> Mode:
        """The game before the last move that the player chose."""
        raise NotImplementedError

    def move(self, cards: Cards) -> None:
        if self.hand.position.turn == YOU and cards:
            self.groups = self.groups.without(cards)
        self.hand = self.hand.after(cards)

    async def conclude(self, think: Callable[[View], Awaitable[Play]]) -> None:
        """Whatever has to be worked out between the last play and the results."""

    def _remember(self, store: Store, today: int) -> None:
        store.history.refresh()
        past = PastHand.of(self.hand, self.history_name, self.played_against(), today)
        history = remember(store.history.value, past)
        if history:
            store.history.set(history)
