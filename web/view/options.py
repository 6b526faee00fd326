"""Sets the options' controls, wherever they are, to the values in force."""

from __future__ import annotations

from pyscript import document

from bigtwo.formats.options import CHOICES, Options
from web.control.model.state import DownloadSign, State
from web.view.dom import body, node
from web.view.page import on_change, t

_shown: dict[str, object] = {}  # by the name of a control


def draw_options(state: State) -> None:
    _draw_device(state.can_vibrate, state.forgets, state.can_install)
    _draw_choices(state.options, state.download)


@on_change
def _draw_device(can_vibrate: bool, forgets: str | None, can_install: bool) -> None:
    node("row-vibration").show(can_vibrate)
    node("forgets").text(t("backup.forgets." + forgets) if forgets else "")
    for name in ("install", "menu-install"):
        node(name).show(can_install)


@on_change
def _draw_choices(options: Options, download: DownloadSign | None) -> None:
    if download is None or download.failed:
        _shown.pop("lang", None)  # a language that did not arrive goes back to the one in use
    preset = options.rules.preset_name()
    for name, value in options.by_name.items():
        if name == "rules":
            _set("preset", preset or "")
        elif name in CHOICES or name == "name":
            _set(name, value)
    body.attribute("data-four-colour", options.four_colour)
    body.attribute("data-speed", options.speed)


def _set(name: str, value: object) -> None:
    if _shown.get(name) == value:
        return
    _shown[name] = value
    controls = document.getElementsByName(name)
    for at in range(controls.length):
        control = controls[at]
        if control.type not in ("radio", "checkbox"):
            control.value = str(value)
        else:
            control.checked = value if isinstance(value, bool) else control.value == str(value)
