"""A process pool that lets no worker or bot outlive the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

Result = TypeVar("Result")

_HAS_GROUPS = hasattr(os, "killpg")  # Windows does not
_AHEAD = 8  # tasks queued for each worker


def _end_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if _HAS_GROUPS:
            os.killpg(leader, signal.SIGKILL)


def _end_groups(leaders: "SimpleQueue[int]") -> None:
    while not leaders.empty():
        _end_group(leaders.get())


def _join(leaders: "SimpleQueue[int]") -> None:
    """Sets up a worker to lead a process group, so its bots can be ended even after it dies."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if _HAS_GROUPS:
        os.setsid()
    leaders.put(os.getpid())
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """Ends this worker and its bots when the parent dies, in case it was killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_group(os.getpid())
        os._exit(1)


def in_workers(
    task: Callable[[int], Result], numbers: Iterable[int], jobs: int
) -> Generator[Result, None, None]:
    """Runs `task` on each number in `jobs` processes, and yields the results in order.

    Close the generator when done, to end the workers. Raises BrokenExecutor if a worker is killed.
    """
    leaders: SimpleQueue[int] = multiprocessing.SimpleQueue()
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_join, initargs=(leaders,))
    try:
        ahead: deque[Future[Result]] = deque()
        for number in numbers:
            ahead.append(pool.submit(task, number))
            if len(ahead) > jobs * _AHEAD:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)
    finally:
        _end_groups(leaders)  # first, or a bot would complain that its worker has gone
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()
        _end_groups(leaders)  # again, for workers that were only just starting
        signal.signal(signal.SIGTERM, before)
