"""Lines that wander, and the contours round them."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

Line = list[complex]
_GRID = 6


def points(text: str) -> Line:
    """From "x,y x,y"."""
    return [complex(*map(float, pair.split(","))) for pair in text.split()]


def turned(degrees: float) -> complex:
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def oval(centre: complex, across: float, down: float, sides: int = 24) -> Line:
    ways = (turned(360 * side / sides) for side in range(sides))
    return [centre + complex(way.real * across, way.imag * down) for way in ways]


def rounded(line: Line, times: int = 3) -> Line:
    """With its corners cut, and its ends where they were."""
    for _ in range(times):
        line = [line[0], *(a + (b - a) * part for a, b in pairwise(line) for part in (0.25, 0.75)), line[-1]]
    return line


def ragged(line: Line, dice: Random, finest: float = 11, wildness: float = 0.24) -> Line:
    def between(a: complex, b: complex) -> Line:
        if abs(b - a) < finest:
            return [a]
        middle = (a + b) / 2 + (b - a) * complex(dice.uniform(-0.1, 0.1), dice.uniform(-wildness, wildness))
        return between(a, middle) + between(middle, b)

    return [*(point for a, b in pairwise(line) for point in between(a, b)), line[-1]]


def length(line: Line) -> float:
    return sum(abs(b - a) for a, b in pairwise(line))


def walk(line: Line, step: float) -> Iterator[tuple[complex, complex]]:
    """A point at every step, and the way that the line runs there."""
    due = 0.0
    for a, b in pairwise(line):
        while due < abs(b - a):
            way = (b - a) / abs(b - a)
            yield a + way * due, way
            due += step
        due -= abs(b - a)


def simplified(line: Line, slack: float = 0.6) -> Line:
    first, span = line[0], line[-1] - line[0]
    strays = [abs(((point - first) / span).imag * span) if span else abs(point - first) for point in line]
    if max(strays) <= slack:
        return [first, line[-1]]
    worst = strays.index(max(strays))
    return simplified(line[: worst + 1], slack)[:-1] + simplified(line[worst:], slack)


def noise(dice: Random, size: float) -> Callable[[complex], float]:
    """Smooth hills about `size` across, between -1 and 1."""
    waves = [(turned(dice.uniform(0, 360)) * dice.uniform(2, 9) / size, dice.uniform(0, 7)) for _ in range(9)]
    return lambda at: math.tanh(sum(math.sin((at * wave).real + phase) for wave, phase in waves) / 3)


class Depths:
    """How far each point is from a shore: positive inside the shores, and negative on land."""

    def __init__(self, shores: Sequence[Line], size: complex) -> None:
        # The grid reaches past the plate, so that contours close out of sight.
        self._across, self._down = int(size.real / _GRID) + 2, int(size.imag / _GRID) + 2
        self._spots = [complex(x, y) * _GRID for y in range(self._down) for x in range(self._across)]
        mask = Image.new("L", (self._across * _GRID, self._down * _GRID))
        for shore in shores:
            island = sum((a.conjugate() * b).imag for a, b in pairwise(shore)) < 0
            ImageDraw.Draw(mask).polygon([(at.real, at.imag) for at in shore], fill=0 if island else 1)
        self._values = [
            abs(spot - near) * (1 if mask.getpixel((int(spot.real), int(spot.imag))) else -1)
            for spot, near in zip(self._spots, self._nearest(shores), strict=True)
        ]

    def _cell(self, at: complex) -> int:
        x = min(max(round(at.real / _GRID), 0), self._across - 1)
        return x + min(max(round(at.imag / _GRID), 0), self._down - 1) * self._across

    def _nearest(self, shores: Sequence[Line]) -> Line:
        spots, across = self._spots, self._across
        nearest = [1e6 + 0j] * len(spots)
        for shore in shores:
            for at, _ in walk(shore, 2):
                nearest[self._cell(at)] = at
        cells = range(len(spots))
        for sign in (1, -1, 1, -1):
            for cell in cells[::sign]:
                spot = spots[cell]
                for back in (1, across - 1, across, across + 1):
                    other = nearest[(cell - sign * back) % len(spots)]
                    if abs(other - spot) < abs(nearest[cell] - spot):
                        nearest[cell] = other
        return nearest

    def at(self, point: complex) -> float:
        return self._values[self._cell(point)]

    def contours(self, levels: Sequence[float], warp: Callable[[complex], float] = lambda _: 0) -> list[list[Line]]:
        """For each level its closed lines. `warp` makes the ground steeper or gentler."""
        values = [value * (1 + 0.42 * warp(spot)) for value, spot in zip(self._values, self._spots, strict=True)]
        for cell in range(len(values)):
            if cell % self._across in (0, self._across - 1) or cell // self._across in (0, self._down - 1):
                values[cell] = -1e6
        return [list(self._rings(values, level)) for level in levels]

    def _rings(self, values: list[float], level: float) -> Iterator[Line]:
        """Marching squares. A crossing is named by its deep corner and its shallow one."""
        deep, across = [value > level for value in values], self._across
        following = {}
        for cell in range(len(values) - across - 1):
            if deep[cell] == deep[cell + 1] == deep[cell + across] == deep[cell + across + 1]:
                continue
            sides = pairwise((cell, cell + 1, cell + across + 1, cell + across, cell))
            crossed = [(a, b) for a, b in sides if deep[a] != deep[b]]
            for (a, b), (c, d) in pairwise([*crossed, crossed[0]]):
                if deep[a]:
                    following[a, b] = (d, c)
        while following:
            ring, crossing = [], next(iter(following))
            while crossing in following:
                a, b = crossing
                part = (values[a] - level) / (values[a] - values[b])
                ring.append(self._spots[a] + (self._spots[b] - self._spots[a]) * part)
                crossing = following.pop(crossing)
            if len(ring) > 14:
                yield simplified(rounded([*ring, ring[0]], 2))
