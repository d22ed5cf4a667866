"""The last lines of a conflict's account, the latest on top."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.reader import Reader


class Account(Reader):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFont(theme.font())
        self.placeholder = "The account of the conflict writes itself here."
        self.verticalScrollBar().valueChanged.connect(lambda: self.viewport().update())

    def show_lines(self, lines: Sequence[str]) -> None:
        markup = Markup()
        html = (
            f"<b>{escape(line)}</b>" if not place else markup.quiet(line) if place > 2 else escape(line)
            for place, line in enumerate(reversed(lines))
        )
        self.show_html(markup.lines(html, 2), markup)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A line that the lower edge would cut is left out."""
        super().paintEvent(event)
        area = self.viewport().rect()
        last = self.cursorRect(self.cursorForPosition(area.bottomLeft()))
        if last.bottom() > area.bottom() + 2:
            with QPainter(self.viewport()) as painter:
                painter.fillRect(QRect(0, last.top(), area.width(), last.height()), theme.colour("card"))
