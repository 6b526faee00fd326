"""The latest daily deal, as it is stored."""

from __future__ import annotations

from bigtwo.formats.saves.fields import Fields, with_groups, write_moves
from bigtwo.game.daily import daily_hand
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand


class SavedDaily:
    """One day's deal and its moves. While it is `on_table`, a reload comes back to it."""

    def __init__(self, day: int, hand: Hand, groups: Groups, hints: list[int], on_table: bool):
        self.hints = hints
        self.on_table = on_table
        self.day = day
        self.hand = hand
        self.groups = groups


def write_daily(saved: SavedDaily) -> dict[str, object]:
    data: dict[str, object] = {
        "day": saved.day,
        "moves": write_moves(saved.hand),
        "hints": saved.hints,
        "on_table": saved.on_table,
    }
    return with_groups(data, saved.hand, saved.groups)


def read_daily(fields: Fields) -> SavedDaily:
    day = fields.day("day")
    hand = fields.replay(daily_hand(day), "moves", fields.of(str, "moves"))
    return SavedDaily(day, hand, fields.groups(hand), fields.hints(), fields.flag("on_table"))
