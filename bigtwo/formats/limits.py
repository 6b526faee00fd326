"""The parser for all JSON from outside. A quick scan checks its size and shape first.

MicroPython's parser has no limits of its own: it would spend half a minute on a long number, and
hand back lists too deep for anything to read.
"""

from __future__ import annotations

import json
from typing import Any

from bigtwo.formats.unreadable import Unreadable

LARGEST_FILE = 5_000_000
DEEPEST = 16  # lists and objects, one inside another
MOST_MARKS = 100_000  # quotes, commas, colons, backslashes and opening brackets
LONGEST_TEXT = 10_000
LONGEST_NUMBER = 32


def parse(text: str, longest_text: int = LONGEST_TEXT) -> Any:
    """Returns the value in JSON `text`. Raises Unreadable if it is not JSON or exceeds a limit."""
    _check(text, longest_text)
    try:
        return json.loads(text)
    except ValueError:
        raise Unreadable("not-json") from None


def _check(text: str, longest_text: int) -> None:
    if len(text) > LARGEST_FILE:
        raise Unreadable("too-large")
    if sum([text.count(mark) for mark in '",:[{\\']) > MOST_MARKS:
        raise Unreadable("too-many", str(MOST_MARKS))
    text = text.replace("\\\\", "..")
    for piece in text.split("\\u")[1:]:  # MicroPython would take a quote for a digit
        if len(piece) < 4 or piece[:4].strip("0123456789abcdefABCDEF"):
            raise Unreadable("not-json")
    pieces = text.replace('\\"', "..").split('"')
    if max([0] + [len(pieces[at]) for at in range(1, len(pieces), 2)]) > longest_text:
        raise Unreadable("long-text", str(longest_text))
    bare = "".join([pieces[at] for at in range(0, len(pieces), 2)])
    bare = _swapped(_swapped(_swapped(bare, " \t\r\n", ""), "{", "["), "}", "]")
    depth = 0
    for piece in bare.split("[")[:-1]:
        depth += 1 - piece.count("]")
        if depth > DEEPEST:
            raise Unreadable("too-deep", str(DEEPEST))
    words = _swapped(bare.replace("]", ""), "[:", ",").split(",")
    if max([len(word) for word in words]) > LONGEST_NUMBER:
        raise Unreadable("long-number", str(LONGEST_NUMBER))


def _swapped(text: str, marks: str, new: str) -> str:
    for mark in marks:
        text = text.replace(mark, new)
    return text
