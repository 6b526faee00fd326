"""The browser's time and timers."""

from __future__ import annotations

import time

from pyscript import document, window

from web.control.work import Pending

_DAY = 86_400


class BrowserClock:
    def __init__(self) -> None:
        self._timers: dict[int, Pending[None]] = {}
        self._tickets = 0
        self._ring = self._ring_timer  # bound once, since JavaScript keeps a proxy for each
        self._frames: list[Pending[None]] = []
        self._on_frame, self._on_paint = self._frame, self._paint
        self._performance = window.performance

    def now(self) -> float:
        milliseconds: float = self._performance.now()
        return milliseconds

    def _local_seconds(self) -> float:
        # Not from Date.getTime: a whole number from JavaScript is cut to 32 bits on its way here.
        seconds: float = time.time() - window.Date.new().getTimezoneOffset() * 60
        return seconds

    def today(self) -> int:
        return int(self._local_seconds() // _DAY)

    def until_midnight(self) -> float:
        return (_DAY - self._local_seconds() % _DAY) * 1000

    def after(self, milliseconds: float) -> Pending[None]:
        self._tickets = ticket = self._tickets + 1
        timer = window.setTimeout(self._ring, max(milliseconds, 0), ticket)

        def stop() -> None:
            window.clearTimeout(timer)
            del self._timers[ticket]

        self._timers[ticket] = Pending(stop)
        return self._timers[ticket]

    def _ring_timer(self, ticket: int) -> None:
        if ticket in self._timers:  # a timer whose id is over 32 bits cannot be cleared
            self._timers.pop(ticket).settle(None)

    def painted(self) -> Pending[None]:
        if document.hidden:  # a hidden page gets no frames
            return self.after(0)
        if not self._frames:
            window.requestAnimationFrame(self._on_frame)
        self._frames.append(Pending())
        return self._frames[-1]

    def _frame(self, _: float) -> None:
        window.setTimeout(self._on_paint, 0)  # a frame's callbacks come before its painting

    def _paint(self) -> None:
        waiting, self._frames = self._frames, []
        for pending in waiting:
            pending.settle(None)
