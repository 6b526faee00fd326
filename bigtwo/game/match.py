"""A match: hands dealt from one seed until someone's total reaches the target."""

from __future__ import annotations

from typing import Literal, TypeAlias, get_args

from bigtwo.game.cards import SEATS
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand, View
from bigtwo.game.rules import Rules

Level = Literal["easy", "normal", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
TARGETS = (25, 50, 100)
YOU = 0  # the person's seat
Sheet: TypeAlias = "list[tuple[int, ...]]"  # the penalties of each finished hand


def weakest(levels: list[Level]) -> Level:
    return LEVELS[min([LEVELS.index(level) for level in levels])]


class Match:
    """With a `sheet`, it is taken up after those hands, which are then not in `hands`."""

    def __init__(
        self, rules: Rules, target: int, level: Level, seed: str, sheet: Sheet | None = None
    ) -> None:
        self.rules = rules
        self.target = target
        self.level = level
        self.seed = seed
        self.sheet: Sheet = sheet or []
        self.totals = tuple([sum([row[seat] for row in self.sheet]) for seat in SEATS])
        self.stand_ins: dict[int, Level] = {}  # by a hand's number: who moved in `level`'s place
        self.hands = [self._next_hand()]

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def number(self) -> int:
        """Of `hand`, from 1."""
        return len(self.sheet) + (not self.hand.over)

    @property
    def over(self) -> bool:
        return max(self.totals) >= self.target

    def view(self) -> View:
        return self.hand.view(self.totals, self.target)

    def advance(self, hand: Hand) -> None:
        """Takes a later state of the hand under way, and scores it if it is over."""
        if self.hand.over:
            raise ValueError("this hand has been scored already")
        self.hands[-1] = hand
        if hand.over:
            self.sheet.append(hand.penalties())
            self.totals = tuple([self.totals[seat] + self.sheet[-1][seat] for seat in SEATS])

    def deal_next(self) -> None:
        if self.over or not self.hand.over:
            raise ValueError("the match is over" if self.over else "this hand is not over")
        self.hands.append(self._next_hand())

    def _next_hand(self) -> Hand:
        leader = self.sheet[-1].index(0) if self.sheet and self.rules.opener == "winner" else None
        return Hand.dealt(self.rules, shuffled_deal(f"{self.seed}:{len(self.sheet) + 1}"), leader)

    def weakest_level(self) -> Level:
        """Of all that have moved in it."""
        return weakest(list(self.stand_ins.values()) + [self.level])

    def placings(self) -> list[int]:
        """By seat, from 1. Equal totals share the better place."""
        return [sorted(self.totals).index(total) + 1 for total in self.totals]

    def winners(self) -> list[int]:
        return [seat for seat in SEATS if self.totals[seat] == min(self.totals)]
