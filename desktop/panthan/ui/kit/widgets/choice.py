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

    def sizeHint(self) -> QSize:
        heading = QFontMetrics(theme.display_font(self.text())).horizontalAdvance(self.text())
        return QSize(max(heading + theme.em(3), theme.em(15)), theme.em(13.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, centre = theme.em, Qt.AlignmentFlag.AlignHCenter
        option = QStyleOptionButton()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            theme.icon(self.objectName(), "accent").paint(painter, QRect(0, em(1.7), self.width(), em(3)))
            painter.setFont(theme.display_font(self.text()))
            painter.setPen(theme.colour("text"))
            painter.drawText(self.rect().adjusted(0, em(5.5), 0, 0), centre, self.text())
            painter.setFont(theme.font())
            painter.setPen(theme.colour("quiet"))
            below = self.rect().adjusted(em(), em(8.2), -em(), 0)
            painter.drawText(below, centre | Qt.TextFlag.TextWordWrap, self.accessibleDescription())
