"""Everything as one file, to export and import."""

from __future__ import annotations

import json
from collections.abc import Generator

from bigtwo.formats.limits import LARGEST_FILE, parse
from bigtwo.formats.saves import DAILY, HISTORY, MATCH, OPTIONS, PUZZLES, RECORDS, Part, Save, Value
from bigtwo.formats.saves.fields import VERSION, Fields
from bigtwo.formats.unreadable import Unreadable

FORMAT = "bigtwo"

_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")


def write_backup(save: Save) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "options": OPTIONS.write(save.options),
        "records": RECORDS.write(save.records),
        "match": _without_shortcut(MATCH.write(save.match)),
        "daily": DAILY.write(save.daily),
        "history": HISTORY.write(save.history),
        "puzzles": PUZZLES.write(save.puzzles),
    }
    return json.dumps(data) + "\n"


def read_backup(file: bytes) -> Generator[None, None, Save]:
    """Checks every part, and every move, before it returns any. Raises Unreadable."""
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
    faults: list[Unreadable] = []
    save = Save(
        _read(fields, OPTIONS, faults),
        _read(fields, RECORDS, faults),
        _read(fields, MATCH, faults),
        _read(fields, DAILY, faults),
        _read(fields, HISTORY, faults),
        PUZZLES.default() if fields.number("version") == 1 else _read(fields, PUZZLES, faults),
    )
    try:
        for past in save.history.hands:
            yield
            past.open()
        for drill in save.puzzles.drills:
            yield
            drill.open()
    except Unreadable as fault:
        faults.append(fault)
    if faults:
        faults[0].others = [fault for fault in faults[1:] if fault.code != "newer"]
        raise faults[0]
    return save


def _read(file: Fields, part: Part[Value], faults: list[Unreadable]) -> Value:
    default = part.default()
    try:
        if part.name not in file.data:
            raise file.fault(part.name)
        data = _without_shortcut(file.data[part.name])
        return default if data is None and default is None else part.read(data)
    except Unreadable as fault:
        faults.append(fault)
        return default


def _without_shortcut(data: object) -> object:
    """A file's match is always replayed from its first move."""
    if isinstance(data, dict):
        data.pop("scored", None)
    return data


def _decode(file: bytes) -> str:
    """A backup is all ASCII, so in any usual encoding it is those bytes among zeros."""
    plain = file.replace(b"\0", b"")
    for mark in _BYTE_ORDER_MARKS * 2:
        if plain.startswith(mark):
            plain = plain[len(mark) :]
    try:
        return plain.replace(b"\x1a", b"").decode().strip()  # DOS ends a file with 1A
    except UnicodeError:
        raise Unreadable("wrong-file") from None
