"""The page's one rule against double taps. It needs no browser.

A press that comes soon after another, in the same place, counts only if it lands on the same
control in the same scene. Otherwise it has landed on something that the first one brought up.
"""

from __future__ import annotations

GAP_MS = 260  # from the page's answer to one press, to the start of the next
LONGEST_MS = 1000  # the longest that a run of ignored presses can last
REACH_PX = 24  # the middles of two controls are never closer than this


class Press:
    """One press of a pointer or a key.

    `how` is "pointer" or the key's name. A pointer's place is `x` and `y`, and a key's is `focus`.
    """

    def __init__(self, how: str, x: float = 0, y: float = 0, focus: object = None) -> None:
        self.how, self.x, self.y, self.focus = how, x, y, focus
        self.control: object = None
        self.scene = 0  # the scene before the press took effect
        self.answered_at = 0.0
        self.until = 0.0  # when a press in its place stops being a repeat

    def is_where(self, other: Press) -> bool:
        near = (self.x - other.x) ** 2 + (self.y - other.y) ** 2 < REACH_PX**2
        return near and self.how == other.how and self.focus == other.focus


class DoubleTaps:
    def __init__(self) -> None:
        self.last: Press | None = None  # the last press that the page answered
        self._press = Press("")
        self._first: Press | None = None  # the press that the one under way may be repeating

    def begin(self, press: Press, at: float) -> None:
        last, self._press, self._first = self.last, press, None
        if last and at < last.until and press.is_where(last):
            self._first = last
            third_tap = min(at + GAP_MS, last.answered_at + LONGEST_MS)
            last.until = max(last.until, third_tap)

    def strays(self, control: object, scene: int) -> bool:
        """Checks whether the press under way must be ignored, now that it is on `control`."""
        first, self._press.control = self._first, control
        return first is not None and not (control == first.control and scene == first.scene)

    def answered(self, scene: int, at: float) -> None:
        self.last = self._press
        self.last.scene, self.last.answered_at, self.last.until = scene, at, at + GAP_MS
