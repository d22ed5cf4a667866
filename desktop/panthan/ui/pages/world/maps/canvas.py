"""The map under the GM's hands: mouse, touchpad and keys."""

from PySide6.QtCore import QEasingCurve, QEvent, QLineF, QPoint, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPainterPath,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from panthan.model.map_view import MapView, PinView
from panthan.rules.travel import Spot
from panthan.ui.kit import plain, theme
from panthan.ui.pages.world.maps.tools import Tool
from panthan.ui.parts.maps import camera, marks
from panthan.ui.parts.maps.picture import MapPicture

#: Stands for the party's marker, where a pin has the id of what it stands for.
PARTY = "party"
STEP = 1.5
_KEY, _CURSOR = Qt.Key, Qt.CursorShape
_ARROWS: dict[int, QPointF] = {
    _KEY.Key_Left: QPointF(-1, 0),
    _KEY.Key_Right: QPointF(1, 0),
    _KEY.Key_Up: QPointF(0, -1),
    _KEY.Key_Down: QPointF(0, 1),
}


class Canvas(MapPicture):
    #: With the id of what is pinned, or nothing.
    chosen = Signal(str)
    opened = Signal(str)
    removed = Signal(str)
    #: With that id or PARTY, and the Spot.
    dropped = Signal(str, object)
    #: With that id or PARTY or nothing, the Spot, and where on the screen.
    menu_wanted = Signal(str, object, QPoint)
    escaped = Signal()
    #: Another part of the map is in view.
    moved = Signal()
    tool_used = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tool: Tool | None = None
        #: Whether pins and the party can be dragged.
        self.editable = True
        #: Where a tool would act. The arrow keys move it too.
        self._pointer: QPointF | None = None
        self._by_keys = False
        self._pressed: QPointF | None = None
        self._held, self._dragging, self._using = "", False, False
        self._glide = QVariantAnimation(self, duration=150, easingCurve=QEasingCurve(QEasingCurve.Type.OutCubic))
        self._glide.valueChanged.connect(lambda area: self.lay(area) if self._gliding else None)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def use(self, tool: Tool | None) -> None:
        self.tool, self._pressed, self._using, self._dragging = tool, None, False, False
        self.setCursor(_CURSOR.CrossCursor if tool else _CURSOR.OpenHandCursor)
        self.update()

    def lay(self, area: QRectF, frame: QRectF | None = None) -> None:
        super().lay(area, frame)
        self.moved.emit()

    def show_frame(self, frame: QRectF) -> None:
        self._glide.stop()
        super().show_frame(frame)

    @property
    def _gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    @property
    def goal(self) -> QRectF:
        """Where the map will come to rest."""
        return QRectF(self._glide.endValue()) if self._gliding else self.area

    def _go(self, area: QRectF, *, gliding: bool) -> None:
        self._glide.stop()
        if gliding:
            self._glide.setStartValue(self.area)
            self._glide.setEndValue(area)
            self._glide.start()
        else:
            self.lay(area)

    def pan(self, by: QPointF, *, gliding: bool = False) -> None:
        self._go(camera.kept_in(self.goal.translated(by), self.room), gliding=gliding)

    def zoom(self, factor: float, about: QPointF | None = None, *, gliding: bool = True) -> None:
        """By default about the selected pin, if that is in view."""
        if view := self.view:
            if about is None:
                pin = view.pin_of(self.selected)
                about = camera.point_of(self.goal, pin.spot) if pin else self.room.center()
                about = about if self.room.contains(about) else self.room.center()
            widest = view.details.width * (8 if view.details.drawing else 4)
            self._go(camera.zoomed(self.goal, factor, about, self.room, widest), gliding=gliding)

    def show_whole(self) -> None:
        self._go(self.area_for(camera.WHOLE), gliding=True)

    def bring_into_view(self, spot: Spot) -> None:
        point, margin = camera.point_of(self.goal, spot), self.unit * 3
        if not self.room.adjusted(margin, margin, -margin, -margin).contains(point):
            self.pan(self.room.center() - point, gliding=self.isVisible())

    def pin_under(self, point: QPointF) -> PinView | None:
        """The nearest, or else the one whose name is there."""
        offsets = [(point - camera.point_of(self.area, one.pin.spot), one) for one in self.placed]
        near = [
            (length, one.pin)
            for offset, one in offsets
            if (length := QLineF(QPointF(), offset).length())
            <= self.unit * (marks.RADIUS if one.whole else marks.DOT) + 3
        ]
        named = (one.pin for offset, one in offsets if QRectF(*one.box).contains(offset))
        return min(near, key=lambda item: item[0])[1] if near else next(named, None)

    def _under(self, point: QPointF) -> str:
        if self.view and self.view.party:
            foot = camera.point_of(self.area, self.view.party)
            if QRectF(*marks.flag_box(foot.x(), foot.y(), self.unit)).contains(point):
                return PARTY
        return pin.target.id if (pin := self.pin_under(point)) else ""

    def _spot(self, point: QPointF, *, snapping: bool) -> Spot:
        pin = self.pin_under(point) if snapping else None
        return pin.spot if pin else camera.spot_at(self.area, point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, left = event.position(), event.button() == Qt.MouseButton.LeftButton
        if not left and event.button() != Qt.MouseButton.MiddleButton:
            event.ignore()
            return
        self._glide.stop()
        self._pressed, self._pointer, self._dragging = point, point, False
        self._held = self._under(point) if left and not self.tool else ""
        self._using = left and self.tool is not None
        if self.tool and self._using:
            self.tool.press(self._spot(point, snapping=self.tool.snaps))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, was = event.position(), self._pointer if self._dragging else self._pressed
        self._pointer, self._by_keys = point, False
        if self._pressed is not None and (point - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
        if self.tool and (self._pressed is None or (self._using and self.tool.drags)):
            self.tool.move(self._spot(point, snapping=self.tool.snaps))
        elif self._dragging and was is not None and not (self._held and self.editable):
            self.pan(point - was)
        elif self._pressed is None:
            self.setCursor(_CURSOR.PointingHandCursor if self._under(point) else _CURSOR.OpenHandCursor)
        if self.tool or self._dragging:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        point, held, dragged = event.position(), self._held, self._dragging
        self._pressed, self._held, self._dragging = None, "", False
        if self.tool:
            if self._using and (self.tool.drags or not dragged):
                self._release_tool(self.tool, point)
        elif not dragged and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit("" if held == PARTY else held)
        elif held and self.editable and self.room.contains(point):
            self.dropped.emit(held, camera.on_map(self._spot(point, snapping=held == PARTY)))
        self.update()

    def _release_tool(self, tool: Tool, point: QPointF) -> None:
        tool.release(self._spot(point, snapping=tool.snaps), self.area)
        self.tool_used.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool or event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif pin := self.pin_under(event.position()):
            self.opened.emit(pin.target.id)
        else:
            self.zoom(2, event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point, key = QPointF(event.pos()), self.selected
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            key = self._under(point)
        elif self.view and (pin := self.view.pin_of(key)):
            point = camera.point_of(self.area, pin.spot)
        self.menu_wanted.emit(key, camera.on_map(camera.spot_at(self.area, point)), self.mapToGlobal(point.toPoint()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Two fingers pan, and with Ctrl they zoom, as a wheel does."""
        pad = event.deviceType() == QInputDevice.DeviceType.TouchPad or event.phase() != Qt.ScrollPhase.NoScrollPhase
        notches = event.angleDelta().y() / 120
        if (pad or not notches) and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(event.angleDelta() if event.pixelDelta().isNull() else event.pixelDelta()))
        else:
            self.zoom(1.3 ** max(-20, min(20, notches)), event.position(), gliding=abs(notches) >= 1)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position(), gliding=False)
            return True
        if isinstance(event, QHelpEvent):
            pin = self.pin_under(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain.tip(pin.target.called if pin else ""), self)
            return True
        if event.type() == QEvent.Type.Leave and self._pressed is None and not self._by_keys:
            self._pointer = None
            self.update()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, entered = event.key(), event.key() in (_KEY.Key_Return, _KEY.Key_Enter)
        if self.tool and (key in _ARROWS or entered):
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._steer(self.tool, _ARROWS.get(key, QPointF()) * (2 if fine else 16), pressing=entered)
        elif key in _ARROWS:
            self.pan(_ARROWS[key] * -self.unit * 8, gliding=True)
        elif key in (_KEY.Key_Plus, _KEY.Key_Equal, _KEY.Key_Minus):
            self.zoom(1 / STEP if key == _KEY.Key_Minus else STEP)
        elif key in (_KEY.Key_0, _KEY.Key_Home):
            self.show_whole()
        elif key in (_KEY.Key_PageDown, _KEY.Key_PageUp) and self.view and self.view.pins:
            keys = ["", *(pin.target.id for pin in self.view.pins)]
            self.chosen.emit(keys[(keys.index(self.selected) + (1 if key == _KEY.Key_PageDown else -1)) % len(keys)])
        elif self.selected and (entered or (key == _KEY.Key_Delete and self.editable)):
            (self.opened if entered else self.removed).emit(self.selected)
        elif key == _KEY.Key_Escape and self._dragging:
            self.use(self.tool)
        elif key == _KEY.Key_Escape:
            self.escaped.emit()
        else:
            event.ignore()

    def _steer(self, tool: Tool, by: QPointF, *, pressing: bool) -> None:
        point = (self.room.center() if self._pointer is None else self._pointer) + by
        if not self.room.contains(point):
            self.pan(-by)
            point -= by
        self._pointer, self._by_keys = point, True
        tool.move(self._spot(point, snapping=tool.snaps))
        if pressing:
            tool.press(self._spot(point, snapping=tool.snaps))
            self._release_tool(tool, point)
        self.update()

    def paint_marks(self, painter: QPainter, view: MapView) -> None:
        super().paint_marks(painter, view)
        if self.tool:
            self.tool.paint(painter, self.area, self.room, self._pointer)
        if self._pointer is not None:
            if self._dragging and self._held == PARTY and self.editable:
                marks.paint_party(painter, self._pointer, self.unit, on_a_pin=False)
            elif (self._dragging and self._held and self.editable) or (self.tool and self._by_keys):
                marks.paint_ring(painter, self._pointer, self.unit * marks.RADIUS)
                marks.paint_ring(painter, self._pointer, 1)
        # Rounded like a card. Painting over the corners costs less than clipping every tile.
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for x in (0, self.width() - 10):
            for y in (0, self.height() - 10):
                corner = QPainterPath()
                corner.addRect(x, y, 10, 10)
                disc = QPainterPath()
                disc.addEllipse(QPointF(x or 10, y or 10), 10, 10)
                painter.fillPath(corner - disc, theme.colour("page"))
        by_keys = self.hasFocus() and self.property("keyboard")
        painter.setPen(QPen(theme.colour("accent" if by_keys else "line"), 1))
        painter.drawRoundedRect(self.room.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
