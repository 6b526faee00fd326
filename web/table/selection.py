"""The cards picked, and the order of the cards held. It needs no browser."""

from __future__ import annotations

from bigtwo.game.cards import Cards, without
from bigtwo.game.plays import Play


class Selection:
    def __init__(self) -> None:
        self.cards: Cards = ()
        self.plays: list[Play] = []  # the legal ones, a pass aside
        self.kinds: dict[str, list[Play]] = {}

    def offer(self, held: Cards, legal: list[Play]) -> None:
        self.cards = tuple([card for card in self.cards if card in held])
        self.plays, self.kinds = [move for move in legal if move.size], {}
        key, same = (0, 0), self.plays
        for play in self.plays:
            if (
                play.size,
                play.key,
            ) != key:  # neighbours are mostly of one kind, and `kind` is slow
                key, same = (play.size, play.key), self.kinds.setdefault(play.kind, [])
            same.append(play)

    def pick(self, card: int, picked: bool) -> None:
        self.cards = tuple(sorted(without(self.cards, (card,)) + ((card,) if picked else ())))

    def usable(self) -> set[int]:
        """The cards of every legal play that the selection could grow into."""
        plays = self.plays
        for card in self.cards:
            plays = [play for play in plays if card in play.cards]
        cards: set[int] = set()
        for play in plays:
            cards.update(play.cards)
        return cards

    def step(self, by: int) -> None:
        """To the next or previous legal play."""
        self._cycle(self.plays, by)

    def next_of_kind(self, kind: str, groups: list[Cards]) -> None:
        """Through the plays of a kind, those set aside first."""
        plays = self.kinds[kind]
        planned = [play for play in plays if play.cards in groups]
        self._cycle(planned + [play for play in plays if play.cards not in groups], 1)

    def _cycle(self, plays: list[Play], by: int) -> None:
        options = [play.cards for play in plays]
        if self.cards in options:
            self.cards = options[(options.index(self.cards) + by) % len(options)]
        elif options:
            self.cards = options[0 if by > 0 else -1]


def regroup(groups: list[Cards], cards: Cards) -> list[Cards]:
    """Sets `cards` aside as a group, or takes them out if they are all in groups already."""
    rest = [group for group in [without(group, cards) for group in groups] if len(group) > 1]
    return rest if in_groups(groups, cards) else rest + [cards]


def in_groups(groups: list[Cards], cards: Cards) -> bool:
    return bool(cards) and any([not without(cards, group) for group in groups])


def display_order(held: Cards, groups: list[Cards], sort: str) -> list[int]:
    """Groups go to the two ends in turn, so that two rows seldom split one."""
    loose = [card for card in held if not [group for group in groups if card in group]]
    if sort == "suit":
        loose.sort(key=lambda card: (card & 3, card))
    for at in range(len(groups) - 1, -1, -1):
        loose = loose + list(groups[at]) if at % 2 else list(groups[at]) + loose
    return loose
