"""Routes presses (`data-action`) and changed controls (`name`) to whoever asked for them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from web import host

GUARD_MS = 260  # a press this soon after one that changed the screen is a double tap

_handlers: dict[str, Callable[[Any], object]] = {}
_guarded_until = [0.0]


def on(name: str, handler: Callable[[Any], object]) -> None:
    _handlers[name] = handler


def send(name: str, value: object = "") -> None:
    _handlers[name](value)


def guard() -> None:
    _guarded_until[0] = host.now() + GUARD_MS


def guarded() -> bool:
    return host.now() < _guarded_until[0]


def _use(control: Any) -> None:
    action = control.getAttribute("data-action")
    if host.present(action):
        send(action, control.value)
    elif control.name in _handlers:
        send(control.name, control.checked if control.type == "checkbox" else control.value)


def _click(event: Any) -> None:
    button = event.target.closest("[data-action]")
    if host.present(button) and button.getAttribute("aria-disabled") != "true":
        _use(button)


def connect() -> None:
    host.listen(host.document, "click", _click)
    host.listen(host.document, "change", lambda event: _use(event.target))


def early_input() -> list[tuple[str, object]]:
    """What the player did while Python was loading: the choices, then the last press."""
    choices: list[tuple[str, object]] = []
    presses: list[tuple[str, object]] = []
    for at in range(host.boot.early.length):
        control = host.boot.early[at]
        control.removeAttribute("aria-busy")
        if control.hasAttribute("data-action"):
            presses = [(control.getAttribute("data-action"), control.value)]
        else:
            choices.append((control.name, control.value))
    return choices + presses
