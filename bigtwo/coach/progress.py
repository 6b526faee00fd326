"""Sums up a player's graded hands: the trend in accuracy, and the commonest kind of mistake."""

from __future__ import annotations

import json
from typing import Literal, get_args

from bigtwo.game.tables import LEVELS, Level

# The kinds of mistake. A reason that names one has it as the first part of its code.
Theme = Literal["break", "save", "lead", "shed", "order", "block", "points", "catch", "win"]
THEMES: tuple[Theme, ...] = get_args(Theme)

# Each level's own mean accuracy. `python -m tools.bench.grades` measures it and writes this file.
ACCURACY_FILE = __file__[: __file__.rindex("progress")] + "accuracy.json"
with open(ACCURACY_FILE, encoding="ascii") as _file:
    LEVEL_ACCURACY: dict[Level, int] = json.loads(_file.read())

ENOUGH = 10  # hands that a mean needs before it reflects the player more than the deals


def lately(trend: list[int]) -> int:
    return round(sum(trend[-ENOUGH:]) / len(trend[-ENOUGH:]))


def smoothed(trend: list[int], most: int) -> list[float]:
    """Returns up to `most` running means of `trend`. The last one ends at the latest hand."""
    step = 1 + (len(trend) - 1) // most
    ends = range(len(trend), 0, -step)
    spans = [trend[max(end - ENOUGH * step, 0) : end] for end in reversed(ends)]
    return [sum(span) / len(span) for span in spans]


def next_level(level: Level) -> Level | None:
    return None if level == LEVELS[-1] else LEVELS[LEVELS.index(level) + 1]


def has_outgrown(level: Level, trend: list[int]) -> bool:
    """Checks whether the player's recent accuracy is at least that of `level` itself."""
    return len(trend) >= ENOUGH and lately(trend) >= LEVEL_ACCURACY[level]


def commonest(mistakes: list[str]) -> Theme | None:
    theme = max(THEMES, key=mistakes.count)
    return theme if theme in mistakes else None
