"""Tells a screen reader what has happened since the last draw."""

from __future__ import annotations

from bigtwo.game.match import YOU
from web.control.model.captions import headline, prompt
from web.control.model.mode import Mode
from web.control.model.state import State
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.soon import soon
from web.view.templates import fill

_MOST_SAID = 8


class Speech:
    def __init__(self) -> None:
        self._game: Mode | None = None
        self._moves = 0
        self._grouped: set[int] = set()
        self._unsaid: list[str] = []
        self._turn, self._remark, self._found, self._ending = Drawn(), Drawn(), Drawn(), Drawn()
        self._split, self._offer = Drawn(), Drawn()

    def draw(self, state: State, game: Mode) -> None:
        hand, selection, known = game.hand, state.selection, self._game
        if game is known:
            for at in range(self._moves, len(hand.position.moves)):
                self._say(_move(game, at))
        self._game, self._moves = game, len(hand.position.moves)
        if self._turn.differs(state.turn) and state.phase == "your-turn":
            self._say(t.say(prompt(state, game)))
        if self._remark.differs(state.remark) and state.remark:
            self._say(t.say(state.remark.message, hand.rules))
        if self._found.differs(selection.cards) and selection.found and selection.cards:
            self._say(t("said.selected", cards=t.cards(hand.rules, selection.cards)))
        if self._split.differs(state.split) and state.split and state.split.groups is game.groups:
            plays = [t.play(hand.rules, hand.rules.combine(one)) for one in game.groups.arranged]
            self._say(t("said.arranged", plays="; ".join(plays)))
        own = game.groups.own
        new = [group for group in own if not set(group) & self._grouped]
        for group in new if game is known else []:
            self._say(t("said.grouped", cards=t.cards(hand.rules, group)))
        self._grouped = {card for group in own for card in group}
        if self._offer.differs(state.offer()) and state.offer():
            self._say(t(f"said.{state.offer()}"))
        if self._ending.differs(game, state.ended) and state.ended:
            self._say(t.say(headline(state, game)))

    def _say(self, text: str) -> None:
        self._unsaid.append(text)
        soon(self._speak)

    def _speak(self) -> None:
        speech = node("speech").element
        while self._unsaid:
            line = fill("page/paragraph", text=self._unsaid.pop(0))
            speech.insertAdjacentHTML("beforeend", line.markup)
            if speech.childElementCount > _MOST_SAID:
                speech.firstElementChild.remove()


def _move(game: Mode, at: int) -> str:
    hand, moves = game.hand, game.hand.position.moves
    move, text = moves[at], t.move(hand.rules, game.level, moves[at])
    played_since = [later for later in moves[at + 1 :] if later.seat == move.seat and later.play]
    if move.seat != YOU and move.play and hand.position.counts[move.seat] == 1 and not played_since:
        text += " " + t("said.last-card", name=t.seat(game.level, move.seat))
    return text
