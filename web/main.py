"""Importing this starts the page."""

from __future__ import annotations

import gc

from web import host, intents, language, offline
from web.app import App
from web.dom import node

# MicroPython would collect garbage after every 16 KB, which is after nearly every event.
gc.threshold(2_000_000)  # type: ignore[attr-defined]


def _start() -> None:
    early = intents.early_input()  # before the controls are set from the save
    app = App()
    intents.connect()
    app.follow_link()
    node("loading").show(False)
    for name, value in early:
        if app.game is None:  # a saved game resumes, whatever was pressed
            intents.send(name, value)
    host.spawn(offline.start())
    host.spawn(offline.cache(language.catalogue()))


try:
    _start()
except Exception as error:
    host.crash(error)
