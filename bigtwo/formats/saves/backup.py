"""Everything as one file, to export and import."""

from __future__ import annotations

import json
from collections.abc import Generator

from bigtwo.formats.saves import DAILY, HISTORY, MATCH, OPTIONS, RECORDS, Part, Save, Value
from bigtwo.formats.saves.fields import LARGEST_FILE, VERSION, Fields, parse
from bigtwo.formats.unreadable import Unreadable

FORMAT = "bigtwo"

_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")


def write_backup(save: Save) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "options": OPTIONS.write(save.options),
        "records": RECORDS.write(save.records),
        "match": MATCH.write(save.match),
        "daily": DAILY.write(save.daily),
        "history": HISTORY.write(save.history),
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
    save = Save(
        _read(fields, OPTIONS),
        _read(fields, RECORDS),
        _read(fields, MATCH),
        _read(fields, DAILY),
        _read(fields, HISTORY),
    )
    for past in save.history:
        yield
        past.open()
    return save


def _read(file: Fields, part: Part[Value]) -> Value:
    if part.name not in file.data:
        raise file.fault(part.name)
    data, default = file.data[part.name], part.default()
    return default if data is None and default is None else part.read(data)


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
