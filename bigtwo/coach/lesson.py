"""A few set positions that teach the game. The three opponents always pass."""

from __future__ import annotations

from bigtwo.game.cards import read_cards, without
from bigtwo.game.hand import Hand
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules
from bigtwo.game.tables import YOU

# Each step has a name, the player's cards, the play to beat, and the sizes of the moves to make.
# Cards are named in the standard suit order, and keep their places in any other.
_STEPS: tuple[tuple[str, str, str, tuple[int, ...]], ...] = (
    ("open", "3D 5S 7C 9H JD KS", "", (1,)),
    ("single", "4C 6H 9D JS KC", "8H", (1,)),
    ("pair", "5D 5S 8C TC TH KS", "7D 7S", (2,)),
    ("triple", "4S 6C JD JC JH AS", "9D 9C 9S", (3,)),
    ("five", "4H 6D 7S 8C 9H TD QS", "3C 4D 5H 6S 7C", (5,)),
    ("ladder", "4D 4S 6C 6H 6S 9C", "8C 9D TS JH QD", (5,)),
    ("top-kinds", "4D 6D 6C 6H 6S 9C", "8C 9D TS JH QD", (5,)),
    ("pass", "3S 5C 6D 6H 9C JD", "KD KH", (0,)),
    ("lead", "4D 4S 2S", "AH", (1, 2)),
)


def step_names(rules: Rules) -> list[str]:
    """Returns the names of the steps that apply under these rules."""
    untrue = ["top-kinds" if rules.five_cards == "ladder" else "ladder"]
    untrue += [] if rules.triples else ["triple"]
    return [step[0] for step in _STEPS if step[0] not in untrue]


class Step:
    def __init__(self, rules: Rules, name: str) -> None:
        self.name, held_text, pile_text, self._sizes = next(one for one in _STEPS if one[0] == name)
        held, pile = read_cards(held_text), read_cards(pile_text)
        rest = list(without(tuple(range(52)), held + pile))
        others = [tuple(rest[at:21:3]) for at in range(3)]
        deal = (held, others[0], others[1], tuple(sorted(others[2] + pile)))
        self.start = Hand.dealt(rules, deal, 3).after(pile) if pile else Hand.dealt(rules, deal)

    def progress(self, hand: Hand) -> int:
        """Returns how many of the step's moves the player has made."""
        return len([move for move in hand.position.moves if move.seat == YOU])

    def done(self, hand: Hand) -> bool:
        return self.progress(hand) == len(self._sizes)

    def allows(self, hand: Hand, move: Play) -> bool:
        """Checks whether the legal `move` is what the step asks for."""
        return move.size == self._sizes[self.progress(hand)]
