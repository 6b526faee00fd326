"""The player's results over all matches."""

from __future__ import annotations

from bigtwo.game.match import LEVELS, YOU, Match

TALLIES = ("matches", "matches_won", "hands", "hands_won", "penalty")


class Records:
    def __init__(self) -> None:
        self.levels = {level: dict.fromkeys(TALLIES, 0) for level in LEVELS}
        self.best: dict[str, dict[str, int]] = {level: {} for level in LEVELS}
        self.counted = ("", 0)  # the seed of the latest match, and how many of its hands are in
        self.daily = (0, 0)  # the day of the last daily deal finished, and the streak by then

    def total(self, tally: str) -> int:
        return sum([tallies[tally] for tallies in self.levels.values()])

    def best_total(self, target: int, scoring: str, levels: tuple[str, ...] = LEVELS) -> int | None:
        key = best_key(target, scoring)
        totals = [self.best[level][key] for level in levels if key in self.best[level]]
        return min(totals) if totals else None

    def count(self, match: Match) -> bool:
        """Takes in the results that it has not seen, so it is safe to call at any time."""
        seen = self.counted[1] if self.counted[0] == match.seed else 0
        if seen >= len(match.sheet):
            return False
        tallies = self.levels[match.level]
        for penalties in match.sheet[seen:]:
            tallies["hands"] += 1
            tallies["hands_won"] += penalties[YOU] == 0
            tallies["penalty"] += penalties[YOU]
        if match.over:
            tallies["matches"] += 1
            tallies["matches_won"] += YOU in match.winners()
            best, key = self.best[match.level], best_key(match.target, match.rules.scoring)
            best[key] = min(best.get(key, match.totals[YOU]), match.totals[YOU])
        self.counted = (match.seed, len(match.sheet))
        return True

    def streak(self, today: int) -> int:
        """Days in a row with a daily deal finished. Today's can still be played."""
        return self.daily[1] if self.daily[0] >= today - 1 else 0

    def count_daily(self, day: int) -> bool:
        """Like `count`, it is safe to call again."""
        if self.daily[0] >= day:
            return False
        self.daily = (day, self.streak(day) + 1)
        return True


def best_key(target: int, scoring: str) -> str:
    return f"{target}/{scoring}"
