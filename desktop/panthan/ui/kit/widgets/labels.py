"""Labels with a part to play. All show their text as typed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from panthan.ui.kit import plain, theme


class ShortLabel(QLabel):
    """Ends in an ellipsis when room is short, with the whole text on hover."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(plain.tip(text))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(theme.em(6), 10**4))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, text)


class Title(ShortLabel):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "title")

    def setText(self, text: str) -> None:
        super().setText(text)
        theme.mark(self, "tone", "" if theme.federo_spells(text) else "plain")


class Caption(ShortLabel):
    """The small capitals at the head of a card."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "caption")
        font = QFont()
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 105)
        self.setFont(font)


class Badge(QLabel):
    def __init__(self, parent: QWidget | None = None, text: str = "", tone: str = "") -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "badge")
        self.show_state(text, tone)

    def show_state(self, text: str, tone: str = "") -> None:
        self.setText(text)
        theme.mark(self, "tone", tone)
