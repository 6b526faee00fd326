"""The one modal dialog. It borrows a panel from the page, and puts it back on closing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from web import host, intents
from web.dom import node
from web.language import t


class Dialog:
    def __init__(self) -> None:
        self.panel = ""
        self._title = ""
        self._home: Any = None
        self._confirmed: Callable[[], object] = lambda: None
        host.listen(node("dialog").element, "close", self._closed)
        host.listen(node("dialog").element, "click", self._click)
        intents.on("close", lambda _: self.close())
        intents.on("confirm", self._confirm)

    def open(self, panel: str, title: str) -> None:
        """`title` is a text's key."""
        self._give_back()
        element, dialog = node(panel).element, node("dialog")
        self.panel, self._title, self._home = panel, title, element.parentNode
        node("dialog-body").element.append(element)
        dialog.attribute("data-panel", panel)
        self.draw()
        if not dialog.element.open:
            dialog.element.showModal()
        node("dialog-body").element.scrollTop = 0
        node("dialog-title").focus()

    def draw(self) -> None:
        if self.panel:
            node("dialog-title").text(t(self._title))

    def ask(self, name: str, body: str, no: str, confirmed: Callable[[], object]) -> None:
        node("confirm-body").html(body)
        node("confirm-yes").text(t(name + ".yes"))
        node("confirm-no").text(t(no))
        self._confirmed = confirmed
        self.open("confirm", name + ".title")

    def close(self) -> None:
        if self.panel:
            self._give_back()
            node("dialog").element.close()

    def _give_back(self) -> None:
        if self.panel:
            self._home.append(node(self.panel).element)
            self.panel = ""

    def _closed(self, _: object) -> None:
        if not node("dialog").element.open:  # the event comes late, maybe after another has opened
            self._give_back()
            intents.send("refocus")

    def _click(self, event: Any) -> None:
        if event.target.id == "dialog" and event.detail == 1:  # the backdrop, and no double tap
            self.close()

    def _confirm(self, _: object) -> None:
        self.close()
        self._confirmed()
