"""The player's results over all matches."""

from __future__ import annotations

from typing import Literal, get_args

from bigtwo.game.daily import LEEWAY
from bigtwo.game.match import LEVELS, YOU, Level, Match
from bigtwo.game.rules import Rules, Scoring, Twos

Tally = Literal["matches", "matches_won", "hands", "hands_won", "penalty"]
TALLIES: tuple[Tally, ...] = get_args(Tally)


class Streak:
    """So many days in a row with a daily deal finished, up to `day`."""

    def __init__(self, day: int, length: int) -> None:
        self.day = day
        self.length = length

    def is_alive(self, today: int) -> bool:
        return today - 1 <= self.day <= today + LEEWAY


class Records:
    def __init__(self) -> None:
        self.levels = {level: dict.fromkeys(TALLIES, 0) for level in LEVELS}
        self.best: dict[Level, dict[str, int]] = {level: {} for level in LEVELS}
        self.counted_seed = ""  # the latest match's
        self.counted_hands = 0  # how many of its hands are in the tallies
        self.new_best = False  # whether it ended on a total that beat the best, or on a first win
        self.daily = Streak(0, 0)
        self.earlier = Streak(0, 0)  # the one before, in case it was only a wrong clock that cut it

    def total(self, tally: Tally) -> int:
        return sum([tallies[tally] for tallies in self.levels.values()])

    def best_total(
        self, target: int, rules: Rules, levels: tuple[Level, ...] = LEVELS
    ) -> int | None:
        key = best_key(target, rules.scoring, rules.twos)
        totals = [self.best[level][key] for level in levels if key in self.best[level]]
        return min(totals) if totals else None

    def count(self, match: Match) -> bool:
        """Takes in the results that it has not seen, so it is safe to call at any time."""
        seen = self.counted_hands if self.counted_seed == match.seed else 0
        if seen >= len(match.sheet):
            return False
        for at, penalties in enumerate(match.sheet[seen:], seen):
            tallies = self.levels[match.stand_ins.get(at + 1, match.level)]
            tallies["hands"] += 1
            tallies["hands_won"] += penalties[YOU] == 0
            tallies["penalty"] += penalties[YOU]
        self.new_best = False
        if match.over:
            won, before = YOU in match.winners(), self.best_total(match.target, match.rules)
            self.new_best = won if before is None else match.totals[YOU] < before
            level = match.weakest_level()
            self.levels[level]["matches"] += 1
            self.levels[level]["matches_won"] += won
            best, key = (
                self.best[level],
                best_key(match.target, match.rules.scoring, match.rules.twos),
            )
            best[key] = min(best.get(key, match.totals[YOU]), match.totals[YOU])
        self.counted_seed, self.counted_hands = match.seed, len(match.sheet)
        return True

    def streak(self, today: int) -> int:
        """Days in a row with a daily deal finished. Today's can still be played."""
        return max([one.length for one in (self.daily, self.earlier) if one.is_alive(today)] + [0])

    def count_daily(self, day: int) -> bool:
        """Like `count`, it is safe to call again."""
        before = self.daily
        if not before.is_alive(day):
            self.daily = self.earlier if self.earlier.is_alive(day) else Streak(0, 0)
            self.earlier = before
        if self.daily.day < day:
            self.daily = Streak(day, self.daily.length + 1)
        return self.daily is not before


def best_key(target: int, scoring: Scoring, twos: Twos) -> str:
    return f"{target}/{scoring}" + ("/twos" if twos == "double" else "")
