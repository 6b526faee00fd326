"""A match: hands dealt from one seed until someone's total reaches the target."""

from __future__ import annotations

from typing import Literal, get_args

from bigtwo.game.cards import SEATS
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand
from bigtwo.game.position import View
from bigtwo.game.rules import Rules

Level = Literal["easy", "normal", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
TARGETS = (25, 50, 100)
YOU = 0  # the person's seat


class Match:
    def __init__(self, rules: Rules, target: int, level: Level, seed: str) -> None:
        self.rules = rules
        self.target = target
        self.level = level
        self.seed = seed
        self.hands = [Hand.dealt(rules, shuffled_deal(f"{seed}:1"))]
        self.sheet: list[tuple[int, ...]] = []  # the penalties of each finished hand
        self.totals: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def over(self) -> bool:
        return max(self.totals) >= self.target

    def view(self) -> View:
        return self.hand.view(self.totals, self.target)

    def advance(self, hand: Hand) -> None:
        """Takes a later state of the hand under way, and scores it if it is over."""
        self.hands[-1] = hand
        if hand.over:
            self.sheet.append(hand.penalties())
            self.totals = tuple([self.totals[seat] + self.sheet[-1][seat] for seat in SEATS])

    def deal_next(self) -> None:
        if self.over or not self.hand.over:
            raise ValueError("the match is over" if self.over else "this hand is not over")
        leader = self.hand.winner() if self.rules.opener == "winner" else None
        deal = shuffled_deal(f"{self.seed}:{len(self.hands) + 1}")
        self.hands.append(Hand.dealt(self.rules, deal, leader))

    def placings(self) -> list[int]:
        """By seat, from 1. Equal totals share the better place."""
        return [sorted(self.totals).index(total) + 1 for total in self.totals]

    def winners(self) -> list[int]:
        return [seat for seat in SEATS if self.totals[seat] == min(self.totals)]
