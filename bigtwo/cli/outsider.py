"""A player in another process, which speaks the bot protocol."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import threading
from typing import IO

from bigtwo.formats.protocol import LONGEST_LINE, read_card_list, write_request
from bigtwo.game.plays import Play
from bigtwo.game.position import View


class BotError(Exception):
    """An outside bot crashed, hung or cheated."""


class Outsider:
    def __init__(self, command: str, timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process = subprocess.Popen(
            command,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        pipes = (self._process.stdin, self._process.stdout)
        threading.Thread(target=self._converse, args=pipes, daemon=True).start()

    def _converse(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        """In a thread, since writing can block as well as reading."""
        with contextlib.suppress(OSError), to_bot, from_bot:
            while request := self._requests.get():
                to_bot.write(request)
                to_bot.flush()
                self._replies.put(from_bot.readline(LONGEST_LINE))
        self._replies.put(b"")

    def __call__(self, view: View) -> Play:
        self._requests.put(json.dumps(write_request(view)).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._timeout).decode(errors="replace")
        except queue.Empty:
            raise self._error(f"gave no answer within {self._timeout:g} s") from None
        if not line:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise self._error(f"stopped without answering (exit status {self._process.poll()})")
        try:
            cards = read_card_list(view.rules, json.loads(line)["cards"])
        except (ValueError, KeyError, TypeError, RecursionError):
            raise self._error(f"answered {line.strip()[:200]!r}, which is not a move") from None
        try:
            return view.check(cards)
        except ValueError as error:
            raise self._error(f"made the illegal move {view.rules.names(cards)}: {error}") from None

    def _error(self, what: str) -> BotError:
        return BotError(f"`{self._command}` {what}")

    def close(self) -> None:
        self._requests.put(b"")
        with contextlib.suppress(ProcessLookupError, PermissionError):
            if hasattr(os, "killpg"):
                os.killpg(self._process.pid, signal.SIGKILL)  # the shell's children too
            else:
                self._process.kill()
        self._process.wait()
