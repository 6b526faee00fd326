"""The games that have no part of their own: a practice hand, the lesson and a puzzle.

A bookmark is the name of a mode, and whatever fields that mode writes and reads for itself.
"""

from __future__ import annotations

from bigtwo.formats.saves.fields import Fields

_STEPS_BY_NUMBER = ("single", "pair", "five", "pass", "lead")  # the lesson in version 1


def write_fields(fields: Fields) -> dict[str, object]:
    return dict(fields.data)


def read_bookmark(fields: Fields) -> Fields:
    """Returns the fields in today's form. Versions 1 and 2 did not name the mode."""
    if fields.has("step"):
        fields.data["lesson"] = _STEPS_BY_NUMBER[fields.number("step", 0, 4)]
    mode = "puzzle" if fields.has("puzzle") or fields.has("drill") else "practice"
    fields.data.setdefault("mode", "lesson" if fields.has("lesson") else mode)
    return fields


class Paused:
    """The bookmark of each kind of unfinished game, and the kind that is `on_table`, if any is."""

    def __init__(self, games: dict[str, Fields] | None = None, on_table: str = "") -> None:
        self.games = games or {}
        self.on_table = on_table


def write_paused(paused: Paused) -> dict[str, object] | None:
    games = [{"kind": kind, "game": game.data} for kind, game in paused.games.items()]
    return {"games": games, "on_table": paused.on_table} if games else None


def read_paused(fields: Fields) -> Paused:
    games = fields.each("games", 10, lambda one: (one.text("kind", 20), one.inner("game")))
    return Paused(dict(games), fields.defaulting(on_table="").text("on_table", 20))
