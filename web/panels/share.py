"""Hands a link or a result to the player."""

from __future__ import annotations

from bigtwo.game.match import YOU
from web import host
from web.dom import Node
from web.games import DailyGame
from web.language import t


def address() -> str:
    return str(host.window.location.href).split("#")[0]


def daily_result(game: DailyGame) -> str:
    """It names no card and no move."""
    penalty = game.hand.penalties()[YOU]
    mark = "🟩" if penalty < game.par else "🟨" if penalty == game.par else "🟥"
    mark = mark if penalty else "🏆"
    date = host.window.Date.new(game.day * 86_400_000.0).toISOString()[:10]
    text = t(
        "daily.share", date=date, penalty=penalty, par=game.par, mark=mark, streak=game.streak()
    )
    return f"{text}\n{address()}"


def offer(text: str, field: Node, note: Node) -> None:
    """Shows `text` to copy, and copies it where the browser allows."""
    field.element.value = text
    field.show(True)
    field.focus()
    field.element.select()
    note.text(t("share.copy"))
    clipboard = getattr(host.window.navigator, "clipboard", None)

    async def confirm(copying: object) -> None:
        if await host.succeeds(copying):
            note.text(t("share.copied"))

    if host.present(clipboard):
        host.spawn(confirm(clipboard.writeText(text)))  # type: ignore[union-attr]
