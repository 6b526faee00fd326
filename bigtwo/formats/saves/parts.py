"""Writes and reads the parts needed to start playing: options, records, match and daily deal."""

from __future__ import annotations

import hashlib
from typing import Any

from bigtwo.formats.options import CHOICES, SAID_ONCE, Options
from bigtwo.formats.saves.fields import LAST_DAY, VERSION, Fields, with_groups, write_moves
from bigtwo.game.daily import daily_hand
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.match import LEVELS, TARGETS, Match, Sheet
from bigtwo.game.records import TALLIES, Records, Streak, best_key
from bigtwo.game.rules import SWITCHES

_LONGEST_SEED = 128
_MOST_HANDS = 200  # every hand costs at least three points, so no match reaches this


def write_options(options: Options) -> dict[str, Any]:
    data: dict[str, Any] = {name: options.by_name[name] for name in CHOICES}
    data.update({"version": VERSION, "rules": options.rules.changes()})
    data.update({name: True for name in SAID_ONCE if options.by_name[name]})
    return data


def read_options(data: Any) -> Options:
    fields = Fields(data, "options").versioned()
    by_name = {name: fields.choice(name, values) for name, values in CHOICES.items()}
    by_name["rules"] = fields.rules()
    by_name.update({name: fields.flag(name) for name in SAID_ONCE})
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
    keys = [
        best_key(target, scoring, twos)
        for target in TARGETS
        for scoring in SWITCHES["scoring"]
        for twos in SWITCHES["twos"]
    ]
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
    """A match, with the groups set aside and the hints taken in this hand."""

    def __init__(self, match: Match, groups: Groups) -> None:
        self.match = match
        self.groups = groups
        self.hints: list[int] = []
        self.written: list[str] = []  # finished hands, so that a move does not write them again


def write_match(saved: SavedMatch) -> dict[str, Any]:
    match = saved.match
    unwritten = match.number - len(saved.written)
    saved.written += [write_moves(hand) for hand in match.hands[-unwritten:-1]]
    data = {
        "version": VERSION,
        "seed": match.seed,
        "rules": match.rules.changes(),
        "target": match.target,
        "level": match.level,
        "hands": saved.written + [write_moves(match.hand)],
        "hints": saved.hints,
    }
    if saved.written:
        sheet = match.sheet[: len(saved.written)]
        data["scored"] = _sealed(data, " ".join([str(one) for row in sheet for one in row]))
    if match.stand_ins:
        data["stand_ins"] = {str(number): level for number, level in match.stand_ins.items()}
    return with_groups(data, match.hand, saved.groups)


def _sealed(data: dict[str, Any], penalties: str) -> str:
    """With a checksum of all that they follow from, so that any damage there brings on a replay."""
    switches = sorted([f"{name}={value}" for name, value in data["rules"].items()])
    sources = [data["seed"], str(data["target"]), penalties] + switches + data["hands"][:-1]
    digest = hashlib.sha256("/".join(sources).encode("utf-8", "replace")).digest()
    return f"{penalties}/{digest[:4].hex()}"


def _scored(fields: Fields, hands: int) -> Sheet:
    """The penalties of so many `hands`, if they can be trusted. It saves replaying them."""
    scored = fields.data.get("scored")
    words = scored.split("/")[0].split() if isinstance(scored, str) else []
    if len(words) != 4 * hands or scored != _sealed(fields.data, " ".join(words)):
        return []
    return [tuple([int(word) for word in words[at : at + 4]]) for at in range(0, len(words), 4)]


def read_match(data: Any) -> SavedMatch:
    fields = Fields(data, "match").versioned()
    target, level = fields.choice("target", TARGETS), fields.choice("level", LEVELS)
    rules, seed = fields.rules(), fields.text("seed", _LONGEST_SEED)
    hands = fields.strings("hands", _MOST_HANDS)
    if not hands:
        raise fields.fault("hands")
    match = Match(rules, target, level, seed, _scored(fields, len(hands) - 1))
    first = len(match.sheet)
    for at in range(first, len(hands)):
        if at > first:
            if match.over or not match.hand.over:
                raise fields.fault(f"hands[{at}]")
            match.deal_next()
        match.advance(fields.replay(match.hand, f"hands[{at}]", hands[at]))
    if fields.has("stand_ins"):
        stand_ins = fields.inner("stand_ins")
        for number in range(1, len(hands) + 1):
            if stand_ins.has(str(number)):
                match.stand_ins[number] = stand_ins.choice(str(number), LEVELS)
    saved = SavedMatch(match, fields.groups(match.hand))
    saved.written, saved.hints = hands[:first], fields.hints()
    return saved


class SavedDaily:
    """The latest daily deal. While `on_table`, it is what a reload comes back to."""

    def __init__(self, day: int, hand: Hand, groups: Groups, hints: list[int], on_table: bool):
        self.hints = hints
        self.on_table = on_table
        self.day = day
        self.hand = hand
        self.groups = groups


def write_daily(saved: SavedDaily) -> dict[str, Any]:
    data = {
        "version": VERSION,
        "day": saved.day,
        "moves": write_moves(saved.hand),
        "hints": saved.hints,
        "on_table": saved.on_table,
    }
    return with_groups(data, saved.hand, saved.groups)


def read_daily(data: Any) -> SavedDaily:
    fields = Fields(data, "daily").versioned()
    day = fields.number("day", 0, LAST_DAY)
    hand = fields.replay(daily_hand(day), "moves", fields.of(str, "moves"))
    return SavedDaily(day, hand, fields.groups(hand), fields.hints(), fields.of(bool, "on_table"))
