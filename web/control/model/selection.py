"""The cards picked, and the plays that they could become."""

from __future__ import annotations

from bigtwo.game.cards import Cards, without
from bigtwo.game.groups import Groups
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
            plays = [play for play in plays if card in play.numbers]
        for play in plays:
            self.usable.update(play.numbers)

    def with_card(self, card: int, picked: bool) -> Cards:
        return tuple(sorted(without(self.cards, (card,)) + ((card,) if picked else ())))

    def stepped(self, by: int) -> Cards:
        """The next or the previous legal play."""
        return self._cycled(self.plays, by)

    def next_of_kind(self, kind: str, groups: Groups) -> Cards:
        """It goes through the plays of a kind, those set aside first."""
        plays = self.kinds.get(kind, [])
        planned = [play for play in plays if play.numbers in groups.all]
        return self._cycled(planned + [play for play in plays if play.numbers not in groups.all], 1)

    def _cycled(self, plays: list[Play], by: int) -> Cards:
        options = [play.numbers for play in plays]
        if self.cards in options:
            return options[(options.index(self.cards) + by) % len(options)]
        return options[0 if by > 0 else -1] if options else self.cards
