"""A field for one sentence, which grows so that all of it stays in view."""

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from panthan.ui.kit import theme
from panthan.ui.kit.keyboard import ENTER

#: Past this it scrolls.
_MOST_LINES = 8


class AnswerEdit(QPlainTextEdit):
    def __init__(self, question: str) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=question)
        self.setProperty("role", "answer")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)
        self.document().setDocumentMargin(2)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def text(self) -> str:
        return self.toPlainText()

    def _lines(self) -> int:
        # A plain text's layout gives its height in lines.
        return max(1, round(self.document().size().height()))

    def _fit(self) -> None:
        bars = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bars.ScrollBarAsNeeded if self._lines() > _MOST_LINES else bars.ScrollBarAlwaysOff
        )
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(12), min(self._lines(), _MOST_LINES) * self.fontMetrics().lineSpacing() + 7)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(" ".join(source.text().splitlines()))
