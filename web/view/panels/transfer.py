"""What an import would replace."""

from __future__ import annotations

from bigtwo.formats.saves import HISTORY, MATCH, PUZZLES, RECORDS, Save
from web.control.model.panels import Import
from web.view import art
from web.view.dom import node
from web.view.page import t

_ROWS = (
    "records.matches-won",
    "records.hands-won",
    "progress.recent",
    "import.puzzles",
    "import.match",
)


def draw_import(offer: Import) -> None:
    now, file = _summary(offer.now), _summary(offer.file)
    rows: list[list[object]] = [[t(key), now[at], file[at]] for at, key in enumerate(_ROWS)]
    node("import-summary").html(art.grid([t("backup"), t("import.now"), t("import.file")], rows))


def _summary(save: Save) -> list[object]:
    saved, records = save[MATCH], save[RECORDS]
    match = saved.match if saved else None
    playing = t("import.no-match")
    if match and not match.over:
        playing = t("table.match", number=match.number, target=match.target)
    won = [records.total("matches_won"), records.total("hands_won")]
    return [won[0], won[1], len(save[HISTORY].hands), len(save[PUZZLES].solved), playing]
