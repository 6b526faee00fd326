"""A player in another process, which speaks the bot protocol."""

import contextlib
import json
import os
import queue
import re
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO

from bigtwo.formats.limits import parse
from bigtwo.formats.protocol import LONGEST_LINE, read_card_list, write_request
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.players.roster import NAMES

_MOST_SHOWN = 24  # legal moves listed in an error


class BotError(Exception):
    """An outside bot crashed, took too long or made an illegal move."""


def _arguments(name: str) -> list[str] | str:
    """Returns the arguments that run a `file.py:function` bot.

    Any other name is a shell command, and is returned unchanged.
    """
    found = re.fullmatch(r"(.+\.py):(\w+)", name)
    if not found or (" " in name and not os.path.isfile(found[1])):
        return name
    # The child must import this same package, even from a checkout that is not installed.
    start = "import runpy, sys; sys.path.append(sys.argv.pop(1)); "
    start += "runpy.run_module('bigtwo.cli.bot', run_name='__main__')"
    return [sys.executable, "-c", start, str(Path(__file__).parents[2]), *found.groups()]


class Outsider:
    """A player that asks another process for each move, and raises BotError if that fails.

    The process is not stopped here: it ends when `workers` ends the worker's process group.
    """

    def __init__(self, name: str, timeout: float) -> None:
        self._name, self._timeout = name, timeout
        arguments = _arguments(name)
        self._process = subprocess.Popen(
            arguments, shell=arguments == name, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        pipes = (self._process.stdin, self._process.stdout)
        threading.Thread(target=self._converse, args=pipes, daemon=True).start()

    def _converse(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        """Sends each request and reads its reply. It runs in a thread, since either can block."""
        with contextlib.suppress(OSError), to_bot, from_bot:
            while request := self._requests.get():
                to_bot.write(request)
                to_bot.flush()
                while (reply := from_bot.readline(LONGEST_LINE)) and _is_blank(reply):
                    pass
                self._replies.put(reply)
        self._replies.put(b"")

    def __call__(self, view: View) -> Play:
        try:
            return self._ask(view)
        except BotError as error:
            raise BotError(f"`{self._name}` {error}\n{_position(view)}") from None

    def _ask(self, view: View) -> Play:
        self._requests.put(json.dumps(write_request(view)).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._timeout).decode("utf-8-sig", "replace")
        except queue.Empty:
            raise BotError(f"gave no answer within {self._timeout:g} s") from None
        if not line:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            if self._process.poll() in (126, 127):  # the shell's "cannot run" and "not found"
                raise BotError(
                    f"is not {', '.join(NAMES)}, file.py:function or a command that runs"
                )
            raise BotError(f"stopped without answering (exit status {self._process.poll()})")
        try:
            reply = parse(line, LONGEST_LINE)
            if "cards" not in reply and isinstance(reply["error"], str):
                raise BotError(f"gave no move: {reply['error'][:200]}")
            cards = read_card_list(view.rules, reply["cards"])
        except (ValueError, KeyError, TypeError):
            raise BotError(f"answered {line.strip()[:200]!r}, which is not a move") from None
        try:
            return view.check(cards)
        except ValueError as error:
            move = " ".join(view.rules.names(cards)) or "pass"
            raise BotError(f"made the illegal move {move}: {error}") from None


def _is_blank(line: bytes) -> bool:
    return not line.decode("utf-8-sig", "replace").strip()


def _position(view: View) -> str:
    legal = [str(move) for move in view.legal()]
    return (
        f"  seat {view.seat} holds {' '.join(view.cards)}\n"
        f"  to beat: {view.pile or 'nothing, it leads'}\n"
        f"  cards left, by seat: {' '.join(map(str, view.counts))}\n"
        f"  legal: {', '.join(legal[:_MOST_SHOWN])}{', …' * (len(legal) > _MOST_SHOWN)}"
    )
