"""The score sheet: what each hand of the match added to each total."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.match import Result
from bigtwo.game.tables import Table
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.templates import fill


@on_change
def draw_sheet(table: Table, sheet: tuple[Result, ...], totals: tuple[int, ...]) -> None:
    head: list[object] = [t("sheet.hand")]
    head += [fill("table/who", head=t.head(table, at), name=t.seat(table, at)) for at in SEATS]
    rows: list[list[object]] = [list((at + 1,) + one.scores) for at, one in enumerate(sheet)]
    node("sheet").html(art.grid(head, rows, list((t("sheet.total"),) + totals)))
