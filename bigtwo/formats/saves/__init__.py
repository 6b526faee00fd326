"""The save format, described in docs/saves.md. Each part is read whole or refused with a reason."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bigtwo.formats.options import default_options
from bigtwo.formats.saves import history, parts
from bigtwo.game.records import Records

# Each part's name, its writer, its reader, and what it is before anything has been stored.
PARTS: tuple[tuple[str, Callable[[Any], Any], Callable[[Any], Any], Callable[[], Any]], ...] = (
    ("options", parts.write_options, parts.read_options, default_options),
    ("records", parts.write_records, parts.read_records, Records),
    ("match", parts.write_match, parts.read_match, lambda: None),
    ("daily", parts.write_daily, parts.read_daily, lambda: None),
    ("history", history.write_history, history.read_history, list),
)
