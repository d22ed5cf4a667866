"""One attribute or skill: its name, its pips and its dice."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting


@dataclass(frozen=True)
class Shown:
    rating: int = 0
    pool: int = 0
    #: "required", or the like.
    badge: str = ""
    #: The next pip can be bought.
    offer: bool = False
    about_rating: str = ""
    about_pool: str = ""
    #: A click on its name or its dice sets up a check.
    rolls: bool = False
    #: What it is. The page shows this beside it, and a screen reader says it.
    meaning: str = ""


class RatingRow(QWidget):
    #: The user asks for this rating.
    picked = Signal(str, int)
    #: Up (-1) or down (+1) the list.
    left = Signal(str, int)
    entered = Signal(str)
    #: The pointer or the focus has come to it.
    pointed = Signal(str)
    #: The user asks for a check of it.
    rolled = Signal(str)

    def __init__(self, key: str, name: str, pips: int, *, attribute: bool, room_for: str = "") -> None:
        """`room_for` is a badge that the row must be wide enough for, so that nothing shifts when it comes."""
        super().__init__()
        self.key, self.name, self.pips, self._attribute, self._room_for = key, name, pips, attribute, room_for
        self.shown = Shown()
        #: Any pip can be clicked, as in the builder.
        self.free = True
        self._hovered = 0
        self._about_to_roll = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_state(self, shown: Shown) -> None:
        if shown != self.shown:
            self.shown = shown
            self.setAccessibleName(f"{self.name} {shown.rating} {shown.badge}".strip())
            self.setAccessibleDescription(f"{shown.about_pool}. {shown.about_rating} {shown.meaning}".strip())
            self.update()

    def _font(self, *, bold: bool) -> QFont:
        return theme.display_font(self.name) if self._attribute else theme.font(bold=bold)

    def _pitch(self) -> int:
        return theme.em(1.55 if self._attribute else 1.1) if self.pips <= 8 else theme.em(1.05)

    def _pool_width(self) -> int:
        return 0 if self._attribute else theme.em(2.05)

    def _first_pip(self) -> int:
        return self.width() - self._pool_width() - self.pips * self._pitch()

    def pip_centre(self, number: int) -> QPointF:
        return QPointF(self._first_pip() + (number - 0.5) * self._pitch(), self.height() / 2)

    def sizeHint(self) -> QSize:
        words = f"{self.name} 00" if self._attribute else self.name
        name = min(QFontMetrics(self._font(bold=True)).horizontalAdvance(words), theme.em(16))
        badge = QFontMetrics(theme.font("small")).horizontalAdvance(self._room_for) + theme.em(1.3)
        width = name + (badge if self._room_for else 0) + self.pips * self._pitch() + self._pool_width() + 6
        return QSize(width, theme.em(2.3 if self._attribute else 1.95))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.pips * self._pitch() + theme.em(6), self.sizeHint().height())

    def _pip_at(self, x: float) -> int:
        number = int((x - self._first_pip()) // self._pitch()) + 1
        return number if 1 <= number <= self.pips else 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = self._pip_at(event.position().x())
        if number and event.button() == Qt.MouseButton.LeftButton:
            # A click on the last filled pip empties it.
            self.picked.emit(self.key, number - 1 if self.free and number == self.shown.rating else number)
        elif self.shown.rolls and event.button() == Qt.MouseButton.LeftButton:
            self.rolled.emit(self.key)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a pip, the second click would take back the first."""
        if not self._pip_at(event.position().x()):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Not on entering, which also happens when a page appears under a pointer that lies still.
        self.pointed.emit(self.key)
        number = self._pip_at(event.position().x())
        self._hover(number, rolling=self.shown.rolls and not number)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.entered.emit(self.key)
        self.pointed.emit(self.key)
        super().focusInEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(0)

    def _hover(self, number: int, *, rolling: bool = False) -> None:
        number = number if self.free or (self.shown.offer and number == self.shown.rating + 1) else 0
        if (number, rolling) != (self._hovered, self._about_to_roll):
            self._hovered, self._about_to_roll = number, rolling
            self.setCursor(Qt.CursorShape.PointingHandCursor if number or rolling else Qt.CursorShape.ArrowCursor)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Right, Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.picked.emit(self.key, self.shown.rating + 1)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Minus):
            self.picked.emit(self.key, self.shown.rating - 1)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.left.emit(self.key, -1 if key == Qt.Key.Key_Up else 1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.shown.rolls:
            self.rolled.emit(self.key)
        elif event.text().isdecimal():
            self.picked.emit(self.key, int(event.text()))
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            on_pool = event.pos().x() >= self.width() - self._pool_width()
            words = self.shown.about_pool if on_pool else self.shown.about_rating
            if self.shown.rolls and not self._pip_at(event.pos().x()):
                words += "\nClick to roll."
            QToolTip.showText(event.globalPos(), plain.tip(words), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, font = self.shown, self._font(bold=self.shown.rating > 0)
        with painting.painting(self) as painter:
            if self.hasFocus() and self.property("keyboard"):
                painting.shape(painter, self.rect(), 5, "hover", "accent")
            elif self._about_to_roll:
                painting.shape(painter, self.rect(), 5, "hover")
            area = QRect(2, 0, self._first_pip() - 4, self.height())
            numbered = self._attribute or shown.rating > self.pips
            taken = painting.text(painter, area, f"{self.name} {shown.rating}" if numbered else self.name, font)
            if shown.badge:
                inset = (self.height() - theme.em(1.25)) // 2
                painting.pill(painter, area.adjusted(taken + 5, inset, 0, -inset), shown.badge, size="small")
            for number in range(1, self.pips + 1):
                self._paint_pip(painter, number)
            if not self._attribute:
                ink = "accent" if shown.rolls else "text" if shown.rating else "quiet"
                painting.text(painter, self.rect().adjusted(0, 0, -2, 0), f"{shown.pool}d", font, ink, painting.RIGHT)

    def _paint_pip(self, painter: QPainter, number: int) -> None:
        centre, radius = self.pip_centre(number), self._pitch() * 0.4
        offered = self.shown.offer and number == self.shown.rating + 1
        if number <= self.shown.rating:
            edge, fill = "accent", "accent"
        elif number <= self._hovered:
            edge, fill = "accent", "accent_off"
        else:
            edge, fill = ("honor", "warn") if offered else ("pip", "")
        painter.setPen(QPen(theme.colour(edge), 1))
        painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, radius, radius)
        if offered:
            painter.setPen(QPen(theme.colour("warn_text"), 1.3))
            for arm in (QPointF(radius / 2, 0), QPointF(0, radius / 2)):
                painter.drawLine(centre - arm, centre + arm)
