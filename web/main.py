"""Importing this starts the page."""

from __future__ import annotations

import gc

from web import host, intents, language, offline
from web.dom import node

# MicroPython would collect garbage after every 16 KB, which is after nearly every event.
gc.threshold(2_000_000)  # type: ignore[attr-defined]


async def _start() -> None:
    for module in ("bigtwo.saves", "web.games", "web.table.screen", "web.app"):
        await host.pause()  # in stages, so that the start screen keeps answering
        __import__(module)
    await host.pause()
    from web.app import App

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


host.spawn(_start())
