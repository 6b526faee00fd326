"""Answers the bot protocol's requests for a player.

Run as a module, it takes a file and the name of a function in it, and that function is the player.
"""

import importlib.util
import io
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TextIO

from bigtwo.formats.protocol import LONGEST_LINE, answer
from bigtwo.game.hand import View
from bigtwo.game.rules import Written


def run(player: Callable[[View], Written], requests: BinaryIO, replies: TextIO) -> None:
    lines = io.TextIOWrapper(requests, "utf-8", "replace", newline="\n")
    while line := lines.readline(LONGEST_LINE + len("\ufeff\r\n") + 1):
        if line.strip() or len(line) > LONGEST_LINE:
            print(answer(player, line), file=replies, flush=True)
        while line and not line.endswith("\n"):  # the rest of an overlong line
            line = lines.readline(LONGEST_LINE)


def _load(path: Path, name: str) -> Callable[[View], Written]:
    sys.path.insert(0, str(path.resolve().parent))
    spec = importlib.util.spec_from_file_location(f"_bot_{path.stem}", path)
    if spec is None or spec.loader is None or not path.is_file():
        sys.exit(f"there is no file {path}")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    function: Callable[[View], Written] | None = getattr(module, name, None)
    if not callable(function):
        sys.exit(f"{path} has no function called {name}")
    return function


def _run_function(path: str, name: str) -> None:
    """Answers requests with the function `name` from the file at `path`.

    This runs in a process of its own, so the function can neither see a hidden card nor hang the
    arena. If the function raises, the process exits with its traceback.
    """
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what the function prints goes to stderr, and not into the replies
    sys.stdout = sys.stderr
    try:
        run(_load(Path(path), name), requests, replies)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [
            at
            for at, frame in enumerate(frames)
            if Path(frame.filename).resolve() == Path(path).resolve()
        ]
        lines = traceback.format_list(frames[min(own, default=len(frames)) :])
        sys.exit("".join([*lines, *traceback.format_exception_only(error)]).rstrip())


if __name__ == "__main__":
    _run_function(*sys.argv[1:])
