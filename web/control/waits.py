"""The one way that the player waits for a download: it shows, and a failure can be tried again."""

from __future__ import annotations

from collections.abc import Callable

from web.control.model.state import DownloadSign, State
from web.control.ports import Clock
from web.control.work import Change, Either, Pending, Result, run

_UNNOTICED_MS = 250


class Waits:
    """A sign stays up only while some work awaits it, so it goes when that work is cancelled."""

    def __init__(self, state: State, clock: Clock, change: Change) -> None:
        self._state, self._clock, self._change = state, clock, change
        self._signs: dict[Pending[bool], DownloadSign] = {}

    def _failures(self) -> list[Pending[bool]]:
        return [answer for answer, sign in self._signs.items() if sign == "failed"]

    def _show(self, sign: DownloadSign) -> Pending[bool]:
        """Puts a sign up until the player answers whether to try again."""
        answer: Pending[bool] = Pending(lambda: self._set(answer, None))
        self._set(answer, sign)
        return answer

    def _set(self, answer: Pending[bool], sign: DownloadSign | None) -> None:
        if sign:
            self._signs[answer] = sign
        else:
            self._signs.pop(answer, None)
        self._state.download = "failed" if self._failures() else "loading" if self._signs else None

    def answer(self, again: bool) -> None:
        """Tries again all that has failed, or else gives up everything."""
        for answer in self._failures() if again else list(self._signs):
            if answer in self._signs:
                self._set(answer, None)
                answer.settle(again)

    async def watch(self, download: Pending[Result], *limits: Pending[None]) -> None:
        """Waits until the download ends, one of `limits` comes, or the player gives it up."""
        if not download.done:
            await Either(download, run(self._show_loading(), self._change), *limits)

    async def _show_loading(self) -> None:
        await self._clock.after(_UNNOTICED_MS)
        await self._show("loading")

    async def get(self, begin: Callable[[], Pending[Result]]) -> Result | None:
        """Returns the download's result, or None if the player gives it up.

        `begin` starts the download. A result that is false counts as a failure.
        """
        while True:
            download = begin()
            await self.watch(download)
            if not download.done:
                return None
            if download.result or not await self._show("failed"):
                return download.result or None
