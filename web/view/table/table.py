"""Draws a game: the bar, the felt, the player's side and the results."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bigtwo.game.match import YOU
from web.control.model.captions import stand_in
from web.control.model.intents import Send
from web.control.model.mode import Mode, Tutor
from web.control.model.state import State
from web.view import art
from web.view.dom import node, window
from web.view.page import Drawn, t
from web.view.table.controls import Controls
from web.view.table.felt import Felt
from web.view.table.memory import Log, Tracker
from web.view.table.results import Results
from web.view.table.speech import Speech
from web.view.templates import NOTHING

_ONE_ROW = 7  # cards, on the narrowest phone


class Table:
    def __init__(self, send: Send, redraw: Callable[[], None]) -> None:
        self._felt, self._controls, self._speech = Felt(), Controls(send, redraw), Speech()
        self._log, self._tracker, self._results = Log(), Tracker(), Results()
        self._bar, self._tutor, self._stage = Drawn(), Drawn(), Drawn()
        self._redraw = redraw
        # As in table.css. On a narrow screen the log and tracker are drawn only when opened.
        wide = window.matchMedia("(min-width: 1100px) and (min-height: 600px)")
        self._wide = wide.matches  # kept, since asking forces a layout
        wide.addEventListener("change", self._resized)

    def _resized(self, event: Any) -> None:
        self._wide = event.matches
        self._redraw()

    def draw(self, state: State) -> None:
        game = state.game
        node("table").attribute("data-moment", state.moment and state.moment.kind)
        self._results.draw(state)
        if game is None:
            return
        tutor = game.tutor()
        if self._bar.differs(game, game.can_undo(state.options.auto_pass), state.options):
            self._draw_bar(state, game)
        if self._tutor.differs(game, tutor and (game.hand, game.awaits_verdict)):
            _draw_tutor(game, tutor)
        status = stand_in(state, game.level) if game.allows_stand_in else None
        node("stand-in").text(t.say(status))
        self._felt.draw(game, state.moment)
        self._controls.rack.shed(game)

    def has_moved_on(self, state: State) -> bool:
        """Since this was last asked."""
        game = state.game
        return self._stage.differs(game and game.hand, self._results.on_show) and game is not None

    def draw_players_side(self, state: State) -> None:
        game, panel = state.game, state.panel and state.panel.name
        if game is None:
            return
        node("player").attribute("inert", self._results.on_show)
        self._controls.draw(state, game)
        if self._wide or panel == "log":
            self._log.draw(game)
        if (self._wide and state.options.tracker) or panel == "tracker":
            self._tracker.draw(game.hand)
        self._speech.draw(state, game)

    def _draw_bar(self, state: State, game: Mode) -> None:
        options = state.options
        node("game-title").text(t.say(game.title()))
        level = " · " + t("level." + game.level) if game.shows_level else ""
        node("game-rules").text(t.rules(game.hand.rules) + level)
        node("way-back").show(game.offers_way_back)
        node("undo").show(game.offers_undo)
        node("undo").attribute(
            "aria-disabled", None if game.can_undo(options.auto_pass) else "true"
        )
        node("open-tracker").show(options.tracker)
        node("side-tracker").show(options.tracker)


def _draw_tutor(game: Mode, tutor: Tutor | None) -> None:
    button = tutor.button if tutor else ""
    node("tutor").show(tutor)
    node("tutor").attribute("data-crowded", len(game.hand.held[YOU]) > _ONE_ROW)
    node("tutor").attribute("data-done", bool(button))
    node("tutor-next").text(button and t(button))
    node("tutor-next").show(button)
    for name in ("pass", "play"):
        node(name).show(not button)
    if tutor:
        node("tutor-text").html(art.with_pips(t.say(tutor.says)))
        node("tutor-cards").html(
            t.picture(game.hand.rules, tutor.shows) if tutor.shows else NOTHING
        )
