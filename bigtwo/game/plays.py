"""A play: cards that go down together, reduced to one comparable key."""

from __future__ import annotations

from typing import Literal, get_args

from bigtwo.game.cards import Cards, rank_of

Kind = Literal[
    "single",
    "pair",
    "triple",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

# A five-card key is its kind's step on this ladder plus its strength within the kind.
STEP = 64
STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH = 0, 64, 128, 192, 256


class Play:
    """`cards` are in ascending order. Between plays of one size, the higher `key` is stronger."""

    __slots__ = ("cards", "key", "size")

    def __init__(self, cards: Cards, key: int) -> None:
        self.cards = cards
        self.key = key
        self.size = len(cards)

    @property
    def kind(self) -> Kind | Literal["pass"]:
        if self.size == 5:
            return KINDS[3 + self.key // STEP]
        return KINDS[self.size - 1] if self.size else "pass"

    def main_rank(self) -> int:
        """The rank that most of its cards have, as the three do in a full house."""
        return rank_of(self.cards[self.size // 2])

    def __bool__(self) -> bool:
        return self.size > 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Play) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.cards}>"


PASS = Play((), 0)  # also the pile when there is nothing to beat
