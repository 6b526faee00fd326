"""Sets the options' controls, wherever they are, to the values in force."""

from __future__ import annotations

from web.control.model.state import State
from web.view.dom import body, document, node
from web.view.page import Drawn


class OptionControls:
    def __init__(self) -> None:
        self._drawn = Drawn()
        self._shown: dict[str, object] = {}

    def draw(self, state: State) -> None:
        options = state.options
        if not self._drawn.differs(options, state.download, state.can_install):
            return
        node("row-vibration").show(state.can_vibrate)
        node("forgets").show(state.forgets)
        for name in ("install", "menu-install"):
            node(name).show(state.can_install)
        if state.download != "loading":
            self._shown.pop("lang", None)  # one that has not come goes back to the one in use
        preset = options.rules.preset_name()
        for name, value in options.by_name.items():
            if name == "rules":
                self._set("preset", preset or "")
            else:
                self._set(name, value)
        node("customise").attribute("data-chosen", preset is None)
        body.attribute("data-four-colour", options.four_colour)
        body.attribute("data-speed", options.speed)

    def _set(self, name: str, value: object) -> None:
        if self._shown.get(name) == value:
            return
        self._shown[name] = value
        controls = document.getElementsByName(name)
        for at in range(controls.length):
            control = controls[at]
            if name == "lang":
                control.value = value
            else:
                control.checked = value if isinstance(value, bool) else control.value == str(value)
