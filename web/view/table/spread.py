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
_GAP_PX, _ROOMY_GAP_PX = 8, 15  # between groups
_MARGIN_PX = 10
_RADIUS = 24  # of the arc that the cards are held on, in widths of a card
_MOST_SAG = 0.14  # at the ends of the arc, as a share of a card's height. hand.css leaves room


class Room:
    """The space for the cards.

    `width` is the rack's width, `height` is a card's height, and `least` is the narrowest strip of
    a card that a finger can tap.
    """

    def __init__(self, width: float, height: float, least: float) -> None:
        self.width, self.height, self.least = width, height, least
        self.card = max(height / 1.4, least + 4)
        # The distance between cards, if there is room.
        self.step = max(least + 2, min(self.card * 0.76, max(58, self.card * 0.58)))

    def fits_in_a_row(self, count: int, gaps: int = 0) -> bool:
        least = self.least * (count - 1) + self.card + gaps * _GAP_PX
        return count < 2 or least + _MARGIN_PX <= self.width


class Place:
    """Where one card goes. `x` is from the rack's left edge, and no card overlaps a `whole` one."""

    def __init__(self, card: int, x: float, upper: bool, whole: bool) -> None:
        self.card, self.x, self.upper, self.whole = card, x, upper, whole
        self.sag = self.turn = 0.0  # along the arc, in pixels down and in radians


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
        self.upper = 0 if room.fits_in_a_row(count, self._gaps(0, count)) else self._break()
        rows = [row for row in ((0, self.upper), (self.upper, count)) if row[0] < row[1]]
        # The strips narrow first. Only once they are at their least do the cards narrow too.
        roomy = max(room.least, min([room.step] + [self._roomy_step(*row) for row in rows]))
        self.step = min([roomy] + [self._widest(*row) for row in rows])
        self.spill = min([room.card - self.step] + [self._most_spill(*row) for row in rows])
        self.places: list[Place] = []
        for start, end in rows:
            self._lay_row(order, start, end)

    def _lay_row(self, order: list[tuple[int, Seam]], start: int, end: int) -> None:
        room, gaps = self._room, self._gaps(start, end)
        spare = room.width - (end - start) * self.step - (gaps + 1) * self.spill
        between = min(max((spare - 2 * _MARGIN_PX) / max(gaps, 1), _GAP_PX), _ROOMY_GAP_PX)
        x = margin = (spare - gaps * between) / 2
        first_middle = margin + (self.step + self.spill - room.width) / 2
        radius = max(_RADIUS * room.card, first_middle**2 / (2 * _MOST_SAG * room.height))
        bend = min(margin / _MARGIN_PX, 1) / radius  # a turned corner must stay on the screen
        for at in range(start, end):
            whole = at + 1 == end or self._seams[at + 1] == "gap"
            place, across = (
                Place(order[at][0], x, at < self.upper, whole),
                first_middle + x - margin,
            )
            place.sag, place.turn = across * across * bend / 2, across * bend
            self.places.append(place)
            x += self.step + (self.spill + between if whole else 0)

    def _gaps(self, start: int, end: int) -> int:
        return self._seams[start + 1 : end].count("gap")

    def _widest(self, start: int, end: int) -> float:
        return (self._room.width - self._gaps(start, end) * _GAP_PX) / (end - start)

    def _roomy_step(self, start: int, end: int) -> float:
        """Returns the step at which a row of whole cards would just fill the rack, with margins."""
        room, gaps = self._room, self._gaps(start, end)
        left = room.width - 2 * _MARGIN_PX - gaps * _ROOMY_GAP_PX - (gaps + 1) * room.card
        return left / max(end - start - gaps - 1, 1)

    def _most_spill(self, start: int, end: int) -> float:
        return (self._widest(start, end) - self.step) * (end - start) / (self._gaps(start, end) + 1)

    def _break(self) -> int:
        count = len(self._seams)

        def harm(at: int) -> float:
            squeeze = self._room.least - min(self._widest(0, at), self._widest(at, count))
            # The 0.1 settles a tie for a longer upper row, whose open card then shows.
            return (
                _BREAKING[self._seams[at]] + max(squeeze, 0) + abs(count + 0.1 - 2 * at) * _UNEVEN
            )

        return min(range(1, count), key=harm)
