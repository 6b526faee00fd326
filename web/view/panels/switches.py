"""How "Customise" presents the switches: their groups, and cards that show what a choice does."""

from __future__ import annotations

from bigtwo.game.cards import card_of, read_cards
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules

GROUPS = (
    ("cards", ("suits", "straights", "flushes", "triples", "five_cards", "bombs")),
    ("play", ("opener", "direction", "passing", "last_card", "ending")),
    ("scoring", ("scoring", "twos", "settle")),
)

# For a choice, a play and one that it beats. Under another suit order, the suits keep their places.
_EXAMPLES = {
    ("flushes", "suit"): ("3S 4S 6S 7S 9S", "5D 8D TD QD AD"),
    ("flushes", "top-card"): ("3S 4S 6S 7S KS", "5D 8D TD QD KD"),
    ("flushes", "poker"): ("5D 8D TD QD KD", "3S 4S 6S 7S KS"),
    ("five_cards", "ladder"): ("4D 4C 4S 6H 6S", "9C TD JS QH KC"),
    ("five_cards", "same-kind"): ("4D 4C 4H 4S 6H", "9C TD JS QH KC"),
    ("bombs", True): ("4D 4C 4H 4S 6H", "2S"),
}


def applies(rules: Rules, switch: str) -> bool:
    return rules.ending != "places" or switch not in ("scoring", "twos")


def example_of(rules: Rules, switch: str) -> list[Play]:
    """Returns plays that each beat the next under this switch, or none if words are enough."""
    if switch == "suits":
        return [rules.combine(read_cards(card)) for card in ("9S", "9H", "9C", "9D")]
    if switch == "straights":  # the highest and the lowest
        runs = (rules.runs[-1], rules.runs[0])
        return [rules.combine(tuple([card_of(run[at], at % 4) for at in range(5)])) for run in runs]
    written = _EXAMPLES.get((switch, getattr(rules, switch)), ())
    return [rules.combine(read_cards(cards)) for cards in written]
