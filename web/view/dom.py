"""Elements that remember what they were last told, since each call into the browser is slow."""

from __future__ import annotations

from typing import Any

import js

from web.view.templates import Html

window: Any = js.window
document: Any = js.document
boot: Any = js.bigtwoHost  # see browser/boot/start.js


def present(value: Any) -> bool:
    """False for JavaScript's null and undefined."""
    return value is not None and value is not js.undefined


class Node:
    def __init__(self, element: Any) -> None:
        self.element = element
        self._set: dict[str, object] = {}

    def _changes(self, name: str, value: object) -> bool:
        if name in self._set and self._set[name] == value:
            return False
        self._set[name] = value
        return True

    def find(self, selector: str) -> Node:
        return Node(self.element.querySelector(selector))

    def text(self, text: str) -> None:
        if self._changes("content", text):
            self.element.textContent = text

    def html(self, html: Html) -> None:
        if self._changes("content", html.markup):
            self.element.innerHTML = html.markup

    def attribute(self, name: str, value: object) -> None:
        """None and False remove it; True sets it empty."""
        text = None if value is None or value is False else "" if value is True else str(value)
        if self._changes(name, text):
            if text is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, text)

    def styles(self, declarations: str) -> None:
        if self._changes("style", declarations):
            self.element.style.cssText = declarations

    def show(self, visible: object) -> None:
        self.attribute("hidden", not visible)

    def adopt(self, child: Node) -> None:
        self.element.append(child.element)


_nodes: dict[str, Node] = {}


def node(name: str) -> Node:
    """The element with this id. It must be one that stays in the page."""
    if name not in _nodes:
        _nodes[name] = Node(document.getElementById(name))
    return _nodes[name]


body = Node(document.body)
