"""What all views share: the texts of the language in use, and a memory of what has been drawn."""

from __future__ import annotations

import jsffi

from web.control.model.messages import Day
from web.view.dom import boot, document, window
from web.view.texts import Texts

_DAY_MS = 86_400_000.0


def _date(day: Day) -> str:
    date = window.Date.new(day.number * _DAY_MS)
    if day.iso:
        return str(date.toISOString()).split("T")[0]
    style = jsffi.to_js({"day": "numeric", "month": "short", "timeZone": "UTC"})
    return str(date.toLocaleDateString(Drawn.language, style))


def _look_up(key: str) -> str:
    if key.startswith("reason."):  # whose words come with the coach
        from bigtwo.coach.reasons import texts

        return texts(Drawn.language)[key]
    return str(boot.text(key))


t = Texts(_look_up, _date)


class Drawn:
    """What a part of the page was last drawn from, so that it can be left alone."""

    language: str = document.documentElement.lang

    def __init__(self) -> None:
        self._from: tuple[object, ...] | None = None

    def differs(self, *sources: object) -> bool:
        """Whether it needs drawing again, which is then taken as done."""
        before, self._from = self._from, sources + (Drawn.language,)
        return before != self._from


def use_language(tag: str) -> None:
    if tag and tag != Drawn.language:
        Drawn.language = tag
        boot.showLanguage(tag)
        t.forget()
