"""Reads saves and links as the page does, on whichever interpreter runs it."""

import binascii

from bigtwo.formats.links import Link
from bigtwo.formats.saves.backup import read_backup, write_backup
from bigtwo.formats.unreadable import Unreadable
from bigtwo.players import finish


def verdict(kind, content):
    if kind == "link":
        return " ".join([fault.code for fault in Link(content.decode()).faults]) or "read"
    try:
        written = write_backup(finish(read_backup(content)))
    except Unreadable as error:
        return error.code
    assert len(written) < 10_000
    finish(read_backup(written.encode()))
    return "read"


def lines():
    with open("/input", "rb") as given:
        for line in given:
            kind, size = line.decode().split()
            content = []
            for _ in range(int(size)):  # MicroPython cannot allocate much at once
                content.append(binascii.a2b_base64(given.readline()))
                yield ""
            yield verdict(kind, b"".join(content))
