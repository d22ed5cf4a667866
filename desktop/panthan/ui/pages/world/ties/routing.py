"""The line of a tie, and finding a way and a label's place for one that runs across the tree."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import hypot

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

from panthan.model.relation import Bond

_Cell = tuple[int, int]
#: How far a line may bend, as a share of its length. The gentlest come first.
_BENDS = (0.15, -0.15, 0.35, -0.35, 0.6, -0.6, 0.9, -0.9, 1.5, -1.5)
_TRIED = 4


@dataclass(frozen=True)
class Line:
    bond: Bond
    #: From the source to the target.
    points: list[QPointF]
    #: None where there is no room for it.
    label: QRectF | None
    across: bool = False

    @property
    def key(self) -> str:
        return self.bond.relation.id

    @property
    def ends(self) -> tuple[str, str]:
        return self.bond.source.id, self.bond.target.id

    @property
    def words(self) -> str:
        return self.bond.words + (" · secret" if self.bond.secret else "")

    def touches(self, box: QRectF) -> bool:
        return self.bounds.intersects(box) and QPainterPathStroker().createStroke(self.path).intersects(box)

    @cached_property
    def path(self) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(QPolygonF(self.points))
        return path

    @cached_property
    def bounds(self) -> QRectF:
        return self.path.boundingRect().united(self.label or QRectF())


def _along(start: QPointF, pull: QPointF, end: QPointF, steps: int) -> list[complex]:
    a, b, c = (complex(point.x(), point.y()) for point in (start, pull, end))
    return [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for t in (step / steps for step in range(steps + 1))]


def curve(start: QPointF, pull: QPointF, end: QPointF, steps: int = 10) -> list[QPointF]:
    return [QPointF(point.real, point.imag) for point in _along(start, pull, end, steps)]


class Ground:
    """Which small squares of the picture have words or faces on them, and which have lines."""

    def __init__(self, cell: float, boxes: Iterable[QRectF], lines: Iterable[Line]) -> None:
        self._cell = cell
        self._taken: set[_Cell] = set()
        self._inside = QRectF()
        for box in boxes:
            self._taken.update(self._under(box))
            self._inside = self._inside.united(box)
        self._crossed: set[_Cell] = set()
        for line in lines:
            self._taken.update(self._under(line.label) if line.label else ())
            self._crossed.update(self._at(point.x(), point.y()) for point in line.points)

    def _at(self, x: float, y: float) -> _Cell:
        return int(x // self._cell), int(y // self._cell)

    def _under(self, box: QRectF) -> Iterator[_Cell]:
        (left, top), (right, bottom) = self._at(box.left(), box.top()), self._at(box.right(), box.bottom())
        return product(range(left, right + 1), range(top, bottom + 1))

    def cross(self, bond: Bond, start: QPointF, end: QPointF, label: QSizeF) -> Line:
        """By the bend that passes behind least, and if it can, has room for the label."""
        way, middle = end - start, (start + end) / 2
        length = hypot(way.x(), way.y())
        # A short line must bend further to leave room for its label, and a long one must stay in the picture.
        aside = QPointF(-way.y(), way.x()) * (min(max(length, 45 * self._cell), 90 * self._cell) / length)

        def cost(bend: float) -> float:
            points = _along(start, middle + aside * bend, end, 32)
            cells = [self._at(point.real, point.imag) for point in points]
            astray = sum(not self._inside.top() <= point.imag <= self._inside.bottom() for point in points)
            return sum(2 if cell in self._taken else cell in self._crossed for cell in cells) + astray + 8 * abs(bend)

        ways = [curve(start, middle + aside * bend, end, 32) for bend in sorted(_BENDS, key=cost)[:_TRIED]]
        labelled = ((points, box) for points in ways if (box := self.label_on(points, label)))
        points, place = next(labelled, (ways[0], None))
        self._crossed.update(self._at(point.x(), point.y()) for point in points)
        return Line(bond, points, place, across=True)

    def label_on(self, points: Sequence[QPointF], size: QSizeF) -> QRectF | None:
        """Take a free place near the middle, by choice one that hides no other line. It may hang to one side."""
        places = sorted(range(4, len(points) - 4, 2), key=lambda place: abs(2 * place - len(points)))
        open_points = [
            point for place in places if self._at((point := points[place]).x(), point.y()) not in self._taken
        ]
        for indent in (size.width() / 2, 3, size.width() - 3):
            boxes = (QRectF(point - QPointF(indent, size.height() / 2), size) for point in open_points)
            if free := [box for box in boxes if self._taken.isdisjoint(self._under(box))]:
                best = min(free, key=lambda box: len(self._crossed.intersection(self._under(box))))
                self._taken.update(self._under(best))
                return best
        return None
