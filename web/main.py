"""Importing this starts the page."""

from __future__ import annotations

from web import host, intents, offline
from web.app import App


def _start() -> None:
    early = intents.early_input()  # before the controls are set from the save
    app = App()
    intents.connect()
    app.follow_link()
    for name, value in early:
        if app.game is None:  # a saved game resumes, whatever was pressed
            intents.send(name, value)
    host.spawn(offline.start())


try:
    _start()
except Exception as error:
    host.crash(error)
