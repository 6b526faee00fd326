"""What has happened this hand: the log and the card tracker."""

from __future__ import annotations

from bigtwo.game.cards import RANKS, by_rank, card_of, with_sign
from bigtwo.game.hand import Hand
from bigtwo.game.position import Move, unseen_cards
from bigtwo.game.rules import Rules
from bigtwo.game.tables import YOU, Table
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.templates import Html, fill, join


class Log:
    """The moves so far. The newest is first, so that it never needs scrolling to the end."""

    def __init__(self) -> None:
        self.draw = on_change(self._add_rows)
        self._setting: object = None
        self._moves: tuple[Move, ...] = ()

    def _add_rows(self, table: Table, hand: Hand) -> None:
        setting, element = (table, hand.rules, t.language, t.player), node("log-moves").element
        if setting != self._setting or hand.moves[: len(self._moves)] != self._moves:
            element.textContent, self._moves = "", ()
        rows = [_row(table, hand.rules, move) for move in reversed(hand.moves[len(self._moves) :])]
        element.insertAdjacentHTML("afterbegin", join(rows).markup)
        self._setting, self._moves = setting, hand.moves


def _row(table: Table, rules: Rules, move: Move) -> Html:
    cards = " ".join([with_sign(name) for name in rules.names(rules.arrange(move.play))])
    kind = "passed" if not move.play else "follows" if move.pile else "leads"
    what = art.with_pips(cards or t("seat.passed"))
    return fill("table/log-row", kind=kind, who=t.seat(table, move.seat), what=what)


@on_change
def draw_tracker(hand: Hand) -> None:
    ranks = by_rank(unseen_cards(hand.position, hand.held[YOU]))
    node("tracker").html(join([_column(hand.rules, *rank) for rank in enumerate(ranks)]))


def _column(rules: Rules, rank: int, unseen: list[int]) -> Html:
    suits = [
        art.pip(rules.suits[suit]) if card_of(rank, suit) in unseen else fill("table/tracker-gap")
        for suit in (3, 2, 1, 0)
    ]
    column = fill("table/tracker-rank", rank=RANKS[rank].replace("T", "10"), suits=suits)
    if unseen:
        return art.picture([column], t.cards(rules, tuple(unseen)))
    return fill("table/tracker-gone", column=column)
