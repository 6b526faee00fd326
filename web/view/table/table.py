"""Draws a game: the bar, the felt, the player's side and the results."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyscript import window

from bigtwo.game.cards import Cards
from bigtwo.game.rules import Rules
from bigtwo.game.tables import YOU, Level
from web.control.model.intents import Send
from web.control.model.messages import Message
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.table.controls import Controls
from web.view.table.felt import Felt
from web.view.table.memory import Log, draw_tracker
from web.view.table.results import draw_results, results_on_show
from web.view.table.speech import Speech
from web.view.templates import NOTHING

_ONE_ROW = 7  # cards, on the narrowest phone


class TableView:
    def __init__(self, send: Send, redraw: Callable[[], None]) -> None:
        self._felt, self._controls, self._speech = Felt(), Controls(send, redraw), Speech()
        self._log = Log()
        self._stage: object = None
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
        node("table").attribute("data-moment", state.now.moment and state.now.moment.kind)
        draw_results(state)
        if game is None:
            return
        hand, options, saying = game.hand, state.options, state.saying()
        _draw_title(game.title(), hand.rules, None if game.tutor else game.table.level)
        can_undo = game.undo.target(options.auto_pass) is not None if game.undo else None
        _draw_buttons(game.way_back is not None, can_undo, options.tracker)
        _draw_tutor(saying.says if saying else None, saying.button if saying else "")
        if saying:
            _draw_tutors_cards(hand.rules, saying.shows, len(hand.held[YOU]) > _ONE_ROW)
        self._felt.draw(game, state.now.moment)
        self._controls.rack.shed(game)

    def has_moved_on(self, state: State) -> bool:
        """Checks whether the hand or its results have changed since the last call."""
        before, self._stage = self._stage, state.game and (state.game.hand, results_on_show(state))
        return state.game is not None and self._stage != before

    def draw_players_side(self, state: State) -> None:
        game, panel = state.game, state.panel and state.panel.name
        if game is None:
            return
        node("player").attribute("inert", results_on_show(state))
        self._controls.draw(state, game)
        if self._wide or panel == "log":
            self._log.draw(game.table, game.hand)
        if (self._wide and state.options.tracker) or panel == "tracker":
            draw_tracker(game.hand)
        self._speech.draw(state, game)


@on_change
def _draw_title(title: Message, rules: Rules, level: Level | None) -> None:
    node("game-title").text(t.say(title))
    node("game-rules").text(t.rules(rules) + (" · " + t("level." + level) if level else ""))


@on_change
def _draw_buttons(way_back: bool, can_undo: bool | None, tracker: bool) -> None:
    """`can_undo` is None in a game that has no Undo."""
    node("way-back").show(way_back)
    node("undo").show(can_undo is not None)
    node("undo").attribute("aria-disabled", None if can_undo else "true")
    node("open-tracker").show(tracker)
    node("side-tracker").show(tracker)


@on_change
def _draw_tutor(says: Message | None, button: str) -> None:
    node("tutor").show(says)
    node("tutor").attribute("data-done", bool(button))
    node("tutor-text").html(art.with_pips(t.say(says)))
    node("tutor-next").text(button and t(button))
    node("tutor-next").show(button)
    for name in ("pass", "play"):
        node(name).show(not button)


@on_change
def _draw_tutors_cards(rules: Rules, cards: Cards, crowded: bool) -> None:
    node("tutor").attribute("data-crowded", crowded)
    node("tutor-cards").html(t.picture(rules, cards) if cards else NOTHING)
