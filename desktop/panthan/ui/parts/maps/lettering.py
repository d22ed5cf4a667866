"""Which pins have room at some zoom, and where their names go, so that nothing lies on anything else."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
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

    def _squares(self, box: Box) -> list[list[Box]]:
        (x, y, width, height), side = box, self._side
        columns, rows = (
            range(int(x // side), int((x + width) // side) + 1),
            range(int(y // side), int((y + height) // side) + 1),
        )
        return [self._boxes[column, row] for column in columns for row in rows]

    def add(self, box: Box) -> None:
        for square in self._squares(box):
            square.append(box)

    def is_free(self, box: Box) -> bool:
        """Of all but itself."""
        x, y, right, bottom = box[0], box[1], box[0] + box[2], box[1] + box[3]
        for square in self._squares(box):
            for other in square:
                a, b, across, down = other
                if a < right and x < a + across and b < bottom and y < b + down and other is not box:
                    return False
        return True


def _words(pin: PinView) -> str:
    called = pin.target.called
    called = called if len(called) <= _LONGEST_NAME else f"{called[: _LONGEST_NAME - 1]}…"
    return f"{called} · hidden" if pin.hidden else called


def _around(words: str, unit: int, gap: float) -> Iterator[Box]:
    width, height = marks.name_size(words, unit)
    for x, y in ((-width / 2, gap), (gap, -height / 2), (-gap - width, -height / 2), (-width / 2, -gap - height)):
        yield x, y, width, height


def laid_out(view: MapView, width: float, unit: int, first: str = "") -> list[Placed]:
    """For the map at that `width`. A pin that would touch another of its rank, or a higher, is a dot."""

    def rank(pin: PinView) -> tuple[bool, ...]:
        return pin.target.id != first, pin.spot != view.party, pin.target.kind != "place", pin.hidden

    def box_of(pin: PinView, whole: bool) -> Box:
        radius = unit * (marks.RADIUS if whole else marks.DOT)
        return pin.spot.x * width - radius, pin.spot.y * height - radius, 2 * radius, 2 * radius

    def with_name(pin: PinView, whole: bool) -> Placed:
        x, y, words = pin.spot.x * width, pin.spot.y * height, _words(pin)
        for box in _around(words, unit, unit * ((marks.RADIUS if whole else marks.DOT) + 0.2)):
            wanted = x + box[0], y + box[1], box[2], box[3]
            if 0 <= wanted[0] <= width - box[2] and 0 <= wanted[1] <= height - box[3] and taken.is_free(wanted):
                taken.add(wanted)
                return Placed(pin, whole, words, box)
        return Placed(pin, whole)

    height, discs, taken = width * view.details.depth, _Taken(unit * 4), _Taken(unit * 6)
    sized: list[tuple[PinView, bool]] = []
    for _, equals in groupby(sorted(view.pins, key=rank), rank):
        boxes = [(pin, box_of(pin, True)) for pin in equals]
        for _, box in boxes:
            discs.add(box)
        sized += [(pin, discs.is_free(box)) for pin, box in boxes]
    if view.party:
        taken.add(marks.flag_box(view.party.x * width, view.party.y * height, unit))
    placed = [with_name(*one) for one in sized[:1] if one[0].target.id == first]
    for one in sized:
        taken.add(box_of(*one))
    return placed + [with_name(*one) for one in sized[len(placed) :]]
