"""A picture behind the arch, to drag and zoom."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainterPath, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from panthan.model.framing import SHAPE, Frame
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import art, painting

#: Which way a key moves the picture.
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_ZOOMS = {"+": 1, "=": 1, "-": -1}
_NOTCH = 1.12


class Viewfinder(QWidget):
    moved = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture, self.frame = QPixmap(), Frame()
        self._held_at = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(36), theme.em(30))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(11))

    @property
    def box(self) -> QRectF:
        """What the arch holds, in the picture's pixels."""
        return QRectF(*self.frame.box(self.picture.width(), self.picture.height()))

    def _opening(self) -> QRectF:
        height = min(self.height(), self.width() / SHAPE) - theme.em(2.4)
        opening = QRectF(0, 0, height * SHAPE, height)
        opening.moveCenter(QRectF(self.rect()).center())
        return opening

    def adjust(self, pulled: QPointF | None = None, zoom: float = 0) -> None:
        """`pulled` is how far the picture goes on the screen."""
        by = (pulled or QPointF()) * -self.box.height() / self._opening().height()
        self.frame = self.frame.moved(self.picture.width(), self.picture.height(), (by.x(), by.y()), zoom)
        self.update()
        self.moved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.adjust(event.position() - self._held_at)
        self._held_at = event.position()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.adjust(zoom=self.frame.zoom * _NOTCH ** (event.angleDelta().y() / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            self.adjust(QPointF(*way) * self._opening().height() / 30)
        elif notches := _ZOOMS.get(event.text()):
            self.adjust(zoom=self.frame.zoom * _NOTCH**notches)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        opening, box = self._opening(), self.box
        scale, arch, around = opening.height() / box.height(), art.arch_path(opening), QPainterPath()
        around.addRoundedRect(QRectF(self.rect()), 6, 6)
        veil = theme.colour("page")
        veil.setAlphaF(0.72)
        with painting.painting(self) as painter:
            painter.setClipPath(around)
            painter.fillPath(around, theme.colour("well"))
            whole = QRectF(opening.topLeft() - box.topLeft() * scale, self.picture.size().toSizeF() * scale)
            painter.drawPixmap(whole, self.picture, QRectF(self.picture.rect()))
            painter.fillPath(around.subtracted(arch), veil)
            # The corners above the arch travel too, though no sheet shows them.
            painter.setPen(QPen(theme.colour("quiet"), 1, Qt.PenStyle.DotLine))
            painter.drawRect(opening)
            painter.strokePath(arch, QPen(theme.colour("accent" if self.hasFocus() else "text"), 2))
