"""The player's results over all matches."""

from __future__ import annotations

from typing import Literal, get_args

from bigtwo.game.days import Days
from bigtwo.game.match import Match
from bigtwo.game.rules import Rules, Scoring, Twos
from bigtwo.game.tables import LEVELS, YOU, Level

Tally = Literal["matches", "matches_won", "hands", "hands_won", "penalty"]
TALLIES: tuple[Tally, ...] = get_args(Tally)

SEED_LOST = "?"  # in place of the latest match's, if damage has left that unknown


class Records:
    """Once in use they never change: `after_match` and `after_daily` return new ones."""

    def __init__(self) -> None:
        self.levels = {level: dict.fromkeys(TALLIES, 0) for level in LEVELS}
        self.best: dict[Level, dict[str, int]] = {level: {} for level in LEVELS}
        self.counted_seed = ""  # the seed of the latest match
        self.counted_hands = 0  # how many of its hands are in the tallies
        self.new_best = False  # whether it beat the best total, or was a first match and won
        self.days = Days([])  # on which the daily deal was finished

    def total(self, tally: Tally) -> int:
        return sum([tallies[tally] for tallies in self.levels.values()])

    def best_total(
        self, target: int, rules: Rules, levels: tuple[Level, ...] = LEVELS
    ) -> int | None:
        key = best_key(target, rules.scoring, rules.twos)
        totals = [self.best[level][key] for level in levels if key in self.best[level]]
        return min(totals) if totals else None

    def after_match(self, match: Match) -> Records:
        """Returns the records with this match's new results, or these records if it has none."""
        if self.counted_seed == SEED_LOST:  # its hands were almost surely counted
            records = self._copy()
            records.counted_seed, records.counted_hands = match.seed, len(match.sheet)
            return records
        seen = self.counted_hands if self.counted_seed == match.seed else 0
        if seen >= len(match.sheet):
            return self
        records = self._copy()
        tallies = records.levels[match.table.level]
        for result in match.sheet[seen:]:
            tallies["hands"] += 1
            tallies["hands_won"] += result.winner == YOU
            tallies["penalty"] += result.penalties[YOU]
        records.counted_seed, records.counted_hands = match.seed, len(match.sheet)
        records.new_best = False
        if match.over:
            records._count_finished(match)
        return records

    def _count_finished(self, match: Match) -> None:
        level, total, won = match.table.level, match.totals[YOU], YOU in match.winners()
        before = self.best_total(match.target, match.rules)
        self.new_best = won if before is None else total < before
        self.levels[level]["matches"] += 1
        self.levels[level]["matches_won"] += won
        key = best_key(match.target, match.rules.scoring, match.rules.twos)
        self.best[level][key] = min(self.best[level].get(key, total), total)

    def after_daily(self, day: int) -> Records:
        """Returns the records with this day's deal finished, or these records if it already is."""
        if day in self.days:
            return self
        records = self._copy()
        records.days = self.days.with_day(day)
        return records

    def _copy(self) -> Records:
        records = Records()
        for name, value in self.__dict__.items():
            setattr(records, name, value)
        records.levels = {level: dict(self.levels[level]) for level in LEVELS}
        records.best = {level: dict(self.best[level]) for level in LEVELS}
        return records


def best_key(target: int, scoring: Scoring, twos: Twos) -> str:
    return f"{target}/{scoring}" + ("/twos" if twos == "double" else "")
