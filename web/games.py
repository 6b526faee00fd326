"""What can be on the table: a practice hand, a match or the daily deal."""

from __future__ import annotations

from bigtwo.formats.saves.history import PastHand, remember
from bigtwo.formats.saves.parts import SavedDaily, SavedMatch
from bigtwo.game import daily
from bigtwo.game.cards import Cards
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU, Match
from bigtwo.game.plays import Play
from bigtwo.game.position import View
from web import host
from web.language import t
from web.opponents import Opponents
from web.store import Slot, Store


class Game:
    """A practice hand, which stores nothing. The other games build on it."""

    match: Match | None = None
    slot: Slot | None = None  # where it is saved

    def __init__(self, hand: Hand, level: str) -> None:
        self.hand = self.start = hand
        self.level = level
        self.groups: list[Cards] = []
        self.name = ""  # the hand's name in the history
        self.original: Hand | None = None  # how it went the first time, if this is another try
        self.back_to: Game | None = None

    def title(self) -> str:
        return t("table.practice")

    def view(self) -> View:
        return self.hand.view()

    def scores(self) -> tuple[int, ...]:
        return self.hand.penalties() if self.hand.over else (0, 0, 0, 0)

    def has_result(self) -> bool:
        return self.hand.over

    def tutor(self) -> tuple[str, str]:
        """What a lesson says now, and its button's text if it is waiting to go on."""
        return "", ""

    def objection(self, move: Play) -> str:
        """Why a lesson will not take a legal move."""
        return ""

    async def computer_move(self, opponents: Opponents, view: View) -> Play:
        return await opponents.move(self.level, view)

    def advance(self, hand: Hand) -> None:
        self.hand = hand
        kept = [tuple([card for card in group if card in hand.held[YOU]]) for group in self.groups]
        self.groups = [group for group in kept if len(group) > 1]

    def save(self) -> None:
        pass

    async def conclude(self, opponents: Opponents) -> None:
        """Whatever has to be done between the last play and the results."""

    def undo_point(self) -> int | None:
        """The number of moves before the player's last one, if it can be taken back."""
        moves, first = self.hand.position.moves, len(self.start.position.moves)
        own = [at for at in range(first, len(moves)) if moves[at].seat == YOU]
        return own[-1] if own and self.slot is None else None

    def outcome(self) -> str:
        if self.original is None:
            return t("result.practice")
        before = self.original.penalties()[YOU]
        return t("result.compare", penalty=self.hand.penalties()[YOU], before=before)

    def following(self) -> Game | None:
        """What the button for going on leads to."""
        again = Game(self.start, self.level)
        again.original, again.back_to = self.original, self.back_to
        return again


def _remember(store: Store, game: Game) -> None:
    store.history.refresh()
    past = PastHand.of(game.hand, game.name, game.level, host.today())
    history = remember(store.history.value, past)
    if history:
        store.history.save(history)


class MatchGame(Game):
    def __init__(self, store: Store, saved: SavedMatch) -> None:
        super().__init__(saved.match.hand, saved.match.level)
        self._store, self._saved = store, saved
        self.match, self.slot, self.groups = saved.match, store.match, saved.groups
        self.name = f"{saved.match.seed[:16]}:{len(saved.match.hands)}"

    def title(self) -> str:
        match = self._saved.match
        return t("table.match", number=len(match.hands), target=match.target)

    def view(self) -> View:
        return self._saved.match.view()

    def scores(self) -> tuple[int, ...]:
        return self._saved.match.totals

    def advance(self, hand: Hand) -> None:
        super().advance(hand)
        self._saved.match.advance(hand)

    def save(self) -> None:
        # The match goes first. If the tab dies in between, the records catch up from it.
        self._saved.groups = self.groups
        self._store.match.save(self._saved)
        self._count()

    def _count(self) -> None:
        records = self._store.records
        if records.value.count(self._saved.match):
            records.save(records.value)

    async def conclude(self, opponents: Opponents) -> None:
        self._store.records.refresh()
        self._count()
        _remember(self._store, self)

    def outcome(self) -> str:
        return t("result.target", target=self._saved.match.target)

    def following(self) -> Game:
        match = self._saved.match
        if match.over:
            match = Match(match.rules, match.target, match.level, host.new_seed())
        else:
            match.deal_next()
        return MatchGame(self._store, SavedMatch(match, []))


class DailyGame(Game):
    def __init__(self, store: Store, saved: SavedDaily) -> None:
        super().__init__(saved.hand, daily.LEVEL)
        self._store = store
        self.slot, self.groups, self.name = store.daily, saved.groups, f"daily:{saved.day}"
        self.day, self.par = saved.day, 0

    def title(self) -> str:
        return t("start.daily")

    async def computer_move(self, opponents: Opponents, view: View) -> Play:
        await opponents.insist_on_expert()  # a stand-in would make it a different game
        return await opponents.move(self.level, view)

    def save(self) -> None:
        self._store.daily.save(SavedDaily(self.day, self.hand, self.groups, True))
        self._count()

    def _count(self) -> None:
        records = self._store.records
        if self.hand.over and records.value.count_daily(self.day):
            records.save(records.value)

    async def conclude(self, opponents: Opponents) -> None:
        self._store.records.refresh()
        self._count()
        _remember(self._store, self)
        hand = daily.daily_hand(self.day)
        while not hand.over:
            await host.pause()
            hand = hand.after((await self.computer_move(opponents, hand.view())).cards)
        self.par = hand.penalties()[YOU]

    def streak(self) -> str:
        return t("start.streak", count=self._store.records.value.streak(self.day))

    def outcome(self) -> str:
        result = t("result.daily", penalty=self.hand.penalties()[YOU], par=self.par)
        return f"{result} {self.streak()}"

    def following(self) -> None:
        return None
