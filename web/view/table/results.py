"""The end of a hand or a match, and the score sheet."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU, Match
from web.control.model.captions import headline
from web.control.model.mode import Mode
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.templates import NOTHING, Html, fill, join


class Results:
    def __init__(self) -> None:
        self._drawn = Drawn()

    def draw(self, state: State) -> None:
        game = state.game if state.ended else None
        if not self._drawn.differs(game, state.today, state.records):
            return
        node("results").show(game)
        node("play-area").attribute("inert", game is not None)
        node("result-seats").html(join([_row(game.hand, seat) for seat in SEATS] if game else []))
        if game:
            _draw_ending(state, game)


def _draw_ending(state: State, game: Mode) -> None:
    ending = game.ending(state.today, state.records)
    node("result-title").text(t.say(headline(game)))
    node("results").attribute("data-won", YOU in game.winners())
    node("result-note").text(t.say(ending.notes))
    node("result-sheet").html(score_sheet(game.match) if game.match else NOTHING)
    node("result-records").show(state.phase == "match-over")
    node("result-share").show(ending.sharing)
    for name, label in (("result-next", ending.onward), ("result-leave", ending.leave)):
        node(name).text(label and t(label))
        node(name).show(label)


def _row(hand: Hand, seat: int) -> Html:
    rules, penalty = hand.rules, hand.penalties()[seat]
    if penalty:
        cards = t.picture(rules, hand.held[seat])
    else:
        cards = t.fill("table/went-out", cards=t.picture(rules, rules.arrange(hand.position.pile)))
    who, sign = t.seat(rules, seat), "+" if penalty else ""
    return t.fill("table/result-row", who=who, cards=cards, sign=sign, penalty=penalty)


def score_sheet(match: Match) -> Html:
    if not match.sheet:
        return fill("page/paragraph", text=t("sheet.empty"))
    head = [t("sheet.hand")] + [t.seat(match.rules, seat) for seat in SEATS]
    rows: list[list[object]] = [list((at + 1,) + row) for at, row in enumerate(match.sheet)]
    return art.grid(head, rows, list((t("sheet.total"),) + match.totals))
