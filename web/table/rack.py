"""The player's cards and their touch. Each keeps its node, so that CSS can slide it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bigtwo.game.cards import Cards
from bigtwo.game.rules import Rules
from web import art, host, intents
from web.dom import Node, node
from web.language import t

_ROW = 7  # cards that fit across a portrait phone
_DRAG_PX = 16  # a touch that drifts less is a tap


class Rack:
    def __init__(self, pick: Callable[[int, bool], None]) -> None:
        self._pick = pick
        self._cards: dict[int, Node] = {}
        self._by_name: dict[str, int] = {}
        self._order: list[int] = []
        self._picked: Cards = ()
        self._split = 0
        self._touch: tuple[float, float] | None = None  # where it began
        self._dragging = self._picking = False
        self._last = 0
        self._touched_at = -1000.0
        hand = node("hand").element
        host.listen(hand, "pointerdown", self._press)
        host.listen(hand, "pointermove", self._drag)
        host.listen(hand, "click", self._click)
        host.listen(hand, "mousedown", lambda event: event.preventDefault())  # Enter stays Play
        for kind in ("pointerup", "pointercancel"):
            host.listen(host.document, kind, self._release)

    def clear(self) -> None:
        self._cards, self._order = {}, []

    def lay_out(self, rules: Rules, order: list[int], groups: list[Cards], dealing: bool) -> None:
        hand = node("hand")
        if not self._cards or [card for card in order if card not in self._cards]:
            self._build(rules, order)
            hand.attribute("data-dealing", dealing)
        for card in [card for card in self._cards if card not in order]:
            self._cards.pop(card).element.remove()
        if order != [card for card in self._order if card in order]:
            hand.attribute("data-dealing", False)
            hand.element.append(*[self._cards[card].element for card in order])
            hand.element.getBoundingClientRect()  # fixes where the slide starts
        self._order, count = order, len(order)
        self._split = split = self._first_row(order, groups)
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
        hand.innerHTML = "".join(
            [
                f'<button data-card="{name}" aria-label="{art.escape(t.card(name))}">'
                f'<span class="face">{art.face(name)}</span></button>'
                for name in names
            ]
        )
        buttons = hand.children
        self._cards = {card: Node(buttons[at]) for at, card in enumerate(order)}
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

    def _card_at(self, element: Any) -> int | None:
        button = element.closest("#hand [data-card]") if host.present(element) else None
        return self._by_name[button.dataset.card] if host.present(button) else None  # type: ignore[union-attr]

    def _press(self, event: Any) -> None:
        card = self._card_at(event.target)
        if card is None or event.button or not event.isPrimary:
            return
        self._touch, self._dragging = (event.clientX, event.clientY), False
        self._last, self._picking = card, card not in self._picked
        node("play").focus()  # first, while it needs no new layout
        self._pick(card, self._picking)

    def _drag(self, event: Any) -> None:
        if self._touch is None:
            return
        x, y = event.clientX, event.clientY
        self._dragging |= (
            abs(x - self._touch[0]) > _DRAG_PX or abs(y - self._touch[1]) > 2 * _DRAG_PX
        )
        card = self._card_at(host.document.elementFromPoint(x, y)) if self._dragging else None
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
            self._touch, self._touched_at = None, host.now()

    def _click(self, event: Any) -> None:
        """From a key or a screen reader. A pointer's click has been dealt with on its way down."""
        card = self._card_at(event.target)
        if card is not None and (
            not event.detail or host.now() > self._touched_at + 2 * intents.GUARD_MS
        ):
            self._pick(card, card not in self._picked)
