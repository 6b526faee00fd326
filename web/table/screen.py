"""Draws a game: the bar, the felt, the player's side and the results."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bigtwo.game.position import View
from web import art, host
from web.dom import node
from web.games import Game
from web.language import t
from web.table import results
from web.table.controls import Controls
from web.table.felt import Felt
from web.table.memory import Log, draw_tracker

if TYPE_CHECKING:
    from web.app import App


class Table:
    def __init__(self, app: App) -> None:
        self._app = app
        self._felt = Felt()
        self.controls = Controls(app)
        self.log = Log()
        # As in table.css. On a narrow screen the log and tracker are drawn only when opened.
        wide = host.window.matchMedia("(min-width: 1100px) and (min-height: 600px)")
        self._wide = wide.matches  # kept, since asking forces a layout
        host.listen(wide, "change", self._resized)

    def _resized(self, event: Any) -> None:
        self._wide = event.matches
        self._app.draw()

    def clear(self) -> None:
        """Before a position that does not follow from the one on show."""
        self._felt.clear()
        self.controls.clear()
        self.log.clear()
        for face_up in ("result-seats", "review-hands"):
            node(face_up).html("")

    def draw(self, game: Game, view: View | None, ended: bool) -> None:
        """`view` is the player's, on the player's turn."""
        hand, tracking = game.hand, self._app.settings.options["tracker"]
        said, button = game.tutor()
        node("game-title").text(game.title())
        level = "" if said else " · " + t("level." + game.level)
        node("game-rules").text(t.rules(hand.rules) + level)
        node("undo").show(game.slot is None and not said)
        node("undo").attribute("aria-disabled", "true" if game.undo_point() is None else None)
        node("open-tracker").show(tracking)
        node("side-tracker").show(tracking)
        node("tutor").show(said)
        node("tutor-text").html(art.with_pips(said))
        node("tutor-next").text(button)
        node("tutor-next").show(button)
        self._felt.draw(hand, game.scores())
        self.controls.draw(game, view)
        if self._wide:
            self.log.draw(hand)
            if tracking:
                draw_tracker(hand)
        if ended:
            results.draw(game)
        node("results").show(ended)
        node("play-area").attribute("inert", ended)
