"""Cards, characters, icons and tables of figures, as markup."""

from __future__ import annotations

import re

from bigtwo.game.cards import SIGNS
from bigtwo.game.match import YOU, Level
from web.control.model.characters import CHARACTERS
from web.control.model.moments import Mood
from web.view.templates import NOTHING, Html, escape, fill

_indices: dict[str, Html] = {}  # every move draws some


def face(name: str) -> Html:
    return fill("cards/face", suit=name[1], name=name)


def index(name: str, look: str = "index") -> Html:
    """A card's rank and suit alone, for one that is covered."""
    if name + look not in _indices:
        _indices[name + look] = fill("cards/index", rank=name[0], suit=name[1], look=look)
    return _indices[name + look]


def mini(name: str, look: str = "") -> Html:
    """A card cut down to its index."""
    return index(name, "mini " + look)


def head(level: Level, seat: int, mood: Mood = "calm") -> Html:
    """The player is a plain figure, with no face to pull."""
    return fill(
        "cards/head", character=CHARACTERS[level][seat], mood="figure" if seat == YOU else mood
    )


def picture(cards: list[Html], label: str) -> Html:
    """Drawn `cards` that a screen reader takes as one image."""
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
    """The first cell of each row is its heading."""

    def row(cells: list[object]) -> Html:
        rest = [fill("page/grid-cell", text=cell) for cell in cells[1:]]
        return fill("page/grid-row", heading=cells[0], cells=rest)

    return fill(
        "page/grid",
        head=[fill("page/grid-head", text=text) for text in head],
        rows=[row(cells) for cells in rows],
        foot=fill("page/grid-foot", row=row(foot)) if foot else NOTHING,
    )
