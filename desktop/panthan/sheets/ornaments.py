"""Frames, seals and flourishes."""

import math

from panthan.sheets.parts import diamond
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row


def frame(pen: Pen, x: float, y: float, width: float, height: float, step: float = 6) -> None:
    """Two lines. The inner one steps round a diamond in each corner, `step` from the outer."""
    pen.box(x, y, width, height, "text", weight=step / 5)
    near, far, points = step * 0.45, step * 2, []
    for place, (across, down) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        left, top = x + width * (across < 0), y + height * (down < 0)
        corner = [(left + across * a, top + down * b) for a, b in ((near, far), (far, far), (far, near))]
        points += corner[::-1] if place % 2 else corner
        diamond(pen, left + across * step, top + down * step, step * 0.55, step * 0.55)
    pen.path([*points, points[0]], "accent", weight=step / 10)


def seal(pen: Pen, x: float, y: float, radius: float) -> None:
    """By its middle: a toothed disc with a star of eight rays."""

    def star(rays: int, outer: float, inner: float) -> list[tuple[float, float]]:
        corners = ((math.pi * n / rays, radius * (inner if n % 2 else outer)) for n in range(2 * rays))
        return [(x + math.sin(angle) * reach, y - math.cos(angle) * reach) for angle, reach in corners]

    pen.polygon(star(28, 1, 0.9), "accent")
    pen.circle(x, y, radius * 0.78, "paper", weight=radius / 28)
    pen.polygon(star(8, 0.68, 0.26), "paper")
    pen.circle(x, y, radius * 0.12, "accent", "accent")


def flourish(width: float, height: float = 22) -> Row:
    def draw(pen: Pen, x: float, y: float) -> None:
        middle, level = x + width / 2, y + height * 0.4
        for side in (-1, 1):
            pen.line(middle + side * 16, level, middle + side * 76, level, "accent", 0.7)
            diamond(pen, middle + side * 10, level, 2, 2)
        diamond(pen, middle, level, 4, 4)

    return Row(height, draw)
