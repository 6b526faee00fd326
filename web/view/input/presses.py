"""Every press goes through here. `data-action` and `data-change` name a control's intent."""

from __future__ import annotations

from typing import Any

from pyscript import document, window
from pyscript.js_modules import host

from web.control.model.intents import Intent, Send
from web.control.model.state import State
from web.view.dom import node, present
from web.view.input.double_tap import DoubleTaps, Press
from web.view.input.focus import Focus

# The cards are one control, so that quick taps on neighbours all count.
_CONTROLS = "#hand, [data-action], label, dialog"


class Presses:
    def __init__(self, state: State, send: Send, focus: Focus) -> None:
        self._state, self._send, self._focus = state, send, focus
        self._taps = DoubleTaps()
        self._clock = window.performance
        self._spent = False  # whether the touch under way has changed the scene before its click
        # On the way down to its target, so that a stray press reaches nothing, not even a switch.
        document.addEventListener("pointerdown", self._pointer_down, True)
        document.addEventListener("mousedown", self._mouse_down, True)
        document.addEventListener("click", self._click, True)
        # An iPhone makes no click on an element unless it, or one around it, listens for clicks.
        node("table").element.addEventListener("click", window.Function.prototype)
        document.addEventListener("change", lambda event: self.send(*_intent_of(event.target)))

    def send(self, intent: Intent, value: str = "") -> None:
        """Answers the press under way."""
        scene = self._state.scene
        self._send(intent, value)
        self._taps.answered(scene, self._clock.now())
        self._spent = intent in ("pick", "unpick") and scene != self._state.scene
        self.drawn()

    def key(self, event: Any, key: str, intent: Intent, value: str = "") -> None:
        self._begin(event, Press(key, focus=document.activeElement))
        if self._counts(event, None):
            self.send(intent, value)

    def drawn(self) -> None:
        """Notes where the page has put the focus, so that a repeated key still counts as one."""
        last = self._taps.last
        if last and last.focus is not None:
            last.focus = document.activeElement

    def _begin(self, event: Any, press: Press) -> None:
        self._spent, self._focus.ringed = False, press.how != "pointer"
        # A press is timed from when it happened, because a busy page hears of it late.
        self._taps.begin(press, min(event.timeStamp, self._clock.now()))

    def _counts(self, event: Any, control: object) -> bool:
        if self._spent or self._taps.strays(control, self._state.scene):
            event.preventDefault()
            event.stopPropagation()
            return False
        return True

    def _pointer_down(self, event: Any) -> None:
        self._begin(event, Press("pointer", event.clientX, event.clientY))
        self._counts(event, event.target.closest(_CONTROLS))

    def _mouse_down(self, event: Any) -> None:
        """This event is the one that opens a list of choices, or gives a button the focus."""
        if self._state.game and not self._state.panel:
            event.preventDefault()
        else:
            self._counts(event, event.target.closest(_CONTROLS))

    def _click(self, event: Any) -> None:
        target, by_pointer = event.target, bool(event.detail)
        control = target.closest(_CONTROLS)
        if not by_pointer:  # it came from a key, a screen reader or a script
            self._begin(event, Press("Enter", focus=target))
        if not self._counts(event, control if by_pointer else None):
            return
        if by_pointer:
            self._focus.take_from_pointer()
        if present(control) and control.matches("[data-action]:not([aria-disabled])"):
            self.send(*_intent_of(control))
        elif target.id == "dialog":  # its backdrop
            self.send("close")
        elif self._state.now.moment:
            self.send("skip")
        elif target.id == "felt" and self._state.now.selection.cards:
            self.send("clear")


def _intent_of(control: Any) -> tuple[Intent, str]:
    if control.hasAttribute("data-action"):
        return control.getAttribute("data-action"), control.value
    value = control.checked if control.type == "checkbox" else control.value
    return control.getAttribute("data-change"), f"{control.name}={value}"


def early_input() -> list[tuple[Intent, str]]:
    """Returns what the player did while Python was loading: the choices, then the last press."""
    controls = [host.early[at] for at in range(host.early.length)]
    presses = [control for control in controls if control.hasAttribute("data-action")]
    for control in presses:
        control.removeAttribute("aria-busy")
    choices = [control for control in controls if control.hasAttribute("data-change")]
    return [_intent_of(control) for control in choices + presses[-1:]]
