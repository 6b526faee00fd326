"""The one way that the player waits for a download: it shows, and a failure can be tried again."""

from __future__ import annotations

from collections.abc import Callable

from web.control.model.state import Answer, Awaited, DownloadSign, State
from web.control.ports import Clock
from web.control.work import Change, Either, Pending, Result, run

_UNNOTICED_MS = 250


class Waits:
    """A sign stays up only while some work awaits it, so it goes when that work is cancelled."""

    def __init__(self, state: State, clock: Clock, change: Change) -> None:
        self._state, self._clock, self._change = state, clock, change
        self._signs: list[tuple[Pending[Answer], DownloadSign]] = []

    def _show(self, sign: DownloadSign) -> Pending[Answer]:
        """Puts a sign up until the player answers it."""
        answer: Pending[Answer] = Pending(lambda: self._take_down(answer))
        self._set(self._signs + [(answer, sign)])
        return answer

    def _take_down(self, answer: Pending[Answer]) -> None:
        self._set([one for one in self._signs if one[0] is not answer])

    def _set(self, signs: list[tuple[Pending[Answer], DownloadSign]]) -> None:
        self._signs = signs
        shown = [sign for _, sign in signs if sign.failed] or [sign for _, sign in signs]
        self._state.download = shown[-1] if shown else None

    def answer(self, choice: Answer) -> None:
        """Tries again all that has failed, or else answers the sign that is on show."""
        shown = self._state.download
        for answer, sign in self._signs:
            meant = sign.failed if choice == "again" else sign is shown
            if meant and (answer, sign) in self._signs:
                self._take_down(answer)
                answer.settle(choice)

    async def watch(self, download: Pending[Result], what: Awaited) -> None:
        """Waits until the download ends, however long that takes, or the player gives it up."""
        if not download.done:
            await Either(download, run(self._show_loading(what), self._change))

    async def _show_loading(self, what: Awaited) -> None:
        await self._clock.after(_UNNOTICED_MS)
        await self._show(DownloadSign(what))

    async def get(
        self,
        begin: Callable[[], Pending[Result]],
        what: Awaited,
        play_normal: Callable[[], None] | None = None,
    ) -> Result | None:
        """Returns the download's result, or None if the player gives it up.

        `begin` starts the download, and a result that is false counts as a failure. With
        `play_normal`, a failure also offers to call that instead.
        """
        while True:
            download = begin()
            await self.watch(download, what)
            if not download.done or download.result:
                return download.result if download.done else None
            answer = await self._show(DownloadSign(what, True, play_normal is not None))
            if answer == "normal" and play_normal:
                play_normal()
            if answer != "again":
                return None
