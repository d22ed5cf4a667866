"""Text with things to click in it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QFontMetrics, QImage, QPainter, QPaintEvent, QPen, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QWidget

from panthan.model.portrait import ADDRESS
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.markup import Act, Markup
from panthan.ui.kit.widgets.peeking import Found, Peekable, Peeker


class Reader(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, openLinks=False)
        self.setProperty("role", "bare")
        self.setFont(theme.font("greater"))
        self.document().setDocumentMargin(1)
        #: Shown while there is no text.
        self.placeholder = ""
        #: Gives a picture by the start of its hash.
        self.pictures: Callable[[str], bytes | None] = lambda _hash: None
        self._html = ""
        #: Where the caret was before the text was drawn again.
        self._left_at = 0
        self._acts: list[Act] = []
        self.anchorClicked.connect(self._act, Qt.ConnectionType.QueuedConnection)
        self._peeker: Peeker | None = None

    def show_html(self, html: str, markup: Markup) -> None:
        self._acts, markup.point_at = markup.acts, self.point_at
        if self._acts and not self._peeker:
            self._peeker = Peeker(self, self._link_at)
        if html != self._html:
            scrolled, caret, self._html = self.verticalScrollBar().value(), self.textCursor().position(), html
            self.setExtraSelections([])
            self.setHtml(html)
            self._left_at = caret or self._left_at
            self.verticalScrollBar().setValue(scrolled)

    @property
    def is_empty(self) -> bool:
        return not self._html

    def rewind(self, to: int = 0) -> None:
        self._left_at = 0
        if to:
            # A long text is otherwise laid out bit by bit, and cannot be scrolled that far yet.
            self.document().pageCount()
        self.verticalScrollBar().setValue(to)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes on from the last link used, if that is in view, or else from the top of what is."""
        cursor = self.textCursor()
        if forward and self._acts and self.hasFocus() and not cursor.hasSelection():
            cursor.setPosition(min(cursor.position() or self._left_at, self.document().characterCount() - 1))
            if not self.viewport().rect().contains(self.cursorRect(cursor).center()):
                cursor = self.cursorForPosition(QPoint(0, theme.em(1.5)))
            # Qt looks for the next link after a selection, and without one from the very beginning.
            end = cursor.position()
            cursor.setPosition(max(0, end - 1))
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)
        moved = super().focusNextPrevChild(forward)
        if self._acts and not self.hasFocus():
            # Past the last link, the next round begins afresh.
            scrolled = self.verticalScrollBar().value()
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self.rewind(scrolled)
        return moved

    def point_out(self, words: str) -> bool:
        """Select the first place where they all stand together, or else the longest of them."""
        for wanted in (words, max(words.split(), key=len)):
            if not (found := self.document().find(wanted)).isNull():
                self.setTextCursor(found)
                return True
        return False

    def point_at(self, name: str) -> None:
        """Mark the item of a list whose bullet has this name, and bring it into view."""
        block = self.document().begin()
        while block.isValid() and not any(name in run.format.anchorNames() for run in block.textFormats()):
            block = block.next()
        if block.isValid():
            mark: Any = QTextEdit.ExtraSelection()
            cursor = QTextCursor(block.next())
            below = self.cursorRect(cursor).top()
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setBackground(theme.colour("accent"))
            mark.format.setForeground(theme.colour("on_accent"))
            self.setExtraSelections([mark])
            if below < 0 or self.cursorRect(cursor).bottom() > self.viewport().height():
                self.rewind(max(0, self.verticalScrollBar().value() + below - self.viewport().height() // 2))

    def _act_of(self, url: QUrl) -> Act | None:
        known = url.path().isdecimal() and int(url.path()) < len(self._acts)
        return self._acts[int(url.path())] if known else None

    def _act(self, url: QUrl) -> None:
        if act := self._act_of(url):
            act()

    def _link_at(self, cursor: QTextCursor) -> Found | None:
        block = cursor.block()
        for run in block.textFormats():
            start = block.position() + run.start
            if start <= cursor.selectionStart() and cursor.selectionEnd() <= start + run.length:
                act = self._act_of(QUrl(run.format.anchorHref()))
                if isinstance(act, Peekable):
                    return start, start + run.length, act.peek
        return None

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if (state := QUrl(name).scheme()) in ("ticked", "unticked"):
            return self._tick_box(ticked=state == "ticked")
        if state == "die":
            side = QFontMetrics(self.document().defaultFont()).ascent()
            return theme.icon("table", "warn_text").pixmap(QSize(side, side), self.devicePixelRatioF())
        # Never None: Qt would then look for a file of that name.
        found = ADDRESS.fullmatch(QUrl(name).toString())
        picture = self.pictures(found[1]) if found else None
        return QImage.fromData(picture) if picture else QImage(1, 1, QImage.Format.Format_Alpha8)

    def _tick_box(self, *, ticked: bool) -> QImage:
        side, ratio = QFontMetrics(self.document().defaultFont()).ascent(), self.devicePixelRatioF()
        image = QImage(QSize(side, side) * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(side / 16, side / 16)
            painter.setPen(QPen(theme.colour("accent" if ticked else "quiet"), 1.3))
            painter.setBrush(theme.colour("accent" if ticked else "field"))
            painter.drawRoundedRect(QRectF(1, 1, 14, 14), 3, 3)
            if ticked:
                painter.setPen(QPen(theme.colour("on_accent"), 2))
                painter.drawPolyline([QPointF(4, 8.2), QPointF(7, 11.2), QPointF(12, 5)])
        return image

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(11), theme.em(4.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._html:
            with painting.painting(self.viewport()) as painter:
                painting.hint(painter, self.viewport().rect(), self.placeholder)
