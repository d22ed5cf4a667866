"""Which drawing stands for an occupation or a people, and the arch around an emblem, for the window and paper alike."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from panthan.locations import RESOURCES

#: The only colours in an emblem or a skyline. Whatever draws one puts its own in their place.
INK, RED, PAPER = "#000000", "#a63d24", "#ffffff"
#: How many times wider than high a skyline is. The masthead is one too.
SKYLINE_SHAPE = 360 / 110
#: The same for the Expedition's scenes, and for the lands between its wreck and its city, which are square.
SCENE_SHAPE, LAND_SHAPE = 3 / 2, 4
MASTHEAD = RESOURCES / "art" / "skylines" / "masthead.svg"

Point = tuple[float, float]


@cache
def _drawings(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in (RESOURCES / "art" / folder).glob("*.svg")}


def _drawing(folder: str, key: str | None) -> Path:
    drawings = _drawings(folder)
    return drawings.get(key or "", drawings["neutral"])


def emblem(occupation: str | None) -> Path:
    """By the occupation's key. It is square, and keeps within the circle that fills the square."""
    return _drawing("emblems", occupation)


def sign(name: str) -> Path:
    """For a token with no face or emblem: a rank of the Conflict, or "beast". It has an emblem's shape."""
    return _drawings("signs")[name]


def skyline(people: str | None) -> Path:
    """By the people's key. It stands on its lower edge."""
    return _drawing("skylines", people)


def scene(key: str) -> Path:
    return _drawings("scenes")[key]


def land(key: str) -> Path:
    """It stands on its lower edge."""
    return _drawings("lands")[key]


class Arch(NamedTuple):
    """The parts of an arch, measured from its top left corner."""

    #: Between the outer line and the inner.
    inset: float
    #: Strong and faint by turns.
    rays: list[tuple[Point, Point]]
    #: Left, top and side.
    emblem: tuple[float, float, float]
    #: Left, top, width and height.
    ribbon: tuple[float, float, float, float]

    @property
    def ribbon_corners(self) -> list[Point]:
        left, top, width, height = self.ribbon
        right, foot, middle, notch = left + width, top + height, top + height / 2, height / 4
        return [(left, top), (right, top), (right - notch, middle), (right, foot), (left, foot), (left + notch, middle)]


def arch(width: float, height: float, lettering: float = 0, letter_size: float = 0) -> Arch:
    """`lettering` is the width of the words on the ribbon, if it has any."""
    inset, middle, band = width * 0.04, width / 2, letter_size * 1.65
    ribbon_width = min(width, max(width * 0.6, lettering + band * 1.1))
    ribbon = (middle - ribbon_width / 2, height - inset * 2.1 - band, ribbon_width, band)
    foot = ribbon[1] if lettering else height - inset
    side, radius = min(width * 0.88, foot - inset * 1.5), middle - inset
    centre = max(min(middle, foot - side / 2), (foot + inset * 2) / 2)
    count, rays = 56 if width > 90 else 36, []
    for place in range(count):
        across, down = math.sin(math.tau * place / count), -math.cos(math.tau * place / count)
        reach = min(radius / max(abs(across), 1e-9), (height - inset - centre) / down if down > 0 else math.inf)
        if centre + down * reach < middle:
            along = (middle - centre) * down
            reach = along + math.sqrt(max(0, along**2 + radius**2 - (middle - centre) ** 2))
        start = side * (0.46 if place % 2 else 0.36)
        rays.append(
            ((middle + across * start, centre + down * start), (middle + across * reach, centre + down * reach))
        )
    return Arch(inset, rays, (middle - side / 2, centre - side / 2, side), ribbon)
