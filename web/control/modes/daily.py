"""The daily deal: one try for each date."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from bigtwo.formats.saves.parts import SavedDaily
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.daily import LEEWAY, LEVEL, daily_hand
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand, View
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from bigtwo.game.records import Records
from web.control.model.messages import Day, Message
from web.control.model.mode import Ending, Mode
from web.control.store import Store


class DailyMode(Mode):
    saved_as = "daily"
    allows_stand_in = False  # it would be a different game from everyone else's

    def __init__(self, day: int, hand: Hand, groups: Groups, hints: list[int]) -> None:
        super().__init__(hand, LEVEL, groups)
        self.day, self.hints = day, hints
        self.history_name = f"daily:{day}"
        self._par = 0

    def title(self) -> Message:
        return Message("table.daily", date=Day(self.day))

    def is_out_of_date(self, today: int) -> bool:
        return not today <= self.day <= today + LEEWAY

    def ending(self, today: int, records: Records) -> Ending:
        penalty, par = self.hand.penalties()[YOU], self._par
        streak = Message("start.streak", count=records.streak(today))
        mark = "🏆" if not penalty else "🟩" if penalty < par else "🟨" if penalty == par else "🟥"
        sharing = Message(
            "daily.share",
            date=Day(self.day, iso=True),
            penalty=penalty,
            par=par,
            mark=mark,
            accuracy=self.accuracy(),
            streak=streak,
        )
        notes = [Message("result.daily", penalty=penalty, par=par)]
        if self.day == today:
            notes.append(Message("daily.tomorrow"))
        onward = "daily.today" if self.is_out_of_date(today) else ""
        return Ending(notes + [streak], onward, "done", sharing)

    async def conclude(self, think: Callable[[View], Awaitable[Play]]) -> None:
        hand = daily_hand(self.day)
        while not hand.over:
            hand = hand.after((await think(hand.view())).numbers)
        self._par = hand.penalties()[YOU]

    def save(self, store: Store, today: int) -> None:
        store.daily.set(SavedDaily(self.day, self.hand, self.groups, self.hints, True))
        self.count(store, today)

    def count(self, store: Store, today: int) -> None:
        """Safe to call again."""
        if self.hand.over and store.records.value.count_daily(self.day):
            store.records.set(store.records.value)
            self._remember(store, today)

    def reopened(self, store: Store) -> Mode | None:
        return saved_daily(store)

    def following(self, store: Store, today: int, seed: str) -> Mode:
        return todays_daily(store, today)


def saved_daily(store: Store) -> DailyMode | None:
    saved = store.daily.value
    return DailyMode(saved.day, saved.hand, saved.groups, saved.hints) if saved else None


def todays_daily(store: Store, today: int) -> DailyMode:
    """Turning the clock back and forth leads to a finished deal's result, not to another try."""
    saved = saved_daily(store)
    if saved and not saved.is_out_of_date(today):
        begun = [move for move in saved.hand.position.moves if move.seat == YOU]
        if begun or saved.day == today:
            return saved
    store.history.refresh()
    past = store.history.value.find(f"daily:{today}")
    try:
        if past:
            return DailyMode(today, past.open(), Groups(), past.hints)
    except Unreadable:
        pass
    return DailyMode(today, daily_hand(today), Groups(), [])


def put_away(store: Store) -> None:
    """So that a reload no longer comes back to it."""
    saved = store.daily.value
    if saved and saved.on_table:
        store.daily.set(SavedDaily(saved.day, saved.hand, saved.groups, saved.hints, False))
