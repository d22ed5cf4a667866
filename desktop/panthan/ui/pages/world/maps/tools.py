"""What a press on the map can do in place of selecting. Enter is a press and a release where the pointer is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from panthan.model.cover import FOG
from panthan.rules.travel import Spot
from panthan.ui.kit import theme
from panthan.ui.parts.maps import camera, marks


class Tool:
    #: If not, a drag pans the map.
    drags = True
    #: On a pin, it gets the pin's own spot.
    snaps = False

    def __init__(self, hint: str) -> None:
        self.hint = hint

    def press(self, spot: Spot) -> None: ...

    def move(self, spot: Spot) -> None: ...

    def release(self, spot: Spot, area: QRectF) -> None: ...

    def paint(self, painter: QPainter, area: QRectF, room: QRectF, pointer: QPointF | None) -> None: ...


class Placing(Tool):
    drags = False

    def __init__(self, hint: str, then: Callable[[Spot], object], *, snaps: bool = False) -> None:
        super().__init__(hint)
        self._then, self.snaps = then, snaps

    def release(self, spot: Spot, area: QRectF) -> None:
        if spot == camera.on_map(spot):
            self._then(spot)


class Ruler(Tool):
    snaps = True

    def __init__(self, words: Callable[[Spot, Spot], str]) -> None:
        super().__init__("Drag from one point to another, or click both.")
        self._words, self._open = words, False
        self.ends: tuple[Spot, Spot] | None = None

    @property
    def reading(self) -> str:
        return self._words(*self.ends) if self.ends and self.ends[0] != self.ends[1] else ""

    def press(self, spot: Spot) -> None:
        if not self._open:
            self.ends, self._open = (camera.on_map(spot), camera.on_map(spot)), True

    def move(self, spot: Spot) -> None:
        if self.ends and self._open:
            self.ends = self.ends[0], camera.on_map(spot)

    def release(self, spot: Spot, area: QRectF) -> None:
        self.move(spot)
        if self.ends:
            self._open = QLineF(*(camera.point_of(area, end) for end in self.ends)).length() < 4

    def paint(self, painter: QPainter, area: QRectF, room: QRectF, pointer: QPointF | None) -> None:
        if not self.ends:
            return
        start, end = (camera.point_of(area, end) for end in self.ends)
        for ink, weight in ((marks.PAPER, 4.5), (marks.INK, 2)):
            painter.setPen(QPen(ink, weight))
            painter.drawLine(start, end)
        for point in (start, end):
            marks.paint_ring(painter, point, 4)
        if words := self.reading:
            box = QFontMetricsF(theme.font()).boundingRect(room, 0, words).adjusted(-8, -4, 8, 4)
            box.moveLeft(max(0, min(end.x() + theme.em(1.3), room.right() - box.width())))
            box.moveBottom(max(box.height(), min(room.bottom(), end.y() - theme.em(1.1))))
            marks.paint_plate(painter, box)
            painter.setFont(theme.font())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)


class Brush(Tool):
    def __init__(self, then: Callable[[Sequence[Spot], float], object]) -> None:
        """`then` gets the stroke, and its radius as a share of the map's width."""
        super().__init__("")
        self._then = then
        self._path: list[Spot] = []
        #: On the screen, so that it is finer on a map that is zoomed in.
        self.radius, self.covering = 30, False

    def press(self, spot: Spot) -> None:
        self._path = [spot]

    def move(self, spot: Spot) -> None:
        if self._path:
            self._path.append(spot)

    def release(self, spot: Spot, area: QRectF) -> None:
        path, self._path = [*self._path, spot], []
        self._then(path, self.radius / area.width())

    def paint(self, painter: QPainter, area: QRectF, room: QRectF, pointer: QPointF | None) -> None:
        ink = QColor(*FOG) if self.covering else QColor(marks.PAPER)
        ink.setAlpha(140)
        painter.setPen(QPen(ink, 2 * self.radius, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF([camera.point_of(area, spot) for spot in self._path]))
        if pointer is not None:
            marks.paint_ring(painter, pointer, self.radius)
