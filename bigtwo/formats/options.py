"""The player's choices. The first value of each is its default."""

from __future__ import annotations

from typing import Any

from bigtwo.game.rules import Rules

LANGUAGES = ("en", "zh-Hant", "zh-Hans", "fil", "id")

CHOICES: dict[str, tuple[Any, ...]] = {
    "target": (50, 25, 100),
    "level": ("normal", "easy", "expert", "master"),
    "speed": ("normal", "relaxed", "fast", "instant"),
    "lang": ("auto",) + LANGUAGES,
    "sort": ("rank", "suit"),
    "four_colour": (False, True),
    "sound": (True, False),
    "vibration": (True, False),
    "auto_pass": (False, True),
    "tracker": (False, True),
}


def default_options() -> dict[str, Any]:
    options = {name: values[0] for name, values in CHOICES.items()}
    options["rules"] = Rules()
    return options


def read_choice(values: tuple[Any, ...], text: str) -> Any:
    """The one of `values` that `text` spells, in any case, or None."""
    word = text.strip().lower()
    if isinstance(values[0], bool):
        word = {"1": "true", "on": "true", "0": "false", "off": "false"}.get(word, word)
    return next((value for value in values if str(value).lower() == word), None)
