"""Draws the 52 cards as SVG, on a 100 by 140 face with its index down the left edge.

Ranks are strokes and suits are shapes, so that no font is involved.
"""

import re

from bigtwo.game.cards import RANKS, SUITS, rank_of, suit_of

# Relative paths in a box 20 across, starting from its centre, so that they scale and turn freely.
_SUITS = {
    "D": "m0-10.5q3.4 5.8 8.4 10.5q-5 4.7-8.4 10.5q-3.4-5.8-8.4-10.5q5-4.7 8.4-10.5z",
    "H": "m0 9.8c-2.5-4.5-9.6-8-9.6-13.8c0-6.4 8.2-7.2 9.6-1.2"
    "c1.4-6 9.6-5.2 9.6 1.2c0 5.8-7.1 9.3-9.6 13.8z",
    "S": "m0-10.5c2.6 4.4 9.2 7.4 9.2 12.4c0 4.8-6 5.8-8.3 2.2q.2 4 2.9 6"
    "l-7.6 0q2.7-2 2.9-6c-2.3 3.6-8.3 2.6-8.3-2.2c0-5 6.6-8 9.2-12.4z",
    "C": "m0-10.2c4.2 0 6 4.6 3 8.2c3.4-1.6 7 .4 7 4.2c0 5-7 6.2-9.1 1.4"
    "q.1 4.4 2.9 6.5l-7.6 0q2.8-2.1 2.9-6.5c-2.1 4.8-9.1 3.6-9.1-1.4"
    "c0-3.8 3.6-5.8 7-4.2c-3-3.6-1.2-8.2 3-8.2z",
}

# Strokes in a box 20 by 28.
_RANKS = {
    "2": "M1.5 7C2-2.5 18.5-2.5 18.5 7.5C18.5 14 8 19 1.5 28H19",
    "3": "M2.5 0H17.5L8.5 11C22 10 22 28 9.5 28Q4 28 1.2 23.5",
    "4": "M15 28V0L0 20H20.5",
    "5": "M17 0H4L2.8 12.5C9 8 18.8 10.5 18.8 19C18.8 29 6 31 1.5 24",
    "6": "M13.5 0Q1.2 9 1.2 19.2a8.8 8.8 0 1 0 .2-1.8",
    "7": "M1 0H19L7 28",
    "8": "M10 12.4a7.2 6.2 0 1 1 .01 0a8.8 7.8 0 1 1-.01 0",
    "9": "M6.5 28Q18.8 19 18.8 8.8a8.8 8.8 0 1 0-.2 1.8",
    "T": "M-2.5 3 1 0V28M9.5 7a6.5 7 0 0 1 13 0V21a6.5 7 0 0 1-13 0z",
    "J": "M9 0H16.5V20.5a7.3 7.5 0 0 1-14.6 0",
    "Q": "M0 10a10 10 0 0 1 20 0v8a10 10 0 0 1-20 0zM12 20l9 10",
    "K": "M2 0V28M18 0 2 17M8.5 10.5 19 28",
    "A": "M0 28 10 0 20 28M3.5 20H16.5",
}

_STROKE = 'fill="none" stroke="currentColor" stroke-width="5"'
_NUMBER = r"-?\d*\.?\d+"
_INDEX_SUIT = (19, 60, 1.45)
_LEFT, _MIDDLE, _RIGHT = 53, 67.5, 82


def _sides(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for y in heights for x in (_LEFT, _RIGHT)]


def _middle(*heights: float) -> list[tuple[float, float]]:
    return [(_MIDDLE, y) for y in heights]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": _middle(34, 106),
    "3": _middle(28, 70, 112),
    "4": _sides(26, 114),
    "5": _sides(26, 114) + _middle(70),
    "6": _sides(26, 70, 114),
    "7": _sides(26, 70, 114) + _middle(48),
    "8": _sides(26, 70, 114) + _middle(48, 92),
    "9": _sides(22, 54, 86, 118) + _middle(70),
    "T": _sides(22, 54, 86, 118) + _middle(38, 102),
    "A": [(63, 86)],
}
_PIP_SIZE = {"2": 1.3, "3": 1.2, "9": 0.95, "T": 0.95, "A": 2.7}

