"""Writes and reads the parts needed to start playing: options, records, match and daily deal."""

from __future__ import annotations

from typing import Any

from bigtwo.formats.options import CHOICES, Options
from bigtwo.formats.saves.fields import LAST_DAY, VERSION, Fields, with_groups, write_moves
from bigtwo.game.daily import daily_hand
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, TARGETS, Match
from bigtwo.game.records import TALLIES, Records, Streak, best_key
from bigtwo.game.rules import SWITCHES

_LONGEST_SEED = 128
_MOST_HANDS = 200  # every hand costs at least three points, so no match reaches this


def write_options(options: Options) -> dict[str, Any]:
    data: dict[str, Any] = {name: options.by_name[name] for name in CHOICES}
    data.update({"version": VERSION, "rules": options.rules.changes()})
    if options.auto_pass_offered:
        data["auto_pass_offered"] = True
    return data


def read_options(data: Any) -> Options:
    fields = Fields(data, "options").versioned()
    by_name = {name: fields.choice(name, values) for name, values in CHOICES.items()}
    by_name["rules"] = fields.rules()
    by_name["auto_pass_offered"] = fields.flag("auto_pass_offered")
    return Options(by_name)


def write_records(records: Records) -> dict[str, Any]:
    data = {
        "version": VERSION,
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


def _read_streak(fields: Fields) -> Streak:
    return Streak(fields.number("day"), fields.number("streak"))


def read_records(data: Any) -> Records:
    fields, records = Fields(data, "records").versioned(), Records()
    keys = [best_key(target, scoring) for target in TARGETS for scoring in SWITCHES["scoring"]]
    for level in LEVELS:
        tallies, best = fields.inner("levels").inner(level), fields.inner("best").inner(level)
        records.levels[level] = {tally: tallies.number(tally) for tally in TALLIES}
        for tally in ("matches", "hands"):
            tallies.number(tally + "_won", 0, tallies.number(tally))
        for key in best.data:
            if key not in keys:
                raise best.fault(key)
            records.best[level][key] = best.number(key)
    counted = fields.inner("counted")
    records.counted_seed = counted.text("seed", _LONGEST_SEED)
    records.counted_hands = counted.number("hands")
    records.new_best = fields.flag("new_best")
    records.daily = _read_streak(fields.inner("daily"))
    if fields.has("earlier"):
        records.earlier = _read_streak(fields.inner("earlier"))
    return records


class SavedMatch:
    """A match, with the groups of cards that the player has set aside in this hand."""

    def __init__(self, match: Match, groups: Groups) -> None:
        self.match = match
        self.groups = groups
        self.written: list[str] = []  # finished hands, so that a move does not write them again


def write_match(saved: SavedMatch) -> dict[str, Any]:
    match = saved.match
    saved.written += [write_moves(hand) for hand in match.hands[len(saved.written) : -1]]
    data = {
        "version": VERSION,
        "seed": match.seed,
        "rules": match.rules.changes(),
        "target": match.target,
        "level": match.level,
        "hands": saved.written + [write_moves(match.hand)],
    }
    return with_groups(data, match.hand, saved.groups)


def read_match(data: Any) -> SavedMatch:
    fields = Fields(data, "match").versioned()
    target, level = fields.choice("target", TARGETS), fields.choice("level", LEVELS)
    match = Match(fields.rules(), target, level, fields.text("seed", _LONGEST_SEED))
    hands = fields.strings("hands", _MOST_HANDS)
    if not hands:
        raise fields.fault("hands")
    for at, moves in enumerate(hands):
        if at:
            if match.over or not match.hand.over:
                raise fields.fault(f"hands[{at}]")
            match.deal_next()
        match.advance(fields.replay(match.hand, f"hands[{at}]", moves))
    return SavedMatch(match, fields.groups(match.hand))


class SavedDaily:
    """The latest daily deal. While `on_table`, it is what a reload comes back to."""

    def __init__(self, day: int, hand: Hand, groups: Groups, on_table: bool) -> None:
        self.on_table = on_table
        self.day = day
        self.hand = hand
        self.groups = groups


def write_daily(saved: SavedDaily) -> dict[str, Any]:
    data = {
        "version": VERSION,
        "day": saved.day,
        "moves": write_moves(saved.hand),
        "on_table": saved.on_table,
    }
    return with_groups(data, saved.hand, saved.groups)


def read_daily(data: Any) -> SavedDaily:
    fields = Fields(data, "daily").versioned()
    day = fields.number("day", 0, LAST_DAY)
    hand = fields.replay(daily_hand(day), "moves", fields.of(str, "moves"))
    return SavedDaily(day, hand, fields.groups(hand), fields.of(bool, "on_table"))
