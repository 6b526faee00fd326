"""Everything as one file, to export and import."""

from __future__ import annotations

import json
from collections.abc import Generator
from typing import Any

from bigtwo.formats.saves import PARTS
from bigtwo.formats.saves.fields import VERSION, Fields, parse
from bigtwo.formats.unreadable import Unreadable

LARGEST_FILE = 5_000_000
FORMAT = "bigtwo"

_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")


def write_backup(values: dict[str, Any]) -> str:
    """`values` has each part by name; one that does not exist is None."""
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    for name, write, _, _ in PARTS:
        data[name] = None if values[name] is None else write(values[name])
    return json.dumps(data) + "\n"


def read_backup(file: bytes) -> Generator[None, None, dict[str, Any]]:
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
    values: dict[str, Any] = {}
    for name, _, read, default in PARTS:
        if name not in data:
            raise fields.fault(name)
        values[name] = None if data[name] is None and default() is None else read(data[name])
        yield
    for past in values["history"]:
        past.open()
        yield
    return values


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
