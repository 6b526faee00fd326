"""The player's cards. Each keeps its node, so that CSS can slide it."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.options import Sort
from bigtwo.game.match import YOU
from web.control.model.intents import Send
from web.control.model.mode import Mode
from web.control.model.selection import Selection
from web.view import art
from web.view.dom import Node, node, window
from web.view.page import Drawn, t
from web.view.table.spread import Place, Room, Spread, in_order
from web.view.table.touch import Touch
from web.view.templates import fill, join

_FULL_FACE_PX = 84  # a narrower card's index would be too small with pips beside it


class _Card:
    def __init__(self, element: object, name: str) -> None:
        self.button, self.name = Node(element), name
        self.full = False
        self.marks = (False, False, False)


class Rack:
    def __init__(self, send: Send, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._touch = Touch(send, self._between)
        self._game, self._laid_out = Drawn(), Drawn()
        self._cards: dict[int, _Card] = {}
        self._places: list[Place] = []
        self._room = _measure()
        window.ResizeObserver.new(self._resized).observe(node("ruler").element)

    def _resized(self, *_: object) -> None:
        self._room = _measure()
        self._redraw()

    def lay_out(self, game: Mode, sort: Sort) -> None:
        """Nothing that happens while the player is choosing comes into it."""
        held, room, hand = game.hand.held[YOU], self._room, node("hand")
        if not self._laid_out.differs(game, held, game.groups, sort, room):
            return
        spread = Spread(in_order(game.hand.rules, held, game.groups, sort), room)
        order, fresh = [place.card for place in spread.places], self._game.differs(game)
        if fresh:
            self._build(game, order)
        else:
            self._reorder(order)
        self._places = spread.places
        hand.attribute("data-dealing", fresh and not game.hand.position.moves)
        hand.attribute("data-rows", 2 if spread.upper else 1)
        large = spread.step + spread.spill >= _FULL_FACE_PX
        size = f"width:{spread.step:.1f}px;--spill:{spread.spill:.1f}px"
        for at, place in enumerate(spread.places):
            card = self._cards[place.card]
            card.button.styles(f"{size};--at:{at};--x:{place.x:.1f}px;--row:{int(place.upper)}")
            if card.full != (large and place.whole):
                card.full = not card.full
                card.button.find(".face").html((art.face if card.full else art.index)(card.name))

    def _build(self, game: Mode, order: list[int]) -> None:
        names, hand = game.hand.rules.names(tuple(order)), node("hand").element
        cards = [
            fill("table/held-card", name=name, label=t.card(name), face=art.index(name))
            for name in names
        ]
        hand.innerHTML = join(cards).markup
        buttons = hand.children
        self._cards = {card: _Card(buttons[at], names[at]) for at, card in enumerate(order)}

    def _reorder(self, order: list[int]) -> None:
        for card in [card for card in self._cards if card not in order]:
            self._cards.pop(card).button.element.remove()
        if order != [place.card for place in self._places if place.card in order]:
            hand = node("hand")
            hand.attribute("data-dealing", False)
            hand.element.append(*[self._cards[card].button.element for card in order])
            hand.element.getAnimations()  # works out their styles, which is where the slide starts

    def mark(self, selection: Selection, game: Mode) -> None:
        picked, usable, grouped = selection.cards, selection.usable, sum(game.groups.all, ())
        for number, card in self._cards.items():
            marks = (number in picked, number in usable, number in grouped)
            if marks != card.marks:
                card.marks = marks
                card.button.attribute("aria-pressed", "true" if marks[0] else "false")
                card.button.attribute("data-usable", marks[1])
                notes = "usable " * marks[1] + "grouped" * marks[2]
                card.button.attribute("aria-describedby", notes or None)
        self._touch.picked = game.hand.rules.names(picked)

    def _between(self, first: str, last: str) -> list[str]:
        names = [self._cards[place.card].name for place in self._places]
        if first not in names or last not in names:
            return []
        start, end = sorted([names.index(first), names.index(last)])
        same_row = self._places[start].upper == self._places[end].upper
        return names[start : end + 1] if same_row else [last]


def _measure() -> Room:
    """The sizes are in hand.css, and the ruler has them even while the table is not on show."""
    ruler = node("ruler").element
    least = window.getComputedStyle(ruler).getPropertyValue("--least-step")
    return Room(ruler.offsetWidth, ruler.offsetHeight, int(least))
