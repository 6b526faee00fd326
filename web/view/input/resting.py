"""Keeps a button inert for a moment if a press that was meant for something else could hit it.

A button that destroys data always rests when it comes up. One that passes, or that takes a result
away, rests only if it has come up under a finger that has just tapped there.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyscript import window

from web.control.model.state import State
from web.view.dom import node
from web.view.input.double_tap import Press

REST_MS = 600  # after it comes up, or after the last tap there
_LONGEST_MS = 1500  # however the taps go on
_REACH_PX = 32
_DESTROYING = {"abandon": "abandon-yes", "import": "import-yes"}  # by the name of their panel
_AFTER_RESULTS = ("result-review", "result-share", "result-leave", "result-next")


class Resting:
    """`buttons` are the ids of those that are resting."""

    def __init__(self, state: State, redraw: Callable[[], None]) -> None:
        self.buttons: tuple[str, ...] = ()
        self._state, self._redraw = state, redraw
        self._clock = window.performance
        self._tap, self._tapped_at = Press(""), -1.0 * REST_MS
        self._occasion: tuple[object, ...] = ()
        self._since = self._until = 0.0
        self._on_timer = self._timer  # bound once, since JavaScript keeps a proxy for each

    def catches(self, tap: Press, at: float, target: Any) -> bool:
        """Notes a tap, and checks whether it must be ignored. That makes the rest last longer."""
        self.draw()
        self._tap, self._tapped_at = tap, at
        if not self.buttons or at >= self._until:
            return False
        if self._state.panel:  # the second half of a double tap must not close it either
            return bool(target.id == "dialog")
        caught = target.id in self.buttons
        if caught:
            self._until = min(at + REST_MS, self._since + _LONGEST_MS)
        return caught

    def draw(self) -> None:
        state = self._state
        occasion = (state.now, state.now.ended, state.panel)
        if occasion == self._occasion:
            return
        self._wake()
        buttons, now = self._at_stake(), self._clock.now()
        began = now if state.panel else self._tapped_at
        if buttons and now < began + REST_MS:
            boxes = [node(name).element.getBoundingClientRect() for name in buttons]
            if not any([box.width for box in boxes]):
                return  # they have yet to be drawn
            if state.panel or any([_is_near(self._tap, box) for box in boxes]):
                self._rest(buttons, now, began + REST_MS)
        self._occasion = occasion

    def _at_stake(self) -> tuple[str, ...]:
        panel, now = self._state.panel, self._state.now
        if panel:
            return (_DESTROYING[panel.name],) if panel.name in _DESTROYING else ()
        if now.ended or now.paused:
            return _AFTER_RESULTS if now.ended else ("tutor-next",)
        return ("pass",) if now.choices.may_pass and self._state.phase == "your-turn" else ()

    def _rest(self, buttons: tuple[str, ...], now: float, until: float) -> None:
        self.buttons, self._since, self._until = buttons, now, until
        for name in buttons:
            node(name).attribute("aria-disabled", "true")
        window.setTimeout(self._on_timer, until - now)

    def _timer(self) -> None:
        left = self._until - self._clock.now()
        if self.buttons and left > 0:
            window.setTimeout(self._on_timer, left)
        elif self.buttons:
            self._wake()
            self._redraw()

    def _wake(self) -> None:
        for name in self.buttons:
            if name != "pass" or self._state.phase == "your-turn":
                node(name).attribute("aria-disabled", None)
        self.buttons = ()


def _is_near(tap: Press, box: Any) -> bool:
    across = box.left - _REACH_PX < tap.x < box.right + _REACH_PX
    return bool(across and box.top - _REACH_PX < tap.y < box.bottom + _REACH_PX)
