"""Export and import of everything as one file."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from bigtwo.formats.saves.backup import LARGEST_FILE, read_backup, write_backup
from bigtwo.formats.unreadable import Unreadable
from web import art, host, notices
from web.dom import node
from web.language import t

if TYPE_CHECKING:
    from web.app import App

_UPLOAD = "/upload"


def _stored(app: App) -> dict[str, Any]:
    app.catch_up()
    app.store.history.refresh()
    return {slot.name: slot.value for slot in app.store.slots}


async def export(app: App) -> None:
    window = host.window
    blob = window.Blob.new(
        host.to_js([write_backup(_stored(app))]), host.to_js({"type": "application/json"})
    )
    link = host.document.createElement("a")
    link.href = window.URL.createObjectURL(blob)
    link.download = f"bigtwo-{window.Date.new().toISOString()[:10]}.json"
    link.click()
    await host.pause(60_000)
    window.URL.revokeObjectURL(link.href)


async def _read(file: Any) -> dict[str, Any]:
    if file.size > LARGEST_FILE:
        raise Unreadable("too-large")
    reading = file.arrayBuffer()
    if not await host.succeeds(reading):
        raise Unreadable("wrong-file")
    host.boot.writeFile(_UPLOAD, await reading)
    with open(_UPLOAD, "rb") as upload:
        content = upload.read()
    os.remove(_UPLOAD)
    return await host.in_slices(read_backup(content))


async def offer_import(app: App) -> None:
    picker = node("import-file").element
    if not picker.files.length:
        return
    file = picker.files[0]
    node("import-note").text("")
    try:
        values = await _read(file)
    except Unreadable as error:
        app.dialog.open("options", "menu.options")
        node("import-note").text(t("import.refused", cause=t.unreadable(error)))
        node("import-note").element.scrollIntoView()
        return
    finally:
        picker.value = ""  # so that the same file can be chosen again
    old, new = _summary(_stored(app)), _summary(values)
    names = ("records.matches-won", "records.hands-won", "progress.recent", "import.match")
    rows: list[list[object]] = [[t(name), old[at], new[at]] for at, name in enumerate(names)]
    table = art.table([t("backup"), t("import.now"), t("import.file")], rows)
    app.dialog.ask(
        "import", f"<p>{t.html('import.body')}</p>{table}", "cancel", lambda: _replace(app, values)
    )


def _summary(values: dict[str, Any]) -> list[object]:
    records, saved = values["records"], values["match"]
    match = t("import.no-match")
    if saved and not saved.match.over:
        match = t("table.match", number=len(saved.match.hands), target=saved.match.target)
    return [
        records.total("matches_won"),
        records.total("hands_won"),
        len(values["history"]),
        match,
    ]


def _replace(app: App, values: dict[str, Any]) -> None:
    old = _stored(app)
    if all(slot.save(values[slot.name]) for slot in app.store.slots):
        app.settings.adopt()
        app.settings.preset(values["options"])
        app.open(app.saved_game())
        notices.tell(t("import.done"), brief=True)
        return
    # All or nothing. The old parts fitted together, so a second round has room for each.
    for slot in app.store.slots * 2:
        slot.save(old[slot.name])
    notices.tell(t("import.refused", cause=t("import.unsaved")))
