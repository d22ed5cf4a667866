"""The picture of ties, worked by the mouse and by keys. It only says what was asked for."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget

from panthan.store.reader import Reader
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import ENTER
from panthan.ui.kit.widgets import painting
from panthan.ui.pages.world.ties import drawing
from panthan.ui.pages.world.ties.layout import Figure, Layout, Picture
from panthan.ui.pages.world.ties.routing import Line

_WAYS: dict[int, complex] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


class TiesCanvas(QAbstractScrollArea):
    #: With a Summary.
    centred = Signal(object)
    #: With the Summary that a new tie is from, and the one that it is to or None.
    joined = Signal(object, object)
    #: These two, with a Bond.
    opened = Signal(object)
    removed = Signal(object)
    #: With a Summary or a Bond, and a point on the screen.
    asked_about = Signal(object, QPoint)

    reader: Reader
    #: Whether ties can be drawn.
    editable = False
    #: The tooltip of the background.
    hint = ""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCornerWidget(QWidget())
        self.viewport().setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.picture = Picture({}, {}, QRectF())
        self._layout: Layout | None = None
        #: Ids of people or ties: where the keys are, what stands out, what was pressed, and whom a new tie is from.
        self.current = self._pointed = self._pressed = self._tying = ""
        #: Where the button went down, while it is down.
        self._down: QPointF | None = None
        self._dragging = self._by_keys = False
        self._loose_end = QPointF()

    def show_layout(self, layout: Layout) -> None:
        before, self._layout = next(iter(self.picture.figures), ""), layout
        self._arrange()
        if (centre := next(iter(self.picture.figures))) != before:
            self.current, self._pointed, self._tying = centre, "", ""
            self._scroll_to_centre()
        elif not self._thing(self.current):
            self.current = centre

    def _arrange(self) -> None:
        if not self._layout:
            return
        room = self.maximumViewportSize()
        self.picture = self._layout.picture(QSizeF(room))
        self._set_ranges()
        self.viewport().update()

    def _set_ranges(self) -> None:
        """A scroll bar's value is the point of the picture that is in the middle."""
        bounds, room = self.picture.bounds, self.viewport().size()
        for bar, middle, length, seen in (
            (self.horizontalScrollBar(), bounds.center().x(), bounds.width(), room.width()),
            (self.verticalScrollBar(), bounds.center().y(), bounds.height(), room.height()),
        ):
            spare = max(0, int(length - seen) // 2)
            bar.setRange(round(middle) - spare, round(middle) + spare)
            bar.setPageStep(seen)
            bar.setSingleStep(theme.em(2))

    def _scroll_to_centre(self) -> None:
        self.horizontalScrollBar().setValue(0)
        self.verticalScrollBar().setValue(0)

    def _scroll_by(self, way: QPointF) -> None:
        for bar, step in ((self.horizontalScrollBar(), way.x()), (self.verticalScrollBar(), way.y())):
            bar.setValue(bar.value() + round(step))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        # This one is the viewport's, which a scroll bar narrows.
        self._set_ranges()

    @property
    def _origin(self) -> QPointF:
        scrolled = QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        return QPointF(self.viewport().rect().center() - scrolled)

    def _thing(self, key: str) -> Figure | Line | None:
        return self.picture.figures.get(key) or self.picture.lines.get(key)

    def _boxes(self) -> dict[str, QRectF]:
        labels = {key: line.label for key, line in self.picture.lines.items() if line.label}
        return labels | {key: figure.box for key, figure in self.picture.figures.items()}

    def _middle(self, key: str) -> QPointF:
        thing = self._thing(key)
        assert thing
        return thing.face.center() if isinstance(thing, Figure) else (thing.label or thing.bounds).center()

    def point_of(self, key: str) -> QPoint:
        """Where a face or a label is in the viewport."""
        return (self._middle(key) + self._origin).toPoint()

    def _key_at(self, position: QPointF) -> str:
        point = position - self._origin
        near = QRectF(point.x() - 3, point.y() - 3, 6, 6)
        boxes = (key for key, box in self._boxes().items() if box.contains(point))
        return next(boxes, "") or next((key for key, line in self.picture.lines.items() if line.touches(near)), "")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._layout:
            return
        picture, pointed = self.picture, "" if self._tying else self._pointed
        lines = [line for line in picture.lines.values() if pointed == line.key or pointed in line.ends]
        lit = {key for line in lines for key in (line.key, *line.ends)}
        with painting.painting(self.viewport()) as painter:
            painter.translate(self._origin)
            drawing.paint_picture(painter, picture, self.reader, lit, self._layout.labels_for(picture, lines))
            if source := picture.figures.get(self._tying):
                painter.setPen(drawing.pen("accent", 2.4))
                painter.drawLine(source.port(self._loose_end.x() - source.face.center().x()), self._loose_end)
                self._paint_ring(painter, self._tying, drawing.pen("accent", 2.4))
                self._paint_ring(painter, self._pointed, drawing.pen("accent", 2.4))
            if self.hasFocus() and (self._by_keys or self.property("keyboard")):
                self._paint_ring(painter, self.current, drawing.pen("text", 2))

    def _paint_ring(self, painter: QPainter, key: str, pen: QPen) -> None:
        thing = self._thing(key)
        if isinstance(thing, Figure) and thing.role != "tag":
            drawing.outline(painter, thing.face, pen, theme.em(0.55))
        elif box := self._boxes().get(key):
            drawing.outline(painter, box, pen, 1)

    def _point(self, key: str) -> None:
        """Make it stand out, and say in full what it is."""
        thing = self._thing(key)
        self._pointed = "" if self._tying and isinstance(thing, Line) else key
        words = thing.words if thing else ""
        self.viewport().setToolTip(plain.tip(words or self.hint))
        self.setAccessibleDescription(words)
        self.viewport().update()

    def _use(self, key: str) -> None:
        thing = self._thing(key)
        if isinstance(thing, Figure):
            self.centred.emit(thing.branch.who)
        elif thing and self.editable:
            self.opened.emit(thing.bond)

    def _finish_tying(self, key: str) -> None:
        source, target = self.picture.figures.get(self._tying), self.picture.figures.get(key)
        self._stop_tying()
        if source:
            self.joined.emit(source.branch.who, target.branch.who if target and target is not source else None)

    def _stop_tying(self) -> None:
        self._tying, self._down = "", None
        self._point("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
            return
        self._stop_tying()
        self._down, self._pressed = event.position(), self._key_at(event.position())
        self._dragging = self._by_keys = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has moved everything, so the second would land on somebody else."""
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._down is not None:
            self._dragging |= (at - self._down).manhattanLength() >= QApplication.startDragDistance()
            if self._dragging and self.editable and self._pressed in self.picture.figures:
                self._tying = self._pressed
                self._reveal(QRectF(at - self._origin, QSizeF(1, 1)), pace=0.3)
            elif self._dragging:
                self._scroll_by(self._down - at)
                self._down = at
                return
        key, self._loose_end = self._key_at(at), at - self._origin
        usable = key in self.picture.figures or (key and self.editable)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor)
        if key != self._pointed or self._tying:
            self._point(key)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._down is None:
            return
        self._down, key = None, self._key_at(event.position())
        if not self._dragging:
            self._use(self._pressed)
        elif key == self._tying:
            self._stop_tying()
        else:
            self._finish_tying(key)

    def leaveEvent(self, event: QEvent) -> None:
        self._point("")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stop_tying()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if thing := self._thing(self._key_at(QPointF(event.pos())) if by_mouse else self.current):
            at = event.globalPos() if by_mouse else self.viewport().mapToGlobal(self.point_of(thing.key))
            self.asked_about.emit(thing.branch.who if isinstance(thing, Figure) else thing.bond, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, thing = event.key(), self._thing(self.current)
        if not thing or event.modifiers() not in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier):
            event.ignore()
        elif key in _WAYS:
            self._move_to(self._neighbour(_WAYS[key]))
        elif key == Qt.Key.Key_Home:
            self._move_to(next(iter(self.picture.figures)))
        elif key == Qt.Key.Key_Escape:
            self._stop_tying()
        elif event.isAutoRepeat():
            event.ignore()
        elif self._tying and key in (*ENTER, Qt.Key.Key_Space):
            self._finish_tying(self.current)
        elif key == Qt.Key.Key_Space and self.editable and isinstance(thing, Figure):
            self._tying = self.current
            self._move_to(self.current)
        elif key in (*ENTER, Qt.Key.Key_Space):
            self._use(self.current)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.editable and isinstance(thing, Line):
            self.removed.emit(thing.bond)
        else:
            super().keyPressEvent(event)

    def _neighbour(self, way: complex) -> str:
        """The nearest in that direction. While a tie is being drawn, only people count."""
        start, costs = self._middle(self.current), {}
        for key in self.picture.figures if self._tying else self._boxes():
            gap = self._middle(key) - start
            seen = complex(gap.x(), gap.y()) / way
            if seen.real > 1:
                costs[key] = seen.real + 2 * abs(seen.imag)
        return min(costs, key=costs.__getitem__, default=self.current)

    def _move_to(self, key: str) -> None:
        self.current, self._loose_end, self._by_keys = key, self._middle(key), True
        self._reveal(self._boxes().get(key) or QRectF(self._loose_end, QSizeF(1, 1)))
        self._point(key)

    def _reveal(self, box: QRectF, pace: float = 1) -> None:
        margin = theme.em(2)
        room = QRectF(self.viewport().rect()).adjusted(margin, margin, -margin, -margin).translated(-self._origin)
        across = min(0, box.left() - room.left()) + max(0, box.right() - room.right())
        down = min(0, box.top() - room.top()) + max(0, box.bottom() - room.bottom())
        self._scroll_by(QPointF(across, down) * pace)
