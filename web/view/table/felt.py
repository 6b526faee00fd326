"""The seats and the pile."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.hand import Hand
from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import Move
from bigtwo.game.rules import Rules
from bigtwo.game.tables import YOU, Person, Table
from web.control.model.captions import place
from web.control.model.mode import Mode
from web.control.model.moments import CALM, Moment, Mood, is_heavy
from web.control.model.standings import totals
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.table.continuity import follows
from web.view.templates import NOTHING, Html, fill


class _Seat:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._root = root = node("felt").find(f'[data-seat="{seat}"]')
        self._name, self._count = root.find(".name"), root.find(".count")
        self._score, self._last = root.find(".score"), root.find(".last")
        self._portrait = root.find(".portrait")
        self.draw_who = on_change(self._who)
        self._draw_count, self._draw_move = on_change(self._cards), on_change(self._move)

    def _who(self, person: Person, rules: Rules, mood: Mood, total: int, untold: int) -> None:
        """`untold` is the part of the total that the tally has yet to show."""
        self._root.attribute("data-place", place(rules, self._seat))
        self._root.attribute("data-score", total)
        self._portrait.html(art.head(person, mood))
        self._name.text(t(person.name))
        self._score.text(t("seat.points", count=total - untold))

    def draw_play(self, hand: Hand, last: Move | None) -> None:
        position, root = hand.position, self._root
        count, turn = position.counts[self._seat], position.turn == self._seat and not hand.over
        root.attribute("data-turn", turn)
        root.attribute("data-warning", count == 1 and self._seat != YOU and not hand.over)
        self._draw_count(count)
        self._draw_move(hand.rules, None if turn else last)

    def _cards(self, count: int) -> None:
        self._root.attribute("data-count", count)
        self._count.attribute("data-low", 0 < count <= 2)
        self._count.text(str(count))
        self._count.attribute("aria-label", t("seat.cards", count=count))

    def _move(self, rules: Rules, move: Move | None) -> None:
        if move is None:
            self._last.html(NOTHING)
        elif move.play:
            self._last.html(t.picture(rules, rules.arrange(move.play)))
        else:
            self._last.html(t.fill("table/passed"))


class Felt:
    def __init__(self) -> None:
        self._seats = [_Seat(seat) for seat in SEATS]
        self._draw_people, self._draw_hand = on_change(self._people), on_change(self._hand)
        self._shown: Hand | None = None
        self._pile = PASS
        self._arrival: tuple[Hand, Play, bool]  # of the pile on show, as `_draw_pile` takes it

    def draw(self, game: Mode, moment: Moment | None) -> None:
        hand, pile = game.hand, game.hand.position.pile
        untold = hand.scores() if moment and hand.over else (0, 0, 0, 0)
        moods = moment.moods if moment else CALM
        self._draw_people(game.table, hand.rules, moods, totals(game), untold)
        self._draw_hand(game.table, hand)
        goes_on, self._shown = follows(hand, self._shown), hand
        if not goes_on or pile != self._pile:
            self._arrival = (hand, self._pile if goes_on else PASS, moment is not None)
            self._pile = pile
        _draw_pile(*self._arrival)

    def _people(
        self,
        table: Table,
        rules: Rules,
        moods: tuple[Mood, ...],
        scores: tuple[int, ...],
        untold: tuple[int, ...],
    ) -> None:
        for at in SEATS:
            self._seats[at].draw_who(table.seats[at], rules, moods[at], scores[at], untold[at])

    def _hand(self, table: Table, hand: Hand) -> None:
        position, latest = hand.position, hand.position.latest_moves()
        if position.owner == YOU:
            latest.pop(YOU, None)  # it is the pile, which lies right beside that seat
        for seat in SEATS:
            self._seats[seat].draw_play(hand, latest.get(seat))
        node("felt").attribute("data-dealing", not position.moves)
        if position.pile:
            name, play = t.seat(table, position.owner), t.play(hand.rules, position.pile)
            node("caption").html(t.html("pile.by", name=name, play=play))
        else:
            key = "pile.you-lead" if position.turn == YOU else "pile.leads"
            node("caption").html(t.html(key, name=t.seat(table, position.turn)))
        node("caption").attribute("data-lead", not position.pile)


@on_change
def _draw_pile(hand: Hand, old: Play, marked: bool) -> None:
    """The `old` play stays under the new one, or is swept to the seat that won it."""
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
