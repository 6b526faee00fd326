"""Two small charts. Each is an image whose label gives the same numbers."""

from __future__ import annotations

from web import art

_WIDTH, _HEIGHT, _MARGIN, _LEFT = 300, 84, 9, 30


def _frame(shapes: str, label: str) -> str:
    box, name = f"0 0 {_WIDTH} {_HEIGHT}", art.escape(label)
    return f'<svg class="chart" viewBox="{box}" role="img" aria-label="{name}">{shapes}</svg>'


def prospects(points: list[tuple[int, float, bool]], moves: int, cursor: int) -> str:
    """Each point is a move's number, a value, and whether to mark it."""
    values = [point[1] for point in points]
    low, high = min(int(min(values) - 0.99), -2), max(int(max(values) + 0.99), 2)

    def x(number: int) -> int:
        return _LEFT + (_WIDTH - _LEFT - _MARGIN) * number // moves

    def y(value: float) -> int:
        return _MARGIN + round((_HEIGHT - 2 * _MARGIN) * (high - value) / (high - low))

    shapes = f'<path class="axis" d="M{_LEFT} {y(0)}H{_WIDTH}"/>'
    shapes += f'<path class="cursor" d="M{x(cursor)} 0V{_HEIGHT}"/>'
    shapes += f'<text y="{y(high) + 4}">+{high}</text><text y="{y(low) + 4}">−{-low}</text>'
    line = " ".join([f"{x(at)},{y(value)}" for at, value, _ in points])
    shapes += f'<polyline points="{line}"/>'
    for at, value, marked in points:
        if marked:
            shapes += f'<circle cx="{x(at)}" cy="{y(value)}" r="4.5"/>'
    return _frame(shapes, ", ".join([f"{value:+.1f}" for value in values]))


def bars(values: list[float]) -> str:
    high, step = max(max(values), 2.0), min((_WIDTH - _LEFT) / len(values), 24)
    shapes = f'<text y="{_MARGIN + 4}">{high:.1f}</text><text y="{_HEIGHT - 2}">0</text>'
    for at, value in enumerate(values):
        height = 2 + round((_HEIGHT - _MARGIN - 2) * value / high)
        place = f'x="{_LEFT + at * step:.1f}" y="{_HEIGHT - height}"'
        shapes += f'<rect {place} width="{step * 0.75:.1f}" height="{height}" rx="1.5"/>'
    return _frame(shapes, ", ".join([f"{value:.1f}" for value in values]))
