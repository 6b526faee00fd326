"""Work that takes time, written as `async` functions and owned by a scope that can cancel it.

It differs from asyncio in three ways. A cancelled task never runs again, even if it cancels itself.
Each step of a task is followed by a save and a draw. The only clock is the one that is handed in.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeAlias, TypeVar

Result = TypeVar("Result")
Work: TypeAlias = "Coroutine[Any, Any, object]"
# Runs a step that may change the state, and sees that the result is saved and drawn.
Change: TypeAlias = "Callable[[Callable[[], None]], None]"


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
    def __init__(self, work: Work, change: Change) -> None:
        self.outcome: Pending[Any] = Pending(self.cancel)
        self.live = True
        self._work = work
        self._change = change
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
        self._change(self.step)

    def cancel(self) -> None:
        self.live = False
        self._let_go()

    def _let_go(self) -> None:
        for pending in self._awaited:
            pending.release(self)
        self._awaited = ()


class Scope:
    """Owns work, so that it can be cancelled. Whenever the work wakes, `change` runs it."""

    def __init__(self, change: Change) -> None:
        self._change = change
        self._tasks: list[_Task] = []

    def start(self, work: Work) -> None:
        """Runs `work` at once, as far as its first wait."""
        task = _Task(work, self._change)
        self._tasks = [other for other in self._tasks if other.live] + [task]
        task.step()

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks = []

    def replace(self, work: Work) -> None:
        self.cancel()
        self.start(work)


class Conditions:
    """Lets work wait until something is true of the state."""

    def __init__(self) -> None:
        self._awaited: list[tuple[Pending[None], Callable[[], bool]]] = []

    def until(self, condition: Callable[[], bool]) -> Pending[None]:
        pending: Pending[None] = Pending(lambda: self._awaited.remove((pending, condition)))
        if condition():
            pending.settle(None)
        else:
            self._awaited.append((pending, condition))
        return pending

    def wake_one(self) -> bool:
        """Wakes the first work whose condition has come true, and returns whether there was any."""
        for pending, condition in self._awaited:
            if condition():
                self._awaited.remove((pending, condition))
                pending.settle(None)
                return True
        return False


def run(work: Coroutine[Any, Any, Result], change: Change = lambda step: step()) -> Pending[Result]:
    """Starts work that belongs to whoever awaits it, and is cancelled along with them.

    It needs a `change` only if it changes the state.
    """
    task = _Task(work, change)
    task.step()
    return task.outcome


class Retried:
    """Work to be done once, such as a download. It goes on even if nobody awaits it."""

    def __init__(self, work: Callable[[], Coroutine[Any, Any, bool]]) -> None:
        self._work = work
        self._outcome: Pending[bool] | None = None

    def attempt(self) -> Pending[bool]:
        """Returns whether the work succeeds. It begins again if it failed last time."""
        if self._outcome is None or (self._outcome.done and not self._outcome.result):
            self._outcome = Pending()
            run(self._settle(self._outcome))
        return self._outcome

    async def _settle(self, outcome: Pending[bool]) -> None:
        outcome.settle(await self._work())
