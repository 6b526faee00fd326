"""Fills in index.html: its parts, its repeated controls, and its English."""

import json
import re
from collections.abc import Callable

from bigtwo import Rules
from bigtwo.formats.options import CHOICES
from bigtwo.game.cards import SEATS
from bigtwo.game.match import LEVELS, TARGETS
from bigtwo.game.plays import KINDS
from bigtwo.game.rules import PRESETS
from tools.site import ROOT, deck
from web import art
from web.help import help_html
from web.texts import Texts

ENGLISH = Texts(json.loads((ROOT / "web/locales/en.json").read_text("utf-8")).__getitem__)

_RADIOS: dict[str, tuple[object, ...]] = {
    "level": LEVELS,
    "preset": tuple(PRESETS),
    "target": TARGETS,
    "sort": CHOICES["sort"],
    "speed": ("relaxed", "normal", "fast", "instant"),
}


def _markup(name: str) -> str:
    return (ROOT / "web/markup" / name).read_text("utf-8")


def _radios(name: str) -> str:
    default = CHOICES.get(name, ("standard",))[0]
    return "".join(
        f'<label><input type="radio" name="{name}" value="{value}" autocomplete="off"'
        f"{' checked' if value == default else ''}>"
        + (
            f"<span>{value}</span>"
            if name == "target"
            else f'<span data-t="{name}.{value}"></span>'
        )
        + "</label>"
        for value in _RADIOS[name]
    )


def _switches() -> str:
    return "".join(
        f'<label class="row"><span data-t="option.{name}"></span>'
        f'<input type="checkbox" role="switch" name="{name}"></label>'
        for name, values in CHOICES.items()
        if isinstance(values[0], bool)
    )


def render(assets: dict[str, str], values: dict[str, str]) -> str:
    """`{{name}}` is one of `values` or of the parts below; `{{name argument}}` is a call."""
    values = values | {
        "deck": deck.sprite(),
        "help": help_html(ENGLISH, Rules()),
        "switches": _switches(),
        "logo": "".join(f'<span class="face">{art.face("2" + suit)}</span>' for suit in "DCHS"),
        "seats": "".join(_markup("seat.html").replace("{{seat}}", str(seat)) for seat in SEATS),
        "chips": "".join(
            f'<button data-action="kind" value="{kind}" data-t="kind.{kind}" hidden></button>'
            for kind in KINDS
        ),
    }
    calls: dict[str, Callable[[str], str]] = {
        "include": lambda name: fill(_markup(name)),
        "asset": assets.__getitem__,
        "text": ENGLISH.html,
        "icon": art.icon,
        "radios": _radios,
    }

    def fill(text: str) -> str:
        return re.sub(
            r"{{(\w+)(?: (\S+))?}}", lambda m: calls[m[1]](m[2]) if m[2] else values[m[1]], text
        )

    page = fill((ROOT / "index.html").read_text("utf-8"))
    page = re.sub(r'data-t="(\S+?)"[^>]*>', lambda m: m[0] + ENGLISH.html(m[1]), page)
    page = re.sub(
        r'data-t-label="(\S+?)"', lambda m: f'{m[0]} aria-label="{ENGLISH.html(m[1])}"', page
    )
    return re.sub(r"\n\s+", "\n", re.sub(r"<!--.*?-->", "", page))
