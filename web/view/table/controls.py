"""The player's side: the cards, the chips, the buttons, and the line that answers them."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.options import Sort
from bigtwo.game.groups import Groups
from bigtwo.game.plays import KINDS, Play
from bigtwo.game.rules import Rules
from web.control.model.captions import describe
from web.control.model.intents import Send
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.selection import Choices, Selection
from web.control.model.situation import Remark
from web.control.model.state import Offer, Split, State
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.table.rack import Rack

_LONG_LINE = 80  # in bytes, so that a Chinese character counts for three


class Controls:
    def __init__(self, send: Send, redraw: Callable[[], None]) -> None:
        self.rack = Rack(send, redraw)
        self._chips = {kind: node("kinds").find(f'[value="{kind}"]') for kind in KINDS}
        self._chosen = ""
        self._draw_turn = on_change(self._turn)
        self._draw_selection = on_change(self._selection)

    def draw(self, state: State, game: Mode) -> None:
        now, groups, choosing = state.now, game.groups, state.phase == "your-turn"
        split = state.split if state.split and state.split.groups is groups else None
        self.rack.lay_out(game, state.options.sort)
        _draw_tools(bool(groups.arranged), state.options.sort, split, state.offer())
        self._draw_turn(now.choices if choosing else None)
        self._draw_selection(
            game.hand.rules,
            groups,
            now.choices if choosing else None,
            now.selection,
            describe(state, game),
            now.remark,
        )

    def _turn(self, choices: Choices | None) -> None:
        """`choices` is None unless the player is choosing a move."""
        if choices:
            self.rack.close_up()  # now, or the cards might move under a thumb
            for kind, chip in self._chips.items():
                chip.show(kind in choices.kinds)
        node("hand").attribute("data-choosing", choices is not None)
        node("kinds").attribute("data-idle", choices is None)
        for name in ("play", "pass", "hint"):
            node(name).attribute("aria-disabled", None if choices else "true")
        node("pass").attribute("data-idle", not (choices and choices.may_pass))

    def _selection(
        self,
        rules: Rules,
        groups: Groups,
        choices: Choices | None,
        selection: Selection,
        described: Play | Message | None,
        remark: Remark | None,
    ) -> None:
        self.rack.mark(selection, groups, rules)
        kind = described.kind if isinstance(described, Play) else ""
        for name, chip in self._chips.items():
            if name in (kind, self._chosen):
                chip.attribute("data-chosen", name == kind)
        self._chosen = kind
        tone = remark.tone if remark else "plain"
        node("play").attribute("data-idle", not (kind and choices))
        node("pass").attribute("data-advised", choices and (not choices.plays or tone == "pass"))
        node("group").text(t("table.ungroup" if groups.hold(selection.cards) else "table.group"))
        node("group").show(remark is None and len(selection.cards) > 1)
        line = t.say(remark.message if remark else described, rules)
        node("line").html(art.with_pips(line))
        node("line").attribute("data-long", len(line.encode()) > _LONG_LINE)
        node("line").attribute("data-waiting", choices is None)
        node("line").attribute("data-refused", tone == "refusal")


@on_change
def _draw_tools(arranged: bool, sort: Sort, split: Split | None, offer: Offer | None) -> None:
    to = sort if arranged else "suit" if sort == "rank" else "rank"
    node("sort").attribute("aria-label", t("table.sort." + to))
    node("split").text(f"{split.number}/{split.of}" if split else "")
    for name in ("auto-pass", "play-out"):
        node(name).show(offer == name)
