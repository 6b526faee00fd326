"""What every game on the table can do. The defaults are those of a single hand."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from bigtwo.formats.saves import PartName
from bigtwo.formats.saves.history import PastHand
from bigtwo.formats.saves.practice import TabGame
from bigtwo.game.cards import Cards
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand, View
from bigtwo.game.match import YOU, Level, Match
from bigtwo.game.plays import Play
from bigtwo.game.records import Records
from web.control.model.messages import Message, accuracy_message
from web.control.ports import Thinker
from web.control.store import Store

if TYPE_CHECKING:
    from bigtwo.coach.advice import Advice


class Tutor:
    """What a lesson or a puzzle says. With a `button` (a text's key), it waits for a press."""

    def __init__(self, says: Message, button: str = "", shows: Cards = ()) -> None:
        self.says = says
        self.button = button
        self.shows = shows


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
    shows_level = True
    is_listed = False  # among the puzzles, to which leaving it goes back
    is_endgame = False  # small enough to be solved outright
    awaits_verdict = False  # on the player's last move, before anyone else moves
    allows_stand_in = True  # a weaker level, while the chosen one cannot be downloaded
    allows_autoplay = True  # of forced passes and certain wins
    offers_undo = False
    offers_way_back = False

    def __init__(self, hand: Hand, level: Level, groups: Groups) -> None:
        self.hand = hand
        self.level: Level = level
        self.groups = groups
        self.hints: list[int] = []  # the numbers of the moves that had one
        self.advice: list[Advice] | None = None  # on each decision, once the hand is graded

    def title(self) -> Message:
        raise NotImplementedError

    def ending(self, today: int, records: Records) -> Ending:
        raise NotImplementedError

    def for_this_tab(self) -> TabGame | None:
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

    def scripted_move(self) -> Play | None:
        """What is to be played next, by any seat, if that is not for the seat to choose."""
        return None

    async def judge(self, thinker: Thinker) -> None:
        """Gives the verdict that is awaited."""

    def note_hint(self) -> None:
        if len(self.hand.moves) not in self.hints:
            self.hints = self.hints + [len(self.hand.moves)]

    def accuracy(self) -> Message | None:
        """With the hints taken. None until the hand has been graded."""
        if self.advice is None:
            return None
        from bigtwo.coach.review import accuracy

        return accuracy_message(accuracy(self.advice), len(self.hints))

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
        name, history = self.history_name, store.history.value
        if history.find(name) is None:
            past = PastHand.of(self.hand, name, self.played_against(), today, self.hints)
            store.history.set(history.with_hand(past))
