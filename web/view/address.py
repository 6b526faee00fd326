"""The address and the browser's history: a link's settings, and an entry for each step of Back.

An entry is marked "<link>/<depth>". Entries are never taken away, since going through history is
slow enough to cross with a reload. Back simply carries on past those that are left over.
"""

from __future__ import annotations

from pyscript import document, window

from web.control.model.intents import Send
from web.control.model.state import State
from web.view.dom import IS_WEBKIT


class Address:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._history = window.history
        self._link, self._depth, self._wanted = "", 0, 0
        self._fragment: str | None = None  # as last written to this entry
        self.returning = self._read_mark()
        document.defaultView.addEventListener("popstate", self._moved)
        # WebKit's Back skips an entry that was pushed before the first press, and one more.
        self._may_push = not IS_WEBKIT
        for kind in ("click", "keydown") if IS_WEBKIT else ():
            document.addEventListener(kind, self._pressed, True)

    def _pressed(self, _: object) -> None:
        self._may_push = True
        self._push()

    def _read_mark(self) -> bool:
        """Reads this entry's mark, and returns whether the page has been at this entry before."""
        mark = self._history.state
        parts = mark.split("/") if isinstance(mark, str) else [str(window.Math.random()), "0"]
        self._link, self._depth, self._fragment = parts[0], int(parts[1]), None
        return isinstance(mark, str)

    def _moved(self, _: object) -> None:
        link, depth = self._link, self._depth
        seen = self._read_mark()
        if self._link != link:
            self._send("link-again" if seen else "link", window.location.hash)
        elif self._depth >= depth:  # Forward opens nothing again
            self._send("wake", "")
        elif self._wanted:
            self._send("back", "")
        else:
            self._send("wake", "")
            self._history.back()

    def draw(self, state: State) -> None:
        self._wanted = state.depth()
        if self._fragment != state.link.fragment:
            self._fragment = state.link.fragment
            page = window.location.pathname + window.location.search
            address = f"{page}#{self._fragment}" if self._fragment else page
            self._history.replaceState(f"{self._link}/{self._depth}", "", address)
        self._push()

    def _push(self) -> None:
        while self._may_push and self._depth < self._wanted:
            self._depth += 1
            self._history.pushState(f"{self._link}/{self._depth}", "")
