"""A large button with an icon, a heading and a line of explanation."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton, QWidget

from panthan.ui.kit import theme


class Choice(QPushButton):
    """Its icon has its object name, and the explanation is its accessible description."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "choice")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._lying = False

    def set_lying(self, lying: bool) -> None:
        """Lying, it has its icon beside the words and not above them."""
        self._lying = lying
        self.updateGeometry()

    @property
    def standing_width(self) -> int:
        heading = QFontMetrics(theme.display_font(self.text())).horizontalAdvance(self.text())
        return max(heading + theme.em(3), theme.em(15))

    def sizeHint(self) -> QSize:
        return QSize(self.standing_width, theme.em(6.2 if self._lying else 13.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, whole = theme.em, self.rect()
        if self._lying:
            align, icon = Qt.AlignmentFlag.AlignLeft, QRect(em(0.9), (whole.height() - em(3)) // 2, em(3), em(3))
            heading, below = (whole.adjusted(em(4.8), em(top), -em(0.6), 0) for top in (0.7, 2.8))
        else:
            align, icon = Qt.AlignmentFlag.AlignHCenter, QRect(0, em(1.7), whole.width(), em(3))
            heading, below = (whole.adjusted(em(), em(top), -em(), 0) for top in (5.5, 8.2))
        option = QStyleOptionButton()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            theme.icon(self.objectName(), "accent").paint(painter, icon)
            painter.setFont(theme.display_font(self.text()))
            painter.setPen(theme.colour("text"))
            painter.drawText(heading, align, self.text())
            painter.setFont(theme.font())
            painter.setPen(theme.colour("quiet"))
            painter.drawText(below, align | Qt.TextFlag.TextWordWrap, self.accessibleDescription())
