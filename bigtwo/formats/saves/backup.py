"""Everything as one file, to export and import."""

from __future__ import annotations

import json
from collections.abc import Generator

from bigtwo.formats.limits import LARGEST_FILE, parse
from bigtwo.formats.saves import PARTS, Save
from bigtwo.formats.saves.fields import VERSION, Fields
from bigtwo.formats.unreadable import Unreadable

FORMAT = "bigtwo"

_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")


def write_backup(save: Save) -> str:
    data: dict[str, object] = {"format": FORMAT, "version": VERSION}
    data.update({part.name: _without_shortcut(part.write(save[part])) for part in PARTS})
    return json.dumps(data) + "\n"


def read_backup(file: bytes) -> Generator[None, None, Save]:
    """Checks every part and every move, and returns all that is not damaged.

    Raises Unreadable for a file that is no backup at all, or that a later release wrote.
    """
    if len(file) > LARGEST_FILE:
        raise Unreadable("too-large")
    text = _decode(file)
    if not text:
        raise Unreadable("empty")
    if text[0] != "{":
        raise Unreadable("wrong-file")
    data = parse(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Unreadable("wrong-file")
    fields = Fields(data, "file").versioned()
    values, dropped = {}, fields.dropped
    for part in PARTS:
        stored = _without_shortcut(fields.data.get(part.name))
        try:
            value = part.default() if stored is None else part.read(stored, dropped)
        except Unreadable as fault:
            if fault.code == "newer":
                raise
            dropped.append(fault)
            value = part.default()
        values[part] = (yield from part.check(value, dropped)) if part.check else value
    return Save(values, dropped)


def _without_shortcut(data: object) -> object:
    """Drops a match's stored results, so that a file's match is replayed from its first move."""
    if isinstance(data, dict):
        data.pop("scored", None)
    return data


def _decode(file: bytes) -> str:
    """Reads UTF-8, UTF-16 or UTF-32. A backup is all ASCII, so they differ only by zero bytes."""
    plain = file.replace(b"\0", b"")
    for mark in _BYTE_ORDER_MARKS * 2:
        if plain.startswith(mark):
            plain = plain[len(mark) :]
    try:
        return plain.replace(b"\x1a", b"").decode().strip()  # DOS ends a file with 1A
    except UnicodeError:
        raise Unreadable("wrong-file") from None
