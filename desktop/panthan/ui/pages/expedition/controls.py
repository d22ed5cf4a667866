"""What a player sets before a move: a die to roll again, and an amount to stake."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QPushButton, QSizePolicy

from panthan.rules.expedition import words
from panthan.rules.expedition.settings import HEAT
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.parts.journey_drawing import paint_day_die


class Die(QPushButton):
    """Pressed in, it is to be rolled again."""

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.face = self._number = 0
        self._meant = False

    def show_face(self, number: int, face: int, *, live: bool) -> None:
        self.face, self._number, self._meant = face, number, False
        self.setEnabled(live and 0 < face < HEAT)
        self.setAccessibleName(f"Die {number}")
        self.setAccessibleDescription(f"{face}: {words.FACES[face - 1]}{', locked' if face >= HEAT else ''}")
        self.update()

    def mark(self, meant: bool) -> None:
        """As one that the button under the pointer would roll."""
        self._meant = meant
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(3.2), theme.em(6.3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        locked, chosen = self.face >= HEAT, self.isChecked() or self._meant
        lively = self.isEnabled() and (self.underMouse() or (self.hasFocus() and bool(self.property("keyboard"))))
        if locked or chosen:
            note, ink = "locked" if locked else "again", "accent"
        else:
            note, ink = f"key {self._number % 10}" if self.isEnabled() and self._number <= 10 else "", "quiet"
        with painting.painting(self) as painter:
            line = paint_day_die(painter, self.rect(), self.face, chosen=chosen, lively=lively)
            painting.text(painter, line, note, theme.font("small"), ink, painting.CENTRE)


class Stake(QAbstractSlider):
    """A row of numbers, so that any amount is one click."""

    def __init__(self) -> None:
        super().__init__()
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def ask(self, question: str, most: int) -> None:
        self.setAccessibleName(question)
        self.setMaximum(most)
        self.setVisible(most > 0)
        self.updateGeometry()

    def place_of(self, amount: int) -> QRect:
        left = QFontMetrics(theme.font("lesser")).horizontalAdvance(self.accessibleName()) + theme.em(0.5)
        side = theme.em(1.7)
        return QRect(left + amount * (side + 1), 1, side, side)

    def sizeHint(self) -> QSize:
        return QSize(self.place_of(self.maximum()).right() + theme.em(0.7), theme.em(1.7) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for amount in range(self.maximum() + 1):
            if self.place_of(amount).adjusted(0, -1, 1, 1).contains(event.position().toPoint()):
                self.setValue(amount)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page past it must not change the amount.
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            painting.text(painter, self.rect(), self.accessibleName(), theme.font("lesser"))
            for amount in range(self.maximum() + 1):
                place, chosen = self.place_of(amount), amount == self.value()
                fill = "field" if not chosen else "accent" if amount else "well"
                edge = "text" if chosen and self.hasFocus() else "edge"
                painting.shape(painter, place, place.height() / 2, fill, edge, 2 if edge == "text" else 1)
                ink = "on_accent" if fill == "accent" else "text"
                painting.text(painter, place, str(amount), theme.font("lesser", bold=chosen), ink, painting.CENTRE)
