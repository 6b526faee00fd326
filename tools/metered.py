"""A server that compresses as a real host does, and counts what it sends."""

import time
from functools import cache
from typing import ClassVar, NamedTuple

import brotli

from bigtwo.cli.serve import Handler

_compress = cache(brotli.compress)


class Sent(NamedTuple):
    at: float
    path: str
    size: int


class MeteredHandler(Handler):
    sent: ClassVar[list[Sent]] = []

    def answer(self, content: bytes, headers: dict[str, str]) -> None:
        if not self.path.endswith((".bin", ".png")):  # these are compressed already
            content, headers = _compress(content), headers | {"Content-Encoding": "br"}
        self.sent.append(Sent(time.time(), self.path, len(content)))
        super().answer(content, headers)
