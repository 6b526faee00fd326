"""The player's side: the cards, the chips, the buttons, and the line that answers them."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.game.plays import KINDS, Play
from web.control.model.captions import describe
from web.control.model.intents import Send
from web.control.model.mode import Mode
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.table.rack import Rack

_LONG_LINE = 80  # bytes, which suits Chinese too


class Controls:
    def __init__(self, send: Send, redraw: Callable[[], None]) -> None:
        self.rack = Rack(send, redraw)
        self._chips = {kind: node("kinds").find(f'[value="{kind}"]') for kind in KINDS}
        self._chosen = ""
        self._tools, self._turn, self._selection = Drawn(), Drawn(), Drawn()

    def draw(self, state: State, game: Mode) -> None:
        choosing, offer, cards = state.phase == "your-turn", state.offer(), state.selection.cards
        self.rack.lay_out(game, state.options.sort)
        if self._tools.differs(game.groups, state.options, state.split, offer):
            self._draw_tools(state, game)
        if self._turn.differs(state.turn, choosing):
            self._draw_turn(state, choosing)
        if self._selection.differs(game, game.hand, game.groups, choosing, cards, state.remark):
            self._draw_selection(state, game, choosing)

    def _draw_tools(self, state: State, game: Mode) -> None:
        sort, split = state.options.sort, state.split
        to = sort if game.groups.arranged else "suit" if sort == "rank" else "rank"
        node("sort").attribute("aria-label", t("table.sort." + to))
        on_show = split and split.groups is game.groups
        node("split").text(f"{split.number}/{split.of}" if split and on_show else "")
        for offer in ("auto-pass", "play-out"):
            node(offer).show(state.offer() == offer)

    def _draw_turn(self, state: State, choosing: bool) -> None:
        if choosing:
            self.rack.close_up()  # or the cards might move under a thumb
        node("hand").attribute("data-choosing", choosing)
        node("kinds").attribute("data-idle", not choosing)
        for kind, chip in self._chips.items() if choosing else ():
            chip.show(kind in state.selection.kinds)
        for name in ("play", "pass", "hint"):
            node(name).attribute("aria-disabled", None if choosing else "true")
        may_pass = choosing and state.turn is not None and not state.turn.legal()[-1]
        node("pass").attribute("data-idle", not may_pass)

    def _draw_selection(self, state: State, game: Mode, choosing: bool) -> None:
        selection, remark, described = state.selection, state.remark, describe(state, game)
        self.rack.mark(selection, game)
        kind = described.kind if isinstance(described, Play) else ""
        for name, chip in self._chips.items():
            if name in (kind, self._chosen):
                chip.attribute("data-chosen", name == kind)
        self._chosen = kind
        node("play").attribute("data-idle", not (kind and choosing))
        advised = not selection.plays or (remark is not None and remark.tone == "pass")
        node("pass").attribute("data-advised", choosing and advised)
        grouped = game.groups.hold(selection.cards)
        node("group").text(t("table.ungroup" if grouped else "table.group"))
        node("group").show(remark is None and len(selection.cards) > 1)
        line = t.say(remark.message if remark else described, game.hand.rules)
        node("line").html(art.with_pips(line))
        node("line").attribute("data-long", len(line.encode()) > _LONG_LINE)
        node("line").attribute("data-waiting", not choosing)
        node("line").attribute("data-refused", remark is not None and remark.tone == "refusal")
