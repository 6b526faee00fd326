"""The player's cards and their touch. Each keeps its node, so that CSS can slide it."""

from __future__ import annotations

from typing import Any

from bigtwo.game.cards import Cards
from bigtwo.game.rules import Rules
from web.control.model.intents import Send
from web.control.model.mode import Mode
from web.view import art
from web.view.dom import Node, document, node, present, window
from web.view.page import Drawn, t
from web.view.templates import fill, join

_ROW = 7  # cards that fit across a portrait phone
_DRAG_PX = 16  # a touch that drifts less is a tap
_CLICK_MS = 500  # a click so soon after a touch comes from that touch


class Rack:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._game = Drawn()
        self._cards: dict[int, Node] = {}
        self._by_name: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._order: list[int] = []
        self._picked: Cards = ()
        self._touch: tuple[float, float] | None = None  # where it began
        self._dragging = self._picking = False
        self._last = 0
        self._touched_at = -1000.0
        hand = node("hand").element
        hand.addEventListener("pointerdown", self._press)
        hand.addEventListener("pointermove", self._drag)
        hand.addEventListener("click", self._click)
        hand.addEventListener("mousedown", lambda event: event.preventDefault())  # no focus to move
        for kind in ("pointerup", "pointercancel"):
            document.addEventListener(kind, self._release)

    def lay_out(self, game: Mode, order: list[int]) -> None:
        hand, groups = node("hand"), game.groups
        if self._game.differs(game):
            self._build(game.hand.rules, order)
            hand.attribute("data-dealing", not game.hand.position.moves)
        for card in [card for card in self._cards if card not in order]:
            self._cards.pop(card).element.remove()
        if order != [card for card in self._order if card in order]:
            hand.attribute("data-dealing", False)
            hand.element.append(*[self._cards[card].element for card in order])
            hand.element.getBoundingClientRect()  # fixes where the slide starts
        self._order, count = order, len(order)
        split = self._first_row(order, groups)
        for at, card in enumerate(order):
            button, upper = self._cards[card], at < split
            button.style("--at", at)
            button.style("--x", at - count / 2)
            button.style("--row-x", at - split / 2 if upper else at - split - (count - split) / 2)
            button.attribute("data-upper", upper)
            group = next((group for group in groups if card in group), None)
            button.attribute("data-group", group and ("end" if card == group[-1] else "in"))

    def _build(self, rules: Rules, order: list[int]) -> None:
        names, hand = rules.names(tuple(order)), node("hand").element
        cards = [
            fill("table/held-card", name=name, label=t.card(name), face=art.face(name))
            for name in names
        ]
        hand.innerHTML = join(cards).markup
        buttons = hand.children
        self._cards = {card: Node(buttons[at]) for at, card in enumerate(order)}
        self._names = {card: names[at] for at, card in enumerate(order)}
        self._by_name = {names[at]: card for at, card in enumerate(order)}
        self._order = order

    def _first_row(self, order: list[int], groups: list[Cards]) -> int:
        """How many cards go in the upper of two rows: about half, between groups if it can be."""
        if len(order) <= _ROW:
            return 0
        half = (len(order) + 1) // 2
        splits = sorted(range(len(order) - _ROW, _ROW + 1), key=lambda at: (abs(at - half), at))
        for at in splits:
            if not [group for group in groups if order[at - 1] in group and order[at] in group]:
                return at
        return half

    def mark(self, picked: Cards, usable: set[int], groups: list[Cards]) -> None:
        self._picked = picked
        for card, button in self._cards.items():
            button.attribute("aria-pressed", "true" if card in picked else "false")
            button.attribute("data-usable", card in usable)
            notes = ["usable"] if card in usable else []
            notes += ["grouped" for group in groups if card in group]
            button.attribute("aria-describedby", " ".join(notes) or None)

    def _pick(self, card: int, picked: bool) -> None:
        self._send("pick" if picked else "unpick", self._names[card])

    def _card_at(self, element: Any) -> int | None:
        button = element.closest("#hand [data-card]") if present(element) else element
        return self._by_name[button.dataset.card] if present(button) else None

    def _press(self, event: Any) -> None:
        card = self._card_at(event.target)
        if card is None or event.button or not event.isPrimary:
            return
        self._touch, self._dragging = (event.clientX, event.clientY), False
        self._last, self._picking = card, card not in self._picked
        self._pick(card, self._picking)

    def _drag(self, event: Any) -> None:
        if self._touch is None:
            return
        x, y = event.clientX, event.clientY
        self._dragging |= (
            abs(x - self._touch[0]) > _DRAG_PX or abs(y - self._touch[1]) > 2 * _DRAG_PX
        )
        card = self._card_at(document.elementFromPoint(x, y)) if self._dragging else None
        if card is None or card == self._last or self._last not in self._order:
            return
        # A quick drag skips cards, so take those between too, unless it has changed rows.
        first, last = sorted([self._order.index(self._last), self._order.index(card)])
        tops = [self._cards[end].element.getBoundingClientRect().top for end in (card, self._last)]
        for crossed in self._order[first : last + 1] if abs(tops[0] - tops[1]) < 20 else [card]:
            if (crossed in self._picked) != self._picking:
                self._pick(crossed, self._picking)
        self._last = card

    def _release(self, _: object) -> None:
        if self._touch is not None:
            self._touch, self._touched_at = None, window.performance.now()

    def _click(self, event: Any) -> None:
        """From a key or a screen reader. A pointer's click has been dealt with on its way down."""
        card = self._card_at(event.target)
        if card is not None and (
            not event.detail or window.performance.now() > self._touched_at + _CLICK_MS
        ):
            self._pick(card, card not in self._picked)
