"""The player's side: the cards, the chips, the buttons, and the line that answers them."""

from __future__ import annotations

from bigtwo.game.match import YOU
from bigtwo.game.plays import KINDS, Play
from web.control.model.captions import describe
from web.control.model.intents import Send
from web.control.model.mode import Mode
from web.control.model.selection import display_order, in_groups
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.table.rack import Rack


class Controls:
    def __init__(self, send: Send) -> None:
        self._rack = Rack(send)
        self._chips = {kind: node("kinds").find(f'[value="{kind}"]') for kind in KINDS}
        self._cards, self._turn, self._selection = Drawn(), Drawn(), Drawn()

    def draw(self, state: State, game: Mode) -> None:
        hand, sort, choosing = game.hand, state.options.sort, state.phase == "your-turn"
        if self._cards.differs(game, hand.held[YOU], game.groups, sort):
            self._rack.lay_out(game, display_order(hand.held[YOU], game.groups, sort))
            label = t("table.sort.suit" if sort == "rank" else "table.sort.rank")
            node("sort").attribute("aria-label", label)
        if self._turn.differs(state.turn, choosing):
            self._draw_turn(state, choosing)
        cards = state.selection.cards
        if self._selection.differs(game, hand, game.groups, choosing, cards, state.remark):
            self._draw_selection(state, game, choosing)

    def _draw_turn(self, state: State, choosing: bool) -> None:
        node("hand").attribute("data-choosing", choosing)
        for kind, chip in self._chips.items():
            chip.show(kind in state.selection.kinds)
        for name in ("play", "pass", "hint"):
            node(name).attribute("aria-disabled", None if choosing else "true")
        may_pass = choosing and state.turn is not None and not state.turn.legal()[-1]
        node("pass").attribute("data-idle", not may_pass)

    def _draw_selection(self, state: State, game: Mode, choosing: bool) -> None:
        selection, remark, described = state.selection, state.remark, describe(state, game)
        self._rack.mark(selection.cards, selection.usable, game.groups)
        kind = described.kind if isinstance(described, Play) else None
        for name, chip in self._chips.items():
            chip.attribute("data-chosen", name == kind)
        node("play").attribute("data-idle", not (kind and choosing))
        advised = not selection.plays or (remark is not None and remark.tone == "pass")
        node("pass").attribute("data-advised", choosing and advised)
        grouped = in_groups(game.groups, selection.cards)
        node("group").text(t("table.ungroup" if grouped else "table.group"))
        line = t.say(remark.message if remark else described, game.hand.rules)
        node("line").html(art.with_pips(line))
        node("line").attribute("data-refused", remark is not None and remark.tone == "refusal")
