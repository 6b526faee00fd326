"""What has happened this hand: the log and the card tracker."""

from __future__ import annotations

from bigtwo.game.cards import RANKS, by_rank, card_of, with_sign
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.position import Move, unseen_cards
from bigtwo.game.rules import Rules
from web.control.model.mode import Mode
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.templates import Html, fill, join


class Log:
    """Newest first, so that it never needs scrolling to the end."""

    def __init__(self) -> None:
        self._game = Drawn()
        self._rows = 0

    def draw(self, game: Mode) -> None:
        moves, element = game.hand.position.moves, node("log-moves").element
        if self._game.differs(game):
            element.textContent, self._rows = "", 0
        if self._rows < len(moves):
            rows = [_row(game, move) for move in reversed(moves[self._rows :])]
            element.insertAdjacentHTML("afterbegin", join(rows).markup)
            self._rows = len(moves)


def _row(game: Mode, move: Move) -> Html:
    rules = game.hand.rules
    cards = " ".join([with_sign(name) for name in rules.names(rules.arrange(move.play))])
    kind = "passed" if not move.play else "follows" if move.pile else "leads"
    what = art.with_pips(cards or t("seat.passed"))
    return fill("table/log-row", kind=kind, who=t.seat(game.level, move.seat), what=what)


class Tracker:
    def __init__(self) -> None:
        self._drawn = Drawn()

    def draw(self, hand: Hand) -> None:
        if self._drawn.differs(hand):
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
