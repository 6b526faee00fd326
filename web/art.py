"""Markup for cards and for lists of them. The site build uses it too, so it needs no browser."""

from __future__ import annotations

from bigtwo.game.cards import RANKS, SUITS

SYMBOLS = {"D": "♦", "C": "♣", "H": "♥", "S": "♠"}


def escape(text: object) -> str:
    return str(text).replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def _drawing(style: str, size: str, shape: str) -> str:
    use = f'<use href="#{shape}"/>'
    return f'<svg class="{style}" viewBox="0 0 {size}" aria-hidden="true">{use}</svg>'


def face(name: str) -> str:
    number = RANKS.index(name[0]) * 4 + SUITS.index(name[1])
    return _drawing(name[1], "100 140", f"face-{number}")


def mini(name: str, state: str = "") -> str:
    """A card cut down to its index."""
    uses = f'<use href="#rank-{name[0]}"/><use href="#suit-{name[1]}" x="8" y="44"/>'
    return f'<svg class="mini {name[1]} {state}" viewBox="0 3 38 68">{uses}</svg>'


def picture(cards: list[str], label: str) -> str:
    """Drawn `cards` that a screen reader takes as one image."""
    return f'<span class="cards" role="img" aria-label="{escape(label)}">{"".join(cards)}</span>'


def pip(suit: str) -> str:
    return _drawing("pip " + suit, "22 22", "suit-" + suit)


def with_pips(text: str) -> str:
    """Escapes `text`, and draws its suit signs, which a phone might turn into emoji."""
    markup = escape(text)
    for suit, symbol in SYMBOLS.items():
        if symbol in markup:
            markup = markup.replace(symbol, f'{pip(suit)}<span class="unseen">{symbol}</span>')
    return markup


def table(head: list[str], rows: list[list[object]], foot: list[object] | None = None) -> str:
    """The first cell of each row is its heading."""

    def row(cells: list[object]) -> str:
        rest = "".join([f"<td>{escape(cell)}</td>" for cell in cells[1:]])
        return f'<tr><th scope="row">{escape(cells[0])}</th>{rest}</tr>'

    heads = "".join([f'<th scope="col">{escape(cell)}</th>' for cell in head])
    body = "".join([row(cells) for cells in rows])
    total = f"<tfoot>{row(foot)}</tfoot>" if foot else ""
    return f"<table><thead><tr>{heads}</tr></thead><tbody>{body}</tbody>{total}</table>"


def icon(name: str) -> str:
    return _drawing("glyph", "24 24", "i-" + name)
