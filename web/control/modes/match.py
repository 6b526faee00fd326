"""A match: the one game that counts in the records."""

from __future__ import annotations

from bigtwo.formats.saves.parts import SavedMatch
from bigtwo.game.cards import Cards
from bigtwo.game.groups import Groups
from bigtwo.game.hand import View
from bigtwo.game.match import Level, Match, weakest
from bigtwo.game.records import Records
from web.control.model.messages import Message
from web.control.model.mode import Ending, Mode
from web.control.modes import daily
from web.control.store import Store


class MatchMode(Mode):
    saved_as = "match"
    match: Match

    def __init__(self, saved: SavedMatch) -> None:
        match = saved.match
        super().__init__(match.hand, match.level, saved.groups)
        self.match, self._saved, self.hints = match, saved, saved.hints
        self.history_name = f"{match.seed[:16]}:{match.number}"

    def title(self) -> Message:
        return Message("table.match", number=self.match.number, target=self.match.target)

    def ending(self, today: int, records: Records) -> Ending:
        notes = [Message("result.target", target=self.match.target)]
        level = self.match.weakest_level() if self.match.over else self.played_against()
        if level != self.level:
            notes.append(Message("result.stand-in", level=Message("level." + level)))
        if self.match.over:
            return Ending(notes, "result.again", "menu.home")
        return Ending(notes, "result.next", "")

    def view(self) -> View:
        return self.match.view()

    def scores(self) -> tuple[int, ...]:
        return self.match.totals

    def winners(self) -> list[int]:
        return self.match.winners() if self.match.over else super().winners()

    def played_against(self) -> Level:
        return self.match.stand_ins.get(self.match.number, self.level)

    def note_stand_in(self, level: Level) -> None:
        self.match.stand_ins[self.match.number] = weakest([level, self.played_against()])

    def move(self, cards: Cards) -> None:
        super().move(cards)
        self.match.advance(self.hand)

    def begin(self, store: Store, today: int) -> None:
        daily.put_away(store)
        self.save(store, today)

    def save(self, store: Store, today: int) -> None:
        self._saved.groups, self._saved.hints = self.groups, self.hints
        store.match.set(self._saved)
        self.count(store, today)

    def count(self, store: Store, today: int) -> None:
        """Safe to call again."""
        if store.records.value.count(self.match):
            store.records.set(store.records.value)
            if self.hand.over:
                self._remember(store, today)

    def reopened(self, store: Store) -> Mode | None:
        return saved_match(store)

    def following(self, store: Store, today: int, seed: str) -> Mode:
        match = self.match
        if match.over:
            return MatchMode(
                SavedMatch(Match(match.rules, match.target, match.level, seed), Groups())
            )
        match.deal_next()
        self._saved.groups, self._saved.hints = Groups(), []
        return MatchMode(self._saved)


def saved_match(store: Store) -> MatchMode | None:
    return MatchMode(store.match.value) if store.match.value else None
