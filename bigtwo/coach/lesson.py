"""A few set positions that teach the game. Each works under any rules; the others always pass."""

from __future__ import annotations

from bigtwo.game.cards import read_cards, without
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules

# A step's name, the player's cards, the play to beat, and the size of each move it asks for.
# Cards are named in the standard suit order, and keep their places in any other.
STEPS: tuple[tuple[str, str, str, tuple[int, ...]], ...] = (
    ("single", "4C 6H 9D JS KC", "8H", (1,)),
    ("pair", "5D 5S 8C TC TH KS", "7D 7S", (2,)),
    ("five", "4H 6D 7S 8C 9H TD QS", "3C 4D 5H 6S 7C", (5,)),
    ("pass", "3S 5C 6D 6H 9C JD", "KD KH", (0,)),
    ("lead", "4D 4S 2S", "AH", (1, 2)),
)


class Step:
    def __init__(self, rules: Rules, number: int) -> None:
        self.name, held_text, pile_text, self._sizes = STEPS[number]
        held, pile = read_cards(held_text), rules.combine(read_cards(pile_text))
        rest = list(without(tuple(range(52)), held + pile.numbers))
        others = [tuple(rest[at:21:3]) for at in range(3)]
        deal = (held, others[0], others[1], tuple(sorted(others[2] + pile.numbers)))
        self.start = Hand.dealt(rules, deal, 3).after(pile)

    def progress(self, hand: Hand) -> int:
        """How many of the step's moves have been made."""
        return len([move for move in hand.position.moves if move.seat == YOU])

    def done(self, hand: Hand) -> bool:
        return self.progress(hand) == len(self._sizes)

    def allows(self, hand: Hand, move: Play) -> bool:
        """Whether the legal `move` is what the step asks for."""
        return move.size == self._sizes[self.progress(hand)]
