"""A button with a second, quieter line that wraps: a choice and what it costs."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting

_WRAP = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignAbsolute


class Option(QPushButton):
    """Its words are its accessible name and description."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setProperty("role", "move")
        self._key = ""

    def show_words(self, key: str, name: str, about: str) -> None:
        self._key = key
        self.setAccessibleName(name)
        self.setAccessibleDescription(about)
        self.updateGeometry()
        self.update()

    def _heights(self, width: int) -> list[int]:
        room = QRect(0, 0, width - theme.em(3.4), 0)
        texts = ((theme.font(bold=True), self.accessibleName()), (theme.font("lesser"), self.accessibleDescription()))
        return [QFontMetrics(font).boundingRect(room, _WRAP, text).height() if text else 0 for font, text in texts]

    def heightForWidth(self, width: int) -> int:
        return sum(self._heights(width)) + 11

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        first, second = self._heights(self.width())
        area = self.rect().adjusted(theme.em(2.6), (self.height() - first - second) // 2, -theme.em(0.8), 0)
        with painting.painting(self) as painter:
            ink = "accent" if self.isEnabled() else "faint"
            painting.text(
                painter,
                QRect(0, 0, theme.em(2.6), self.height()),
                self._key,
                theme.font(bold=True),
                ink,
                painting.CENTRE,
            )
            painter.setPen(theme.colour("text" if self.isEnabled() else "faint"))
            painter.drawText(area, _WRAP, self.accessibleName())
            painter.setFont(theme.font("lesser"))
            painter.setPen(theme.colour("quiet"))
            painter.drawText(area.adjusted(0, first, 0, 0), _WRAP, self.accessibleDescription())
