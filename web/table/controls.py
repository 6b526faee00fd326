"""Choosing a move: the cards, the chips, the buttons, the keys, and the line that answers them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bigtwo.game.cards import Cards
from bigtwo.game.match import YOU
from bigtwo.game.plays import KINDS
from bigtwo.game.position import View
from bigtwo.game.refusals import IllegalPlay
from web import art, host, intents
from web.dom import node
from web.games import Game
from web.language import t
from web.table.memory import say
from web.table.rack import Rack
from web.table.selection import Selection, display_order, in_groups, regroup
from web.texts import short

if TYPE_CHECKING:
    from web.app import App

_ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}


class Controls:
    _game: Game

    def __init__(self, app: App) -> None:
        self._app = app
        self._selection = Selection()
        self._rack = Rack(self._pick)
        self._view: View | None = None  # on the player's turn
        self._chips = {kind: node("kinds").find(f'[value="{kind}"]') for kind in KINDS}
        intents.on("play", lambda _: self._play())
        intents.on("pass", lambda _: self._pass())
        intents.on("hint", lambda _: host.spawn(self._hint()))
        intents.on("kind", self._choose_kind)
        intents.on("group", self._group)
        host.listen(host.document, "keydown", self._key)

    def clear(self) -> None:
        self._selection.cards = ()
        self._rack.clear()

    def draw(self, game: Game, view: View | None) -> None:
        self._game, hand = game, game.hand
        if view is not self._view or view is None:
            self._selection.offer(hand.held[YOU], view.legal() if view else [])
        self._view = view
        sort = self._app.settings.options["sort"]
        order = display_order(hand.held[YOU], game.groups, sort)
        self._rack.lay_out(hand.rules, order, game.groups, not hand.position.moves)
        node("hand").attribute("data-choosing", view is not None)
        for kind, chip in self._chips.items():
            chip.show(kind in self._selection.kinds)
        for name in ("play", "pass", "hint"):
            node(name).attribute("aria-disabled", None if view else "true")
        node("pass").attribute("data-idle", not view or bool(view.legal()[-1]))
        node("sort").attribute(
            "aria-label", t("table.sort.suit" if sort == "rank" else "table.sort.rank")
        )
        self._draw_selection()

    def _draw_selection(self, message: str = "", refused: bool = False) -> None:
        selection, groups = self._selection, self._game.groups
        usable = selection.usable()
        self._rack.mark(selection.cards, usable, groups)
        text, kind = self._describe(bool(usable))
        for name, chip in self._chips.items():
            chip.attribute("data-chosen", name == kind)
        node("play").attribute("data-idle", not kind or not self._view)
        self._advise_pass(bool(self._view) and not selection.plays)
        node("group").text(
            t("table.ungroup" if in_groups(groups, selection.cards) else "table.group")
        )
        node("line").html(art.with_pips(message or text))
        node("line").attribute("data-refused", refused)
        if message:
            say(message)

    def _advise_pass(self, advised: bool) -> None:
        node("pass").attribute("data-advised", advised)

    def _describe(self, can_grow: bool) -> tuple[str, str]:
        """The line for the selection, and its kind if it can be played."""
        cards, view, hand = self._selection.cards, self._view, self._game.hand
        if not cards:
            return self.prompt(), ""
        try:
            play = view.check(cards) if view else hand.rules.combine(cards)
        except IllegalPlay as error:
            if not view:
                return self.prompt(), ""
            return t("turn.more") if can_grow else t.refusal(error), ""
        return t.play(hand.rules, play), play.kind

    def prompt(self) -> str:
        hand = self._game.hand
        position = hand.position
        if hand.over or self._game.tutor()[1]:
            return ""
        if position.turn != YOU:
            return t("turn.other", name=t.seat(hand.rules, position.turn))
        if position.opening:
            return t("turn.open", card=short(hand.rules.name(0)))
        if not position.pile:
            return t("turn.lead")
        return t("turn.follow" if self._selection.plays else "turn.stuck")

    def _pick(self, card: int, picked: bool) -> None:
        self._selection.pick(card, picked)
        self._draw_selection()
        self._app.cue("pick")

    def _chosen(self, message: str = "") -> None:
        """After the page, not a tap on a card, has set the selection."""
        self._draw_selection(message)
        if self._selection.cards:
            say(t("said.selected", cards=t.cards(self._game.hand.rules, self._selection.cards)))

    def _choose_kind(self, kind: str) -> None:
        self._selection.next_of_kind(kind, self._game.groups)
        self._chosen()
        self._app.cue("pick")

    def _group(self, _: object) -> None:
        cards, groups = self._selection.cards, self._game.groups
        if len(cards) < 2 and not in_groups(groups, cards):
            self._draw_selection(t("table.group-how"))
            return
        self._selection.cards = ()
        self._app.regroup(regroup(groups, cards))

    async def _hint(self) -> None:
        view = self._view
        if view is None:
            return
        if not self._selection.plays:
            self._selection.cards = ()
            self._draw_selection(t("hint.none"))
            node("pass").focus()
            return
        node("play").focus()
        # Without the totals, as in the review, which would otherwise fault the hint's own move.
        play, rather_pass, why = await self._app.opponents.hint(self._game.hand.view())
        if view is self._view:
            self._selection.cards = play.cards
            key = "hint.pass" if rather_pass else "hint.play"
            self._chosen(t(key, play=t.play(view.rules, play), reason=t("reason." + why)))
            self._advise_pass(rather_pass)

    def _play(self) -> None:
        if self._selection.cards:
            self._move(self._selection.cards)
        elif self._view and not intents.guarded():
            self._refuse(t("turn.choose" if self._selection.plays else "turn.stuck"))

    def _pass(self) -> None:
        if not intents.guarded():
            self._move(())

    def _move(self, cards: Cards) -> None:
        if self._view is None:
            return
        try:
            objection = self._game.objection(self._view.check(cards))
        except IllegalPlay as error:
            objection = t.refusal(error)
        if objection:
            if self._game.tutor()[0]:  # a learner starts afresh, with the glow back
                self._selection.cards = ()
            self._refuse(objection)
            return
        self._selection.cards = ()
        if node("kinds").has_focus():  # the chips are about to go
            node("play").focus()
        intents.guard()
        self._app.move(cards)

    def _refuse(self, why: str) -> None:
        self._draw_selection(why, refused=True)
        self._app.cue("refuse")

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")
        if event.repeat and key in ("Enter", " "):
            event.preventDefault()  # a held key presses a button only once
            return
        target, app = event.target, self._app
        if app.phase not in ("your-turn", "waiting") or app.dialog.panel:
            return
        if (
            event.ctrlKey
            or event.metaKey
            or event.altKey
            or not target.matches("body, #table, #table :not(#log)")
        ):
            return
        if key in _ARROWS:
            self._selection.step(_ARROWS[key])
            node("play").focus()
            self._chosen()
        elif key == "Enter" and not target.matches("button"):
            self._play()
        elif key in ("x", "X") and not event.repeat:
            self._pass()
        elif key in ("c", "C"):
            self._selection.cards = ()
            self._draw_selection()
        else:
            return
        event.preventDefault()
