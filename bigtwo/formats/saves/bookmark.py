"""Which game a tab had on its table, so that a reload can come back to it.

A bookmark is the name of a mode, and whatever fields that mode writes and reads for itself.
"""

from __future__ import annotations

from bigtwo.formats.saves.fields import Fields

_STEPS_BY_NUMBER = ("single", "pair", "five", "pass", "lead")  # the lesson in version 1


def write_bookmark(bookmark: Fields) -> dict[str, object]:
    return dict(bookmark.data)


def read_bookmark(fields: Fields) -> Fields:
    """Returns the fields in today's form. Earlier releases did not name the mode."""
    if fields.has("step"):
        fields = fields.defaulting(lesson=_STEPS_BY_NUMBER[fields.number("step", 0, 4)])
    mode = "puzzle" if fields.has("puzzle") or fields.has("drill") else "practice"
    return fields.defaulting(mode="lesson" if fields.has("lesson") else mode)
