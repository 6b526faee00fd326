"""The player's records, as they are stored. Any figure that is missing starts from nothing."""

from __future__ import annotations

from bigtwo.formats.saves.fields import LARGEST, LONGEST_SEED, Fields
from bigtwo.game.match import TARGETS
from bigtwo.game.records import TALLIES, Records, Streak, Tally, best_key
from bigtwo.game.rules import SWITCHES
from bigtwo.game.tables import LEVELS


def write_records(records: Records) -> dict[str, object]:
    data: dict[str, object] = {
        "levels": records.levels,
        "best": records.best,
        "counted": {"seed": records.counted_seed, "hands": records.counted_hands},
        "daily": _write_streak(records.daily),
    }
    if records.new_best:
        data["new_best"] = True
    if records.earlier.length:
        data["earlier"] = _write_streak(records.earlier)
    return data


def _write_streak(streak: Streak) -> dict[str, int]:
    return {"day": streak.day, "streak": streak.length}


def read_records(fields: Fields) -> Records:
    records = Records()
    for level in LEVELS:
        records.levels[level] = _read_tallies(fields.inner("levels").inner(level))
        records.best[level] = _read_best(fields.inner("best").inner(level))
    counted = fields.inner("counted").defaulting(seed="", hands=0)
    records.counted_seed = counted.text("seed", LONGEST_SEED)
    records.counted_hands = counted.number("hands")
    records.new_best = fields.flag("new_best")
    records.daily = _read_streak(fields.inner("daily"))
    records.earlier = _read_streak(fields.inner("earlier"))
    return records


def _read_tallies(fields: Fields) -> dict[Tally, int]:
    fields = fields.defaulting(matches_won=0, hands_won=0, penalty=0)
    for played in ("matches", "hands"):
        won = played + "_won"
        fields = fields.defaulting(**{played: fields.number(won)})
        if fields.number(won) > fields.number(played):
            raise fields.fault(won)
    return {tally: fields.number(tally) for tally in TALLIES}


def _read_best(fields: Fields) -> dict[str, int]:
    known = [
        best_key(target, scoring, twos)
        for target in TARGETS
        for scoring in SWITCHES["scoring"]
        for twos in SWITCHES["twos"]
    ]
    for key in fields.data:
        if key not in known:
            raise fields.fault(key)
    return {key: fields.number(key, -LARGEST) for key in fields.data}


def _read_streak(fields: Fields) -> Streak:
    fields = fields.defaulting(day=0, streak=0)
    return Streak(fields.number("day"), fields.number("streak"))
