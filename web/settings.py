"""The options in force, and the controls that change them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bigtwo.formats.options import CHOICES, read_choice
from bigtwo.game.rules import PRESETS, Rules
from web import host, intents
from web.dom import body, node
from web.store import Slot


class Settings:
    """`options` is what is stored, under whatever a link has preset."""

    def __init__(self, slot: Slot, changed: Callable[[str], None]) -> None:
        self._slot = slot
        self._changed = changed
        self._shown: dict[str, object] = {}
        self._known: dict[str, Any] = slot.value
        self.options: dict[str, Any] = dict(slot.value)
        for name in CHOICES:
            self._connect(name)
        intents.on("preset", lambda name: self.choose("rules", Rules.preset(name)))
        intents.on(
            "swap-sort",
            lambda _: self.choose("sort", "rank" if self.options["sort"] == "suit" else "suit"),
        )

    def _connect(self, name: str) -> None:
        intents.on(name, lambda value: self.choose(name, read_choice(CHOICES[name], str(value))))

    def adopt(self) -> None:
        """Takes the stored options that another tab or an import has changed."""
        stored, known = self._slot.value, self._known
        self._known = stored
        self.preset({name: value for name, value in stored.items() if value != known[name]})

    def preset(self, options: dict[str, Any]) -> None:
        self.options.update(options)
        self.draw()
        for name in options:
            self._changed(name)

    def restore(self, name: str) -> None:
        """Drops a link's value for the stored one."""
        self.options[name] = self._slot.value[name]
        self.draw()

    def choose(self, name: str, value: object) -> None:
        self.keep({name: value})
        self.preset({name: value})

    def keep(self, options: dict[str, Any]) -> None:
        if self._slot.refresh():
            self.adopt()
        self._known = dict(self._slot.value)
        self._known.update(options)
        self._slot.save(self._known)

    def draw(self) -> None:
        options = dict(self.options)
        options["preset"] = preset = options.pop("rules").preset_name()
        for name, value in options.items():
            if self._shown.get(name, self) != value:
                self._shown[name] = value
                _set_control(name, value)
        node("customise").attribute("data-chosen", preset not in PRESETS)
        body.attribute("data-four-colour", options["four_colour"])
        body.attribute("data-speed", options["speed"])


def _set_control(name: str, value: object) -> None:
    controls = host.document.getElementsByName(name)
    for at in range(controls.length):
        control = controls[at]
        if name == "lang":
            control.value = value
        else:
            control.checked = value if isinstance(value, bool) else control.value == str(value)
