"""The seats and the pile."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import Move
from web import art
from web.dom import node
from web.language import t
from web.texts import place


class _Seat:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._root = root = node("felt").find(f'[data-seat="{seat}"]')
        self._name, self._count = root.find(".name"), root.find(".count")
        self._score, self._last = root.find(".score"), root.find(".last")
        self._fan = root.find(".fan")
        self._drawn: object = None

    def clear(self) -> None:
        self._drawn = None

    def draw(self, hand: Hand, score: int) -> None:
        position, rules, seat = hand.position, hand.rules, self._seat
        count, turn = position.counts[seat], position.turn == seat and not hand.over
        last: Move | None = None
        for move in reversed(position.moves) if not turn else ():
            if move.seat == seat:
                last = move
                break
        if self._drawn == (count, turn, last, score):
            return
        self._drawn, root = (count, turn, last, score), self._root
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
            self._last.html("")
        elif last.play:
            self._last.html(t.picture(rules, rules.arrange(last.play)))
        else:
            self._last.html(f'<span class="passed">{t.html("seat.passed")}</span>')


class Felt:
    def __init__(self) -> None:
        self._seats = [_Seat(seat) for seat in SEATS]
        self._pile: Play | None = None

    def clear(self) -> None:
        self._pile = None
        for seat in self._seats:
            seat.clear()

    def draw(self, hand: Hand, scores: tuple[int, ...]) -> None:
        position, rules = hand.position, hand.rules
        for seat in SEATS:
            self._seats[seat].draw(hand, scores[seat])
        node("felt").attribute("data-dealing", not position.moves)
        if position.pile:
            name, play = t.seat(rules, position.owner), t.play(rules, position.pile)
            node("caption").html(t.html("pile.by", name=name, play=play))
        else:
            key = "pile.you-lead" if position.turn == YOU else "pile.leads"
            node("caption").html(t.html(key, name=t.seat(rules, position.turn)))
        if position.pile != self._pile:
            self._draw_pile(hand, self._pile or PASS)
            self._pile = position.pile

    def _draw_pile(self, hand: Hand, old: Play) -> None:
        """The play just beaten stays under the new one, or is swept to the seat that won it."""
        position, rules = hand.position, hand.rules
        where = place(rules, position.owner)
        faces = [art.face(name) for name in rules.names(rules.arrange(old))]
        fate = "under" if position.pile else "swept " + where
        beaten = "".join([f'<span class="face">{face}</span>' for face in faces])
        node("beaten").html(beaten and f'<div class="{fate}">{beaten}</div>')
        cards = [
            f'<span class="face" data-card="{name}" role="img" '
            f'aria-label="{art.escape(t.card(name))}">{art.face(name)}</span>'
            for name in rules.names(rules.arrange(position.pile))
        ]
        node("pile").html(f'<div class="arriving {where}">{"".join(cards)}</div>' if cards else "")
