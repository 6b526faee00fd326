"""The days on which the daily deal was finished, and the streak that they make."""

from __future__ import annotations

MOST_RUNS = 2000  # which takes over ten years of playing every other day
_LEEWAY = 1  # the days by which the date can really go back, as on a journey west


class Days:
    """A set of days, held as `runs` from a first day to a last. It never changes."""

    def __init__(self, runs: list[tuple[int, int]]) -> None:
        merged: list[tuple[int, int]] = []
        for first, last in runs:
            at = len(merged)
            while at and merged[at - 1][1] >= first - 1:  # the runs are nearly always in order
                at -= 1
            touching = [run for run in merged[at:] if run[0] <= last + 1]
            if touching:
                first, last = min(first, touching[0][0]), max(last, touching[-1][1])
            merged[at : at + len(touching)] = [(first, last)]
        self.runs = merged[-MOST_RUNS:]

    def __contains__(self, day: int) -> bool:
        return any([first <= day <= last for first, last in self.runs])

    def __len__(self) -> int:
        return sum([last - first + 1 for first, last in self.runs])

    def with_day(self, day: int) -> Days:
        return Days(self.runs + [(day, day)])

    def streak(self, today: int) -> int:
        """Returns the days in a row up to today. Today's deal may still be to come."""
        latest = today + _LEEWAY
        alive = [min(last, latest) - first + 1 for first, last in self.runs if last >= today - 1]
        return max(alive + [0])
