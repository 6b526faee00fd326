"""Draws the parts of the cards as SVG, for a face that is 100 by 140.

A card's index is its rank above its suit. An open card adds a body: one large pip, or on a court
card one of the twelve characters. Ranks are outlines, so that no card waits for the font.
"""

from bigtwo.game.cards import RANKS, SUITS
from bigtwo.game.tables import LEVELS, TABLES
from tools.site import font

# Each is in a box 100 across.
_PIPS = {
    "D": "M50 2q18 28 40 48-22 20-40 48Q32 70 10 50 32 30 50 2",
    "C": "M50 3a22 22 0 0 1 16 37 22 22 0 1 1-11 30q2 18 13 28H32q11-10 13-28"
    "a22 22 0 1 1-11-30A22 22 0 0 1 50 3",
    "H": "M50 95C30 74 4 58 4 32 4 4 40-1 50 26 60-1 96 4 96 32c0 26-26 42-46 63",
    "S": "M50 2C66 24 95 38 95 60c0 22-29 26-40 9q2 19 13 29H32q11-10 13-29"
    "C34 86 5 82 5 60 5 38 34 24 50 2",
}
_ROBES = {"D": "#f08a3c", "C": "#2f8f83", "H": "#d5283b", "S": "#39468f"}
_CROWNS = {"J": "", "Q": "M22 15l2-9 8 5 8-5 2 9z", "K": "M20 15 17 1l9 6 6-9 6 9 9-6-3 14z"}
_GOLD = "#f7c65b"


def _pip(name: str, suit: str, x: int, y: int, size: int) -> str:
    return (
        f'<path id="{name}" transform="translate({x} {y})scale({size / 100})" d="{_PIPS[suit]}"/>'
    )


def _court(rank: str, suit: str) -> str:
    """A suit's three court cards are the opponents of one level, in the order of the suits."""
    character = TABLES[LEVELS[SUITS.index(suit)]].opponents["JQK".index(rank)].face
    crown = _CROWNS[rank] and f'<path fill="{_GOLD}" stroke="#b57812" d="{_CROWNS[rank]}"/>'
    return (
        f'<g id="body-{rank}{suit}">'
        f'<path fill="{_ROBES[suit]}" d="M30 140q0-32 35-32 29 0 35 21 0 11-11 11z"/>'
        f'<path fill="{_GOLD}" d="m50 110 15 22 15-22z"/>'
        '<g transform="translate(34 56)" color="#2b2024" fill="currentColor">'
        f'<use href="#{character}"/><use href="#calm"/>{crown}</g></g>'
    )


def sprite() -> str:
    """Returns every part, with ids like `rank-T`, `suit-S`, `body-S` and `body-KS`."""
    outlines = font.outlines([rank.replace("T", "10") for rank in RANKS], 46, 25, 42)
    parts = [f'<path id="rank-{rank}" d="{outlines[at]}"/>' for at, rank in enumerate(RANKS)]
    for suit in SUITS:
        parts += [_pip("suit-" + suit, suit, 8, 48, 34), _pip("body-" + suit, suit, 39, 79, 54)]
        parts += [_court(rank, suit) for rank in _CROWNS]
    return "".join(parts)
