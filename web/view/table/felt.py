"""The seats and the pile."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import Move
from web.control.model.captions import place
from web.control.model.mode import Mode
from web.control.model.moments import CALM, Moment, Mood, is_heavy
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
        self._portrait = root.find(".portrait")
        self._who, self._cards, self._move = Drawn(), Drawn(), Drawn()

    def draw_who(self, game: Mode, mood: Mood, score: int, shown: int) -> None:
        if self._who.differs(game.level, game.hand.rules, mood, score, shown):
            self._root.attribute("data-place", place(game.hand.rules, self._seat))
            self._root.attribute("data-score", score)
            self._portrait.html(art.head(game.level, self._seat, mood))
            self._name.text(t.seat(game.level, self._seat))
            self._score.text(t("seat.points", count=shown))

    def draw_play(self, hand: Hand, last: Move | None) -> None:
        position, root = hand.position, self._root
        count, turn = position.counts[self._seat], position.turn == self._seat and not hand.over
        root.attribute("data-turn", turn)
        root.attribute("data-warning", count == 1 and self._seat != YOU and not hand.over)
        if self._cards.differs(count):
            root.attribute("data-count", count)
            self._count.attribute("data-low", 0 < count <= 2)
            self._count.text(str(count))
            self._count.attribute("aria-label", t("seat.cards", count=count))
        if self._move.differs(None if turn else last):
            if last is None or turn:
                self._last.html(NOTHING)
            elif last.play:
                self._last.html(t.picture(hand.rules, hand.rules.arrange(last.play)))
            else:
                self._last.html(t.fill("table/passed"))


class Felt:
    def __init__(self) -> None:
        self._seats = [_Seat(seat) for seat in SEATS]
        self._game, self._hand, self._people = Drawn(), Drawn(), Drawn()
        self._pile = PASS

    def draw(self, game: Mode, moment: Moment | None) -> None:
        hand, another = game.hand, self._game.differs(game)
        if self._people.differs(game, moment, hand.over):
            moods, scores = moment.moods if moment else CALM, game.scores()
            untold = hand.penalties() if moment and hand.over else (0, 0, 0, 0)  # until the tally
            for seat in SEATS:
                score = scores[seat]
                self._seats[seat].draw_who(game, moods[seat], score, score - untold[seat])
        if not self._hand.differs(game, hand):
            return
        position, latest = hand.position, hand.position.latest_moves()
        if position.owner == YOU:
            latest.pop(YOU, None)  # it is the pile, right beside
        for seat in SEATS:
            self._seats[seat].draw_play(hand, latest.get(seat))
        node("felt").attribute("data-dealing", not position.moves)
        if position.pile:
            name, play = t.seat(game.level, position.owner), t.play(hand.rules, position.pile)
            node("caption").html(t.html("pile.by", name=name, play=play))
        else:
            key = "pile.you-lead" if position.turn == YOU else "pile.leads"
            node("caption").html(t.html(key, name=t.seat(game.level, position.turn)))
        node("caption").attribute("data-lead", not position.pile)
        if another or position.pile != self._pile:
            _draw_pile(hand, PASS if another else self._pile, moment is not None)
            self._pile = position.pile


def _draw_pile(hand: Hand, old: Play, marked: bool) -> None:
    """The play just beaten stays under the new one, or is swept to the seat that won it."""
    position, rules = hand.position, hand.rules

    def stack(cards: list[Html], motion: str) -> Html:
        where = place(rules, position.owner)
        return fill("table/stack", motion=motion, place=where, cards=cards) if cards else NOTHING

    beaten = [fill("table/blank-card")] * old.size
    node("beaten").html(stack(beaten, "under" if position.pile else "swept"))
    names = rules.names(rules.arrange(position.pile))
    faces = [art.face(name) if name == names[-1] else art.index(name) for name in names]
    cards = [
        fill("table/pile-card", name=name, label=t.card(name), face=faces[at])
        for at, name in enumerate(names)
    ]
    node("pile").html(stack(cards, "heavy" if marked and is_heavy(position.pile) else "arriving"))
