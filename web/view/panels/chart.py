"""Two small charts. Each is an image whose label gives the same numbers."""

from __future__ import annotations

from web.view.templates import Html, fill

_WIDTH, _HEIGHT, _MARGIN, _LEFT = 300, 84, 9, 30
_LABELS = 92  # the room for them beside the trend
_LOWEST = 45  # percent. Any lower, and the levels' labels would run together


def prospects(points: list[tuple[int, float, bool]], moves: int, cursor: int) -> Html:
    """Each point is a move's number, a value, and whether to mark it."""
    values = [value for _, value, _ in points]
    low, high = min(int(min(values) - 0.99), -2), max(int(max(values) + 0.99), 2)

    def x(number: int) -> int:
        return _LEFT + (_WIDTH - _LEFT - _MARGIN) * number // moves

    def y(value: float) -> int:
        return _MARGIN + round((_HEIGHT - 2 * _MARGIN) * (high - value) / (high - low))

    return fill(
        "review/prospects",
        width=_WIDTH,
        height=_HEIGHT,
        label=", ".join([f"{value:+.1f}" for value in values]),
        left=_LEFT,
        zero=y(0),
        cursor=x(cursor),
        high=high,
        high_y=y(high) + 4,
        low=-low,
        low_y=y(low) + 4,
        line=" ".join([f"{x(at)},{y(value)}" for at, value, _ in points]),
        marks=[_dot(x(at), y(value), 4.5) for at, value, marked in points if marked],
    )


def trend(line: list[float], dots: list[int], levels: list[tuple[str, int]]) -> Html:
    """Percentages from left to right, across a labelled rule at each of `levels`."""
    low = max(min([levels[0][1] - 10.0] + line + [float(dot) for dot in dots]), _LOWEST)
    right, height = _WIDTH - _LABELS, 2 * _HEIGHT

    def x(at: int, count: int) -> int:
        return right - 5 - (right - 10) * (count - 1 - at) // max(count - 1, 4)

    def y(value: float) -> int:
        return _MARGIN + round((height - 2 * _MARGIN) * (100 - max(value, low)) / (100 - low))

    labels = [f"{name} {value}%" for name, value in levels]
    return fill(
        "panels/trend",
        width=_WIDTH,
        height=height,
        label=", ".join([f"{value:.0f}%" for value in line[-12:]] + labels),
        levels=[
            fill(
                "panels/level-mark", y=y(value), text_y=y(value) + 4, right=right, label=labels[at]
            )
            for at, (_, value) in enumerate(levels)
        ],
        dots=[_dot(x(at, len(dots)), y(value), 2.5) for at, value in enumerate(dots)],
        line=" ".join([f"{x(at, len(line))},{y(value)}" for at, value in enumerate(line)]),
    )


def _dot(x: int, y: int, radius: float) -> Html:
    return fill("panels/dot", x=x, y=y, radius=radius)
