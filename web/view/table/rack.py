"""The player's cards. Each keeps its node, so that CSS can slide it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyscript import window

from bigtwo.formats.options import Sort
from bigtwo.game.cards import Cards
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.rules import Rules
from bigtwo.game.tables import YOU
from web.control.model.intents import Send
from web.control.model.mode import Mode
from web.control.model.selection import Choices, Selection
from web.view import art
from web.view.dom import Node, node
from web.view.page import on_change, t
from web.view.soon import soon
from web.view.table.continuity import follows
from web.view.table.spread import Place, Room, Spread, in_order
from web.view.table.touch import Touch
from web.view.templates import fill, join


class _Card:
    def __init__(self, element: Any, name: str) -> None:
        self.button, self.face, self.name = Node(element), Node(element.firstChild), name
        self.is_open = False
        self.marks = (False, False, False, False)  # picked, usable, grouped, idle
        self.place = self.was = "none"  # as transforms: where it lies, and lay before a sort


class Rack:
    def __init__(self, send: Send, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._touch = Touch(send, self._between)
        self._hand: Hand | None = None
        self._spread_out = on_change(self._spread)
        self._built_in = ""  # the language of the cards' labels, once the cards have been made
        self._cards: dict[int, _Card] = {}
        self._places: list[Place] = []
        self._has_gaps = False  # where cards have been played
        self._closing: Spread | None = None  # what will close them
        self._room = _measure()
        window.ResizeObserver.new(self._resized).observe(node("ruler").element)

    def _resized(self, *_: object) -> None:
        self._room = _measure()
        self._redraw()

    def shed(self, game: Mode) -> None:
        """Takes away the cards that have been played, or that are another game's."""
        held = game.hand.held[YOU]
        before, self._hand = self._hand, game.hand
        if not follows(game.hand, before):
            # The cards come a frame later, but the felt above must not jump when they do.
            _set_rows(1 if self._room.fits_in_a_row(len(held)) else 2)
            self._built_in, held = "", ()
            self._spread_out = on_change(self._spread)
        if len(held) < len(self._places):
            for card in [card for card in self._cards if card not in held]:
                self._cards.pop(card).button.element.remove()
            self._places = [place for place in self._places if place.card in held]
            self._closing, self._has_gaps = None, True

    def lay_out(self, game: Mode, sort: Sort) -> None:
        """Places the cards. It never looks at the selection, so picking a card moves no other."""
        hand = game.hand
        self._spread_out(hand.rules, hand.held[YOU], game.groups, sort, self._room)

    def _spread(self, rules: Rules, held: Cards, groups: Groups, sort: Sort, room: Room) -> None:
        spread = Spread(in_order(rules, held, groups, sort), room)
        before, self._places = [place.card for place in self._places], spread.places
        order = [place.card for place in spread.places]
        if self._built_in != t.language:
            self._build(rules, order)
        elif order != before:
            self._reorder(order)
        elif self._has_gaps:
            self._closing = spread
            soon(self.close_up)
            return
        self._place(spread)

    def close_up(self) -> None:
        """Closes the gaps that a play left. Doing so at once would hold up the tap's answer."""
        if self._closing:
            self._place(self._closing)

    def _place(self, spread: Spread) -> None:
        self._closing, self._has_gaps = None, False
        _set_rows(2 if spread.upper else 1)
        width = spread.step + spread.spill
        for at, place in enumerate(spread.places):
            card = self._cards[place.card]
            y = f"calc({place.sag:.1f}px - var(--pitch))" if place.upper else f"{place.sag:.1f}px"
            card.place = f"translate({place.x:.1f}px,{y})rotate({place.turn:.3f}rad)"
            card.button.styles(
                f"width:{spread.step:.1f}px;--place:{card.place};--was:{card.was};--at:{at}"
            )
            card.face.styles(f"width:{width:.1f}px")
            if card.is_open != place.whole:
                card.is_open = place.whole
                card.face.html(art.drawing(card.name, place.whole))

    def _build(self, rules: Rules, order: list[int]) -> None:
        self._built_in = t.language
        names, hand = rules.names(tuple(order)), node("hand").element
        cards = [
            fill("table/held-card", name=name, label=t.card(name), face=art.drawing(name, False))
            for name in names
        ]
        node("hand").attribute("data-sorted", None)
        hand.innerHTML = join(cards).markup
        buttons = hand.children
        self._cards = {card: _Card(buttons[at], names[at]) for at, card in enumerate(order)}

    def _reorder(self, order: list[int]) -> None:
        """A node that is put back has no transition, so it is told where to slide from."""
        node("hand").attribute("data-sorted", True)
        node("hand").element.append(*[self._cards[card].button.element for card in order])
        for card in self._cards.values():
            card.was = card.place

    def mark(
        self, selection: Selection, choices: Choices | None, groups: Groups, rules: Rules
    ) -> None:
        picked, usable, grouped = selection.cards, selection.usable, sum(groups.all, ())
        for number, card in self._cards.items():
            idle = choices is not None and number not in choices.cards
            marks = (number in picked, number in usable, number in grouped, idle)
            if marks[0] != card.marks[0]:
                card.button.attribute("aria-pressed", "true" if marks[0] else "false")
            if marks[1] != card.marks[1]:
                card.button.attribute("data-usable", marks[1])
            if marks[2] != card.marks[2]:
                card.button.attribute("data-grouped", marks[2])
            if marks[3] != card.marks[3]:
                card.button.attribute("data-idle", marks[3])
            card.marks = marks
        node("hand").attribute("data-all-usable", len(usable) == len(self._cards))
        self._touch.picked = rules.names(picked)
        soon(self._describe)

    def _describe(self) -> None:
        for card in self._cards.values():
            notes = "usable " * card.marks[1] + "grouped" * card.marks[2]
            card.button.attribute("aria-describedby", notes or None)

    def _between(self, first: str, last: str) -> list[str]:
        names = [self._cards[place.card].name for place in self._places]
        if first not in names or last not in names:
            return []
        start, end = sorted([names.index(first), names.index(last)])
        same_row = self._places[start].upper == self._places[end].upper
        return names[start : end + 1] if same_row else [last]


def _set_rows(rows: int) -> None:
    for name in ("hand", "centre"):
        node(name).attribute("data-rows", rows)


def _measure() -> Room:
    """Reads the sizes in hand.css from the ruler, which is there even without the table."""
    ruler = node("ruler").element
    least = window.getComputedStyle(ruler).getPropertyValue("--least-step")
    return Room(ruler.offsetWidth, ruler.offsetHeight, int(least))
