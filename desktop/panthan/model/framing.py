"""Which part of a picture fills the arch."""

from typing import Self

from pydantic import Field

from panthan.model import portrait
from panthan.rules.values import Value

#: The arch's width, as a share of its height.
SHAPE = 0.8
MOST_ZOOM = 8.0
#: In pixels, the longest side of the copy that portraits are cut from.
LONGEST_SOURCE = 3000
#: With fewer pixels than this from top to bottom, the sheet's arch is printed at under 150 to the inch.
SHARP = 300


class Frame(Value):
    #: The middle of the arch, in shares of the picture's width and height. Faces are usually above the middle.
    x: float = Field(default=0.5, ge=0, le=1)
    y: float = Field(default=0.4, ge=0, le=1)
    #: At 1 the arch takes as much of the picture as it can.
    zoom: float = Field(default=1, ge=1, le=MOST_ZOOM)

    def box(self, width: float, height: float) -> tuple[float, float, float, float]:
        """Its left, top, width and height in a picture of that size, and wholly inside it."""
        across = min(width, height * SHAPE) / self.zoom
        down = across / SHAPE
        left = max(0, min(self.x * width - across / 2, width - across))
        return left, max(0, min(self.y * height - down / 2, height - down)), across, down

    def moved(self, width: float, height: float, by: tuple[float, float] = (0, 0), zoom: float = 0) -> Self:
        """Shifted by so many of the picture's pixels, or at another zoom, as far as it can go."""
        left, top, across, down = self.box(width, height)
        x, y = (left + across / 2 + by[0]) / width, (top + down / 2 + by[1]) / height
        return self.but(x=max(0, min(x, 1)), y=max(0, min(y, 1)), zoom=max(1, min(zoom or self.zoom, MOST_ZOOM)))


class Framing(Value):
    """How a portrait was cut from a larger picture. It stays in its campaign: only the cut travels."""

    #: The hashes of both pictures. Once another portrait has arrived, this framing is not its own.
    source: str
    portrait: str
    frame: Frame


def cut(source: bytes, frame: Frame) -> bytes:
    """The portrait that `frame` takes from `source`, which `make_portrait` made."""
    with portrait.decoding():
        picture = portrait.opened(source)
        left, top, across, down = frame.box(*picture.size)
        height = max(1, min(round(down), portrait.LONGEST_SIDE))
        box = (left, top, min(left + across, picture.width), min(top + down, picture.height))
        return portrait.as_jpeg(picture.resize((max(1, round(height * SHAPE)), height), box=box))
