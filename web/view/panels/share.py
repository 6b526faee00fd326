"""Hands a link or a result to the player: shown to copy, and copied where the browser allows."""

from __future__ import annotations

from web.control.model.intents import Send
from web.control.model.panels import Panel, Sharing
from web.view.dom import Node, node, present, window
from web.view.page import t


class Share:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._offered: Sharing | None = None

    def draw(self, panel: Panel) -> None:
        if panel.name not in ("share", "review"):
            return
        sharing, field = panel.sharing, node(panel.name + "-text")
        field.show(sharing)
        note = sharing and t("share.copied" if sharing.copied else "share.copy")
        node(panel.name + "-note").text(note or "")
        if sharing and sharing is not self._offered:
            self._offered = sharing
            self._offer(sharing, field)

    def _offer(self, sharing: Sharing, field: Node) -> None:
        page = str(window.location.href).split("#")[0]
        link = f"{page}#{sharing.fragment}" if sharing.fragment else page
        field.element.value = text = f"{t.say(sharing.message)}\n{link}".strip()
        field.element.focus()
        field.element.select()
        clipboard = getattr(window.navigator, "clipboard", None)
        if clipboard is not None and present(clipboard):
            clipboard.writeText(text).then(lambda *_: self._send("copied", ""), lambda *_: None)
