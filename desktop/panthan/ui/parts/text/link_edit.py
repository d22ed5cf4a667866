"""An editor in which [[ offers names, and Ctrl+click follows a link."""

import re
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import (
    QFont,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit

from panthan.model.links import LINK, link_of
from panthan.model.summary import Summary
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.long_text import pieces_of
from panthan.ui.kit.widgets.peeking import Found, Peeker
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.suggestions import POPUP_KEYS, Suggestions
from panthan.ui.parts.text.following import follow, peek

#: Stands before a line end that only the editor has, between the pieces of a long paragraph. No stored text holds it.
_SEAM = "\ufeff"
_BEGUN = re.compile(r"\[\[([^\[\]|#^]{0,200})$")
#: Each has three groups: a sign, the words that it styles, and perhaps another sign.
_MARKUP = {
    "heading": re.compile(r"^(#{1,6} )(.*)()"),
    "italic": re.compile(r"^(> )(.*)()"),
    "plain": re.compile(r"^(\s*(?:[-+*]|\d{1,9}[.)]) (?:\[[ xX]\] )?)()()"),
    "bold": re.compile(r"(\*\*)([^*\s][^*]{0,2000})(\*\*)"),
    "slanted": re.compile(r"(?<![*\w])(\*)([^*\s][^*]{0,2000})(\*)(?!\*)"),
    "highlight": re.compile(r"(==)([^=\s][^=]{0,2000})(==)"),
    "picture": re.compile(r"(!\[)([^\[\]]{0,200})(\]\(picture/\w{16}\))"),
}


def units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def before(cursor: QTextCursor) -> str:
    """The paragraph up to the cursor."""
    return (
        cursor.block()
        .text()
        .encode("utf-16-le", "ignore")[: 2 * cursor.positionInBlock()]
        .decode("utf-16-le", "ignore")
    )


def _link_around(cursor: QTextCursor) -> re.Match[str] | None:
    at = len(before(cursor))
    return next((found for found in LINK.finditer(cursor.block().text()) if found.start() <= at <= found.end()), None)


def _seamed(text: str) -> str:
    return "\n".join(f"{_SEAM}\n".join(pieces_of(paragraph)) for paragraph in text.split("\n"))


def _seamless(text: str) -> str:
    return re.sub(f"{_SEAM}\n?", "", text)


class _Highlighter(QSyntaxHighlighter):
    """Shows the effect of each sign as it is typed, and lets the sign itself fade."""

    markdown = False

    def highlightBlock(self, text: str) -> None:
        # Where each letter is by Qt's count.
        at = range(len(text) + 1) if units(text) == len(text) else list(accumulate(map(units, text), initial=0))
        for style, pattern in _MARKUP.items() if self.markdown else ():
            for found in pattern.finditer(text):
                self._style(at[found.start()], at[found.end()], "sign")
                self._style(at[found.start(2)], at[found.end(2)], style)
        for found in LINK.finditer(text):
            self._style(at[found.start()], at[found.end()], "sign")
            self._style(at[found.start("name")], at[found.end() - 2], "link")

    def _style(self, start: int, end: int, style: str) -> None:
        look = QTextCharFormat(self.format(start))
        look.setForeground(theme.colour({"sign": "pip", "link": "accent", "picture": "quiet"}.get(style, "text")))
        if style in ("bold", "heading"):
            look.setFontWeight(QFont.Weight.Bold)
        if style in ("italic", "slanted", "picture"):
            look.setFontItalic(True)
        if style == "highlight":
            look.setBackground(theme.colour("highlight"))
        if style == "heading":
            look.setFontPointSize(theme.font("greater").pointSizeF() * 1.2)
        self.setFormat(start, end - start, look)


class LinkEdit(QPlainTextEdit):
    def bind(self, workspace: Workspace, *, markdown: bool = False) -> None:
        self.workspace, self._theme = workspace, theme.current()
        self._highlighter = _Highlighter(self.document())
        self._highlighter.markdown = markdown
        self.suggestions = Suggestions(self, workspace)
        self.suggestions.taken.connect(self._complete)
        Peeker(self, self._link_at)

    def setPlainText(self, text: str) -> None:
        super().setPlainText(_seamed(text))

    def toPlainText(self) -> str:
        return _seamless(super().toPlainText())

    def createMimeDataFromSelection(self) -> QMimeData:
        copied = super().createMimeDataFromSelection()
        if _SEAM in (text := copied.text()):
            copied.setText(_seamless(text))
        return copied

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._keep_before_seam()
        if source.hasText():
            text, source = source.text().replace(_SEAM, ""), QMimeData()
            source.setText(_seamed(text))
        super().insertFromMimeData(source)

    def _keep_before_seam(self) -> None:
        """Anything typed between a seam and its line end would make the line end real."""
        cursor = self.textCursor()
        if not cursor.hasSelection() and self.document().characterAt(cursor.position() - 1) == _SEAM:
            cursor.setPosition(cursor.position() - 1)
            self.setTextCursor(cursor)

    def match_theme(self) -> None:
        if self._theme != theme.current():
            self._theme, was_blocked = theme.current(), self.blockSignals(True)
            self._highlighter.rehighlight()
            self.blockSignals(was_blocked)

    def suggest(self) -> None:
        if not self.isReadOnly() and (begun := _BEGUN.search(before(self.textCursor()))):
            self.suggestions.offer(begun[1], self.cursorRect())
        else:
            self.suggestions.withdraw()

    def _complete(self, summary: Summary) -> None:
        cursor = self.textCursor()
        if begun := _BEGUN.search(typed := before(cursor)):
            rest = re.match(r"[^\[\]|#]*\]\]", cursor.block().text()[len(typed) :])
            end = cursor.position() + (units(rest[0]) if rest else 0)
            cursor.setPosition(cursor.position() - units(begun[0]))
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(self.workspace.campaign.catalogue.link_to(summary).typed)
            self.setTextCursor(cursor)

    def _link_at(self, cursor: QTextCursor) -> Found | None:
        found = _link_around(cursor)
        if not found or cursor.hasSelection() or self.suggestions.showing:
            return None
        start, end = (cursor.block().position() + units(found.string[:at]) for at in found.span())
        # A caret at either end is only beside it.
        return (start, end, partial(peek, self.workspace, link_of(found))) if start < cursor.position() < end else None

    def _follow(self, cursor: QTextCursor) -> bool:
        if found := _link_around(cursor):
            follow(self.workspace, link_of(found))
        return found is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self.suggestions.showing and event.key() in POPUP_KEYS:
            event.ignore()
        elif not (
            entering and event.modifiers() & Qt.KeyboardModifier.ControlModifier and self._follow(self.textCursor())
        ):
            if event.text() and event.key() != Qt.Key.Key_Delete:
                self._keep_before_seam()
            super().keyPressEvent(event)
            if event.text() or self.suggestions.showing:
                self.suggest()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._keep_before_seam()
        super().inputMethodEvent(event)
        if event.commitString():
            self.suggest()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._follow(self.cursorForPosition(event.position().toPoint()))
