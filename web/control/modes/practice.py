"""A practice hand, from a link or as another try. It counts for nothing."""

from __future__ import annotations

from bigtwo.formats.saves.practice import SavedPractice
from bigtwo.game.cards import Cards
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU, Level
from bigtwo.game.records import Records
from web.control.model.messages import Message
from web.control.model.mode import Ending, Mode
from web.control.store import Store


class PracticeMode(Mode):
    offers_undo = True

    def __init__(
        self,
        start: Hand,
        level: Level,
        first_penalty: int | None = None,
        origin: Mode | None = None,
    ) -> None:
        super().__init__(start, level, Groups())
        self.origin = origin
        self.offers_way_back = first_penalty is not None
        self._start, self._first_penalty = start, first_penalty
        self._turns: list[Hand] = []  # as the hand stood before each of the player's moves
        self._choices: list[Hand] = []  # those with more to do than pass

    @classmethod
    def restored(cls, saved: SavedPractice, origin: Mode | None) -> PracticeMode:
        game = cls(saved.hand.states()[saved.began], saved.level, saved.first_penalty, origin)
        return game._played_to(saved.hand, saved.groups, saved.hints)

    def _afresh(self) -> PracticeMode:
        return PracticeMode(self._start, self.level, self._first_penalty, self.origin)

    def _played_to(self, hand: Hand, groups: Groups, hints: list[int]) -> PracticeMode:
        for move in hand.position.moves[len(self._start.position.moves) :]:
            self.move(move.play.numbers)
        self.groups, self.hints = groups, hints
        return self

    def title(self) -> Message:
        return Message("table.practice")

    def ending(self, today: int, records: Records) -> Ending:
        penalty, before = self.hand.penalties()[YOU], self._first_penalty
        compared = Message("result.compare", penalty=penalty, before=before)
        note = Message("result.practice") if before is None else compared
        return Ending([note], "result.again", "done")

    def first_penalty(self) -> int:
        return super().first_penalty() if self._first_penalty is None else self._first_penalty

    def move(self, cards: Cards) -> None:
        if self.hand.position.turn == YOU:
            self._turns.append(self.hand)
            if cards or self.hand.view().legal()[0]:
                self._choices.append(self.hand)
        super().move(cards)

    def can_undo(self, auto_pass: bool) -> bool:
        return bool(self._choices if auto_pass else self._turns)

    def undone(self, auto_pass: bool) -> Mode:
        # An automatic pass would be made again at once, so go back past it.
        before = (self._choices if auto_pass else self._turns)[-1]
        return self._afresh()._played_to(before, self.groups, self.hints)

    def for_this_tab(self) -> SavedPractice:
        began, origin = len(self._start.position.moves), self.origin
        saved = SavedPractice(self.hand, self.groups, self.level, began, self._first_penalty)
        saved.hints = self.hints
        if origin:
            saved.interrupts, saved.origin = origin.saved_as is not None, origin.for_this_tab()
        return saved

    def following(self, store: Store, today: int, seed: str) -> Mode:
        again, began = self._afresh(), len(self._start.moves)
        again.hints = [number for number in self.hints if number < began]
        return again
