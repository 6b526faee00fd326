"""Two small charts. Each is an image whose label gives the same numbers."""

from __future__ import annotations

from web.view.templates import Html, fill

_WIDTH, _HEIGHT, _MARGIN, _LEFT = 300, 84, 9, 30


def prospects(points: list[tuple[int, float, bool]], moves: int, cursor: int) -> Html:
    """Each point is a move's number, a value, and whether to mark it."""
    values = [value for _, value, _ in points]
    low, high = min(int(min(values) - 0.99), -2), max(int(max(values) + 0.99), 2)

    def x(number: int) -> int:
        return _LEFT + (_WIDTH - _LEFT - _MARGIN) * number // moves

    def y(value: float) -> int:
        return _MARGIN + round((_HEIGHT - 2 * _MARGIN) * (high - value) / (high - low))

    return fill(
        "panels/prospects",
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
        marks=[fill("panels/mark", x=x(at), y=y(value)) for at, value, marked in points if marked],
    )


def bars(values: list[float]) -> Html:
    high, step = max(max(values), 2.0), min((_WIDTH - _LEFT) / len(values), 24)

    def bar(at: int, value: float) -> Html:
        height = 2 + round((_HEIGHT - _MARGIN - 2) * value / high)
        x, width = f"{_LEFT + at * step:.1f}", f"{step * 0.75:.1f}"
        return fill("panels/bar", x=x, y=_HEIGHT - height, width=width, height=height)

    return fill(
        "panels/bars",
        width=_WIDTH,
        height=_HEIGHT,
        label=", ".join([f"{value:.1f}" for value in values]),
        high=f"{high:.1f}",
        high_y=_MARGIN + 4,
        low_y=_HEIGHT - 2,
        bars=[bar(at, value) for at, value in enumerate(values)],
    )
