"""The plays that the player can make, and the cards that they have picked. Neither ever changes."""

from __future__ import annotations

from bigtwo.game.cards import Cards, without
from bigtwo.game.groups import Groups
from bigtwo.game.plays import Play


class Choices:
    """The legal moves. `plays` leaves out the pass, and `kinds` has the same plays by kind."""

    def __init__(self, legal: list[Play]) -> None:
        self.plays = [move for move in legal if move.size]
        self.may_pass = len(self.plays) < len(legal)
        self.cards: set[int] = set()  # all that are in any of the plays
        self.kinds: dict[str, list[Play]] = {}
        size, key, same = 0, 0, self.plays
        for play in self.plays:
            if play.key != key or play.size != size:  # `kind` is slow, and neighbours share one
                size, key, same = play.size, play.key, self.kinds.setdefault(play.kind, [])
            same.append(play)
            self.cards.update(play.numbers)

    def stepped(self, cards: Cards, by: int) -> Cards:
        """Returns the legal play after `cards`, or with -1 the one before."""
        return _cycled(self.plays, cards, by)

    def next_of_kind(self, cards: Cards, kind: str, groups: Groups) -> Cards:
        """Returns the play of one kind that follows `cards`. Those set aside come first."""
        plays = self.kinds.get(kind, [])
        planned = [play for play in plays if play.numbers in groups.all]
        return _cycled(
            planned + [play for play in plays if play.numbers not in groups.all], cards, 1
        )


def _cycled(plays: list[Play], cards: Cards, by: int) -> Cards:
    options = [play.numbers for play in plays]
    if cards in options:
        return options[(options.index(cards) + by) % len(options)]
    return options[0 if by > 0 else -1] if options else cards


class Selection:
    """The cards picked. `found` is true if the page picked them, as a hint or an arrow key does."""

    def __init__(self, choices: Choices, cards: Cards, found: bool) -> None:
        self.cards = cards
        self.found = found
        # The cards of every legal play that they could grow into.
        self.usable = set() if cards else choices.cards
        plays = choices.plays if cards else []
        for card in cards:
            plays = [play for play in plays if card in play.numbers]
        for play in plays:
            self.usable.update(play.numbers)

    def with_card(self, card: int, picked: bool) -> Cards:
        return tuple(sorted(without(self.cards, (card,)) + ((card,) if picked else ())))
