"""Distances on a map, and the days that they take."""

import math
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from panthan.rules.values import Value

#: A karad, which is one degree.
HAADS_A_DEGREE = 100
MOST_ACROSS = 1_000_000
Share = Annotated[float, Field(ge=0, le=1)]
Speed = Annotated[int, Field(ge=1, le=MOST_ACROSS)]


class Spot(NamedTuple):
    """From the top left corner of a map, as shares of its width and of its height."""

    x: Share
    y: Share


class Unit(StrEnum):
    HAADS = "haads"
    MILES = "miles"
    KILOMETRES = "kilometres"
    FEET = "feet"
    METRES = "metres"


_FEET_IN = {Unit.HAADS: 1949, Unit.MILES: 5280, Unit.KILOMETRES: 3281, Unit.FEET: 1, Unit.METRES: 3.281}
_ONE = {Unit.HAADS: "haad", Unit.MILES: "mile", Unit.KILOMETRES: "kilometre", Unit.FEET: "foot", Unit.METRES: "metre"}


class Globe(NamedTuple):
    """The edges of an equirectangular map, in degrees east and north."""

    west: Annotated[float, Field(ge=-360, le=360)] = -180
    north: Annotated[float, Field(ge=-90, le=90)] = 90
    east: Annotated[float, Field(ge=-360, le=360)] = 180
    south: Annotated[float, Field(ge=-90, le=90)] = -90

    def spot(self, north: float, east: float) -> Spot:
        return Spot((east - self.west) / (self.east - self.west), (north - self.north) / (self.south - self.north))

    def degrees(self, spot: Spot) -> tuple[float, float]:
        """North, and east."""
        return self.north + spot.y * (self.south - self.north), self.west + spot.x * (self.east - self.west)

    def haads(self, start: Spot, end: Spot) -> float:
        """By the shortest way round."""
        (a, from_east), (b, to_east) = (map(math.radians, self.degrees(spot)) for spot in (start, end))
        half = math.sin((b - a) / 2) ** 2 + math.cos(a) * math.cos(b) * math.sin((to_east - from_east) / 2) ** 2
        return HAADS_A_DEGREE * math.degrees(2 * math.asin(min(1, math.sqrt(half))))


class Scale(NamedTuple):
    #: From the left edge to the right.
    across: float
    unit: Unit
    #: The height, as a share of the width.
    depth: float
    globe: Globe | None = None

    def distance(self, start: Spot, end: Spot) -> float:
        if self.globe:
            return self.globe.haads(start, end)
        return self.across * math.hypot(end.x - start.x, (end.y - start.y) * self.depth)

    def across_at(self, spot: Spot) -> float:
        """What the map's width stands for there. On a globe that shrinks towards the poles."""
        if not self.globe:
            return self.across
        degrees = abs(self.globe.east - self.globe.west)
        return HAADS_A_DEGREE * degrees * math.cos(math.radians(self.globe.degrees(spot)[0]))

    def words(self, distance: float) -> str:
        """To three figures: no map is finer."""
        figures = f"{float(f'{distance:.3g}'):,.2f}".rstrip("0").rstrip(".")
        return f"{figures} {_ONE[self.unit] if figures == '1' else self.unit}"


class Means(StrEnum):
    FOOT = "foot"
    THOAT = "thoat"
    FLIER = "flier"

    @property
    def words(self) -> str:
        return "on foot" if self is Means.FOOT else f"by {self}"


class Speeds(Value):
    """Haads in a day."""

    foot: Speed = 100
    thoat: Speed = 250
    flier: Speed = 3000

    def days(self, distance: float, unit: Unit, means: Means) -> int:
        """A day that is begun counts whole, unless it is less than a tenth begun."""
        speed: int = getattr(self, means)
        return max(0, math.ceil(distance * _FEET_IN[unit] / _FEET_IN[Unit.HAADS] / speed - 0.1))


def round_length(longest: float) -> float:
    """The longest of 1, 2, 5, 10, 20 and so on that fits, for a scale bar."""
    power = 10.0 ** math.floor(math.log10(longest))
    return next((step * power for step in (5, 2) if step * power <= longest), power)
