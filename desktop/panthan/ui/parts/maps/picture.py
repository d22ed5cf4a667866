"""A map with its pins, at any zoom. It draws all that its view holds, and takes no input."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from panthan.model.map_view import MapView
from panthan.model.tiles import Tiles
from panthan.ui.kit import theme
from panthan.ui.parts.maps import camera, marks
from panthan.ui.parts.maps.ground import DrawnGround, TiledGround, paint_fog
from panthan.ui.parts.maps.lettering import Placed, laid_out

#: In milliseconds without a move. Then it is drawn sharp.
_AT_REST = 90
#: Names are laid out again so many times as the map doubles in size.
_LAYOUTS = 4


class MapPicture(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view: MapView | None = None
        #: Where the whole map lies.
        self.area = QRectF(camera.WHOLE)
        #: The id of what has a ring round its pin.
        self.selected = ""
        #: The height of a letter.
        self.letter = theme.em()
        self._frame = camera.WHOLE
        self._ground: TiledGround | DrawnGround = TiledGround(Tiles(1, 1))
        self._layouts: dict[tuple[int, int, str], list[Placed]] = {}
        self._moving = QTimer(self, singleShot=True, interval=_AT_REST)
        self._moving.timeout.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def room(self) -> QRectF:
        return QRectF(0, 0, max(1, self.width()), max(1, self.height()))

    @property
    def unit(self) -> int:
        """Marks are smaller on a map that is seen from afar."""
        return round(self.letter * (0.85 if self.area.width() < self.letter * 85 else 1))

    @property
    def frame(self) -> QRectF:
        return self._frame

    def show_map(self, view: MapView | None) -> None:
        """Another map is shown whole."""
        was, self.view, ground = self.view, view, self._ground
        self._layouts = {}
        if view and (drawing := view.drawing):
            if not (isinstance(ground, DrawnGround) and ground.source == (drawing, view.withheld)):
                self._ground = DrawnGround(drawing, view.withheld)
        elif view and view.tiles and isinstance(ground, TiledGround):
            ground.tiles = view.tiles
        else:
            self._ground = TiledGround(
                view.tiles or Tiles(view.details.width, view.details.height) if view else Tiles(1, 1)
            )
        if view and not (was and (was.entry.id, was.details.depth) == (view.entry.id, view.details.depth)):
            self.show_frame(camera.WHOLE)
            self._moving.stop()
        self.setAccessibleDescription(", ".join(pin.target.called for pin in view.pins) if view else "")
        self.update()

    def area_for(self, frame: QRectF) -> QRectF:
        return camera.framing(frame, QSizeF(1, self.view.details.depth if self.view else 1), self.room)

    def show_frame(self, frame: QRectF) -> None:
        self.lay(self.area_for(frame), frame)

    def lay(self, area: QRectF, frame: QRectF | None = None) -> None:
        """`frame` is what must stay in view if the widget changes its size."""
        self._frame = frame or camera.frame_of(area, self.room)
        if area != self.area:
            self.area = area
            self._moving.start()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_frame(self._frame)

    @property
    def placed(self) -> list[Placed]:
        """Laid out for a slightly smaller map, so that it holds for many frames of a zoom."""
        key = math.floor(math.log2(self.area.width()) * _LAYOUTS), self.unit, self.selected
        if self.view and key not in self._layouts:
            self._layouts[key] = laid_out(self.view, 2 ** (key[0] / _LAYOUTS), self.unit, self.selected)
        return self._layouts.get(key, [])

    def paintEvent(self, event: QPaintEvent) -> None:
        area, room = self.area, self.room
        with QPainter(self) as painter:
            if not area.contains(room):
                painter.fillRect(room, theme.colour("well"))
            if not (view := self.view):
                return
            moving = self._moving.isActive()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not moving)
            self._ground.paint(painter, area, room, moving=moving)
            if view.drawing and theme.current() == "dark":
                # As by lamplight: the paper would glare.
                painter.fillRect(area & room, QColor(40, 20, 10, 46))
            painter.setOpacity(0.55)
            paint_fog(painter, view.tinted, area, room)
            painter.setOpacity(1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_marks(painter, view)

    def paint_marks(self, painter: QPainter, view: MapView) -> None:
        area, room, unit, ratio = self.area, self.room, self.unit, self.devicePixelRatioF()
        for start, end in view.legs:
            marks.paint_way(painter, QLineF(camera.point_of(area, start), camera.point_of(area, end)), room, unit)
        left, top, width, height, margin = area.x(), area.y(), area.width(), area.height(), unit * 24
        right, bottom = room.width() + margin, room.height() + margin
        near = [
            (one, x, y)
            for one in self.placed
            if -margin < (x := left + one.pin.spot.x * width) < right
            and -margin < (y := top + one.pin.spot.y * height) < bottom
        ]
        for (pin, whole, words, box), x, y in sorted(near, key=lambda item: item[0].whole):
            unseen, reach = pin.hidden or pin.covered, unit * (marks.RADIUS if whole else marks.DOT) + 2
            if pin.target.id == self.selected:
                marks.paint_ring(painter, QPointF(x, y), reach + unit * 0.2)
            painter.drawPixmap(
                round(x - reach), round(y - reach), marks.disc(pin.target.kind if whole else "", unseen, unit, ratio)
            )
            if words:
                painter.drawPixmap(round(x + box[0]), round(y + box[1]), marks.name(words, unseen, unit, ratio))
        if view.party:
            marks.paint_party(
                painter, camera.point_of(area, view.party), unit, on_a_pin=view.pin_at(view.party) is not None
            )
        if scale := view.details.scale:
            marks.paint_scale(painter, scale, area, room, self.letter)
