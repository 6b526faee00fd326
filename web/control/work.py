"""Work that takes time, written as `async` functions and owned by a scope that can cancel it.

It is not asyncio, because here a cancelled task never runs again (even one that cancels itself),
each step is followed by a save and a draw, and the only clock is the one handed in.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeAlias, TypeVar

Result = TypeVar("Result")
Work: TypeAlias = "Coroutine[Any, Any, object]"


class Pending(Generic[Result]):
    """A result to await. `abandon` is called if everyone stops waiting before it comes."""

    result: Result

    def __init__(self, abandon: Callable[[], object] | None = None) -> None:
        self.done = False
        self._abandon = abandon
        self._waiting: list[_Task] = []

    def settle(self, result: Result) -> None:
        self.done, self.result = True, result
        while self._waiting:
            self._waiting.pop(0).resume()

    def hold(self, task: _Task) -> None:
        self._waiting.append(task)

    def release(self, task: _Task) -> None:
        if task in self._waiting:
            self._waiting.remove(task)
            if self._abandon and not self._waiting and not self.done:
                self._abandon()

    def __await__(self) -> Generator[object, None, Result]:
        if not self.done:
            yield (self,)
        return self.result

    __iter__ = __await__  # what MicroPython awaits


class Either:
    """Awaits whichever comes first."""

    def __init__(self, *pendings: Pending[Any]) -> None:
        self._pendings = pendings

    def __await__(self) -> Generator[object, None, None]:
        if not any([pending.done for pending in self._pendings]):
            yield self._pendings

    __iter__ = __await__


class _Task:
    def __init__(self, work: Work, stepped: Callable[[], None]) -> None:
        self.outcome: Pending[Any] = Pending(self.cancel)
        self.live = True
        self._work = work
        self._stepped = stepped
        self._awaited: tuple[Pending[Any], ...] = ()

    def step(self) -> None:
        try:
            awaited = self._work.send(None)
        except StopIteration as end:
            self.live = False
            self.outcome.settle(end.value)
            return
        self._awaited = awaited
        for pending in awaited:
            pending.hold(self)
        if not self.live:  # it has cancelled its own scope
            self._let_go()

    def resume(self) -> None:
        self._let_go()
        self.step()
        self._stepped()

    def cancel(self) -> None:
        self.live = False
        self._let_go()

    def _let_go(self) -> None:
        for pending in self._awaited:
            pending.release(self)
        self._awaited = ()


class Scope:
    """Owns work. `stepped` is called each time some of it has woken and run."""

    def __init__(self, stepped: Callable[[], None]) -> None:
        self._stepped = stepped
        self._tasks: list[_Task] = []

    def start(self, work: Work) -> None:
        """It runs at once, up to its first wait."""
        task = _Task(work, self._stepped)
        self._tasks = [other for other in self._tasks if other.live] + [task]
        task.step()

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks = []

    def replace(self, work: Work) -> None:
        self.cancel()
        self.start(work)


def run(work: Coroutine[Any, Any, Result]) -> Pending[Result]:
    """For work that changes no state. It is cancelled with whoever awaits it."""
    task = _Task(work, lambda: None)
    task.step()
    return task.outcome


class Retried:
    """Work to be done once, such as a download. It goes on even if nobody awaits it."""

    def __init__(self, work: Callable[[], Coroutine[Any, Any, bool]]) -> None:
        self._work = work
        self._outcome: Pending[bool] | None = None

    def attempt(self) -> Pending[bool]:
        """Whether it has worked. It begins again if it failed last time."""
        if self._outcome is None or (self._outcome.done and not self._outcome.result):
            self._outcome = Pending()
            run(self._settle(self._outcome))
        return self._outcome

    async def _settle(self, outcome: Pending[bool]) -> None:
        outcome.settle(await self._work())
