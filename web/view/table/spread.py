"""Where each of the player's cards goes, in one row or two. It needs no browser."""

from __future__ import annotations

from typing import Literal, TypeAlias

from bigtwo.formats.options import Sort
from bigtwo.game.cards import Cards, rank_of, suit_of, without
from bigtwo.game.groups import Groups
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules

# What comes before a card: a gap after a group, nothing, or more of its group, rank or suit.
Seam: TypeAlias = Literal["gap", "free", "bound"]

# The cost of breaking the row at each kind of seam, counted in pixels lost from each card's strip.
_BREAKING: dict[Seam, float] = {"gap": 0, "free": 1, "bound": 5}
_UNEVEN = 0.35  # the cost, in the same units, of each card by which one row is longer
_GAP_PX = 8
_MARGIN_PX = 8


class Room:
    """The space for the cards.

    `width` is the rack's width, `height` is a card's height, and `least` is the narrowest strip of
    a card that a finger can tap.
    """

    def __init__(self, width: float, height: float, least: float) -> None:
        self.width, self.height, self.least = width, height, least
        self.card = max(height / 1.4, least + 10)
        self.step = max(least, min(self.card * 0.84, 58))  # between cards, if there is room


class Place:
    """Where one card goes. `x` is from the rack's left edge, and no card overlaps a `whole` one."""

    def __init__(self, card: int, x: float, upper: bool, whole: bool) -> None:
        self.card, self.x, self.upper, self.whole = card, x, upper, whole


def in_order(rules: Rules, held: Cards, groups: Groups, sort: Sort) -> list[tuple[int, Seam]]:
    """Returns the cards from left to right, each with the seam before it.

    The groups come first, each ordered as it would be laid down, and then the loose cards.
    """
    order: list[tuple[int, Seam]] = []
    for group in groups.all:
        held = without(held, group)
        cards = _laid_out(rules, group)
        order.append((cards[0], "gap"))
        order += [(card, "bound") for card in cards[1:]]
    kin, before = suit_of if sort == "suit" else rank_of, -1
    for card in sorted(held, key=lambda card: kin(card) * 64 + card):
        order.append((card, "gap" if before < 0 else "bound" if kin(card) == before else "free"))
        before = kin(card)
    return order


def _laid_out(rules: Rules, group: Cards) -> Cards:
    try:
        return rules.arrange(rules.combine(group)) if len(group) == 5 else group
    except IllegalPlay:
        return group


class Spread:
    """The places of all the cards.

    Each card shows a strip `step` wide, and the rest of its width, `spill`, lies under the next
    card.
    """

    def __init__(self, order: list[tuple[int, Seam]], room: Room) -> None:
        self._room, self._seams = room, [seam for _, seam in order]
        count = len(order)
        self.upper = self._break() if count > 1 and self._widest(0, count) < room.least else 0
        rows = [row for row in ((0, self.upper), (self.upper, count)) if row[0] < row[1]]
        # Gaps, margins and overlaps all give way together, until the strips are at their least.
        ease = max(0.0, min([1.0] + [self._ease(*row) for row in rows]))
        self.step = min(
            [room.least + ease * (room.step - room.least)] + [self._widest(*row) for row in rows]
        )
        self.spill = ease * (room.card - room.step)
        self.places: list[Place] = []
        gap = self.spill + _GAP_PX + ease * room.card / 10
        for start, end in rows:
            x = (
                room.width - (end - start) * self.step - self._gaps(start, end) * gap - self.spill
            ) / 2
            for at in range(start, end):
                whole = at + 1 == end or self._seams[at + 1] == "gap"
                self.places.append(Place(order[at][0], x, at < self.upper, whole))
                x += self.step + (gap if whole else 0)

    def _gaps(self, start: int, end: int) -> int:
        return self._seams[start + 1 : end].count("gap")

    def _widest(self, start: int, end: int) -> float:
        return (self._room.width - self._gaps(start, end) * _GAP_PX) / (end - start)

    def _ease(self, start: int, end: int) -> float:
        """Returns the spare width in a row, as a share of the extra width that it would like."""
        room, count, gaps = self._room, end - start, self._gaps(start, end)
        wanted = count * (room.step - room.least) + (gaps + 1) * (room.card - room.step)
        spare = (self._widest(start, end) - room.least) * count
        return spare / (wanted + gaps * room.card / 10 + 2 * _MARGIN_PX)

    def _break(self) -> int:
        count = len(self._seams)

        def harm(at: int) -> float:
            squeeze = self._room.least - min(self._widest(0, at), self._widest(at, count))
            return _BREAKING[self._seams[at]] + max(squeeze, 0) + abs(count - 2 * at) * _UNEVEN

        return min(range(1, count), key=harm)
