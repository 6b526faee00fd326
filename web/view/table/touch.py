"""Picks cards by tap or drag, and plays them by a flick. Each finger is followed on its own."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyscript import document

from web.control.model.intents import Send
from web.view.dom import node, present

_DRAG_PX = 16  # a touch that drifts less is a tap
_FLICK_PX = 36  # upwards


class _Finger:
    def __init__(self, x: float, y: float, card: str, picking: bool) -> None:
        self.x, self.y = x, y  # where it came down
        self.card = card  # the card that it was last on
        self.picking = picking  # whether it picks cards, or puts them back
        self.dragging = False

    def has_flicked(self, x: float, y: float) -> bool:
        return self.y - y > max(_FLICK_PX, abs(x - self.x))


class Touch:
    """Turns taps and drags on the player's cards into intents to pick or unpick them.

    `between` returns the cards from one card to another along a row, or only the second card if the
    two are in different rows.
    """

    def __init__(self, send: Send, between: Callable[[str, str], list[str]]) -> None:
        self._send, self._between = send, between
        self.picked: list[str] = []
        self._fingers: dict[int, _Finger] = {}
        hand = node("hand").element
        hand.addEventListener("pointerdown", self._press)
        hand.addEventListener("pointermove", self._drag)
        for kind in ("pointerup", "pointercancel"):
            document.addEventListener(kind, self._lift)

    def _pick(self, card: str, picked: bool) -> None:
        if (card in self.picked) != picked:
            self._send("pick" if picked else "unpick", card)

    def _press(self, event: Any) -> None:
        card = _card_at(event.target)
        if card and not event.button:
            picking = card not in self.picked
            self._fingers[event.pointerId] = _Finger(event.clientX, event.clientY, card, picking)
            self._pick(card, picking)

    def _drag(self, event: Any) -> None:
        finger = self._fingers.get(event.pointerId) if self._fingers else None
        if finger is None:
            return
        x, y = event.clientX, event.clientY
        across, up = abs(x - finger.x), finger.y - y
        finger.dragging |= across > max(_DRAG_PX, up) or -up > 2 * _DRAG_PX
        if up > _DRAG_PX and not finger.dragging:
            self._pick(finger.card, True)  # a flick may start on a card that is picked already
        card = _card_at(document.elementFromPoint(x, y)) if finger.dragging else ""
        if card and card != finger.card:
            for crossed in self._between(finger.card, card):  # a quick drag skips some
                self._pick(crossed, finger.picking)
            finger.card = card

    def _lift(self, event: Any) -> None:
        finger = self._fingers.pop(event.pointerId, None) if self._fingers else None
        if finger is None or finger.dragging or event.type == "pointercancel":
            return
        if finger.has_flicked(event.clientX, event.clientY):
            self._pick(finger.card, True)
            self._send("play", "")


def _card_at(element: Any) -> str:
    button = element.closest("#hand [data-card]") if present(element) else element
    return str(button.getAttribute("data-card")) if present(button) else ""
