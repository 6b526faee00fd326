"""What has happened this hand: the log, the card tracker, and speech for screen readers."""

from __future__ import annotations

from bigtwo.game.cards import RANKS
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.position import Move, unseen_cards
from web import art
from web.dom import node
from web.language import t
from web.texts import short

_MOST_SAID = 6


def say(text: str) -> None:
    speech = node("speech").element
    speech.insertAdjacentHTML("beforeend", f"<p>{art.escape(text)}</p>")
    if speech.childElementCount > _MOST_SAID:
        speech.firstElementChild.remove()


def announce(hand: Hand) -> None:
    """Says the move just made."""
    move = hand.position.moves[-1]
    text = t.move(hand.rules, move)
    if move.seat != YOU and move.play and hand.position.counts[move.seat] == 1:
        text += " " + t("said.last-card", name=t.seat(hand.rules, move.seat))
    say(text)


class Log:
    """Newest first, so that it never needs scrolling to the end."""

    def __init__(self) -> None:
        self._drawn = -1

    def clear(self) -> None:
        self._drawn = -1

    def draw(self, hand: Hand) -> None:
        moves, element = hand.position.moves, node("log-moves").element
        if not 0 <= self._drawn <= len(moves):
            element.textContent, self._drawn = "", 0
        if self._drawn < len(moves):
            rows = [self._row(hand, move) for move in reversed(moves[self._drawn :])]
            element.insertAdjacentHTML("afterbegin", "".join(rows))
            self._drawn = len(moves)

    def _row(self, hand: Hand, move: Move) -> str:
        rules = hand.rules
        cards = " ".join([short(name) for name in rules.names(rules.arrange(move.play))])
        kind = "passed" if not move.play else "follows" if move.pile else "leads"
        what = art.with_pips(cards or t("seat.passed"))
        who = art.escape(t.seat(rules, move.seat))
        return f'<li class="{kind}"><b>{who}</b><span>{what}</span></li>'


def draw_tracker(hand: Hand) -> None:
    unseen, rules = set(unseen_cards(hand.position, hand.held[YOU])), hand.rules
    columns = ""
    for rank in range(len(RANKS)):
        out = tuple([card for card in range(rank * 4, rank * 4 + 4) if card in unseen])
        pips = [
            art.pip(rules.suits[suit]) if rank * 4 + suit in out else "<i></i>"
            for suit in (3, 2, 1, 0)
        ]
        column = f"<b>{short(rules.name(rank * 4))[:-1]}</b>{''.join(pips)}"
        if out:
            columns += art.picture([column], t.cards(rules, out))
        else:
            columns += f'<span class="cards gone" aria-hidden="true">{column}</span>'
    node("tracker").html(columns)
