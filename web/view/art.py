"""Cards, characters, icons and tables of figures, as markup."""

from __future__ import annotations

import re

from bigtwo.game.cards import SIGNS
from bigtwo.game.tables import Opponent, Person
from web.control.model.moments import Mood
from web.view.templates import NOTHING, Html, escape, fill

_indices: dict[str, Html] = {}  # kept, because every move draws some


def face(name: str) -> Html:
    return fill("cards/face", suit=name[1], name=name)


def index(name: str, look: str = "index") -> Html:
    """Draws a card's rank and suit alone, for one that is covered."""
    if name + look not in _indices:
        _indices[name + look] = fill("cards/index", rank=name[0], suit=name[1], look=look)
    return _indices[name + look]


def mini(name: str, look: str = "") -> Html:
    """Draws a card cut down to its index."""
    return index(name, "mini " + look)


def head(person: Person, mood: Mood = "calm") -> Html:
    """Draws someone's face. Only an opponent's shows a mood: the player is a plain figure."""
    look = mood if isinstance(person, Opponent) else "figure"
    return fill("cards/head", character=person.face, mood=look)


def picture(cards: list[Html], label: str) -> Html:
    """Wraps drawn `cards` so that a screen reader takes them as one image."""
    return fill("cards/picture", cards=cards, label=label)


def pip(suit: str) -> Html:
    return fill("cards/pip", suit=suit)


def with_pips(text: str) -> Html:
    """Draws the suit signs in `text`, which a phone might turn into emoji."""
    markup = escape(text)
    for suit, sign in SIGNS.items():
        if sign in markup:
            drawn = fill("cards/sign", rank=r"\1", pip=pip(suit), sign=sign).markup
            markup = re.sub("([0-9JQKA]?)" + sign, drawn, markup)
    return Html(markup)


def icon(name: str) -> Html:
    return fill("page/icon", name=name)


def grid(head: list[str], rows: list[list[object]], foot: list[object] | None = None) -> Html:
    """Draws a table of figures. The first cell of each row is its heading."""

    def row(cells: list[object]) -> Html:
        rest = [fill("page/grid-cell", text=cell) for cell in cells[1:]]
        return fill("page/grid-row", heading=cells[0], cells=rest)

    return fill(
        "page/grid",
        head=[fill("page/grid-head", text=text) for text in head],
        rows=[row(cells) for cells in rows],
        foot=fill("page/grid-foot", row=row(foot)) if foot else NOTHING,
    )
