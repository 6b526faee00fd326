"""The cards picked, and the order of the cards held."""

from __future__ import annotations

from bigtwo.formats.options import Sort
from bigtwo.game.cards import Cards, suit_of, without
from bigtwo.game.plays import Play


class Selection:
    def __init__(self) -> None:
        self.cards: Cards = ()
        self.found = False  # whether the page found them, rather than the player tapping each
        self.usable: set[int] = set()  # the cards of every legal play that they could grow into
        self.plays: list[Play] = []  # the legal ones, a pass aside
        self.kinds: dict[str, list[Play]] = {}

    def offer(self, legal: list[Play]) -> None:
        self.plays, self.kinds = [move for move in legal if move.size], {}
        size, key, same = 0, 0, self.plays
        for play in self.plays:
            if play.key != key or play.size != size:  # `kind` is slow, and neighbours share one
                size, key, same = play.size, play.key, self.kinds.setdefault(play.kind, [])
            same.append(play)
        self.select(self.cards, self.found)

    def select(self, cards: Cards, found: bool = False) -> None:
        self.cards, self.found, self.usable = cards, found, set()
        plays = self.plays
        for card in cards:
            plays = [play for play in plays if card in play.cards]
        for play in plays:
            self.usable.update(play.cards)

    def with_card(self, card: int, picked: bool) -> Cards:
        return tuple(sorted(without(self.cards, (card,)) + ((card,) if picked else ())))

    def stepped(self, by: int) -> Cards:
        """The next or the previous legal play."""
        return self._cycled(self.plays, by)

    def next_of_kind(self, kind: str, groups: list[Cards]) -> Cards:
        """It goes through the plays of a kind, those set aside first."""
        plays = self.kinds.get(kind, [])
        planned = [play for play in plays if play.cards in groups]
        return self._cycled(planned + [play for play in plays if play.cards not in groups], 1)

    def _cycled(self, plays: list[Play], by: int) -> Cards:
        options = [play.cards for play in plays]
        if self.cards in options:
            return options[(options.index(self.cards) + by) % len(options)]
        return options[0 if by > 0 else -1] if options else self.cards


def regroup(groups: list[Cards], cards: Cards) -> list[Cards]:
    """Sets `cards` aside as a group, or takes them out if they are all in groups already."""
    rest = [group for group in [without(group, cards) for group in groups] if len(group) > 1]
    return rest if in_groups(groups, cards) else rest + [cards]


def in_groups(groups: list[Cards], cards: Cards) -> bool:
    return bool(cards) and any([not without(cards, group) for group in groups])


def display_order(held: Cards, groups: list[Cards], sort: Sort) -> list[int]:
    """Groups go to the two ends in turn, so that two rows seldom split one."""
    loose = [card for card in held if not [group for group in groups if card in group]]
    if sort == "suit":
        loose.sort(key=lambda card: (suit_of(card), card))
    for at in range(len(groups) - 1, -1, -1):
        loose = loose + list(groups[at]) if at % 2 else list(groups[at]) + loose
    return loose
