"""The one way that the player waits for a download: it shows, and a failure can be tried again."""

from __future__ import annotations

from collections.abc import Callable

from web.control.model.state import DownloadSign
from web.control.ports import Clock
from web.control.work import Either, Pending, Result, run

_UNNOTICED_MS = 250


class Waits:
    """A sign stays up only while some work awaits it, so it goes when that work is cancelled."""

    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self._clock, self._changed = clock, changed
        self._signs: dict[Pending[bool], DownloadSign] = {}

    def sign(self) -> DownloadSign | None:
        return None if not self._signs else "failed" if self._failures() else "loading"

    def _failures(self) -> list[Pending[bool]]:
        return [answer for answer, sign in self._signs.items() if sign == "failed"]

    def _show(self, sign: DownloadSign) -> Pending[bool]:
        answer: Pending[bool] = Pending(lambda: self._signs.pop(answer, None))
        self._signs[answer] = sign
        return answer

    def answer(self, again: bool) -> None:
        """Tries again all that has failed, or else gives up everything."""
        for answer in self._failures() if again else list(self._signs):
            if self._signs.pop(answer, None):
                answer.settle(again)

    async def watch(self, download: Pending[Result], *limits: Pending[None]) -> None:
        """Until it ends, a limit comes, or the player gives it up."""
        if not download.done:
            await Either(download, run(self._show_loading()), *limits)

    async def _show_loading(self) -> None:
        await self._clock.after(_UNNOTICED_MS)
        given_up = self._show("loading")
        self._changed()
        await given_up

    async def get(self, begin: Callable[[], Pending[Result]]) -> Result | None:
        """None if the player gives it up. `begin` gives something false when it fails."""
        while True:
            download = begin()
            await self.watch(download)
            if not download.done:
                return None
            if download.result or not await self._show("failed"):
                return download.result or None
