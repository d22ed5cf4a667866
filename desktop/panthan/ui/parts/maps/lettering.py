"""Which pins have room at some zoom, and where their names go, so that nothing lies on anything else."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from panthan.model.map_view import MapView, PinView
from panthan.ui.parts.maps import marks

#: Left, top, width and height.
Box = tuple[float, float, float, float]
_LONGEST_NAME = 32


class Placed(NamedTuple):
    pin: PinView
    #: Without room it is only a dot.
    whole: bool
    words: str = ""
    #: Of its name, from the pin.
    box: Box = (0, 0, 0, 0)


class _Taken:
    """Boxes, filed by the squares of a coarse grid."""

    def __init__(self, side: float) -> None:
        self._side = side
        self._boxes = defaultdict[tuple[int, int], list[Box]](list)

    def take(self, x: float, y: float, width: float, height: float) -> bool:
        """False if it would lie on another."""
        side, right, bottom = self._side, x + width, y + height
        rows = range(int(y // side), int(bottom // side) + 1)
        squares = [self._boxes[column, row] for column in range(int(x // side), int(right // side) + 1) for row in rows]
        for square in squares:
            for a, b, across, down in square:
                if a < right and x < a + across and b < bottom and y < b + down:
                    return False
        for square in squares:
            square.append((x, y, width, height))
        return True


def _words(pin: PinView) -> str:
    called = pin.target.called
    called = called if len(called) <= _LONGEST_NAME else f"{called[: _LONGEST_NAME - 1]}…"
    return f"{called} · hidden" if pin.hidden else called


def _around(words: str, unit: int) -> Iterator[Box]:
    (width, height), gap = marks.name_size(words, unit), unit * (marks.RADIUS + 0.2)
    for x, y in ((-width / 2, gap), (gap, -height / 2), (-gap - width, -height / 2), (-width / 2, -gap - height)):
        yield x, y, width, height


def laid_out(view: MapView, width: float, unit: int, first: str = "") -> list[Placed]:
    """For the map at that `width`. The pin of `first` is served first, then the party's, then places."""
    height, radius, taken = width * view.details.depth, unit * marks.RADIUS, _Taken(unit * 6)
    pins = sorted(
        view.pins,
        key=lambda pin: (pin.target.id != first, pin.spot != view.party, pin.target.kind != "place", pin.hidden),
    )

    def with_disc(pin: PinView) -> Placed:
        return Placed(
            pin, taken.take(pin.spot.x * width - radius, pin.spot.y * height - radius, 2 * radius, 2 * radius)
        )

    def with_name(placed: Placed) -> Placed:
        x, y, words = placed.pin.spot.x * width, placed.pin.spot.y * height, _words(placed.pin)
        for box in _around(words, unit):
            left, top = x + box[0], y + box[1]
            if 0 <= left <= width - box[2] and 0 <= top <= height - box[3] and taken.take(left, top, *box[2:]):
                return Placed(placed.pin, True, words, box)
        return placed

    leading = [with_disc(pin) for pin in pins[:1]]
    if view.party:
        taken.take(*marks.flag_box(view.party.x * width, view.party.y * height, unit))
    leading = list(map(with_name, leading))
    # In a crowd a few with names say more than many without.
    crowded = len(pins) * (unit * 7) ** 2 > width * height
    rest = map(with_disc, pins[1:])
    return leading + [with_name(one) if one.whole else one for one in (rest if crowded else list(rest))]