# Half of each court figure, around the centre of its panel. The other half is the same, turned.
_GOLD, _SKIN, _HAIR, _WHITE = "#e3ac35", "#fbe3c6", "#3b2f2f", "#fff"
_SUIT = "currentColor"
_ROBE = (_SUIT, "M-26 0v-6q2-11 18-14h16q16 3 18 14v6z")
_FACE = (_SKIN, "M-9-41h18v11q0 10-9 12-9-2-9-12z")
_EYES = (_HAIR, "M-4-35.5a1.3 1.5 0 1 0 .01 0M4-35.5a1.3 1.5 0 1 0 .01 0")
_COURTS = {
    "J": (
        _ROBE,
        (_GOLD, "M-18-16l5-2.5 25 18.5h-9z"),
        (_WHITE, "M-11-20h22l-4 7-7-4-7 4z"),
        ("#a9652b", "M-12-42h24l2 16q-3 4-8 2h-12q-5 2-8-2z"),
        _FACE,
        _EYES,
        (_HAIR, "M-3-26q3 2 6 0-3 4-6 0"),
        (_GOLD, "M3-47q6-13 20-10-3 11-17 13z"),
        (_SUIT, "M-12-40q-8-11 8-12 20 0 16 12z"),
        (_GOLD, "M-12-42h24v3h-24z"),
    ),
    "Q": (
        (_HAIR, "M-11-43h22q3 9 4 15 6 8 0 12h-30q-6-4 0-12 1-6 4-15"),
        _ROBE,
        (_GOLD, "M-13-19h26q-2 13-13 15-11-2-13-15"),
        (_SKIN, "M-9-19l6-3h6l6 3q-2 9-9 11-7-2-9-11"),
        _FACE,
        _EYES,
        ("#c22d36", "M-3-25.5q3-2 6 0-3 3.5-6 0"),
        (_GOLD, "M-10-40l-3-10q5 4 8 3l5-7 5 7q3 1 8-3l-3 10q-10-3-20 0M0-58a2 2 0 1 0 .01 0"),
    ),
    "K": (
        _ROBE,
        (_WHITE, "M-19-16l10-5h18l10 5-12 16h-14z"),
        (_GOLD, "M-4-12h8v12h-8z"),
        ("#77808a", "M-12-42h24l2 17q-3 13-14 18-11-5-14-18z"),
        (_SKIN, "M-9-41h18v11l-3 3q-6-4-12 0l-3-3zM-3-24h6q-3 4-6 0"),
        _EYES,
        (_GOLD, "M-12-40l-3-16 8 7 7-9 7 9 8-7-3 16z"),
        (_SUIT, "M0-49l2.5 3.5-2.5 3.5-2.5-3.5z"),
    ),
}


def _pip(suit: str, x: float, y: float, size: float) -> str:
    """Returns the path of a suit's symbol at (x, y). A negative size turns it upside down."""
    scaled = re.sub(_NUMBER, lambda n: f" {round(float(n[0]) * size, 1):g}", _SUITS[suit])
    return f"M{x} {y}" + scaled.replace(" -", "-")


def _rank(rank: str) -> str:
    return f'd="{_RANKS[rank]}" transform="translate(9 10)" {_STROKE}'


def _turned(path: str) -> str:
    """Returns `path` turned upside down about the origin.

    Every number changes sign, except an arc's radii, rotation and flags.
    """
    commands = []
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(_NUMBER, text)]
        kept = 5 if letter == "a" else 0
        commands.append(
            letter + " ".join(f"{n if at < kept else -n:g}" for at, n in enumerate(numbers))
        )
    return "".join(commands).replace(" -", "-")


def _court(rank: str) -> str:
    layers = [f'<path fill="{fill}" d="{path}{_turned(path)}"/>' for fill, path in _COURTS[rank]]
    return (
        '<g transform="translate(66 70)">'
        '<rect x="-27" y="-62" width="54" height="124" rx="5" fill-opacity=".1"/>'
        f'{"".join(layers)}<path fill="{_GOLD}" d="M-26-1.5h52v3h-52z"/></g>'
    )


def _face(card: int) -> str:
    """Returns a card's face. It has no `use` inside, since each node slows drawing on a phone."""
    rank, suit = RANKS[rank_of(card)], SUITS[suit_of(card)]
    pips = _pip(suit, *_INDEX_SUIT)
    for x, y in _PIPS.get(rank, []):
        pips += _pip(suit, x, y, _PIP_SIZE.get(rank, 1.02) * (-1 if y > 70 and rank != "A" else 1))
    court = _court(rank) if rank in _COURTS else ""
    return f'<g id="face-{rank}{suit}"><path {_rank(rank)}/><path d="{pips}"/>{court}</g>'


def sprite() -> str:
    """Returns the SVG of every face, rank and suit, with ids like `face-TS`, `rank-T`, `suit-S`."""
    ranks = [f'<path id="rank-{rank}" {_rank(rank)}/>' for rank in RANKS]
    suits = [f'<path id="suit-{suit}" d="{_pip(suit, *_INDEX_SUIT)}"/>' for suit in SUITS]
    return "".join([*ranks, *suits, *map(_face, range(52))])
