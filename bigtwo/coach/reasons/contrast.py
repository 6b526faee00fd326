"""Compares two moves, using only what the mover can see."""

from __future__ import annotations

from bigtwo.coach.line import Line
from bigtwo.game.cards import ACE, SEATS, Cards, by_rank, rank_of, with_sign, without
from bigtwo.game.hand import View
from bigtwo.game.plays import FULL_HOUSE, Play
from bigtwo.game.refusals import IllegalPlay
from bigtwo.players.certainty import Certainty
from bigtwo.players.holding import Holding


class Contrast:
    """A comparison of two lines. `move` is the move of `better`, and `rival` that of `other`."""

    def __init__(
        self, view: View, holding: Holding, certainty: Certainty, better: Line, other: Line
    ) -> None:
        position, counts = view.position, view.counts
        self.view, self.rules, self.certainty = view, view.rules, certainty
        self.better, self.other = better, other
        self.move, self.rival = better.move, other.move
        self.spent = without(self.move.numbers, self.rival.numbers)
        self.saved = without(self.rival.numbers, self.move.numbers)
        self.plan = holding.combinations(self.move)
        self.rival_plan = holding.combinations(self.rival)
        self.unseen = view.hidden()
        self.leading = not position.pile
        self.counts = [counts[seat] for seat in SEATS if seat != view.seat]
        self.fewest = min(self.counts)
        self.owner_count = counts[position.owner]

    def show(self, cards: Cards) -> str:
        """Returns cards as text, such as "4♣ 5♦". A five-card play is ordered as people lay it."""
        five = self.as_play(cards) if len(cards) == 5 else None
        names = self.rules.names(self.rules.arrange(five) if five else cards)
        return " ".join([with_sign(name) for name in names])

    def as_play(self, cards: Cards) -> Play | None:
        try:
            return self.rules.combine(cards)
        except IllegalPlay:
            return None

    def plays_in(self, kept: Cards, size: int) -> list[Play]:
        plays = self.view.plays(size)
        for card in without(self.view.held, kept):
            plays = [play for play in plays if card not in play.numbers]
        return plays

    def twins(self, play: Play) -> int:
        """Returns how many of the held cards have the main rank of `play`."""
        return len([card for card in self.view.held if rank_of(card) == play.main_rank()])

    def above(self, card: int) -> Cards:
        """Returns the unseen cards that beat `card`."""
        return tuple([other for other in self.unseen if other > card])

    def is_high(self, card: int) -> bool:
        """Checks whether `card` is high enough to win leads: a 2, or a card that few can beat."""
        return rank_of(card) > ACE or len(self.above(card)) <= len(self.unseen) // 6

    def is_in_a_five(self, card: int) -> bool:
        return any([card in five for five in groups_of(5, self.plan)])

    def is_strong(self, play: Play) -> bool:
        """Checks whether `play` has a good chance of taking the pile."""
        if play.size > 2 or self.is_high(play.key) or self.certainty.unbeatable(play):
            return True
        higher = [same for same in by_rank(self.above(play.key)) if len(same) >= play.size]
        return play.size == 2 and len(higher) <= 2

    def is_hard_to_beat(self, play: Play) -> bool:
        """Checks whether so few plays beat `play` that the others may well hold none of them."""
        if play.size == 1:
            return len(self.above(play.key)) <= 2
        if play.size == 5 and play.key < FULL_HOUSE:
            return False
        higher = by_rank(self.unseen)[play.main_rank() + 1 :]
        if play.size == 2:
            return sum([len(same) * (len(same) - 1) // 2 for same in higher]) <= 3
        return len([same for same in higher if len(same) >= 3]) <= 2

    def ranks_split_by(self, move: Play) -> list[Cards]:
        """Returns the held pairs and triples of which `move` takes only a part."""
        sets = [tuple(same) for same in by_rank(self.view.held) if len(same) in (2, 3)]
        return [same for same in sets if 0 < len(without(same, move.numbers)) < len(same)]

    def splits(self, move: Play, plan: list[Cards]) -> Cards:
        """Returns the cards of one rank that `move` splits up, or () if it splits none.

        A five-card move does not count, and nor do cards that `plan` puts in a five-card play.
        """
        if not 0 < move.size < 5:
            return ()
        rest = [group for group in plan if len(group) < 5 and rank_of(group[0]) == move.main_rank()]
        return tuple(sorted(rest[0] + move.numbers)) if rest else ()


def groups_of(size: int, plan: list[Cards]) -> list[Cards]:
    return [group for group in plan if len(group) == size]
