"""The seats and the pile."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import Move
from web.control.model.captions import place
from web.control.model.mode import Mode
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.templates import NOTHING, Html, fill


class _Seat:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._root = root = node("felt").find(f'[data-seat="{seat}"]')
        self._name, self._count = root.find(".name"), root.find(".count")
        self._score, self._last = root.find(".score"), root.find(".last")
        self._fan = root.find(".fan")
        self._drawn = Drawn()

    def draw(self, hand: Hand, score: int) -> None:
        position, rules, seat = hand.position, hand.rules, self._seat
        count, turn = position.counts[seat], position.turn == seat and not hand.over
        last: Move | None = None
        for move in reversed(position.moves) if not turn else ():
            if move.seat == seat:
                last = move
                break
        if not self._drawn.differs(count, turn, last, score, rules):
            return
        root = self._root
        root.attribute("data-place", place(rules, seat))
        root.attribute("data-count", count)
        root.attribute("data-score", score)
        root.attribute("data-turn", turn)
        root.attribute("data-low", 0 < count <= 2)
        self._fan.style("--count", count)
        self._name.text(t.seat(rules, seat))
        self._count.text(str(count))
        self._count.attribute("aria-label", t("seat.cards", count=count))
        self._score.text(t("seat.points", count=score))
        if last is None:
            self._last.html(NOTHING)
        elif last.play:
            self._last.html(t.picture(rules, rules.arrange(last.play)))
        else:
            self._last.html(t.fill("table/passed"))


class Felt:
    def __init__(self) -> None:
        self._seats = [_Seat(seat) for seat in SEATS]
        self._game, self._hand = Drawn(), Drawn()
        self._pile = PASS

    def draw(self, game: Mode) -> None:
        hand, another = game.hand, self._game.differs(game)
        if not self._hand.differs(game, hand):
            return
        position, rules, scores = hand.position, hand.rules, game.scores()
        for seat in SEATS:
            self._seats[seat].draw(hand, scores[seat])
        node("felt").attribute("data-dealing", not position.moves)
        if position.pile:
            name, play = t.seat(rules, position.owner), t.play(rules, position.pile)
            node("caption").html(t.html("pile.by", name=name, play=play))
        else:
            key = "pile.you-lead" if position.turn == YOU else "pile.leads"
            node("caption").html(t.html(key, name=t.seat(rules, position.turn)))
        if another or position.pile != self._pile:
            _draw_pile(hand, PASS if another else self._pile)
            self._pile = position.pile


def _draw_pile(hand: Hand, old: Play) -> None:
    """The play just beaten stays under the new one, or is swept to the seat that won it."""
    position, rules = hand.position, hand.rules

    def stack(play: Play, template: str, motion: str, where: str) -> Html:
        names = rules.names(rules.arrange(play))
        cards = [fill(template, name=one, label=t.card(one), face=art.face(one)) for one in names]
        return fill("table/stack", motion=motion, place=where, cards=cards) if cards else NOTHING

    where = place(rules, position.owner)
    node("beaten").html(
        stack(old, "table/plain-card", "under" if position.pile else "swept", where)
    )
    node("pile").html(stack(position.pile, "table/pile-card", "arriving", where))
