"""The rules that self-play is dealt under, as tables that compiled code can look up."""

import random
from itertools import combinations
from typing import NamedTuple

import numpy as np

from bigtwo import Rules
from bigtwo.game.rules import SWITCHES
from bigtwo.players.features import house_rules
from training.compiled import Array


class Variants(NamedTuple):
    house: Array  # [variant]: the mask of features.HOUSE_RULES
    penalty: Array  # [variant, cards left]
    run: Array  # [variant, mask of five ranks]: level * 16 + the rank that breaks ties, or -1
    fives: Array  # every five of 13 places


def mixed_rules(seed: int) -> list[Rules]:
    """Mostly the standard rules, then the presets that change the play, then any switches."""
    chance = random.Random(seed)
    presets = [Rules.preset(name) for name in ("hong-kong", "taiwan", "taiwan", "capsa")]
    mixed = [
        Rules(**{name: chance.choice(values) for name, values in SWITCHES.items()})
        for _ in range(16)
    ]
    return [Rules()] * 220 + presets * 5 + mixed


def tabulate(variants: list[Rules]) -> Variants:
    run = np.full((len(variants), 1 << 13), -1, np.int16)
    for at, rules in enumerate(variants):
        for level, ranks in enumerate(rules.runs):
            run[at, sum(1 << rank for rank in ranks[:5])] = level * 16 + ranks[5]
    return Variants(
        np.array([house_rules(rules) for rules in variants]),
        np.array([[rules.penalty(left) for left in range(14)] for rules in variants]),
        run,
        np.array(list(combinations(range(13), 5)), np.int8),
    )
