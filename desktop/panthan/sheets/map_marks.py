"""What is printed over a map: pins, their names, the trail and the party's flag."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from panthan.model.links import flattened
from panthan.model.map_view import PinView
from panthan.sheets.fonts import BOLD, DISPLAY, Ink, Style
from panthan.sheets.pen import Pen
from panthan.sheets.text import Run, measure

#: The radius of a pin.
PIN = 3.2
_NUMBER = Style(BOLD, 8)
_LONGEST_LABEL = 150
_CELL = 2


class Label(NamedTuple):
    run: Run
    left: float
    baseline: float


def draw_pin(pen: Pen, x: float, y: float, *, place: bool = True, unseen: bool = False) -> None:
    """A place is round, and a person or an item square. One that the players cannot see is hollow."""
    inks: Sequence[tuple[float, Ink]] = ((PIN + 1, "paper"), (PIN, "text"), (PIN - 0.8, "paper"))
    for size, ink in (*inks, *(() if unseen else ((PIN - 1.3, "accent"),))):
        if place:
            pen.circle(x, y, size, ink, ink, 0.1)
        else:
            pen.box(x - size, y - size, 2 * size, 2 * size, None, ink)


def draw_trail(pen: Pen, start: tuple[float, float], end: tuple[float, float]) -> None:
    pen.path((start, end), "tint", weight=3)
    pen.path((start, end), "accent", "3.5 2.5", 1.5)


def draw_flag(pen: Pen, x: float, y: float) -> None:
    pen.path(((x, y), (x, y - 17), (x + 12, y - 13), (x, y - 9)), "paper", weight=3)
    pen.polygon(((x, y - 17), (x + 12, y - 13), (x, y - 9)), "accent")
    pen.line(x, y, x, y - 17.5, "text", 1)


def draw_label(pen: Pen, label: Label) -> None:
    run, left, baseline = label
    pen.canvas.addLiteral("q /Artifact BMC 1 Tr 1 j 2.6 w {:g} {:g} {:g} RG".format(*pen.inks["tint"]))
    pen.run(run, left, baseline)
    pen.canvas.addLiteral("EMC Q")
    pen.run(run, left, baseline)


def name_of(pin: PinView) -> str:
    return flattened(pin.target.called)


class Lettering:
    """Finds room for the pins' names on a map of that size. A name that has none is numbered, and goes in the key."""

    def __init__(self, pins: Sequence[PinView], width: float, height: float, flag: tuple[float, float] | None) -> None:
        self._width, self._height, self._taken = width, height, set[tuple[int, int]]()
        self.labels: list[Label] = []
        self.numbered: list[PinView] = []
        points = [(pin.spot.x * width, pin.spot.y * height) for pin in pins]
        for x, y in points:
            self._taken |= _cells(x - PIN, y - PIN, 2 * PIN, 2 * PIN)
        if flag:
            self._taken |= _cells(flag[0], flag[1] - 17, 12, 9)
        style = Style(DISPLAY, 11 if len(pins) < 12 else 9.5)
        # The GM's copy letters what the players know first, so that the two copies look alike.
        for pin, (x, y) in sorted(zip(pins, points, strict=True), key=lambda pair: pair[0].hidden or pair[0].covered):
            name = measure(name_of(pin), style)
            if name.width > _LONGEST_LABEL or not self._place(name, x, y):
                self.numbered.append(pin)
                self._place(measure(str(len(self.numbered)), _NUMBER), x, y, anyhow=True)

    def _place(self, run: Run, x: float, y: float, *, anyhow: bool = False) -> bool:
        wide, tall, off = run.width, run.style.size * 0.9, PIN + 3
        right, left, middle = x + off, x - off - wide, x - wide / 2
        below, above, level = y + off - 0.5, y - off - tall, y - tall / 2
        corners = [(middle, below), (right, level), (left, level), (middle, above)]
        corners += product((right - 2, left + 2), (below, above))
        inside = [(a, b) for a, b in corners if 0 <= a <= self._width - wide and 0 <= b <= self._height - tall]
        free = (corner for corner in inside if self._taken.isdisjoint(_cells(*corner, wide, tall)))
        if corner := next(free, inside[0] if anyhow and inside else None):
            self._taken |= _cells(corner[0] - 2, corner[1], wide + 4, tall)
            self.labels.append(Label(run, corner[0], corner[1] + tall * 0.82))
        return corner is not None


def _cells(x: float, y: float, width: float, height: float) -> set[tuple[int, int]]:
    columns, rows = (range(int(a // _CELL), int((a + b) // _CELL) + 1) for a, b in ((x, width), (y, height)))
    return set(product(columns, rows))
